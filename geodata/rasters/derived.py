"""Layers that are computed on their sources' own cells, and then read onto another grid."""

from __future__ import annotations

import threading
from typing import Callable

import numpy as np

from ...core.arrays import Floats
from ..earth.grid import Grid, Window
from .align import Aligner
from .common_grid import overlap

MOST_VALUES = 1 << 22  # Cells × derived layers that are computed at once.


def derived_aligner(
    compute: Callable[[Window], Floats], count: int, own: Grid, target: Grid
) -> Aligner:
    """`compute` gives `count` layers for a window of the grid `own`."""
    waiting = _Waiting()
    layers = [_Layer(number, own, compute, waiting) for number in range(count)]
    # Cells are compared where the grids meet: the middle of a world grid may be outside the CRS.
    return Aligner(layers, overlap(target, own) or target, MOST_VALUES // count)


class _Waiting(threading.local):
    """A window's layers are computed together, and asked for one by one."""

    def __init__(self) -> None:
        self.layers: dict[tuple[Window, int], Floats] = {}


class _Layer:
    dtype = np.float32
    is_categorical = False

    def __init__(
        self, number: int, grid: Grid, compute: Callable[[Window], Floats], waiting: _Waiting
    ) -> None:
        self.grid = grid
        self._number = number
        self._compute = compute
        self._waiting = waiting

    def read(self, window: Window) -> Floats:
        layers = self._waiting.layers
        if (window, self._number) not in layers:
            for number, values in enumerate(self._compute(window)):
                layers[window, number] = values
        return layers.pop((window, self._number))

    def full_turn(self) -> None:
        return None
