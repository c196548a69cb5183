"""Choosing the grid that rasters share, and the blocks in which to read it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ..core.arrays import Array
from ..core.messages import InputError, listing, tr
from .crs import crs_name, same_crs
from .grid import Bounds, Grid, Window
from .source import RasterSource, with_default_crs

_BLOCK_VALUES = 1 << 22  # Cells × layers that a thread holds at once.
_MOST_BLOCK_CELLS = 1 << 17


def with_shared_crs(sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Give the rasters that have no CRS the one of the others."""
    known = [source.grid.crs for source in sources if source.grid.crs]
    lacking = [source.name for source in sources if not source.grid.crs]
    if not known or not lacking:
        return list(sources)
    if not all(same_crs(known[0], crs) for crs in known):
        raise InputError(
            tr(
                "{names} has no CRS, and the other rasters have several. Assign one "
                "under Layer Properties > Source."
            ).format(names=listing(lacking))
        )
    return [with_default_crs(source, known[0]) for source in sources]


def common_grid(sources: Sequence[RasterSource], template: Optional[Grid] = None) -> Grid:
    """Return the finest source's grid, or the template, cut to what all sources cover."""
    if template is None:
        grid = _finest(sources)
    else:
        grid = replace(template, crs=template.crs or sources[0].grid.crs)
    for source in sources:
        part = overlap(grid, source.grid)
        if part is None:
            raise InputError(
                tr(
                    "The rasters share no cell: “{name}” ({crs}) lies outside the area "
                    "that the others cover. Check its extent and its CRS."
                ).format(name=source.name, crs=crs_name(source.grid.crs))
            )
        grid = part
    return grid


def overlap(grid: Grid, other: Grid) -> Optional[Grid]:
    """Return the part of `grid` that `other` may cover."""
    if same_crs(grid.crs, other.crs):
        return grid.crop(other.bounds)
    # First cut the other to size: a world map has no bounds in a local projection.
    near = _crop_around(other, grid.bounds_in(other.crs))
    return None if near is None else _crop_around(grid, near.bounds_in(grid.crs), near != other)


def _crop_around(grid: Grid, bounds: Optional[Bounds], roomy: bool = True) -> Optional[Grid]:
    if bounds is None:
        return None
    pad = max(bounds.east - bounds.west, bounds.north - bounds.south) / 20 * roomy
    return grid.crop(Bounds(*np.add(bounds, (-pad, -pad, pad, pad)).tolist()))


def _finest(sources: Sequence[RasterSource]) -> Grid:
    finest = sources[0].grid
    for source in sources[1:]:
        shared = overlap(finest, source.grid)
        if shared is not None and np.prod(shared.cell_size_in(source.grid)) > 1.01:
            finest = source.grid
    return finest


def block_edges(
    grid: Grid, sources: Sequence[RasterSource], cells: Optional[int] = None
) -> tuple[Array, Array]:
    """Return the rows and columns at which blocks start, each ending with the total.

    Blocks follow the files' tiles or strips, so that each of those is decoded once.
    """
    plain = [source for source in sources if same_crs(source.grid.crs, grid.crs)]
    # Tiles in another CRS straddle blocks and are decoded for each, so larger blocks pay.
    most = _MOST_BLOCK_CELLS * (1 if len(plain) == len(sources) else 4)
    cells = cells or min(most, max(1 << 16, _BLOCK_VALUES // len(sources)))
    aligned = [s for s in plain if np.allclose(grid.cell_size_in(s.grid), 1, rtol=0.01)]
    width, height, first_column, first_row = 256, 256, 0, 0
    if aligned:
        lead = max(aligned, key=lambda source: source.block[1])
        width, height = lead.block
        first_column = round((lead.grid.west - grid.west) / grid.cell_width)
        first_row = round((grid.north - lead.grid.north) / grid.cell_height)
    across = grid.columns if len(plain) == len(sources) else min(grid.columns, 1024)
    rows = height * max(1, cells // (across * height))
    columns = width * max(1, cells // (rows * width))
    if columns >= grid.columns or any(s.block[0] >= s.grid.columns > 1024 for s in aligned):
        columns, first_column = grid.columns, 0
    # A strip is decoded across the whole file, however narrow the grid.
    decoded = max(columns, *(source.block[0] for source in sources))
    rows = min(rows, max(height, 32 * cells // decoded), max(1, 32 * cells // columns))
    if rows >= grid.rows:
        first_row = 0
    return _edges(grid.rows, rows, first_row), _edges(grid.columns, columns, first_column)


def _edges(total: int, step: int, first: int) -> Array:
    return np.unique([0, *range(first % step, total, step), total])


def windows(rows: Array, columns: Array) -> list[Window]:
    """Return the blocks between those edges, in reading order."""
    tops, lefts = rows.tolist(), columns.tolist()
    return [
        Window(left, top, right - left, bottom - top)
        for top, bottom in zip(tops, tops[1:])
        for left, right in zip(lefts, lefts[1:])
    ]
