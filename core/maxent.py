"""Lasso MaxEnt: choose terms and penalties, solve, and describe the result."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import Optional

import numpy as np

from . import defaults
from .arrays import Array
from .candidates import CandidateTerms
from .losses import MaxentLoss
from .messages import SILENT, InputError, Progress, tr
from .model import Member, Model, Recipe, Training
from .penalties import automatic_classes, maxent_penalties
from .predictors import Predictor, describe
from .samples import Samples
from .scales import cumulative_table
from .solver import solve
from .thresholds import Cuts, stored_thresholds

METHOD = "maxent"
_LETTERS = "lqpht"


@dataclass(frozen=True)
class MaxentSettings:
    features: str = defaults.FEATURES  # "auto", or letters of "lqpht".
    multiplier: float = defaults.MULTIPLIER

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

    def __init__(
        self, samples: Samples, letters: str, sibling: Optional[MaxentProblem] = None
    ) -> None:
        """`sibling` is a problem on the same samples, whose description of them is reused."""
        self._samples, self.letters = samples, letters
        self._predictors: tuple[Predictor, ...]
        self._columns: dict[str, Array]
        if sibling is None:
            self._predictors, self._columns = _usable_predictors(samples)
        else:
            self._predictors, self._columns = sibling._predictors, sibling._columns
        self._candidates = CandidateTerms(self._predictors, self._columns, letters)
        self._penalties = _penalties(self._candidates, letters, samples)
        self._start: Optional[Array] = None

    def fit(self, multiplier: float, progress: Progress = SILENT, tabulate: bool = True) -> Model:
        samples = self._samples
        presence, weights = samples.presence, samples.weights
        loss, penalties = MaxentLoss(presence, weights), multiplier * self._penalties
        solution = solve(self._candidates, loss, penalties, start=self._start, progress=progress)
        self._start = solution.coefficients
        log_raw = solution.link + solution.intercept
        raw, row_count = np.exp(log_raw), float(weights.sum())
        entropy = -float((weights * raw * log_raw).sum())
        cuts = Cuts(raw, presence, weights)
        values, omissions = stored_thresholds(cuts, entropy)
        terms = self._candidates.in_use(solution.coefficients)
        return Model(
            samples.name,
            self._predictors,
            (Member(terms, -solution.intercept, entropy),),
            row_count,
            cumulative=cumulative_table(cuts.values, cuts.mass) if tabulate else None,
            thresholds=values,
            omissions=omissions,
            training=Training(
                samples.size,
                self.letters,
                gain=float(
                    np.log(row_count) + np.average(log_raw[presence], weights=weights[presence])
                ),
                regularised_gain=float(np.log(row_count) - solution.objective),
                auc=cuts.auc,
                multiplier=float(multiplier),
            ),
            grid=samples.grid,
            landmarks=samples.landmarks,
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
    problem = MaxentProblem(samples, settings.letters(samples.size))
    return replace(problem.fit(settings.multiplier, progress), recipe=settings.recipe(seed))


def _usable_predictors(samples: Samples) -> tuple[tuple[Predictor, ...], dict[str, Array]]:
    presence = samples.presence
    if presence.all() or not presence.any():
        raise InputError(tr("A fit needs both presences and background rows."))
    variables = [v.without_empty_classes() for v in samples.variables if v.varies]
    if not variables:
        raise InputError(
            tr(
                "Every predictor has one value throughout the samples. Widen the "
                "study area, or choose predictors that vary in it."
            )
        )
    predictors = tuple(describe(variable, presence, samples.weights) for variable in variables)
    return predictors, {v.name: v.values.astype(np.float64, copy=False) for v in variables}


def _penalties(candidates: CandidateTerms, letters: str, samples: Samples) -> Array:
    rows = samples.presence.nonzero()[0]
    shares = samples.weights[rows] / samples.weights[rows].sum()
    return np.concatenate(
        [
            maxent_penalties(family, letters, rows, shares, samples.size)
            for family in candidates.families
        ]
    )
