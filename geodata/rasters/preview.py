"""A small copy of a map, gathered while the map is written."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.arrays import Floats, Mask
from ..earth.grid import Grid, Window


def thinned(full: Grid, side: int) -> tuple[Grid, int]:
    """Return a grid of at most `side` cells a side, and how many cells each of them spans."""
    step = -(-max(full.shape) // side)
    grid = replace(
        full,
        cell_width=full.cell_width * step,
        cell_height=full.cell_height * step,
        columns=-(-full.columns // step),
        rows=-(-full.rows // step),
    )
    return grid, step


class Preview:
    """Every nth row and column of a grid, with NaN for missing."""

    def __init__(self, full: Grid, side: int, layers: int = 1) -> None:
        self.grid, self._step = thinned(full, side)
        self.values = np.full((layers, *self.grid.shape), np.nan, np.float32)

    @classmethod
    def of(cls, grid: Grid, values: Floats, side: int = 900) -> Preview:
        """Take in whole maps, with shape (layers, rows, columns)."""
        preview = cls(grid, side, len(values))
        for layer, cells in enumerate(values):
            preview.add(grid.whole, cells, np.isfinite(cells), layer)
        return preview

    def nearly_highest(self, layer: int = 0) -> float:
        """Return a top for a colour ramp that a few extreme cells do not decide."""
        values = self.values[layer][~np.isnan(self.values[layer])]
        return (float(np.quantile(values, 0.99)) if len(values) else 0.0) or 1.0

    def add(self, window: Window, values: Floats, complete: Mask, layer: int = 0) -> None:
        """Take in one block. Threads may add different blocks at once."""
        step = self._step
        kept = slice(-window.row % step, None, step), slice(-window.column % step, None, step)
        part = np.where(complete[kept], values[kept], np.nan)
        row, column = -(-window.row // step), -(-window.column // step)
        self.values[layer, row : row + part.shape[0], column : column + part.shape[1]] = part
