"""The one vocabulary of terms. Each ranges over [0, 1] on the training rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

import numpy as np

from ..arrays import Floats

# Marks a field that format 1 of the model file lacks. It is written only where it is set.
SINCE_FORMAT_2 = {"format": 2}


class Kind(str, Enum):
    LINEAR = "linear"  # (x - low) / (high - low)
    QUADRATIC = "quadratic"  # The same, of x²
    PRODUCT = "product"  # The same, of x·y
    HINGE = "hinge"  # max(0, x - low) / (high - low)
    REVERSE_HINGE = "reverse_hinge"  # max(0, high - x) / (high - low)
    THRESHOLD = "threshold"  # 1 where x >= low
    CLASS = "class"  # 1 where the class is `label`
    # The rest are ranged like the linear term. a and b are the numbers of `shape`.
    LOGARITHM = "logarithm"  # ln(x - a)
    EXPONENTIAL = "exponential"  # exp(b·(x - a))
    DEVIATION = "deviation"  # |x - a|^b
    SPLINE = "spline"  # Straight lines through 0 and 1, or 0, 1, …, 1, 0, at the knots in `shape`
    COVARIANCE = "covariance"  # (x - a)·(y - b)
    INTERACTION = "interaction"  # The product of the two terms in `parts`


POLYNOMIAL = (Kind.LINEAR, Kind.QUADRATIC, Kind.PRODUCT)
PAIRED = (Kind.PRODUCT, Kind.COVARIANCE, Kind.INTERACTION)


@dataclass(frozen=True)
class Term:
    kind: Kind
    predictors: tuple[str, ...]
    low: float = 0.0
    high: float = 1.0
    label: str = ""
    shape: tuple[float, ...] = field(default=(), metadata=SINCE_FORMAT_2)
    parts: tuple[Term, ...] = field(default=(), metadata=SINCE_FORMAT_2)

    @property
    def factors(self) -> tuple[str, ...]:
        """The predictors that a polynomial term multiplies."""
        return self.predictors * 2 if self.kind is Kind.QUADRATIC else self.predictors

    @property
    def is_derived(self) -> bool:
        """Whether it is of a kind that Maxent lacks."""
        return bool(self.shape or self.parts)


def spline_heights(knot_count: int) -> list[float]:
    """Two knots make a ramp, three a peak, and more a plateau."""
    return [0.0, 1.0] if knot_count == 2 else [0.0, *[1.0] * (knot_count - 2), 0.0]


def shaped(term: Term, values: Sequence[Floats], dtype: Any = np.float64) -> Floats:
    """Return a derived term's values before scaling, as a new array."""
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
