"""A fitted single-species model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, Optional, Protocol

from ..arrays import Floats
from ..data.grid_facts import GridFacts, Landmarks
from ..data.predictors import Predictor
from ..linear.terms import SINCE_FORMAT_2, Term
from ..messages import listing, tr
from ..stats.thresholds import MINIMUM, NINETY_PERCENT, TENTH_PERCENTILE
from .members import Member, TermSum, folded
from .scales import Cumulative, Scale, logistic


class Combination(str, Enum):
    """Where the members' weighted mean is taken."""

    LINK = "link"
    OUTPUT = "output"


@dataclass(frozen=True)
class Calibration:
    """Probability of presence = expit(intercept + slope·`Scorer.log_score`)."""

    intercept: float
    slope: float

    def probability(self, log_score: Floats) -> Floats:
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
    features: str  # MaxEnt's feature classes. Other methods have none, and a multiplier of 0.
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


@dataclass(frozen=True, repr=False)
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
    # The settings that tuning chose.
    chosen_recipe: Optional[Recipe] = field(default=None, metadata={"key": "settled"})
    training: Optional[Training] = None
    grid: Optional[GridFacts] = None
    landmarks: Optional[Landmarks] = None
    replicates: tuple[Model, ...] = ()  # Fold models. They show spread, and move no prediction.
    # Of the survey that a discriminative model was fitted on. Other models have none.
    prevalence: Optional[float] = field(default=None, metadata=SINCE_FORMAT_2)
    # Where outputs are averaged: the `entropy` with which their mean converts to raw output.
    output_entropy: Optional[float] = field(default=None, metadata=SINCE_FORMAT_2)
    # The threshold rule that its maker asked for, if any.
    chosen_rule: str = field(default="", metadata=SINCE_FORMAT_2)

    def __repr__(self) -> str:
        names = [predictor.name for predictor in self.predictors]
        method = self.recipe.method if self.recipe else "imported"
        return f"<Model of {self.name!r}: {method}, on {listing(names)}>"

    @property
    def default_rule(self) -> str:
        """The rule that outlines its habitat. Older and imported models lack the usual one."""
        for rule in (self.chosen_rule, NINETY_PERCENT):
            if rule in self.thresholds:
                return rule
        return MINIMUM if self.training and self.training.sample_size < 10 else TENTH_PERCENTILE

    @property
    def default_threshold(self) -> float:
        return self.thresholds[self.default_rule]

    @property
    def spread_models(self) -> tuple[Model, ...]:
        """Those whose spread can be mapped: the replicates, or else the members."""
        return self.replicates or tuple(map(self.of_member, self.members))

    @property
    def spread_weights(self) -> list[float]:
        return [1.0] * len(self.replicates) or [member.weight for member in self.members]

    def of_member(self, member: Member) -> Model:
        """Return the smallest model that predicts as one member does."""
        return Model(
            self.name,
            tuple(Predictor(p.name, p.low, p.high, p.classes) for p in self.predictors),
            (member,),
            self.row_count,
            calibration=self.calibration,
            prevalence=self.prevalence,
        )

    @property
    def is_described(self) -> bool:
        """Whether it knows its training data. An imported model may not."""
        return all(predictor.presence_bins for predictor in self.predictors)

    @property
    def has_one_link(self) -> bool:
        """Whether its link is the weighted mean of its members' links."""
        return len(self.members) <= 1 or self.combination is Combination.LINK

    @cached_property
    def fewest_members(self) -> list[Member]:
        """Members that predict as its own do. Sums of terms are folded into one, if they can be."""
        return folded(self.members) if self.has_one_link else list(self.members)

    @property
    def terms(self) -> Optional[tuple[tuple[Term, float], ...]]:
        """Its terms and their coefficients, or None if it is not one sum of terms."""
        first, *others = (member.function for member in self.fewest_members)
        return first.terms if isinstance(first, TermSum) and not others else None

    @property
    def term_count(self) -> Optional[int]:
        """None if a member has no terms. Members with one link share theirs."""
        functions = [member.function for member in self.fewest_members]
        counts = [len(function.terms) for function in functions if isinstance(function, TermSum)]
        return sum(counts) if len(counts) == len(functions) else None

    @property
    def table_bytes(self) -> int:
        return sum(member.function.table_bytes for member in self.members)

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
        return {name for member in self.members for name in member.function.names_in_use}

    @property
    def predictors_in_use(self) -> tuple[Predictor, ...]:
        names = self.names_in_use
        return tuple(predictor for predictor in self.predictors if predictor.name in names)
