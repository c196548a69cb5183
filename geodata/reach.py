"""Finding the blocks of a grid that each of many smaller grids reaches."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

from ..core.arrays import Array
from .crs import same_crs, turns
from .grid import Grid, Window

_CURVE_MARGIN = 0.05  # An edge can bend outward between the points that were reprojected.


def parts_by_block(
    grid: Grid, others: Sequence[Grid], edges: tuple[Array, Array]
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


def _pieces(edges: Array, start: int, length: int) -> list[tuple[int, int, int, int]]:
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
