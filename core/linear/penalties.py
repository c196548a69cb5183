"""Maxent's automatic feature classes and ℓ1 penalties, as maxnet applies them.

See Phillips & Dudík (2008), Ecography 31:161-175. Sample size counts observations.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Indexes
from .term_families import Family

_FLOOR = 0.001
# Sample sizes, and the tuning constant at each.
_CONSTANTS = {
    "l": ((10, 30, 100), (1.0, 0.2, 0.05)),
    "q": ((0, 10, 17, 30, 100), (1.3, 0.8, 0.5, 0.25, 0.05)),
    "p": ((0, 10, 17, 30, 100), (2.6, 1.6, 0.9, 0.55, 0.05)),
    "h": ((0,), (0.5,)),
    "t": ((0, 100), (2.0, 1.0)),
    "c": ((0, 10, 17), (0.65, 0.5, 0.25)),
}


def automatic_classes(sample_size: int) -> str:
    """Return the letters of the feature classes that Maxent uses for so many presences."""
    steps = ((80, "lqph"), (15, "lqh"), (10, "lq"))
    return next((letters for least, letters in steps if sample_size >= least), "l")


def maxent_penalties(
    family: Family,
    letters: str,
    rows: Indexes,
    shares: Floats,
    sample_size: int,
    by_standard_error: bool,
) -> Floats:
    """Return each term's penalty, from its spread over the presences at `rows`."""
    means, squares = family.moments(rows, shares)
    variance = np.maximum(squares - means**2, 0) * sample_size / max(sample_size - 1, 1)
    spread = np.sqrt(variance)
    root = np.sqrt(sample_size)
    if by_standard_error:  # Halvorsen (2013), eq. 52, with one constant for every class.
        return np.maximum(_FLOOR, spread / root)
    key = family.letter
    if key == "l":  # The richest polynomial class in use sets the constant of all.
        key = next((letter for letter in "pq" if letter in letters), "l")
    if key == "h":
        spread = np.maximum(spread, 1 / root)
    constant = np.interp(sample_size, *_CONSTANTS[key])
    penalties = np.maximum(_FLOOR, constant * spread / root)
    if key == "t":
        penalties[variance < 1e-12] = 1.0
    return penalties
