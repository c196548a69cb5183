"""Numbers that stand for “no data” although nothing declares them."""

from __future__ import annotations

import numpy as np

from .arrays import Array

HUGE = 1e30
_CUSTOMARY = (
    *(-999.0, -9999.0, -99999.0, -999999.0, 9999.0, 99999.0, 1e20, -1e20),
    *(-32768.0, -32767.0, 32767.0, 65535.0),
    *(-2147483648.0, -2147483647.0, 2147483647.0, 4294967295.0),
)
CUSTOMARY = frozenset(_CUSTOMARY) | frozenset(np.array(_CUSTOMARY, np.float32).tolist())


def is_isolated(value: float, sample: Array) -> bool:
    """Tell whether a value lies far outside all others, given a sample of them.

    The number alone proves nothing: -9999 is a real sea depth. Real extremes have
    neighbours, so the gap is judged against how thinly the others trail off towards it.
    """
    others = sample[np.isfinite(sample) & (sample != value)]
    others = others[~np.isin(others, list(CUSTOMARY))].astype(np.float64)
    if not len(others):
        return True
    low, lower, upper, high = np.quantile(others, [0, 0.01, 0.99, 1])
    gap, tail = (low - value, lower - low) if value < low else (value - high, high - upper)
    piled_up = np.count_nonzero(sample == value) > max(2, 0.02 * len(others))
    return bool(gap > 0.1 * abs(value) and (piled_up or gap > 3 * tail))


def is_padding(value: float, sample: Array) -> bool:
    """Tell whether a value that frames a layer stands apart from the smooth rest."""
    others = np.unique(sample[np.isfinite(sample) & (sample != value)])
    if len(others) < 10:
        return False
    gap = max(others[0] - value, value - others[-1])
    return bool(gap > max(3 * np.median(np.diff(others)), 0.02 * np.ptp(others)))


def without_fills(values: Array, known: Array | tuple[float, ...] = ()) -> Array:
    """Return a column with its fill values as NaN. `known` are values seen elsewhere."""
    values = np.where(np.abs(values) <= HUGE, values, np.nan)
    while not np.isnan(values).all():
        extremes = {float(np.fmin.reduce(values)), float(np.fmax.reduce(values))}
        fills = [v for v in extremes & CUSTOMARY if is_isolated(v, np.append(values, known))]
        if not fills:
            break
        values[np.isin(values, fills)] = np.nan
    return values
