"""Pairs of neighbouring cells, from a few windows spread over a raster."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...core.arrays import Floats
from ..earth.grid import Window
from .band import Band

_SIDE = 128
_LEAST_SIDE = 8
_ENOUGH_CELLS = 200_000
_MOST_WINDOWS = 100  # Most of a raster may be sea.


def neighbouring_pairs(band: Band) -> Iterator[Floats]:
    """Yield each window's pairs with data, with shape (2, pairs). The windows are fixed."""
    grid = band.source.grid
    across = -(-grid.columns // _SIDE)
    total = across * -(-grid.rows // _SIDE)
    found = 0
    for index in np.random.default_rng(0).choice(total, min(total, _MOST_WINDOWS), replace=False):
        row = int(index) // across * _SIDE
        column = int(index) % across * _SIDE
        size = min(_SIDE, grid.columns - column), min(_SIDE, grid.rows - row)
        window = band.read(Window(column, row, *size))
        values = _at_own_resolution(window)
        beside = [values[:, :-1].ravel(), values[:, 1:].ravel()]
        below = [values[:-1].ravel(), values[1:].ravel()]
        pairs = np.hstack([beside, below])
        pairs = pairs[:, ~np.isnan(pairs).any(axis=0)]
        yield pairs
        if pairs.size and np.ptp(pairs):  # A window of one value tells nothing.
            found += np.count_nonzero(~np.isnan(window))
        if found >= _ENOUGH_CELLS:
            return


def _at_own_resolution(values: Floats) -> Floats:
    """Drop repeated rows and columns: coarse values on a fine grid would look like patches."""
    filled = np.nan_to_num(values, nan=np.inf)
    rows = np.append(True, (filled[1:] != filled[:-1]).any(axis=1))
    columns = np.append(True, (filled[:, 1:] != filled[:, :-1]).any(axis=0))
    return (
        values[np.ix_(rows, columns)] if min(rows.sum(), columns.sum()) >= _LEAST_SIDE else values
    )
