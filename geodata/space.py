"""Places as points between which straight distances are kilometres."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..core.arrays import Array
from ..core.messages import InputError, tr
from .crs import WGS84, on_earth, transform
from .distance import chord_km, earth_centred
from .grid import Grid

_SQUARE = 8  # Cells along the side of a square that is judged at once.


def in_space(x: Array, y: Array, crs: str) -> Array:
    """Return shape (points, axes). With no CRS, the axes are the plain coordinates."""
    return earth_centred(*transform(x, y, crs, WGS84)) if on_earth(crs) else np.column_stack([x, y])


def cells_in_space(grid: Grid, rows: Array, columns: Array) -> Array:
    if not on_earth(grid.crs):
        raise InputError(
            tr("The map has no CRS, and a distance in km needs one. Assign it to the layer.")
        )
    return np.nan_to_num(in_space(grid.x_of(columns), grid.y_of(rows), grid.crs))


def beyond_reach(tree: Any, km: float, grid: Grid, asked: Array) -> Array:
    """Mark the asked cells that are further than `km` from every point of a search tree.

    A square of cells that is clearly near, or clearly far, is settled by its corners.
    """
    reach, (rows, columns) = chord_km(km) * (1 + 1e-9), np.nonzero(asked)
    is_far = np.zeros(grid.shape, bool)
    if not len(rows):
        return is_far
    edges = (
        np.minimum(np.arange(0, count + _SQUARE, _SQUARE), count) - 0.5 for count in grid.shape
    )
    down, across = np.meshgrid(*edges, indexing="ij")
    nodes = cells_in_space(grid, down.ravel(), across.ravel()).reshape(*down.shape, 3)
    corners = np.array([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])
    centres = corners.mean(axis=0).reshape(-1, 3)
    # The margin allows for sides that curve.
    radii = 1.25 * np.linalg.norm(corners.reshape(4, -1, 3) - centres, axis=2).max(axis=0)
    squares = rows // _SQUARE * (down.shape[1] - 1) + columns // _SQUARE
    used, gaps = np.flatnonzero(np.bincount(squares)), np.zeros(len(centres))
    gaps[used] = tree.query(centres[used], distance_upper_bound=reach + radii.max())[0]
    # A corner that is off the Earth has no place, and so says nothing.
    is_settled = (abs(gaps - reach) > radii) & corners.any(axis=3).all(axis=0).ravel()
    found, unsure = (gaps > reach)[squares], ~is_settled[squares]
    points = cells_in_space(grid, rows[unsure], columns[unsure])
    found[unsure] = np.isinf(tree.query(points, distance_upper_bound=reach)[0])
    is_far[rows, columns] = found
    return is_far
