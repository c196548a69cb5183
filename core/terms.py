"""The one vocabulary of terms. Each ranges over [0, 1] on the training rows."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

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
