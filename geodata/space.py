"""Places as points between which straight distances are kilometres."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Array
from ..core.messages import InputError, tr
from .crs import WGS84, on_earth, transform
from .distance import earth_centred
from .grid import Grid


def in_space(x: Array, y: Array, crs: str) -> Array:
    """Return shape (points, axes). With no CRS, the axes are the plain coordinates."""
    return earth_centred(*transform(x, y, crs, WGS84)) if on_earth(crs) else np.column_stack([x, y])


def cells_in_space(grid: Grid, rows: Array, columns: Array) -> Array:
    if not on_earth(grid.crs):
        raise InputError(
            tr("The map has no CRS, and a distance in km needs one. Assign it to the layer.")
        )
    return np.nan_to_num(in_space(grid.x_of(columns), grid.y_of(rows), grid.crs))
