"""The raster loop, for work that chooses for itself which cells each block needs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Progress
from ..earth.grid import Grid, Window
from ..source import RasterSource
from .align import Aligner
from .blocks import windows
from .stack import Result, Stack, StackReader

_MOST_STRIPE_VALUES = 1 << 25  # The writer holds a whole row of blocks.


class WindowReader(StackReader):
    def __init__(self, source: RasterSource, grid: Grid) -> None:
        super().__init__(Stack([source], grid))
        self._by_lattice: dict[Grid, Aligner] = {}

    def map_windows(
        self, work: Callable[[Window], Result], side: int, bands: int, progress: Progress
    ) -> Iterator[tuple[Window, Result]]:
        """Yield the grid's blocks in reading order, with their results. They are about square."""
        self.all_windows()  # Refuses a grid that is too large.
        grid = self.stack.grid
        height = min(side, max(16, _MOST_STRIPE_VALUES // (bands * grid.columns)))
        rows = np.append(np.arange(0, grid.rows, height), grid.rows)
        columns = np.append(np.arange(0, grid.columns, side), grid.columns)
        yield from self._in_order(lambda w: (w, work(w)), windows(rows, columns), progress)

    def read(self, lattice: Grid, window: Window, progress: Progress) -> Floats:
        """Return the source on a window of any grid, which may pass that grid's edge."""
        if lattice not in self._by_lattice:
            self._by_lattice[lattice] = Aligner(self._bands, lattice)
        pause = self._between_reads(progress)
        (values,) = self._by_lattice[lattice].read(lattice.cut(window), pause)
        pause()
        return values
