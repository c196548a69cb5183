"""Placing records on the grid, and reading the predictors there."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.crs import crs_name, in_degrees, same_crs, transform, transformation
from ...geodata.earth.grid import Bounds, Grid, Window
from ...geodata.rasters.coverage import require_shared_cell
from ...geodata.rasters.stack import StackReader
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records import filters
from ..records.ledger import Ledger
from ..records.records import Records

_MOST_CELLS_PER_SHAPE = 200
_SEARCHED_SIDE = 500  # A shape wider than this many cells is searched at a stride.


@dataclass(frozen=True)
class Sites:
    """Places with a value in every layer. A record has one, or several if it is a shape."""

    record: Indexes  # The input row.
    x: Floats  # In the grid's CRS.
    y: Floats
    values: Floats  # Shape (layers, sites).

    def take(self, kept: Array) -> Sites:
        return Sites(self.record[kept], self.x[kept], self.y[kept], self.values[:, kept])


def place_records(
    records: Records,
    ledger: Ledger,
    reader: StackReader,
    area: Optional[Footprint] = None,
    progress: Progress = SILENT,
    keep_repeats: bool = False,
) -> Sites:
    """Return the sites of the usable records, one per cell, and enter the rest in the ledger."""
    grid = reader.stack.grid
    offered = ledger.used
    points = np.flatnonzero(offered & ~np.isnan(records.x))
    record, x, y = locate_records(records, ledger, grid, area, progress)
    values = reader.at(*grid.cells_of(x, y), progress)
    sites = Sites(record, x, y, values)
    complete = np.ones(len(sites.record), bool)
    for source, layer in zip(reader.stack.sources, values):
        complete &= ~np.isnan(layer)
        reason = tr("no value in “{name}”").format(name=source.name)
        _drop_unless(ledger, sites.record[complete], reason)
    sites = sites.take(complete)
    refuse_swapped(records, points, int(ledger.used[points].sum()), reader, progress.part(1, 1))
    if not len(sites.record) and offered.any():
        require_shared_cell(reader, progress)
    if not keep_repeats:
        _merge_repeats(records, ledger, sites, grid)
    return sites.take(ledger.used[sites.record])


def locate_records(
    records: Records, ledger: Ledger, grid: Grid, area: Optional[Footprint], progress: Progress
) -> tuple[Indexes, Floats, Floats]:
    """Return the input row, x and y of each site on the grid and in the area. It reads no value."""
    points = np.flatnonzero(ledger.used & ~np.isnan(records.x))
    x, y = _on_grid(records.x[points], records.y[points], records.crs, grid)
    shapes = _shape_sites(records, ledger, grid, progress)
    record, x, y = map(np.concatenate, zip((points, x, y), *shapes))
    rows, columns = grid.cells_of(x, y)
    inside = rows >= 0
    _drop_unless(ledger, record[inside], tr("outside the rasters"))
    if area is not None:
        inside[inside] = area.contains(x[inside], y[inside])
        _drop_unless(ledger, record[inside], tr("outside the study area"))
    # A point on the date line or on a 0-360 grid takes the grid's own longitudes.
    x = x + 360 * np.round((grid.x_of(columns) - x) / 360) if in_degrees(grid.crs) else x
    return record[inside], x[inside], y[inside]


def none_usable(
    records: Records, ledger: Ledger, grid: Grid, were_placed: bool = True
) -> InputError:
    """Explain why no record is left, with both extents if they were tried on the grid."""
    if not len(records):
        message = tr(
            "“{layer}” has no features. Clear its selection or filter. For a text file with "
            "decimal commas, tick “Decimal separator is comma” when you add it."
        )
        return InputError(message.format(layer=records.name))
    if not were_placed:
        return filters.none_left(records, ledger)
    message = f"{filters.none_left(records, ledger)} " + tr(
        "The rasters span {rasters} in {crs}. Check the CRS of the records and of the rasters."
    ).format(rasters=_extent(grid.bounds), crs=crs_name(grid.crs))
    known = np.isfinite(records.x) & np.isfinite(records.y)
    if known.any():
        x, y = records.x[known], records.y[known]
        message += " " + tr("The records span {records} in {crs}.").format(
            records=_extent(Bounds(x.min(), y.min(), x.max(), y.max())),
            crs=crs_name(records.crs or grid.crs),
        )
    return InputError(message)


def _extent(bounds: Bounds) -> str:
    return tr("x {0:.7g} to {2:.7g}, y {1:.7g} to {3:.7g}").format(*bounds)


def _on_grid(x: Floats, y: Floats, crs: str, grid: Grid) -> tuple[Floats, Floats]:
    if in_degrees(crs or grid.crs) and grid.crs:
        x = np.where(np.abs(x) <= 360, x, np.nan)  # Metres must not be wrapped into place.
    return transform(x, y, crs, grid.crs)


def _drop_unless(ledger: Ledger, kept: Indexes, reason: str) -> None:
    lost = ledger.used
    lost[kept] = False
    ledger.drop(lost, reason)


def _merge_repeats(records: Records, ledger: Ledger, sites: Sites, grid: Grid) -> None:
    filters.merge_duplicates(records, ledger)
    points = sites.take(~np.isnan(records.x[sites.record]))
    rank = np.argsort(filters.best_first(records, np.arange(len(records))))
    points = points.take(np.argsort(rank[points.record]))
    cells = grid.cell_numbers(points.x, points.y)
    ledger.merge(points.record, cells, tr("same cell as another record"))


def refuse_swapped(
    records: Records, points: Indexes, used: int, reader: StackReader, progress: Progress
) -> None:
    """Stop if most points miss the rasters, but would fit with x and y exchanged.

    `used` counts those that were placed. The rest may only have been outside a study area.
    """
    grid = reader.stack.grid
    points = points[~np.isnan(records.x[points])]
    if not len(points) or used > 0.4 * len(points):
        return
    tried = points[:: 1 + len(points) // 300]

    def share_on_rasters(x: Floats, y: Floats) -> float:
        rows, columns = grid.cells_of(*_on_grid(x[tried], y[tried], records.crs, grid))
        values = reader.at(rows[rows >= 0], columns[rows >= 0], progress)
        return np.count_nonzero(~np.isnan(values).any(axis=0)) / len(tried)

    swapped = share_on_rasters(records.y, records.x)
    most = min(0.4, swapped / 2)
    if swapped >= 0.6 and (given := share_on_rasters(records.x, records.y)) <= most:
        evidence = tr(
            "Only {given:.0%} of the records of “{layer}” lie on the rasters, but "
            "{swapped:.0%} would with x and y swapped."
        ).format(given=given, layer=records.name, swapped=swapped)
        raise filters.swapped_error(evidence)


def _shape_sites(
    records: Records, ledger: Ledger, grid: Grid, progress: Progress
) -> list[tuple[Indexes, Floats, Floats]]:
    """Return the row, x and y of cells that stand for each line, polygon or multipoint."""
    if not records.shapes:
        return []
    converter = None if same_crs(records.crs, grid.crs) else transformation(records.crs, grid.crs)
    used = ledger.used
    sites = []
    for row, wkb in records.shapes.items():
        progress.check()
        if used[row]:
            shape = Footprint(Shapes(records.name, [wkb], records.crs), grid.crs, converter)
            x, y = _cells_under(shape, grid)
            sites.append((np.full(len(x), row), x, y))
    return sites


def _cells_under(shape: Footprint, grid: Grid) -> tuple[Floats, Floats]:
    x, y = shape.inner_points()
    local = None if shape.bounds is None or shape.is_points else grid.crop(shape.bounds)
    if local is not None:
        stride = math.ceil(max(local.shape) / _SEARCHED_SIDE)
        coarse = replace(
            local.cut(Window(0, 0, -(-local.columns // stride), -(-local.rows // stride))),
            cell_width=grid.cell_width * stride,
            cell_height=grid.cell_height * stride,
        )
        rows, columns = shape.covers(coarse).nonzero()
        if len(rows):  # Otherwise the shape is too small to hold a cell's centre.
            x, y = coarse.x_of(columns), coarse.y_of(rows)
    cells = np.unique(grid.cell_numbers(x, y), return_index=True)[1]
    if len(cells) > _MOST_CELLS_PER_SHAPE:
        cells = np.sort(
            np.random.default_rng(0).choice(cells, _MOST_CELLS_PER_SHAPE, replace=False)
        )
    return x[cells], y[cells]
