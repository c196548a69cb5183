"""Negative numbers that were stored as unsigned, so that -3 reads as 65533, or as 253."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..arrays import Floats
from .nodata_values import is_customary

BYTE = 2**8
_NEAR_ZERO = 1024  # No real layer of a wider type lies only this near the ends of its type.
_FLAGS = 16  # Satellite products use the last few numbers of a type for water, cloud and so on.


def wrapped_range(pairs: Floats, period: int) -> Optional[tuple[float, float]]:
    """Return the stored values that stand for negatives, given pairs of neighbouring cells.

    `period` is the number of values that the type holds. Real values have no reason to lie
    at both of its ends, with nothing between, and to join up smoothly when read as signed.
    """
    stored = np.unique(pairs).astype(np.float64)
    stored = _without_fills(stored, period)
    if len(stored) < 3 or stored[0] < 0 or stored[-1] >= period or (stored % 1).any():
        return None
    signed = np.sort(_signed(stored, period))
    if np.ptp(signed) > (period / 2 if period == BYTE else period / 3):
        return None
    if signed[0] >= 0:
        return _below_the_sample(signed, period)
    if signed[-1] < 0:
        is_wrapped = period > BYTE and signed[0] > -_NEAR_ZERO
    else:
        is_wrapped = _crosses_zero(signed, pairs[:, np.isin(pairs, stored).all(axis=0)], period)
    if not is_wrapped:
        return None
    return period / 2, period - (2 if _last_is_fill(pairs, period) else 1)


def _without_fills(stored: Floats, period: int) -> Floats:
    while len(stored) and is_customary(stored[0]) and not 0 <= stored[0] < period / 2:
        stored = stored[1:]
    fills = [period - 1, period - 9999, period / 2 - 1, period / 2, period / 2 + 1]
    return stored[~np.isin(stored, fills)]


def _signed(values: Floats, period: int) -> Floats:
    return np.where(values >= period / 2, values - period, values)


def _below_the_sample(seen: Floats, period: int) -> Optional[tuple[float, float]]:
    """A sample can miss the few cells below zero. They lie far from all the values that it has."""
    if period == BYTE or seen[-1] > period / 6:
        return None
    return period - _NEAR_ZERO, period - 2


def _crosses_zero(signed: Floats, pairs: Floats, period: int) -> bool:
    gap = signed[signed >= 0][0] - signed[signed < 0][-1]
    meets = gap <= max(3 * np.median(np.diff(signed)), 0.02 * np.ptp(signed))
    negatives = np.count_nonzero(signed < 0)
    if period > BYTE and signed[0] < -_FLAGS:
        widest = period / 8 if negatives > _FLAGS else _NEAR_ZERO
        return bool(meets or np.ptp(signed) < widest)
    if not meets or (period == BYTE and negatives < 2):
        return False
    left, right = _signed(pairs.astype(np.float64), period)
    steps = np.abs(left - right)
    below = steps[(left < 0) & (right < 0)]
    above = steps[(left >= 0) & (right >= 0)]
    across = steps[(left < 0) != (right < 0)]
    if not len(above):
        return False
    if len(below) and np.mean(below > 0) < np.mean(above > 0) / 4:  # Flags come in even patches.
        return False
    # -1 is left out as a possible fill, so the least step across zero is 2.
    return not len(across) or bool(np.median(across) <= 2 * np.quantile(above, 0.75) + 2)


def _last_is_fill(pairs: Floats, period: int) -> bool:
    """A type's last number is -1, unless it is far commoner than the numbers around -1."""
    values, counts = np.unique(pairs[0].astype(np.float64), return_counts=True)
    is_last = values == period - 1
    nearest = np.argsort(np.abs(_signed(values[~is_last], period)))[:6]
    return bool(counts[is_last].sum() > 5 * counts[~is_last][nearest].max(initial=1))
