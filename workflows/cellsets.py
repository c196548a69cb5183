"""Sets of cells that can be laid on any block of their grid."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..core.arrays import Array
from ..geodata.grid import Grid, Window
from ..geodata.shapes import Footprint, Shapes
from .records import Records


class CellSet:
    """The cells under some points, and under the shapes of some records."""

    def __init__(
        self,
        grid: Grid,
        x: Array,
        y: Array,
        records: Optional[Records] = None,
        used: Optional[Array] = None,
    ) -> None:
        rows, columns = grid.cells_of(x, y)
        order = np.argsort(rows)
        self._grid, self._rows, self._columns = grid, rows[order], columns[order]
        self._shapes = None
        if records is not None and records.shapes and used is not None:
            wkb = records.shapes_among(used)
            self._shapes = Footprint(Shapes(records.name, wkb, records.crs), grid.crs)

    def on(self, window: Window) -> Array:
        marked = np.zeros((window.rows, window.columns), bool)
        if self._shapes is not None:
            marked = self._shapes.covers(self._grid.cut(window))
        near = slice(*self._rows.searchsorted([window.row, window.row + window.rows]))
        down, across = self._rows[near] - window.row, self._columns[near] - window.column
        here = (across >= 0) & (across < window.columns)
        marked[down[here], across[here]] = True
        return marked
