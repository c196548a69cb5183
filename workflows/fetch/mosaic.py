"""The tiles of some layers as one raster, on a grid that may be coarser than theirs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Progress
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.align import commonest, mean
from .archives import LANDCOVER
from .pieces import Piece

_MOST_PARTS = 1 << 22  # Of all layers, at one time.


class Mosaic:
    def __init__(self, pieces: Sequence[Piece], grid: Grid, *, is_zero_blank: bool) -> None:
        self.pieces = pieces
        self.layers = pieces[0].layers
        self.with_data: set[Piece] = set()
        self._grid = grid
        self._is_zero_blank = is_zero_blank
        finest = min(piece.level_for(grid)[1].cell_height for piece in pieces)
        self._parts = max(math.ceil(grid.cell_height / finest - 0.01), 1)

    def read(self, window: Window, progress: Progress) -> Floats:
        """Return (layers, rows, columns): each cell's mean, or its commonest class."""
        values = np.empty((len(self.layers), window.rows, window.columns), np.float32)
        cells = max(_MOST_PARTS // len(self.layers) // self._parts**2, 1)
        rows = min(window.rows, math.isqrt(cells))
        columns = cells // rows
        for row in range(0, window.rows, rows):
            for column in range(0, window.columns, columns):
                progress.check()
                part = values[:, row : row + rows, column : column + columns]
                corner = window.column + column, window.row + row
                part[:] = self._cells(self._grid.cut(Window(*corner, *part.shape[:0:-1])))
        return values

    def _cells(self, block: Grid) -> Floats:
        count = self._parts
        parts = replace(
            block,
            cell_width=block.cell_width / count,
            cell_height=block.cell_height / count,
            columns=block.columns * count,
            rows=block.rows * count,
        )
        values = np.full((len(self.layers), *parts.shape), np.nan, np.float32)
        for piece in (piece for piece in self.pieces if _may_meet(piece.own_grid, block)):
            if piece.paste(values, parts, self._grid, is_zero_blank=self._is_zero_blank):
                self.with_data.add(piece)
        if count == 1:
            return values
        combine = commonest if self.layers == (LANDCOVER,) else mean
        shape = block.rows, count, block.columns, count
        return np.array([combine(layer.reshape(shape)) for layer in values])


def _may_meet(first: Grid, second: Grid) -> bool:
    one, other = first.bounds, second.bounds
    apart = abs((one.west + one.east - other.west - other.east + 360) % 720 - 360)
    widths = one.east - one.west + other.east - other.west
    return apart <= widths and one.south <= other.north and one.north >= other.south
