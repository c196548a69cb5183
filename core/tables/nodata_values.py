"""Numbers that stand for “no data” although nothing declares them."""

from __future__ import annotations

import re
from functools import lru_cache

import numpy as np

from ..arrays import Array, Floats

HUGE = 1e30
# The ends of the 16-bit and 32-bit integer types, and their neighbours.
_INTEGER_LIMITS = {-32768, -32767, 32767, 65535}
_INTEGER_LIMITS |= {-(2**31), 1 - 2**31, 2**31 - 1, 2**31, 2**32 - 1, 2**32}
# -32768, -32767 and -9999 as unsigned types store them.
_WRAPPED_FILLS = {32768, 32769, 2**16 - 9999, 2**32 - 9999}


@lru_cache(maxsize=1024)
def is_customary(value: float) -> bool:
    """Tell whether programs use a number as no-data: nines, a huge power of ten, a type's limit.

    >>> [is_customary(value) for value in (-9999.0, -999.9, 1e20, 65535.0, 99.0, 1000.0)]
    [True, True, True, True, False, False]
    """
    digits = f"{abs(value):.7g}"
    if value in _INTEGER_LIMITS or value in _WRAPPED_FILLS:
        return True
    return bool(re.fullmatch(r"9{3,}(\.9+)?|1000000|1e\+\d+", digits))


def could_be_padding(value: float) -> bool:
    """Tell whether a number is one that a person might pad a raster with."""
    return value == 255 or (value <= 0 and value.is_integer())


def is_isolated(value: float, sample: Array) -> bool:
    """Tell whether a value lies far outside all others, given a sample of them.

    The number alone proves nothing: -9999 is a real sea depth. Real extremes have
    neighbours, so the gap is judged against how thinly the others trail off towards it.
    """
    others = sample[np.isfinite(sample) & (sample != value)].astype(np.float64)
    while len(others) and (rivals := list(filter(is_customary, (others.min(), others.max())))):
        others = others[~np.isin(others, rivals)]
    if not len(others):
        return True
    low, lower, upper, high = np.quantile(others, [0, 0.01, 0.99, 1])
    gap, tail = (low - value, lower - low) if value < low else (value - high, high - upper)
    piled_up = np.count_nonzero(sample == value) > max(2, 0.02 * len(others))
    return bool(gap > 0.1 * abs(value) and (piled_up or gap > 3 * tail))


def is_padding(value: float, pairs: Array) -> bool:
    """Tell whether a value that frames a layer stands apart, given pairs of neighbouring cells.

    It must lie clear of the other values, and the layer must jump to it: a distance to
    the coast also has a gap above 0, but runs down to the sea smoothly.
    """
    padded = pairs == value
    others = np.unique(pairs[~padded])
    if len(others) < 10 or np.count_nonzero(padded.all(axis=0)) < 10:  # Or it is one odd cell.
        return False
    gap = max(others[0] - value, value - others[-1])
    if gap <= max(3 * np.median(np.diff(others)), 0.02 * np.ptp(others)):
        return False
    steps = np.abs(pairs[0] - pairs[1])
    edge = steps[padded[0] != padded[1]]
    inland = steps[~padded.any(axis=0)]
    return not (len(edge) and len(inland) and np.median(edge) <= 2 * np.quantile(inland, 0.75))


def without_fills(values: Floats, known: Floats | tuple[float, ...] = ()) -> Floats:
    """Return a column with its no-data values as NaN. `known` are values seen elsewhere."""
    values = np.where(np.abs(values) <= HUGE, values, np.nan)
    while not np.isnan(values).all():
        extremes = {float(np.fmin.reduce(values)), float(np.fmax.reduce(values))}
        customary = filter(is_customary, extremes)
        fills = [value for value in customary if is_isolated(value, np.append(values, known))]
        if not fills:
            break
        values[np.isin(values, fills)] = np.nan
    return values
