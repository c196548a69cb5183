"""Lasso MaxEnt: choose terms and penalties, solve, and describe the result."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Array
from ..data.samples import Samples
from ..linear.penalties import automatic_classes, maxent_penalties
from ..linear.solver import Solution, solve
from ..linear.term_families import CandidateTerms
from ..linear.terms import Term
from ..messages import SILENT, InputError, Progress, tr
from ..model.design import Design
from ..model.model import Model, Recipe

METHOD = "maxent"
_LETTERS = "lqpht"


@dataclass(frozen=True)
class MaxentSettings:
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

    def recipe(self, seed: int = defaults.SEED) -> Recipe:
        return Recipe(METHOD, asdict(self), seed)

    @property
    def _typed(self) -> str:
        return "".join(self.features.lower().replace(",", " ").split())


class MaxentProblem:
    """The terms and penalties for some samples. Each fit starts from the one before."""

    def __init__(self, design: Design, letters: str, by_standard_error: bool = False) -> None:
        self.design, self.letters, self._by_standard_error = design, letters, by_standard_error
        self._candidates = CandidateTerms(design.predictors, design.columns, letters)
        self._penalties = self._penalties_for(design.samples.presence, design.samples.size)
        self._start: Optional[Array] = None

    def solve(
        self, multiplier: float, progress: Progress, withheld: Optional[Array] = None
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
        return self.design.model(terms, solution.link, self.letters, multiplier, penalty, tabulate)

    def _penalties_for(self, presence: Array, size: int) -> Array:
        rows, weights = presence.nonzero()[0], self.design.samples.weights
        shares, plain = weights[rows] / weights[rows].sum(), self._by_standard_error
        families = self._candidates.families
        return np.concatenate(
            [maxent_penalties(f, self.letters, rows, shares, size, plain) for f in families]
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
