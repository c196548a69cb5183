"""Lasso MaxEnt: choose terms and penalties, solve, and describe the result."""

from __future__ import annotations

from dataclasses import asdict, dataclass

import numpy as np

from . import defaults
from .arrays import Array
from .candidates import CandidateTerms
from .losses import MaxentLoss
from .messages import SILENT, InputError, Progress, tr
from .metrics import auc
from .model import Member, Model, Recipe, Training
from .penalties import automatic_classes, maxent_penalties
from .predictors import describe
from .samples import Samples
from .scales import cloglog, cumulative_table
from .solver import solve
from .thresholds import training_thresholds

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


def fit_maxent(
    samples: Samples,
    settings: MaxentSettings = MaxentSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    """Fit to the optimality conditions. Constant predictors are left out of the model.

    The fit draws nothing at random: the seed is only recorded in the recipe.
    """
    presence, weights = samples.presence, samples.weights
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
    predictors = tuple(describe(variable, presence, weights) for variable in variables)
    letters = settings.letters(samples.size)
    columns = {v.name: v.values.astype(np.float64, copy=False) for v in variables}
    candidates = CandidateTerms(predictors, columns, letters)
    penalties = settings.multiplier * _penalties(candidates, letters, samples)
    solution = solve(candidates, MaxentLoss(presence, weights), penalties, progress=progress)

    log_raw = solution.link + solution.intercept
    raw, row_count = np.exp(log_raw), float(weights.sum())
    entropy = -float((weights * raw * log_raw).sum())
    fit_at_presences = np.average(log_raw[presence], weights=weights[presence])
    return Model(
        samples.name,
        predictors,
        (Member(candidates.in_use(solution.coefficients), -solution.intercept, entropy),),
        row_count,
        cumulative=cumulative_table(raw, weights),
        thresholds=training_thresholds(cloglog(log_raw[presence] + entropy), weights[presence]),
        recipe=settings.recipe(seed),
        grid=samples.grid,
        landmarks=samples.landmarks,
        training=Training(
            samples.size,
            letters,
            gain=float(np.log(row_count) + fit_at_presences),
            regularised_gain=float(np.log(row_count) - solution.objective),
            auc=auc(log_raw, presence, weights),
        ),
    )


def _penalties(candidates: CandidateTerms, letters: str, samples: Samples) -> Array:
    rows = samples.presence.nonzero()[0]
    shares = samples.weights[rows] / samples.weights[rows].sum()
    return np.concatenate(
        [
            maxent_penalties(family, letters, rows, shares, samples.size)
            for family in candidates.families
        ]
    )
