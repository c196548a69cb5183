"""Longitudes, on which -170 and 190 are one place."""

from __future__ import annotations

import numpy as np

from .arrays import Floats


def wrap(longitudes: Floats, west: float) -> Floats:
    """Move longitudes by whole turns into [west, west + 360). Those inside are unchanged."""
    return longitudes - 360 * np.floor((longitudes - west) / 360)


def unwrap(longitudes: Floats) -> Floats:
    """Move longitudes by whole turns so that they span the shortest arc.

    >>> unwrap(np.array([170.0, -170.0])).tolist()
    [170.0, 190.0]
    """
    ordered = np.sort(wrap(longitudes, -180))
    gaps = np.diff(ordered, prepend=ordered[-1] - 360)
    after_gap = int(gaps.argmax())
    return wrap(longitudes, ordered[after_gap] - gaps[after_gap] / 2)
