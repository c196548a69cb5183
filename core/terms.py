"""The one vocabulary of terms. Each ranges over [0, 1] on the training rows."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class Kind(str, Enum):
    LINEAR = "linear"  # (x - low) / (high - low)
    QUADRATIC = "quadratic"  # The same, of x²
    PRODUCT = "product"  # The same, of x·y
    HINGE = "hinge"  # max(0, x - low) / (high - low)
    REVERSE_HINGE = "reverse_hinge"  # max(0, high - x) / (high - low)
    THRESHOLD = "threshold"  # 1 where x >= low
    CLASS = "class"  # 1 where the class is `label`


POLYNOMIAL = (Kind.LINEAR, Kind.QUADRATIC, Kind.PRODUCT)


@dataclass(frozen=True)
class Term:
    kind: Kind
    predictors: tuple[str, ...]
    low: float = 0.0
    high: float = 1.0
    label: str = ""

    @property
    def factors(self) -> tuple[str, ...]:
        """The predictors that a polynomial term multiplies."""
        return self.predictors * 2 if self.kind is Kind.QUADRATIC else self.predictors
