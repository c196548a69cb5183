"""Where the cells of a window are in space, without transforming each of them."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats
from .cell_areas import km_per_unit
from .crs import WGS84, in_degrees, same_crs, transform
from .distance import earth_centred
from .grid import Grid, Window

_DEGREE = 5
_TOLERANCE = 1e-4  # Of a cell.


def cell_positions(grid: Grid, window: Window) -> Floats:
    """Return Earth-centred km with shape (3, rows, columns), and NaN off the projection."""
    rows = window.row + np.arange(window.rows)
    return lattice_positions(grid, rows, window.column + np.arange(window.columns))


def lattice_positions(
    grid: Grid, rows: Floats, columns: Floats, tolerance: float = _TOLERANCE
) -> Floats:
    """Do as `cell_positions`, for ascending rows and columns that need not be whole."""
    if in_degrees(grid.crs) and same_crs(grid.crs, WGS84):
        ring, _, height = earth_centred(np.zeros(len(rows)), grid.y_of(rows).clip(-90, 90)).T
        lon = np.radians(grid.x_of(columns))
        factors = (ring, np.cos(lon)), (ring, np.sin(lon)), (height, np.ones(len(lon)))
        return np.array([np.outer(down, across) for down, across in factors])
    if min(len(rows), len(columns)) <= 2 * _DEGREE:
        return _exact(grid, rows, columns)
    # A projection is smooth, so a polynomial through a few nodes serves. Others check it.
    nodes = np.cos(np.linspace(np.pi, 0, 2 * _DEGREE + 1))
    known = _exact(grid, *(np.interp(nodes, (-1, 1), v[[0, -1]]) for v in (rows, columns)))
    through = known[:, ::2, ::2]
    at_nodes = _weights(nodes[::2], nodes)
    error = abs(at_nodes @ through @ at_nodes.T - known).max()
    if error <= tolerance * min(grid.cell_width, grid.cell_height) * km_per_unit(grid.crs):
        down, across = (
            _weights(nodes[::2], np.interp(v, v[[0, -1]], (-1, 1))) for v in (rows, columns)
        )
        return np.einsum("kij,jl->kil", down @ through, across.T.copy())
    return _exact(grid, rows, columns)


def _weights(nodes: Floats, places: Floats) -> Floats:
    return np.vander(places, len(nodes)) @ np.linalg.inv(np.vander(nodes))


def _exact(grid: Grid, rows: Floats, columns: Floats) -> Floats:
    x, y = np.meshgrid(grid.x_of(columns), grid.y_of(rows))
    if in_degrees(grid.crs):
        y = y.clip(-90, 90)
    return np.moveaxis(earth_centred(*transform(x, y, grid.crs, WGS84)), -1, 0)
