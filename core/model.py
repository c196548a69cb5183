"""A fitted single-species model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Optional

from .predictors import Predictor
from .scales import Cumulative
from .terms import Term


@dataclass(frozen=True)
class Member:
    """One exponential model: raw = exp(Σ coefficient·term - normaliser)."""

    terms: tuple[tuple[Term, float], ...]
    normaliser: float
    entropy: float
    weight: float = 1.0


class Combination(str, Enum):
    """Where the members' weighted mean is taken."""

    LINK = "link"
    OUTPUT = "output"


@dataclass(frozen=True)
class Calibration:
    """Probability of presence = expit(intercept + slope·ln(probability ratio))."""

    intercept: float
    slope: float


@dataclass(frozen=True)
class Recipe:
    """All that is needed to fit the same kind of model to other samples."""

    method: str
    settings: Mapping[str, Any]
    seed: int


@dataclass(frozen=True)
class Training:
    """What the fit saw, and how well it did there."""

    sample_size: int
    features: str
    gain: float
    regularised_gain: float
    auc: float
    multiplier: float


@dataclass(frozen=True)
class GridFacts:
    """The cells of the study area. Its edges locate no record."""

    crs: str  # WKT, or empty.
    west: float
    north: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int


@dataclass(frozen=True)
class Landmarks:
    """Some random background cells, at which a scenario can be compared with the present."""

    cells: tuple[int, ...]  # Numbered in reading order, on the model's grid.
    values: Mapping[str, tuple[float, ...]]  # Of each continuous predictor.


@dataclass(frozen=True)
class Model:
    name: str
    predictors: tuple[Predictor, ...]
    members: tuple[Member, ...]
    row_count: float  # N, the weighted number of rows over which raw sums to 1.
    combination: Combination = Combination.LINK
    calibration: Optional[Calibration] = None
    cumulative: Optional[Cumulative] = None
    thresholds: Mapping[str, float] = field(default_factory=dict)  # Cloglog, by rule.
    omissions: Mapping[str, float] = field(default_factory=dict)  # In training, by rule.
    recipe: Optional[Recipe] = None
    settled: Optional[Recipe] = None  # What a recipe that makes choices came to.
    training: Optional[Training] = None
    grid: Optional[GridFacts] = None
    landmarks: Optional[Landmarks] = None
    replicates: tuple[Model, ...] = ()  # Only for spread; they never move a prediction.

    @property
    def is_described(self) -> bool:
        """Whether it knows its training data. An imported model may not."""
        return all(predictor.presence_bins for predictor in self.predictors)

    @property
    def has_one_link(self) -> bool:
        """Whether every scale follows from one sum of terms, as in Maxent."""
        return not self.calibration and (
            len(self.members) <= 1 or self.combination is Combination.LINK
        )

    @property
    def names_in_use(self) -> set[str]:
        """The predictors that have a term."""
        terms = (term for member in self.members for term, _ in member.terms)
        return {name for term in terms for name in term.predictors}
