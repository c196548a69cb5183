"""Lasso MaxEnt: choose terms and penalties, solve, and describe the result."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import Optional

import numpy as np

from . import defaults
from .arrays import Array
from .assembly import Design
from .candidates import CandidateTerms
from .messages import SILENT, InputError, Progress, tr
from .model import Model, Recipe
from .penalties import automatic_classes, maxent_penalties
from .samples import Samples
from .solver import solve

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

    def letters(self, sample_size: int) -> str:
        if self._typed == "auto":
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
        self.design, self.letters = design, letters
        self._candidates = CandidateTerms(design.predictors, design.columns, letters)
        samples = design.samples
        rows = samples.presence.nonzero()[0]
        shares = samples.weights[rows] / samples.weights[rows].sum()
        self._penalties = np.concatenate(
            [
                maxent_penalties(family, letters, rows, shares, samples.size, by_standard_error)
                for family in self._candidates.families
            ]
        )
        self._start: Optional[Array] = None

    def fit(self, multiplier: float, progress: Progress = SILENT, tabulate: bool = True) -> Model:
        loss, penalties = self.design.likelihood.loss, multiplier * self._penalties
        solution = solve(self._candidates, loss, penalties, start=self._start, progress=progress)
        self._start = theta = solution.coefficients
        terms, penalty = self._candidates.in_use(theta), float((penalties * abs(theta)).sum())
        return self.design.model(terms, solution.link, self.letters, multiplier, penalty, tabulate)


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
