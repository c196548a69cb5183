"""The share of each cell of any grid that each class of a raster covers."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from typing import Callable, NamedTuple, Optional

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import Progress
from ..earth.crs import in_degrees, same_crs
from ..earth.discs import spare_split, split
from ..earth.distance import equal_area_heights
from ..earth.grid import SNAP, Grid, Window
from .window_reader import WindowReader

_READ_SIDE = 1_024
_MOST_TABLE = 1 << 20


class _Pieces(NamedTuple):
    """One axis, cut at the edges of both the grid's cells and the cells that are read."""

    cells: Indexes
    read: Indexes
    shares: Floats  # Of the grid's cell.


class ClassShares:
    """In the raster's CRS, the areas are exact. In another, cells are cut finer than its own."""

    def __init__(
        self, reader: WindowReader, codes: Floats, covered: Grid, progress: Progress
    ) -> None:
        """`covered` is the part of the target grid that the raster reaches."""
        self._reader = reader
        self._source = reader.stack.sources[0].grid
        self._codes = codes
        self._covered = covered
        self._progress = progress
        self._lattice = cache(self._lattice_for)

    def __call__(self, grid: Grid, window: Window) -> Floats:
        """Return a layer for each class, and last their sum."""
        count = len(self._codes)
        shares = np.zeros((count + 1, window.rows, window.columns), np.float32)
        for place, values, down, across in self._parts(grid, window):
            part = shares[(slice(count), *place)]
            if values.shape == part.shape[1:] and _are_whole(down) and _are_whole(across):
                part += values == self._codes.astype(values.dtype)[:, None, None]
                continue
            cells = self._ranks(values) * part[0].size
            cells += (down.cells - down.cells[0])[:, None] * part.shape[2]
            cells += across.cells - across.cells[0]
            weights = np.outer(down.shares, across.shares).ravel()
            sums = np.bincount(cells.ravel(), weights, part.size + part[0].size)
            part += sums[: part.size].reshape(part.shape)
        shares[-1] = shares[:-1].sum(axis=0)
        return shares

    def has_data(self, grid: Grid, window: Window) -> Mask:
        found = np.zeros((window.rows, window.columns), bool)
        for place, values, *axes in self._parts(grid, window):
            known = ~np.isnan(values)
            for axis, pieces in enumerate(axes):
                firsts = np.flatnonzero(np.diff(pieces.cells, prepend=-1))
                if len(firsts) < len(pieces.cells):
                    known = np.logical_or.reduceat(known, firsts, axis)
            found[place] |= known
        return found

    def _parts(
        self, grid: Grid, window: Window
    ) -> Iterator[tuple[tuple[slice, slice], Floats, _Pieces, _Pieces]]:
        """Yield the values of a window's pieces, a limited number at a time."""
        lattice = self._lattice(grid)
        block = grid.cut(window)
        top = (lattice.north - block.north) / lattice.cell_height
        half = block.columns * block.cell_width / 2  # Its middle says which turn of the globe.
        middle = float(lattice.column_position(np.array(block.west + half))) - SNAP
        left = middle - half / lattice.cell_width

        def heights(rows: Floats) -> Floats:
            return equal_area_heights(lattice.north - rows * lattice.cell_height)

        step = block.cell_height / lattice.cell_height
        rows = _pieces(top, step, block.rows, heights if in_degrees(grid.crs) else None)
        columns = _pieces(left, block.cell_width / lattice.cell_width, block.columns, None)
        for down in rows:
            for across in columns:
                read = Window.around(down.read, across.read)
                values = self._reader.read(lattice, read, self._progress)
                if np.isnan(values).all():
                    continue
                for axis, pieces in enumerate((down, across)):
                    if len(pieces.read) != values.shape[axis]:
                        values = values.take(pieces.read - pieces.read[0], axis)
                yield Window.around(down.cells, across.cells).slices, values, down, across

    def _lattice_for(self, grid: Grid) -> Grid:
        if same_crs(grid.crs, self._source.crs):
            return self._source
        # Its middle must lie on the raster, for the cells' sizes to be compared there.
        covered = self._covered
        scaled = split(
            covered, covered.cell_height / grid.cell_height, covered.cell_width / grid.cell_width
        )
        least = spare_split(scaled, 16)
        across, down = (max(least, math.ceil(1.5 * span)) for span in _spans(scaled, self._source))
        return split(scaled, down, across)

    def _ranks(self, values: Floats) -> Indexes:
        """Return each value's place among the codes. No data comes after them."""
        codes = self._codes
        if codes[-1] - codes[0] > _MOST_TABLE:
            return codes.searchsorted(values)
        table = codes.searchsorted(np.arange(codes[0], codes[-1] + 2))
        places = np.fmin(values - float(codes[0]), len(table) - 1).astype(np.intp)
        return table.take(places, mode="clip")


def detail_of(source: Grid, covered: Grid) -> tuple[float, float]:
    """Return the split of a grid's cells, down and across, that shows all that a source has."""
    across, down = _spans(covered, source)
    if same_crs(covered.crs, source.crs) and max(across, down) < 1.01:
        left = source.column_position(np.array(covered.west))
        top = source.row_position(np.array(covered.north))
        places = np.array([1 / across, 1 / down, left / across, top / down])
        if np.allclose(places, places.round(), 0, 0.01):  # No cell has two classes.
            return 1, 1
    return max(3, 2 * down), max(3, 2 * across)


def _spans(grid: Grid, source: Grid) -> list[float]:
    return [span if math.isfinite(span) else 1 for span in grid.cell_size_in(source)]


def _are_whole(pieces: _Pieces) -> bool:
    return bool((pieces.shares == 1).all())


def _pieces(
    first: float, step: float, count: int, measure: Optional[Callable[[Floats], Floats]]
) -> list[_Pieces]:
    """Cut an axis, on which the cells that are read have their edges at whole numbers."""
    edges = first + step * np.arange(count + 1)
    # Files round their corners and cell sizes, which must not give a cell a sliver of the next.
    edges = np.where(abs(edges - edges.round()) < 1e-3 * min(step, 1), edges.round(), edges)
    cuts = np.union1d(edges, np.arange(math.ceil(edges[0]), edges[-1]))
    cells = edges.searchsorted(cuts[:-1], "right") - 1
    sizes = abs(np.diff(cuts if measure is None else measure(cuts)))
    shares = sizes / np.maximum(np.bincount(cells, sizes), 1e-30)[cells]
    whole = cells, np.floor(cuts[:-1]).astype(np.intp), shares
    starts = range(0, len(cells), _READ_SIDE)
    return [_Pieces(*(each[start : start + _READ_SIDE] for each in whole)) for start in starts]
