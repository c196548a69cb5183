"""The sample-size experiment: cross-validated scores of a virtual species, and the true ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..analysis.crossvalidation import cross_validate
from ..arrays import Floats
from ..data.predictors import Variable
from ..data.samples import Samples
from ..messages import InputError, Progress
from ..methods import registry
from ..model.model import Model, Recipe
from ..model.prediction import predict
from ..stats import metrics, thresholds
from ..stats.folds import FoldSettings, make_folds
from ..stats.metrics import Distribution
from ..tables.table import Table

SCORES = {"auc": "test_auc", "tss": "tss", "boyce": "boyce"}  # Each with its name in a validation.
KINDS = ("true", "pooled", "per_fold")
FIGURES = (*(f"{kind}_{score}" for score in SCORES for kind in KINDS), "correlation")
NEAR_ENOUGH = 0.9  # Of the best possible AUC's lead over chance.


@dataclass(frozen=True)
class Truth:
    """The true suitability at cells that stand for the study area."""

    variables: Sequence[Variable]
    suitability: Floats
    weights: Floats

    def auc(self, scores: Floats) -> float:
        """Return the AUC that infinitely many unbiased records would give."""
        return Distribution(scores, self.weights).auc(scores, self.weights * self.suitability)


@dataclass(frozen=True)
class Trial:
    method: str
    size: int  # As asked for. Records in one cell count once, and some stray off the rasters.
    repeat: int
    records: int
    figures: Mapping[str, float]  # The defined ones.
    note: str = ""


@dataclass(frozen=True)
class Experiment:
    trials: Sequence[Trial]
    best_auc: float  # That of the truth itself.

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(trial.method for trial in self.trials))

    @property
    def sizes(self) -> list[int]:
        return sorted({trial.size for trial in self.trials})

    def values(self, method: str, size: int, figure: str) -> Floats:
        own = (t for t in self.trials if (t.method, t.size) == (method, size))
        return np.array([trial.figures.get(figure, np.nan) for trial in own])

    def enough(self, method: str) -> int | None:
        """Return the least size from which the mean true AUC stays near the best possible."""
        wanted = 0.5 + NEAR_ENOUGH * (self.best_auc - 0.5)
        least = None
        for size in reversed(self.sizes):
            if np.nan_to_num(self.values(method, size, "true_auc"), nan=0.5).mean() < wanted:
                break
            least = size
        return least

    def table(self) -> Table:
        rows = []
        for t in self.trials:
            figures = [t.figures.get(name, np.nan) for name in FIGURES]
            rows.append((t.method, t.size, t.repeat, t.records, *figures, t.note))
        header = ("method", "size", "repeat", "records", *FIGURES, "note")
        return Table.of_rows("experiment", header, rows)


def true_and_estimated(
    samples: Samples, recipe: Recipe, truth: Truth, folds: FoldSettings, progress: Progress
) -> tuple[dict[str, float], str]:
    """Return the defined figures, and the reason if the model or its test failed."""
    figures: dict[str, float] = {}
    try:
        registry.require_enough_records(samples)
        model = registry.fit(samples, recipe, progress.part(0, 0.2))
        figures = _true_scores(model, truth)
        made = make_folds(samples, folds)
        validation = cross_validate(samples, recipe, progress.part(0.2, 1), folds=made)
    except InputError as error:
        return figures, str(error)
    for score, name in SCORES.items():
        if name in validation.pooled:
            figures[f"pooled_{score}"] = validation.pooled[name].value
        if by_fold := [fold.scores[name] for fold in validation.by_fold if name in fold.scores]:
            figures[f"per_fold_{score}"] = float(np.mean(by_fold))
    return figures, ""


def _true_scores(model: Model, truth: Truth) -> dict[str, float]:
    scores = predict(model, truth.variables)
    found = Distribution(scores, truth.weights * truth.suitability)
    available = Distribution(scores, truth.weights)
    limit = np.array([model.thresholds[thresholds.MAX_TSS]])
    tss = float((available.below(limit) - found.below(limit))[0])
    figures = {"true_auc": truth.auc(scores), "true_tss": tss}
    if (boyce := metrics.boyce(found, available)) is not None:
        figures["true_boyce"] = boyce
    if np.ptp(scores) > 0:
        true_ranks = metrics.percentile_ranks(truth.suitability)
        figures["correlation"] = float(np.corrcoef(available.percentiles(scores), true_ranks)[0, 1])
    return figures
