"""The coarse cells of a public copy: which are shown, and what they hold."""

from __future__ import annotations

import csv
from pathlib import Path

import numpy as np

from ...core.arrays import Array
from ...core.longitudes import wrap
from ...core.messages import InputError, Progress, tr
from ...geodata.area import cell_side_km, km_per_unit
from ...geodata.crs import WGS84, on_earth, transform
from ...geodata.grid import Grid, Window
from ...geodata.lattice import centre_positions
from ...geodata.preview import Preview
from ...geodata.source import as_amounts, raster_sources
from ...geodata.stack import Block, Stack
from ...geodata.style import write_ramp_style
from ...geodata.writer import NODATA, RasterFile, write_raster

_MOST_CELLS = 50_000_000


def shown_cells(grid: Grid, mapped: Grid, records: Path) -> tuple[Grid, Array]:
    """Keep the cells that lie whole within the map or hold a record, and the grid around them.

    A map's edge follows the records. The cells that it only clips would show where it runs.
    """
    x, y = (np.clip(np.arange(n + 1), 1e-6, n - 1e-6) - 0.5 for n in (grid.columns, grid.rows))
    lon, lat = (part.ravel() for part in np.meshgrid(grid.x_of(x), grid.y_of(y)))
    corners = mapped.cell_numbers(*transform(lon, lat, WGS84, mapped.crs)).reshape(len(y), -1) >= 0
    shown = corners[:-1, :-1] & corners[1:, :-1] & corners[:-1, 1:] & corners[1:, 1:]
    occupied = grid.cell_numbers(*cell_centres(records, grid.cell_width))
    shown.flat[occupied[occupied >= 0]] = True
    if not shown.any():  # The map lies away from the records, and tells nothing of them.
        return grid, ~shown
    window = Window.around(*np.nonzero(shown))
    return grid.cut(window), shown[window.slices]


def public_grid(mapped: Grid, size: float, name: str) -> Grid:
    """Return whole cells of the public grid, or of a coarser one where the map's own are larger."""
    bounds = mapped.bounds_in(WGS84) if on_earth(mapped.crs) else None
    if bounds is None:
        message = tr(
            "The run of “{name}” has no CRS, so it cannot be generalised to degrees. "
            "Assign one, and run it again."
        )
        raise InputError(message.format(name=name))
    while size * km_per_unit(WGS84) < (cell_side_km(mapped) or 0) * 0.999 and size < 1:
        size = round(size * 10, 6)
    west, south = (int(np.floor(edge / size + 1e-9)) for edge in bounds[:2])
    east, north = (int(np.ceil(edge / size - 1e-9)) for edge in bounds[2:])
    if (east - west) * (north - south) > _MOST_CELLS:
        message = tr(
            "The public map of “{name}” would have over {most:,} cells. Choose a "
            "higher sensitivity."
        )
        raise InputError(message.format(name=name, most=_MOST_CELLS))
    return Grid(
        WGS84, round(west * size, 6), round(north * size, 6), size, size, east - west, north - south
    )


def write_coarse(source: Path, path: Path, grid: Grid, shown: Array, progress: Progress) -> Preview:
    """Each cell gets the mean of the map's cells in it, to two decimals."""
    fine, preview = as_amounts(raster_sources(source)[0]), Preview(grid, 900)
    sums, counts = np.zeros((2, grid.size))

    def tally(block: Block) -> tuple[Array, Array, Array]:
        rows, columns = centre_positions(fine.grid.cut(block.window), grid)
        inside = block.complete & grid.holds(rows, columns)
        cells = rows[inside].astype(np.intp) * grid.columns + columns[inside].astype(np.intp)
        first = cells.min(initial=grid.size)
        cells -= first
        own = np.bincount(cells)
        return first + np.arange(len(own)), np.bincount(cells, block.layers[0][inside]), own

    with Stack([fine], fine.grid).open() as reader:
        for cells, block_sums, block_counts in reader.map(tally, progress):
            sums[cells] += block_sums
            counts[cells] += block_counts
    means = np.where(
        (counts > 0) & shown.ravel(), (sums / np.maximum(counts, 1)).round(2), NODATA
    ).reshape(grid.shape)
    whole = Window(0, 0, grid.columns, grid.rows)
    preview.add(whole, means, means != NODATA)
    write_raster(RasterFile(path, [tr("Mean suitability")]), grid, [(whole, means)])
    write_ramp_style(path, 1.0)
    return preview


def cell_centres(path: Path, size: float) -> Array:
    """Each cell comes once and in order, so that neither counts nor the rows' order tell more."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        lon, lat = np.array([(row["lon"], row["lat"]) for row in csv.DictReader(file)], float).T
    cells = np.unique(np.floor(np.column_stack([wrap(lon, -180), lat]) / size), axis=0)
    return ((cells + 0.5) * size).round(6).T
