"""Smooth functions of a grid's cells, computed at a few nodes and interpolated."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Array, Floats
from .crs import transform
from .grid import Grid

_NODE_STEP = 16


def interpolate(nodes: Floats, rows: Array, columns: Array) -> Floats:
    """Interpolate bilinearly, at rows and columns counted in steps between nodes."""
    for axis, positions in ((1, columns), (0, rows)):
        before = np.minimum(positions.astype(np.intp), nodes.shape[axis] - 2)
        share = np.expand_dims(positions - before, 1 - axis).astype(positions.dtype, copy=False)
        rise = np.diff(nodes, axis=axis).take(before, axis)
        rise *= share
        rise += nodes.take(before, axis)
        nodes = rise
    return nodes


def centre_positions(block: Grid, other: Grid) -> list[Floats]:
    """Return where each centre lies in another grid, in its rows and columns.

    Most are interpolated. Those too near a cell's edge to be sure of are
    transformed exactly, so the cell is the exact one whatever the block.
    """

    def exact(rows: Array, columns: Array) -> tuple[Floats, Floats]:
        x, y = transform(block.x_of(columns), block.y_of(rows), block.crs, other.crs)
        return other.row_position(y), other.column_position(x)

    rows, columns = (np.arange(count) / _NODE_STEP for count in block.shape)
    half_rows, half_columns = (np.arange(0, int(v[-1]) + 1.1, 0.5) for v in (rows, columns))
    checks = exact(*np.broadcast_arrays(half_rows[:, None] * _NODE_STEP, half_columns * _NODE_STEP))
    places = []
    unsure = np.zeros(block.shape, bool)
    for truth in checks:
        nodes = truth[::2, ::2]
        error = np.abs(interpolate(nodes, half_rows, half_columns) - truth).max()
        place = interpolate(nodes, rows, columns)
        unsure |= ~(np.abs(place - np.rint(place)) > 2 * error + 1e-7)
        places.append(place)
    for place, truth in zip(places, exact(*unsure.nonzero())):
        place[unsure] = truth
    return places
