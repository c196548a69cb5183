"""A fitted single-species model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Optional, Protocol

from ..arrays import Array
from ..data.grid_facts import GridFacts, Landmarks
from ..data.predictors import Predictor
from ..linear.terms import SINCE_FORMAT_2, Term
from ..messages import tr
from .scales import Cumulative, Scale, logistic


@dataclass(frozen=True)
class Member:
    """Σ coefficient·term - normaliser is ln(raw), or in a discriminative model the logit."""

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
    """Probability of presence = expit(intercept + slope·`Scorer.log_score`)."""

    intercept: float
    slope: float

    def probability(self, log_score: Array) -> Array:
        return logistic(self.intercept + self.slope * log_score, 0.5)


@dataclass(frozen=True)
class Recipe:
    """All that is needed to fit the same kind of model to other samples."""

    method: str
    settings: Mapping[str, Any]
    seed: int

    @property
    def has_given_terms(self) -> bool:
        return bool(self.settings.get("terms"))


@dataclass(frozen=True)
class Training:
    """What the fit saw, and how well it did there."""

    sample_size: int
    features: str
    gain: float
    regularised_gain: float
    auc: float
    multiplier: float


class Mappable(Protocol):
    """What a model of any kind knows of the rasters that it can be applied to."""

    @property
    def predictors(self) -> tuple[Predictor, ...]: ...

    @property
    def grid(self) -> Optional[GridFacts]: ...

    @property
    def landmarks(self) -> Optional[Landmarks]: ...


@dataclass(frozen=True)
class Model:
    name: str
    predictors: tuple[Predictor, ...]
    members: tuple[Member, ...]
    row_count: float  # N, the weighted number of rows over which raw sums to 1.
    combination: Combination = Combination.LINK
    calibration: Optional[Calibration] = None
    cumulative: Optional[Cumulative] = None
    thresholds: Mapping[str, float] = field(default_factory=dict)  # On the default scale.
    omissions: Mapping[str, float] = field(default_factory=dict)  # In training, by rule.
    recipe: Optional[Recipe] = None
    settled: Optional[Recipe] = None  # What a recipe that makes choices came to.
    training: Optional[Training] = None
    grid: Optional[GridFacts] = None
    landmarks: Optional[Landmarks] = None
    replicates: tuple[Model, ...] = ()  # Only for spread; they never move a prediction.
    # Of the survey that a discriminative model was fitted on. Other models have none.
    prevalence: Optional[float] = field(default=None, metadata=SINCE_FORMAT_2)
    # Where outputs are averaged: the `entropy` with which their mean converts to raw output.
    output_entropy: Optional[float] = field(default=None, metadata=SINCE_FORMAT_2)

    @property
    def spread_models(self) -> tuple[Model, ...]:
        """Those whose spread is the uncertainty: the replicates, or else the members."""
        return self.replicates or tuple(map(self.of_member, self.members))

    def of_member(self, member: Member) -> Model:
        """Return the least model that predicts as one member does."""
        bare = tuple(Predictor(p.name, p.low, p.high, p.classes) for p in self.predictors)
        levels: dict[str, Any] = {"calibration": self.calibration, "prevalence": self.prevalence}
        return Model(self.name, bare, (member,), self.row_count, **levels)

    @property
    def is_described(self) -> bool:
        """Whether it knows its training data. An imported model may not."""
        return all(predictor.presence_bins for predictor in self.predictors)

    @property
    def has_one_link(self) -> bool:
        """Whether every scale follows from one sum of terms."""
        return len(self.members) <= 1 or self.combination is Combination.LINK

    @property
    def term_count(self) -> int:
        """Members that add up to one link share their terms. Other members each have their own."""
        terms = [term for member in self.members for term, _ in member.terms]
        return len(set(terms)) if self.has_one_link else len(terms)

    @property
    def is_discriminative(self) -> bool:
        return self.prevalence is not None

    def gives_probability(self, scale: Scale = Scale.CLOGLOG) -> bool:
        """Whether its output on that scale is a probability of presence."""
        has_level = self.is_discriminative or self.calibration is not None
        return has_level and scale in (Scale.CLOGLOG, Scale.LOGISTIC)

    def output_label(self, scale: Scale = Scale.CLOGLOG) -> str:
        return tr("Probability of presence") if self.gives_probability(scale) else scale.label

    @property
    def names_in_use(self) -> set[str]:
        """The predictors that have a term."""
        terms = (term for member in self.members for term, _ in member.terms)
        return {name for term in terms for name in term.predictors}

    @property
    def predictors_in_use(self) -> tuple[Predictor, ...]:
        names = self.names_in_use
        return tuple(predictor for predictor in self.predictors if predictor.name in names)
