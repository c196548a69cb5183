"""Aspect and other directions, in which 359° lies next to 0°."""

from __future__ import annotations

import math
import re
from typing import Optional

import numpy as np

from ..arrays import Floats

FLAT = -1  # As ArcGIS marks a cell that faces no way.
DEGREES = 360.0
_NAME = re.compile(
    r"aspe[ckt]t|(?<![a-z])asp(?![a-z])|expos(i|[^u]|$)|esposizione|orienta|azimut|richtung"
    r"|direction|bearing|wind.?dir",
    re.I,
)


def is_named_as_direction(name: str) -> bool:
    return bool(_NAME.search(name))


def full_turn(pairs: Floats, is_named: bool) -> Optional[float]:
    """Return 360 or 2π if a layer holds directions, given pairs of neighbouring cells.

    The name is not enough: the sine of aspect, its eight classes and aspect folded at 180°
    have such names too.
    """
    facing = pairs[pairs != FLAT]
    if not len(facing) or facing.min() < 0 or facing.max() > DEGREES + 1e-3:
        return None
    if facing.max() > DEGREES / 2:
        return DEGREES if is_named or _jumps_at_north(pairs) else None
    in_radians = 1.5 * math.pi < facing.max() < math.tau + 1e-3 and (facing % 1).any()
    return math.tau if is_named and in_radians else None


def _jumps_at_north(pairs: Floats) -> bool:
    """In any other layer, a jump across the whole range is far rarer than one across half."""
    pairs = pairs[:, (pairs > 0).all(axis=0)]  # A sea of 0 can lie next to any value.
    steps = np.abs(pairs[0] - pairs[1])
    whole = np.count_nonzero(steps > 300)
    half = np.count_nonzero(np.abs(steps - 180) < 30)
    faces_all_ways = np.histogram(pairs[0], 12, (0, DEGREES))[0].min() > 0.02 * len(steps)
    return bool(faces_all_ways and whole > max(10, half / 2, 0.002 * len(steps)))
