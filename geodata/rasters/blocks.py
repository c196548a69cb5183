"""Choosing the blocks in which a grid is read."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

import numpy as np

from ...core.arrays import Indexes
from ..earth.crs import same_crs, turns
from ..earth.grid import Grid, Window
from ..source import RasterSource
from .common_grid import overlap

_BLOCK_VALUES = 1 << 22  # Cells × layers that a thread holds at once.
_MOST_BLOCK_CELLS = 1 << 17
_EMPTY_SIDE = 256  # Of the blocks that no source reaches.
_CURVE_MARGIN = 0.05  # An edge can bend outward between the points that were reprojected.


def block_edges(
    grid: Grid, sources: Sequence[RasterSource], cells: Optional[int] = None
) -> tuple[Indexes, Indexes]:
    """Return the rows and columns at which blocks start, each ending with the total.

    Blocks follow the files' tiles or strips, so that each of those is decoded once.
    """
    in_same_crs = [source for source in sources if same_crs(source.grid.crs, grid.crs)]
    # Tiles in another CRS straddle blocks and are decoded for each, so larger blocks pay.
    most = _MOST_BLOCK_CELLS * (1 if len(in_same_crs) == len(sources) else 4)
    cells = cells or min(most, max(1 << 16, _BLOCK_VALUES // len(sources)))
    aligned = [s for s in in_same_crs if np.allclose(grid.cell_size_in(s.grid), 1, rtol=0.01)]
    width, height = 256, 256
    first_column, first_row = 0, 0
    if aligned:
        lead = max(aligned, key=lambda source: source.block[1])
        width, height = lead.block
        first_column = round((lead.grid.west - grid.west) / grid.cell_width)
        first_row = round((grid.north - lead.grid.north) / grid.cell_height)
    across = grid.columns if len(in_same_crs) == len(sources) else min(grid.columns, 1024)
    rows = height * max(1, cells // (across * height))
    columns = width * max(1, cells // (rows * width))
    if columns >= grid.columns or any(s.block[0] >= s.grid.columns > 1024 for s in aligned):
        columns = grid.columns
        first_column = 0
    # A strip is decoded across the whole file, however narrow the grid.
    decoded = max(columns, *(source.block[0] for source in sources))
    rows = min(rows, max(height, 32 * cells // decoded), max(1, 32 * cells // columns))
    if rows >= grid.rows:
        first_row = 0
    return _edges(grid.rows, rows, first_row), _edges(grid.columns, columns, first_column)


def reach_onto(target: Grid, own: Grid) -> Window:
    """Return a window of `target` that holds all of `own`, even if that is a world map."""
    return _reach(target, overlap(own, target) or own) or target.whole


def edges_onto(
    target: Grid, own: Grid, sources: Sequence[RasterSource], most_cells: int
) -> tuple[Indexes, Indexes]:
    """Return the edges of blocks of `target` that each cover up to so many cells of `own`."""
    reach = reach_onto(target, own)
    width, height = np.fmax((overlap(target, own) or target).cell_size_in(own), 1)
    is_same_crs = same_crs(target.crs, own.crs)
    if is_same_crs and max(width, height) < 1.01:
        return block_edges(target, sources)
    cells = min(most_cells / (width * height), _MOST_BLOCK_CELLS)
    in_strips = is_same_crs and any(s.block[0] >= s.grid.columns for s in sources)
    columns = reach.columns if in_strips else max(1, int(math.sqrt(cells)))
    rows = max(1, int(cells / min(columns, reach.columns)))

    def edges(total: int, start: int, length: int, step: int) -> Indexes:
        stop = start + length
        before = range(0, start, _EMPTY_SIDE)
        return np.array(
            [*before, *range(start, stop, step), *range(stop, total, _EMPTY_SIDE), total]
        )

    return (
        edges(target.rows, reach.row, reach.rows, rows),
        edges(target.columns, reach.column, reach.columns, columns),
    )


def joined_for_margin(
    edges: tuple[Indexes, Indexes], margin: tuple[int, int]
) -> tuple[Indexes, Indexes]:
    """Join blocks that are small beside their margin, or most reading would be repeated."""

    def joined(starts: Indexes, extra: int) -> Indexes:
        count = max(1, math.ceil(2 * extra / np.diff(starts).max()))
        return np.append(starts[:-1:count], starts[-1])

    return joined(edges[0], margin[0]), joined(edges[1], margin[1])


def _edges(total: int, step: int, first: int) -> Indexes:
    return np.unique([0, *range(first % step, total, step), total])


def windows(rows: Indexes, columns: Indexes) -> list[Window]:
    """Return the blocks between those edges, in reading order."""
    tops, lefts = rows.tolist(), columns.tolist()
    return [
        Window(left, top, right - left, bottom - top)
        for top, bottom in zip(tops, tops[1:])
        for left, right in zip(lefts, lefts[1:])
    ]


def parts_by_block(
    grid: Grid, others: Sequence[Grid], edges: tuple[Indexes, Indexes]
) -> dict[Window, list[tuple[int, Window]]]:
    """Return for each block the numbers of the grids that may reach it, and the cells there."""
    found: dict[Window, list[tuple[int, Window]]] = defaultdict(list)
    reaches = {other: _reach(grid, other) for other in dict.fromkeys(others)}
    for number, other in enumerate(others):
        reach = reaches[other]
        if reach is None:
            continue
        across = _pieces(edges[1], reach.column, reach.columns)
        for top, height, row, rows in _pieces(edges[0], reach.row, reach.rows):
            for left, width, column, columns in across:
                block = Window(left, top, width, height)
                found[block].append((number, Window(column, row, columns, rows)))
    return dict(found)


def _pieces(edges: Indexes, start: int, length: int) -> list[tuple[int, int, int, int]]:
    """Cut a span at the edges. Return the start and length of each block, and of its piece."""
    stop = start + length
    near = edges[edges.searchsorted(start, "right") - 1 : edges.searchsorted(stop) + 1].tolist()
    return [
        (low, high - low, max(low, start), min(high, stop) - max(low, start))
        for low, high in zip(near, near[1:])
    ]


def _reach(grid: Grid, other: Grid) -> Optional[Window]:
    """Return a window of `grid` outside which `other` has no cell."""
    bounds = other.bounds_in(grid.crs)
    if bounds is None:
        return Window(0, 0, grid.columns, grid.rows)
    margin = 0.0 if same_crs(grid.crs, other.crs) else _CURVE_MARGIN

    def span(near: float, far: float, cell: float, count: int) -> range:
        extra = margin * (far - near) + cell
        first = math.floor((near - extra) / cell)
        return range(max(first, 0), min(math.ceil((far + extra) / cell), count))

    rows = span(grid.north - bounds.north, grid.north - bounds.south, grid.cell_height, grid.rows)
    west = bounds.west - grid.west
    east = bounds.east - grid.west
    turned = [span(west + t, east + t, grid.cell_width, grid.columns) for t in turns(grid.crs)]
    spans = [columns for columns in turned if columns]
    if not rows or not spans:
        return None
    left = min(columns.start for columns in spans)
    right = max(columns.stop for columns in spans)
    return Window(left, rows.start, right - left, len(rows))
