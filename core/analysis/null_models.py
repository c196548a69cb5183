"""Null models: what a recipe makes of fake presences (Collart & Guisan 2023)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Callable, Optional

import numpy as np

from .. import defaults
from ..arrays import Array
from ..data.predictors import Variable
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, tr
from ..methods import registry
from ..model.model import Model, Recipe
from ..model.prediction import predict
from ..scoring.heldout import QUICK, pooled
from ..stats import metrics, thresholds
from ..stats.folds import Folds, default_folds, folds_of
from ..tables.table import Table
from .crossvalidation import Fit, by_recipe, tried_folds
from .null_records import NullRecords

SCORES = ("test_auc", "boyce", "tss")
CHANGES = ("suitability_change", "habitat_change")
ON_REAL = "_on_real"  # Ends the name of a score on the real test sets.


@dataclass(frozen=True)
class NullSettings:
    runs: int = defaults.NULL_RUNS
    keeps_pattern: bool = True  # Whether the fakes are as clustered as the records.
    seed: int = defaults.SEED
    has_effect_size: bool = True  # It doubles the fits.


@dataclass(frozen=True)
class Scenario:
    """The predictors at the same random cells, now and under other conditions."""

    present: Sequence[Variable]
    changed: Sequence[Variable]
    weights: Array


@dataclass(frozen=True)
class NullTest:
    real: Mapping[str, float]
    fakes: Mapping[str, Array]  # An entry for each run, and NaN where it failed.
    folds: Folds  # The real records' folds, behind the p-value.
    keeps_pattern: bool
    fit_count: int

    @property
    def runs(self) -> int:
        return len(self.fakes["test_auc"])

    @property
    def p_value(self) -> float:
        """A tie, or a fake that could not be tested, counts against the model."""
        beaten = np.count_nonzero(self.fakes["test_auc"] < self.real["test_auc"] - 1e-9)
        return float(1 + self.runs - beaten) / (1 + self.runs)

    def defined(self, name: str) -> Array:
        return self.fakes[name][~np.isnan(self.fakes[name])]

    def effect_size(self, name: str) -> float:
        """Return how far the real figure is above the fakes' mean, in standard deviations."""
        values = self.defined(name)
        if len(values) < 2 or np.ptp(values) < 1e-9:
            return np.nan
        return float((self.real[name] - values.mean()) / values.std(ddof=1))

    def table(self) -> Table:
        """Return a row for the real records, and then one for each run."""
        figures = {name: np.append(self.real[name], fakes) for name, fakes in self.fakes.items()}
        kinds = ["real", *["fake"] * self.runs]
        return Table("null models", {"run": np.arange(self.runs + 1), "records": kinds, **figures})


def null_test(
    model: Model,
    samples: Samples,
    settings: NullSettings = NullSettings(),
    progress: Progress = SILENT,
    effort: Optional[Array] = None,
    scenario: Optional[Scenario] = None,
) -> NullTest:
    if not 1 <= settings.runs <= defaults.MOST_NULL_RUNS:
        message = tr("The number of null models must be from 1 to {most:,}.")
        raise InputError(message.format(most=defaults.MOST_NULL_RUNS))
    registry.require_enough_records(samples)
    trial = _Trial(replace(registry.recipe_of(model), seed=settings.seed), samples, progress)
    # With streams of their own, the effect size changes no p-value.
    faker, scatterer = (
        NullRecords(samples, np.random.default_rng([settings.seed, n]), effort) for n in (0, 1)
    )
    real = trial.whole_procedure(samples)
    if np.isnan(real["test_auc"]):
        raise InputError(
            tr("No fold of the real records could be tested. Cross-validate to see why.")
        )
    if settings.has_effect_size:
        real.update(trial.on_real_folds(samples.without))
    real.update(trial.change(samples, scenario))
    runs = []
    for run in range(settings.runs):
        progress.update(run / settings.runs)
        fake = faker.shifted() if settings.keeps_pattern else faker.scattered()
        on_real = trial.on_real_folds(scatterer.scattered) if settings.has_effect_size else {}
        runs.append({**trial.whole_procedure(fake), **on_real, **trial.change(fake, scenario)})
    return NullTest(
        real,
        {name: np.array([run[name] for run in runs]) for name in real},
        default_folds(samples, settings.seed),
        settings.keeps_pattern and samples.position is not None,
        trial.fit_count,
    )


class _Trial:
    """The three things that are done with the real records, and with each set of fakes."""

    def __init__(self, recipe: Recipe, samples: Samples, progress: Progress) -> None:
        self._recipe, self._samples, self.fit_count = recipe, samples, 0
        self._progress = progress.unreported
        self._real_folds = folds_of(samples, recipe.seed)

    def whole_procedure(self, samples: Samples) -> dict[str, float]:
        """A column of folds cannot follow fakes, so all take the folds that their places give."""
        folds = default_folds(samples, self._recipe.seed)
        return self._scores(samples, folds, by_recipe(samples, folds, self._recipe))

    def on_real_folds(self, training: Callable[[Array], Samples]) -> dict[str, float]:
        def fit(held: Array, progress: Progress) -> Model:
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
        limit = model.thresholds[thresholds.default_rule(samples.size)]
        mean = partial(np.average, weights=scenario.weights)
        habitat = float(mean(now >= limit))
        growth = float(mean(then >= limit)) / habitat - 1 if habitat else np.nan
        return dict(zip(CHANGES, (float(mean(then - now)), growth)))

    def _scores(self, samples: Samples, folds: Folds, fit: Fit) -> dict[str, float]:
        self.fit_count += len(folds.held)
        parts = tried_folds(samples, folds, fit, QUICK, self._progress).parts
        if not parts:
            return dict.fromkeys(SCORES, np.nan)
        tested = pooled(parts, samples)
        scores, boyce = tested.means(), metrics.boyce(tested.ranks(), tested.available)
        return {name: scores.get(name, np.nan if boyce is None else boyce) for name in SCORES}
