"""Lasso MaxEnt: choose terms and penalties, solve, and describe the result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Floats, Mask
from ..data.samples import Samples
from ..invariants import required
from ..linear.penalties import automatic_classes, maxent_penalties
from ..linear.solver import Solution, solve
from ..linear.term_families import CandidateTerms
from ..linear.terms import Term
from ..messages import SILENT, InputError, Progress, tr
from ..model.design import Design
from ..model.model import Model
from .distant_absences import within_reach
from .method import Description, Method, Settings

_LETTERS = "lqpht"


@dataclass(frozen=True)
class MaxentSettings(Settings):
    NAME = "maxent"
    features: str = defaults.FEATURES  # "auto", or letters of "lqpht".
    multiplier: float = defaults.MULTIPLIER
    by_standard_error: bool = False  # Each penalty is the multiplier × the term's standard error.
    discriminative: bool = False  # Whether to take the 0s as surveyed absences.

    def __post_init__(self) -> None:
        letters = set(self._typed)
        if self._typed != "auto" and not (letters and letters <= set(_LETTERS)):
            raise InputError(
                tr(
                    "“{text}” names no feature classes. Give “auto”, or letters of "
                    "“lqpht”: linear, quadratic, product, hinge and threshold."
                ).format(text=self.features)
            )
        if not 0 <= self.multiplier < np.inf:
            raise InputError(tr("The regularisation multiplier must be 0 or more."))

    @property
    def has_automatic_features(self) -> bool:
        return self._typed == "auto"

    def letters(self, sample_size: int) -> str:
        if self.has_automatic_features:
            return automatic_classes(sample_size)
        return "".join(letter for letter in _LETTERS if letter in self._typed)

    @property
    def _typed(self) -> str:
        return "".join(self.features.lower().replace(",", " ").split())


class MaxentProblem:
    """The terms and penalties for some samples. Each fit starts from the one before."""

    def __init__(self, design: Design, letters: str, by_standard_error: bool = False) -> None:
        self.design = design
        self.letters = letters
        self._by_standard_error = by_standard_error
        self._candidates = CandidateTerms(design.predictors, design.columns, letters)
        self._penalties = self._penalties_for(design.samples.presence, design.samples.size)
        self._start: Optional[Floats] = None

    def solve(
        self, multiplier: float, progress: Progress, withheld: Optional[Mask] = None
    ) -> Solution:
        """Withheld rows get no weight, but they do get a link."""
        likelihood = self.design.likelihood
        penalties = self._penalties
        samples = self.design.samples
        if withheld is not None:
            likelihood = replace(likelihood, weights=likelihood.weights * ~withheld)
            kept = samples.presence & ~withheld
            penalties = self._penalties_for(kept, samples.observations_in(kept))
        l1 = multiplier * penalties
        solution = solve(
            self._candidates, likelihood.loss, l1, start=self._start, progress=progress
        )
        if withheld is None:
            self._start = solution.coefficients
        return solution

    def terms(self, solution: Solution) -> tuple[tuple[Term, float], ...]:
        return self._candidates.in_use(solution.coefficients)

    def fit(self, multiplier: float, progress: Progress = SILENT, tabulate: bool = True) -> Model:
        solution = self.solve(multiplier, progress)
        penalty = multiplier * float((self._penalties * abs(solution.coefficients)).sum())
        terms = self.terms(solution)
        near = within_reach(self.design)
        link = solution.link[self.design.samples.within_reach]
        return near.model(terms, link, self.letters, multiplier, penalty, tabulate)

    def _penalties_for(self, presence: Mask, size: int) -> Floats:
        rows = np.flatnonzero(presence)
        weights = self.design.samples.weights[rows]
        shares = weights / weights.sum()
        return np.concatenate(
            [
                maxent_penalties(family, self.letters, rows, shares, size, self._by_standard_error)
                for family in self._candidates.families
            ]
        )


def fit_maxent(
    samples: Samples,
    settings: MaxentSettings = MaxentSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    """Fit to the optimality conditions. Constant predictors are left out of the model.

    The fit draws nothing at random: the seed is only recorded in the recipe.
    """
    design = Design.of(samples, settings.discriminative)
    problem = MaxentProblem(design, settings.letters(samples.size), settings.by_standard_error)
    return replace(problem.fit(settings.multiplier, progress), recipe=settings.recipe(seed))


def feature_words(letters: str) -> str:
    words = (tr("linear"), tr("quadratic"), tr("product"), tr("hinge"), tr("threshold"))
    return ", ".join(dict(zip(_LETTERS, words)).get(letter, letter) for letter in letters)


def describe_maxent(model: Model) -> Description:
    training = required(model.training)
    settings = required(model.recipe).settings
    features = feature_words(training.features)
    if model.chosen_recipe:
        features = tr("{classes}, chosen by tuning").format(classes=features)
    elif settings.get("features") == "auto":
        features = tr("{classes}, chosen by the sample size").format(classes=features)
    multiplier = f"{training.multiplier:g}"
    if settings.get("by_standard_error"):
        multiplier = tr("{number} × each term's standard error").format(number=multiplier)
    rows = [(tr("Feature classes"), features), (tr("Regularisation multiplier"), multiplier)]
    return Description(tr("MaxEnt with a lasso penalty, solved to its optimum"), rows)


MAXENT = Method(
    key="maxent",
    label=lambda: tr("MaxEnt with a lasso penalty"),
    settings=MaxentSettings(),
    fit=fit_maxent,
    describe=describe_maxent,
    is_unpenalised=lambda model: required(model.training).multiplier == 0,
)
METHODS = [MAXENT]
