"""Null models: how well a recipe scores on random records (Collart & Guisan 2023)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Callable, Optional

import numpy as np

from .. import defaults
from ..arrays import Floats, Mask
from ..data.predictors import Variable
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, tr
from ..methods import registry
from ..model.model import Model, Recipe
from ..model.prediction import predict
from ..scoring.heldout import QUICK, pooled
from ..stats import metrics
from ..stats.folds import Folds, default_folds, folds_of
from ..tables.table import Table
from .crossvalidation import Fit, by_recipe, score_folds
from .null_records import NullRecords

SCORES = ("test_auc", "boyce", "tss")
CHANGES = ("suitability_change", "habitat_change")
ON_REAL = "_on_real"  # Ends the name of a score on the real test sets.


@dataclass(frozen=True)
class NullSettings:
    runs: int = defaults.NULL_RUNS
    keeps_pattern: bool = True  # Whether the random records are as clustered as the real ones.
    seed: int = defaults.SEED
    has_effect_size: bool = True  # It doubles the fits.


@dataclass(frozen=True)
class Scenario:
    """The predictors at the same random cells, now and under other conditions."""

    present: Sequence[Variable]
    changed: Sequence[Variable]
    weights: Floats


@dataclass(frozen=True)
class NullTest:
    real: Mapping[str, float]
    null: Mapping[str, Floats]  # An entry for each run, and NaN where it failed.
    folds: Folds  # The real records' folds, behind the p-value.
    keeps_pattern: bool
    fit_count: int

    @property
    def runs(self) -> int:
        return len(self.null["test_auc"])

    @property
    def p_value(self) -> float:
        """A tie, or a random set that could not be tested, counts against the model."""
        beaten = np.count_nonzero(self.null["test_auc"] < self.real["test_auc"] - 1e-9)
        return float(1 + self.runs - beaten) / (1 + self.runs)

    def defined(self, name: str) -> Floats:
        return self.null[name][~np.isnan(self.null[name])]

    def effect_size(self, name: str) -> float:
        """Return how far the real figure is above the null mean, in standard deviations."""
        values = self.defined(name)
        if len(values) < 2 or np.ptp(values) < 1e-9:
            return np.nan
        return float((self.real[name] - values.mean()) / values.std(ddof=1))

    def table(self) -> Table:
        """Return a row for the real records, and then one for each run."""
        figures = {name: np.append(self.real[name], own) for name, own in self.null.items()}
        kinds = ["real", *["fake"] * self.runs]
        return Table("null models", {"run": np.arange(self.runs + 1), "records": kinds, **figures})


def null_test(
    model: Model,
    samples: Samples,
    settings: NullSettings = NullSettings(),
    progress: Progress = SILENT,
    effort: Optional[Floats] = None,
    scenario: Optional[Scenario] = None,
) -> NullTest:
    if not 1 <= settings.runs <= defaults.MOST_NULL_RUNS:
        message = tr("The number of null models must be from 1 to {most:,}.")
        raise InputError(message.format(most=defaults.MOST_NULL_RUNS))
    registry.require_enough_records(samples)
    trial = _Trial(replace(registry.recipe_of(model), seed=settings.seed), samples, progress)
    # The effect size has its own random stream, so that it changes no p-value.
    for_test, for_effect = (
        NullRecords(samples, np.random.default_rng([settings.seed, n]), effort) for n in (0, 1)
    )
    real = trial.cross_validated(samples)
    if np.isnan(real["test_auc"]):
        message = tr("No fold of the real records could be tested. Cross-validate to see why.")
        raise InputError(message)
    if settings.has_effect_size:
        real.update(trial.on_real_folds(samples.without))
    real.update(trial.change(samples, scenario))
    runs = []
    for run in range(settings.runs):
        progress.update(run / settings.runs)
        drawn = for_test.shifted() if settings.keeps_pattern else for_test.scattered()
        on_real = trial.on_real_folds(for_effect.scattered) if settings.has_effect_size else {}
        runs.append({**trial.cross_validated(drawn), **on_real, **trial.change(drawn, scenario)})
    return NullTest(
        real,
        {name: np.array([run[name] for run in runs]) for name in real},
        default_folds(samples, settings.seed),
        settings.keeps_pattern and samples.position is not None,
        trial.fit_count,
    )


class _Trial:
    """Fits and scores the recipe in the same way on the real records and on each random set."""

    def __init__(self, recipe: Recipe, samples: Samples, progress: Progress) -> None:
        self._recipe = recipe
        self._samples = samples
        self.fit_count = 0
        self._progress = progress.unreported
        self._real_folds = folds_of(samples, recipe.seed)

    def cross_validated(self, samples: Samples) -> dict[str, float]:
        """Use the default folds, because a `fold` column cannot apply to random records."""
        folds = default_folds(samples, self._recipe.seed)
        return self._scores(samples, folds, by_recipe(samples, folds, self._recipe))

    def on_real_folds(self, training: Callable[[Mask], Samples]) -> dict[str, float]:
        """Train on what `training` makes of each fold, and test on the real withheld records."""

        def fit(held: Mask, progress: Progress) -> Model:
            return registry.fit(training(held), self._recipe, progress)

        scores = self._scores(self._samples, self._real_folds, fit)
        return {name + ON_REAL: value for name, value in scores.items()}

    def change(self, samples: Samples, scenario: Optional[Scenario]) -> dict[str, float]:
        if scenario is None:
            return {}
        self.fit_count += 1
        try:
            model = registry.fit(samples, self._recipe, self._progress)
        except InputError:
            return dict.fromkeys(CHANGES, np.nan)
        now, then = predict(model, scenario.present), predict(model, scenario.changed)
        limit = model.default_threshold
        mean = partial(np.average, weights=scenario.weights)
        habitat = float(mean(now >= limit))
        growth = float(mean(then >= limit)) / habitat - 1 if habitat else np.nan
        return dict(zip(CHANGES, (float(mean(then - now)), growth)))

    def _scores(self, samples: Samples, folds: Folds, fit: Fit) -> dict[str, float]:
        self.fit_count += len(folds.held)
        parts = score_folds(samples, folds, fit, QUICK, self._progress).parts
        if not parts:
            return dict.fromkeys(SCORES, np.nan)
        tested = pooled(parts, samples)
        scores = tested.means()
        boyce = metrics.boyce(tested.ranks(), tested.available)
        scores["boyce"] = np.nan if boyce is None else boyce
        return {name: scores[name] for name in SCORES}
