"""Smooth functions of a grid's cells, computed at a few nodes and interpolated."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Array


def interpolate(nodes: Array, rows: Array, columns: Array) -> Array:
    """Interpolate bilinearly, at rows and columns counted in steps between nodes."""
    for axis, positions in ((1, columns), (0, rows)):
        before = np.minimum(positions.astype(np.intp), nodes.shape[axis] - 2)
        share = np.expand_dims(positions - before, 1 - axis)
        rise = np.diff(nodes, axis=axis).take(before, axis)
        rise *= share
        rise += nodes.take(before, axis)
        nodes = rise
    return nodes
