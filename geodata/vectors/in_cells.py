"""How much of some outlines lies in each cell of a grid: points, length, or a share of its area."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes, Mask, runs
from ...core.messages import Progress
from ..earth.cell_positions import cell_positions
from ..earth.crs import world_width
from ..earth.discs import spare_split, split
from ..earth.grid import SNAP, Grid, Window
from .polygon_areas import CellShares, cut_at_cells
from .vertices import Vertices


class InCells:
    """Shapes of one dimension, laid on any block in their CRS, from any thread."""

    def __init__(self, outlines: Vertices, groups: Optional[Indexes] = None) -> None:
        """`groups` has a number for each shape, by which `shares` are kept apart."""
        width = world_width(outlines.crs)
        self._turns = (0, -width, width) if width else (0,)
        self._points = outlines.points
        self._starts, self._low, self._high = outlines.path_bounds()
        self._sizes = np.diff(self._starts, append=len(self._points))
        paths = outlines.paths[self._starts]
        owners = outlines.owners[paths]
        self._groups = np.zeros_like(owners) if groups is None else groups[owners]
        edges = outlines.edge_starts
        own = self._starts.searchsorted(edges, "right") - 1
        start, end = self._points[edges], self._points[edges + 1]
        areas = (start[:, 0] + end[:, 0] - 2 * self._low[own, 0]) * (end[:, 1] - start[:, 1])
        turning = np.sign(np.bincount(own, areas, len(paths)))
        self._signs = np.where(outlines.is_hole[paths], -turning, turning)

    def counts(self, block: Grid) -> Floats:
        counts = np.zeros(block.size)
        for turn in self._turns:
            x, y = self._in_cells(self._starts[self._near(block, turn)], block, turn).T + SNAP
            counts += _summed(block, y, x, np.ones(len(x)))
        return counts.reshape(block.shape)

    def lengths_km(self, block: Grid) -> Floats:
        pieces = cut_at_cells(self._edges(block)[0], block)[0]
        x, y = (pieces[:, :2] + pieces[:, 2:]).T / 2 + SNAP
        inside = block.holds(y, x)
        if not inside.any():
            return np.zeros(block.shape)
        x, y, pieces = x[inside], y[inside], pieces[inside]
        corners = cell_positions(block, block.whole.grown(1, 1))
        rows, columns = y.astype(np.intp) + 1, x.astype(np.intp) + 1
        east = corners[:, rows, columns + 1] - corners[:, rows, columns - 1]
        south = corners[:, rows + 1, columns] - corners[:, rows - 1, columns]
        across, down = (pieces[:, 2:] - pieces[:, :2]).T / 2
        lengths = np.nan_to_num(np.linalg.norm(east * across + south * down, axis=0))
        return _summed(block, y, x, lengths).reshape(block.shape)

    def shares(self, grid: Grid, window: Window, count: int, progress: Progress) -> Floats:
        """Return the share of each cell that each of `count` groups covers, and last that all do.

        It is exact unless polygons overlap. Then land may count twice where their edges share
        a cell, so large cells are split.
        """
        parts = max(1, spare_split(grid, 16) // 2)
        block = split(grid.cut(window), parts, parts)
        edges, paths = self._edges(block)
        shares = np.zeros((count + 1, window.rows, window.columns), np.float32)
        groups = self._groups[paths]
        chosen = {group: groups == group for group in np.unique(groups) if count}
        for layer, own in {**chosen, count: groups >= 0}.items():
            progress.check()
            if own.any():
                fine = CellShares(edges[own], self._signs[paths[own]], block)(block.whole)
                shares[layer] = fine.reshape(-1, parts, window.columns, parts).mean(axis=(1, 3))
        return shares

    def holds_centres(self, block: Grid) -> Mask:
        edges, paths = self._edges(block)
        if not len(edges):
            return np.zeros(block.shape, bool)
        first, last = np.ceil(np.sort(edges[:, 1::2]) - 0.5).clip(0, block.rows).astype(np.intp).T
        own, places = runs(last - first)
        rows = first[own] + places
        x0, y0, x1, y1 = edges[own].T
        crossings = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
        columns = np.ceil(crossings - 0.5).clip(0)
        steps = _summed(block, rows, columns, np.sign(y1 - y0) * self._signs[paths[own]])
        return steps.reshape(block.shape).cumsum(axis=1) > 0

    def _near(self, block: Grid, turn: float) -> Indexes:
        west, south, east, north = block.bounds
        pad = 2 * SNAP * max(block.cell_width, block.cell_height)
        low, high = self._low, self._high
        near = np.flatnonzero((high[:, 1] >= south - pad) & (low[:, 1] <= north + pad))
        return near[(high[near, 0] + turn >= west - pad) & (low[near, 0] + turn <= east + pad)]

    def _in_cells(self, vertices: Indexes, block: Grid, turn: float) -> Floats:
        corner = block.west - turn, block.north
        return (self._points[vertices] - corner) / (block.cell_width, -block.cell_height)

    def _edges(self, block: Grid) -> tuple[Floats, Indexes]:
        """Return the edges in a block or west of it, as x, y, x, y in cells, and their paths."""
        found, paths = [], []
        for turn in self._turns:
            near = self._near(block, turn)
            own, places = runs(self._sizes[near] - 1)
            vertices = self._starts[near][own] + places
            start, end = (self._in_cells(vertices + step, block, turn) for step in (0, 1))
            low, high = np.minimum(start, end), np.maximum(start, end)
            kept = (high[:, 1] >= -SNAP) & (low[:, 1] <= block.rows) & (low[:, 0] <= block.columns)
            found.append(np.hstack([start[kept], end[kept]]))
            paths.append(near[own[kept]])
        return np.vstack(found), np.concatenate(paths)


def _summed(block: Grid, rows: Floats, columns: Floats, weights: Floats) -> Floats:
    inside = block.holds(rows, columns)
    cells = rows[inside].astype(np.intp) * block.columns + columns[inside].astype(np.intp)
    return np.bincount(cells, weights[inside], block.size).astype(np.float64, copy=False)
