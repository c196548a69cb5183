"""The coarse cells of a public copy: which are shown, and what they hold."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.crs import WGS84, on_earth, transform
from ...geodata.earth.grid import Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.style import write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ..privacy.generalise import (
    BoxTrim,
    cells_in_reach,
    coarse_means,
    cropped,
    map_stack,
    occupied_cells,
    surely_in_reach,
)
from ..privacy.outline import read_coverage, revealing_distance

_MOST_CELLS = 50_000_000
# Where records are withheld, a map needs so many cells for each one that holds a record.
_CELLS_FOR_EACH_OCCUPIED = 4
_SMALL_RANGE_DEGREES = 5.0


@dataclass(frozen=True)
class MapRules:
    size: float  # Of the sensitivity's grid, in degrees.
    hides_records: bool
    was_cut: bool  # To polygons, by the run itself.
    is_outline_public: bool
    box_degrees: float  # Of the run's site grid. Packages of 0.3.0 had none, and get 0.


@dataclass(frozen=True)
class PublicMaps:
    grid: Grid
    values: Sequence[Floats]  # For each map, with NaN for missing.
    follows_records: bool


def public_maps(
    name: str, paths: Sequence[Path], records: Path, rules: MapRules, progress: Progress
) -> PublicMaps:
    """Generalise a run's maps, which share a grid. The first is the present's."""
    stacks = [map_stack(path) for path in paths]
    fine = stacks[0].grid
    if not on_earth(fine.crs):
        raise _no_crs(name)
    x, y = transform(*read_places(records), WGS84, fine.crs)
    coverage = read_coverage(stacks[0], progress)
    default = coverage.default_outline(x, y)
    has_default_area = bool(rules.box_degrees) and not rules.was_cut
    safe_sides = default.map_sides & has_default_area
    reach = None
    if not rules.is_outline_public:
        sites = SiteGrid(WGS84, rules.size)
        hidden = BoxTrim(fine, x, y, sites.no_finer_than(fine), safe_sides).hidden_sides
        reach = revealing_distance(coverage, x, y, sites, hidden_sides=hidden)
    # Polygons may follow the records in a way that the map does not show.
    may_reveal_sites = reach is not None or (rules.was_cut and not rules.is_outline_public)

    def generalise(size: float) -> tuple[Grid, Mask, Floats]:
        grid = _public_grid(fine, size, name)
        if reach is not None:
            shown = cells_in_reach(grid, coverage, x, y, reach)
        elif rules.was_cut and rules.is_outline_public:
            shown = np.ones(grid.shape, bool)
        else:
            cells = SiteGrid(WGS84, grid.cell_width)
            shown = BoxTrim(fine, x, y, cells, safe_sides).kept(grid)
            if has_default_area and rules.size > rules.box_degrees:
                # The default area shows the cells of the run's site grid, which are too fine.
                shown &= surely_in_reach(grid, fine, x, y)
        return grid, shown, coarse_means(stacks[0], grid, shown, x, y, progress)

    grid, shown, present = generalise(round(rules.size * 10, 6) if may_reveal_sites else rules.size)
    if rules.hides_records and grid.cell_width < _SMALL_RANGE_DEGREES:
        occupied = occupied_cells(grid, x, y, fine.crs).sum()
        if np.isfinite(present).sum() < _CELLS_FOR_EACH_OCCUPIED * occupied:
            grid, shown, present = generalise(_SMALL_RANGE_DEGREES)
    later = [coarse_means(stack, grid, shown, x, y, progress) for stack in stacks[1:]]
    part, window = cropped(grid, np.isfinite(present))
    values = [means[window.slices].round(2) for means in (present, *later)]
    return PublicMaps(part, values, reach is not None)


def write_public_map(path: Path, grid: Grid, values: Floats) -> None:
    cells = np.where(np.isnan(values), NODATA, values)
    write_raster(RasterFile(path, [tr("Mean suitability")]), grid, [(grid.whole, cells)])
    write_ramp_style(path, 1.0)


def read_places(path: Path) -> tuple[Floats, Floats]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        lon, lat = np.array([(row["lon"], row["lat"]) for row in csv.DictReader(file)], float).T
    return lon, lat


def _public_grid(fine: Grid, size: float, name: str) -> Grid:
    grid = SiteGrid(WGS84, size).no_finer_than(fine).over(fine)
    if grid is None:
        raise _no_crs(name)
    if grid.size > _MOST_CELLS:
        message = tr(
            "The public map of “{name}” would have over {most:,} cells. Choose a "
            "higher sensitivity."
        )
        raise InputError(message.format(name=name, most=_MOST_CELLS))
    return grid


def _no_crs(name: str) -> InputError:
    message = tr(
        "The run of “{name}” has no CRS, so it cannot be generalised to degrees. "
        "Assign one, and run it again."
    )
    return InputError(message.format(name=name))
