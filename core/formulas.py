"""The formulas of the terms that have a `shape`, before they are ranged."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from .arrays import Array
from .terms import Kind, Term


def spline_heights(knot_count: int) -> list[float]:
    """Two knots make a ramp, three a peak, and more a plateau."""
    return [0.0, 1.0] if knot_count == 2 else [0.0, *[1.0] * (knot_count - 2), 0.0]


def shaped(term: Term, values: Sequence[Array], dtype: Any = np.float64) -> Array:
    """Return a new array, from the values of the term's predictors."""
    if term.kind is Kind.SPLINE:
        return np.interp(values[0], term.shape, spline_heights(len(term.shape)))
    # Roots and logarithms magnify rounding near their centre, so that is taken off in float64.
    first, *others = (
        np.subtract(column, centre, dtype=np.float64).astype(dtype, copy=False)
        for column, centre in zip(values, term.shape)
    )
    if term.kind is Kind.COVARIANCE:
        return first * others[0]
    if term.kind is Kind.DEVIATION:
        return np.abs(first, out=first) ** term.shape[1]
    if term.kind is Kind.EXPONENTIAL:
        return np.exp(np.minimum(first * term.shape[1], 50))
    # Below the training range the logarithm would soon be undefined, so it is held there.
    return np.log(np.maximum(first, np.exp(term.low), out=first))
