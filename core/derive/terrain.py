"""Slope, direction and relief, from each cell's eight neighbours."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Mask

# The neighbours, as steps across and down.
_STEPS = np.array([(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)])
_HORN_WEIGHTS = np.array([1, 2, 1, 2, 2, 1, 2, 1])
_CHUNK = 32_768  # Cells. With more, fetching memory takes longer than the arithmetic.
_FLAT = 1e-9  # A smaller rise is rounding, and faces no way.


class Ground(NamedTuple):
    """How cells lie on the ground, in axes at a right angle: u along the row, and v to its left."""

    columns_per_u: Floats  # These three are per metre.
    columns_per_v: Floats
    rows_per_v: Floats
    north_u: Floats  # A vector of any length that points to true north.
    north_v: Floats


def terrain(heights: Floats, ground: Ground) -> Floats:
    """Return slope, northness, eastness, ruggedness and position.

    The heights have a margin of one cell, and NaN for missing.
    """
    rows, columns = np.subtract(heights.shape, 2)
    whole = [np.broadcast_to(part, (rows, columns)) for part in ground]
    layers = np.empty((5, rows, columns), np.float32)
    step = max(1, _CHUNK // columns)
    for top in range(0, rows, step):
        chunk = slice(top, top + step)
        layers[:, chunk] = _terrain(
            heights[top : top + step + 2], Ground(*(p[chunk] for p in whole))
        )
    return layers


def _terrain(heights: Floats, ground: Ground) -> tuple[Floats, ...]:
    across, down, ruggedness, position = _relief(heights)
    rise_u = across * ground.columns_per_u
    rise_v = across * ground.columns_per_v + down * ground.rows_per_v
    rise = np.sqrt(rise_u**2 + rise_v**2)
    length = rise * np.sqrt(ground.north_u**2 + ground.north_v**2)
    downhill = -1 / np.where(length < _FLAT**2, np.inf, length)
    northness = (rise_u * ground.north_u + rise_v * ground.north_v) * downhill
    eastness = (rise_u * ground.north_v - rise_v * ground.north_u) * downhill
    slope = np.arctan(rise) * (180 / np.pi)
    return slope, northness.clip(-1, 1), eastness.clip(-1, 1), ruggedness, position


def _relief(heights: Floats) -> Floats:
    """Return Horn's rise per column and per row, the ruggedness and the position."""
    rows, columns = np.subtract(heights.shape, 2)
    centre = heights[1:-1, 1:-1]
    rises = np.empty((len(_STEPS), rows, columns), np.float32)
    for rise, (column, row) in zip(rises, _STEPS + 1):
        np.subtract(heights[row : row + rows, column : column + columns], centre, out=rise)
    relief = _summarised(rises)
    at_edge: Mask = np.isnan(relief[-1]) & ~np.isnan(centre)
    if at_edge.any():
        relief[:, at_edge] = _summarised(_completed(rises[:, at_edge]))
    return relief


def _summarised(rises: Floats) -> Floats:
    up_left, up, up_right, left, right, down_left, down, down_right = rises
    falling = down_right - up_left
    climbing = up_right - down_left
    across = (falling + climbing + 2 * (right - left)) / 8
    downwards = (falling - climbing + 2 * (down - up)) / 8
    for rise in (across, downwards):
        np.copyto(rise, 0, where=np.abs(rise) < _FLAT)
    return np.array([across, downwards, np.abs(rises).mean(axis=0), -rises.mean(axis=0)])


def _completed(rises: Floats) -> Floats:
    """Put missing neighbours on the plane through the centre that best fits the others.

    So a coast is neither lost nor taken for a cliff, and an even slope stays even up to it.
    """
    known = ~np.isnan(rises)
    fits = _plane_fits()[np.packbits(known, axis=0)[0]]
    planes = np.einsum("can,nc->ac", fits, np.where(known, rises, 0))
    return np.where(known, rises, np.einsum("na,ac->nc", _STEPS, planes))


@cache
def _plane_fits() -> Floats:
    """Return for each set of known neighbours what turns their rises into a plane's.

    It is least squares with Horn's weights, which is his formula where all are known.
    """
    known = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
    roots = np.sqrt(known * _HORN_WEIGHTS)
    return np.linalg.pinv(roots[:, :, None] * _STEPS, rcond=1e-9) * roots[:, None, :]
