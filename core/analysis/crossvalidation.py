"""Cross-validation of any recipe, with the folds pooled as percentiles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Callable, NamedTuple, Optional

import numpy as np

from ..arrays import Array, Floats, Mask
from ..data.samples import BACKGROUND, Samples
from ..messages import SILENT, InputError, Progress, tr
from ..methods import registry
from ..model.model import Model, Recipe
from ..scoring.heldout import (
    HeldOut,
    ScoringSettings,
    hold_out,
    influence_variance,
    kappa_of,
    pooled,
)
from ..stats import metrics
from ..stats.fold_schemes import patch_codes
from ..stats.folds import Folds, folds_of, with_folds
from ..stats.intervals import Estimate, bootstrap, mean_share, mean_value
from ..stats.separation import are_apart
from ..tables.table import Cells, Table

Fit = Callable[[Mask, Progress], Model]  # It is given the rows to withhold.
SCORES = (
    *("test_auc", "train_auc", "auc_difference", "whole_area_auc", "gain", "exp_gain"),
    *("omission_minimum", "omission_10", "boyce", "tss", "kappa", "omission"),
)


@dataclass(frozen=True)
class FoldScore:
    label: str
    presences: int
    scores: Mapping[str, float] = field(default_factory=dict)  # The defined ones.
    note: str = ""  # Why a score, or the whole fold, is undefined.


@dataclass(frozen=True)
class Validation:
    folds: Folds
    sample_size: int
    is_masked: bool  # Whether the folds withhold their background too.
    by_fold: Sequence[FoldScore]
    pooled: Mapping[str, Estimate] = field(default_factory=dict)  # The defined ones.
    roc: Optional[tuple[Floats, Floats]] = None
    predicted_to_expected: Optional[tuple[Floats, Floats]] = None  # Along the percentiles.
    models: Sequence[Model] = ()
    held_out: Optional[HeldOut] = None
    role_of_zeros: str = BACKGROUND
    has_given_terms: bool = False  # Whoever chose them may have seen the test records.

    def percentiles(self, row_count: int) -> Floats:
        """Return each withheld record's mean rank among the background, and NaN for other rows."""
        tested = self.held_out
        return tested.percentiles(row_count) if tested else np.full(row_count, np.nan)

    @property
    def auc(self) -> Optional[Estimate]:
        return self.pooled.get("test_auc")

    @property
    def omission(self) -> Optional[Estimate]:
        """The share of test records below the default threshold."""
        return self.pooled.get("omission")

    @property
    def tested(self) -> int:
        """The number of records in the folds that could be tested."""
        return min(sum(fold.presences for fold in self.by_fold if fold.scores), self.sample_size)

    @property
    def fold_models(self) -> list[tuple[Mask, Model]]:
        """The rows that each tested fold withheld, and the model that was fitted without them."""
        tested = [held for held, fold in zip(self.folds.held, self.by_fold) if fold.scores]
        return list(zip(tested, self.models))

    def table(self) -> Table:
        """Return a row for each fold, and then the pooled scores and their 95% interval."""
        rows = list(self.by_fold)
        for label, part in (("pooled", "value"), ("pooled low", "low"), ("pooled high", "high")):
            scores = {name: getattr(estimate, part) for name, estimate in self.pooled.items()}
            note = "" if scores else tr("No fold could be tested.")
            rows.append(FoldScore(label, self.tested, scores, note))
        columns: dict[str, Cells] = {
            "fold": [row.label for row in rows],
            "presences": np.array([row.presences for row in rows]),
        }
        columns.update({s: np.array([row.scores.get(s, np.nan) for row in rows]) for s in SCORES})
        return Table("validation", {**columns, "note": [row.note for row in rows]})


def cross_validate(
    samples: Samples,
    recipe: Recipe,
    progress: Progress = SILENT,
    settings: ScoringSettings = ScoringSettings(),
    folds: Optional[Folds] = None,
) -> Validation:
    """Withhold each fold in turn, fit the recipe afresh, and score it on that fold."""
    folds = folds or folds_of(samples, recipe.seed)
    fit = by_recipe(samples, folds, recipe)
    validation = validate(samples, folds, fit, recipe.seed, settings, progress)
    return replace(validation, has_given_terms=recipe.has_given_terms)


def by_recipe(samples: Samples, folds: Folds, recipe: Recipe) -> Fit:
    # A recipe that tunes can reuse the other folds.
    marked = with_folds(samples, folds)
    return lambda held, progress: registry.fit(marked.without(held), recipe, progress)


class ScoredFolds(NamedTuple):
    scores: list[FoldScore]  # Of every fold. One that failed has its reason.
    parts: list[HeldOut]
    models: list[Model]


def score_folds(
    samples: Samples, folds: Folds, fit: Fit, settings: ScoringSettings, progress: Progress
) -> ScoredFolds:
    is_masked = folds.is_masked(samples)
    scores, parts, models = [], [], []
    for done, (label, held) in enumerate(zip(folds.labels, folds.held)):
        step = progress.step(done, len(folds.held))
        step.update(0)
        count = samples.observations_in(held & samples.presence)
        try:
            if not count:
                raise InputError(tr("The fold has no record."))
            model = fit(held, step)
            part = hold_out(model, samples, held, is_masked, settings)
        except InputError as error:
            scores.append(FoldScore(label, count, note=str(error)))
            continue
        scores.append(_fold_score(label, count, part))
        parts.append(part)
        models.append(model)
    return ScoredFolds(scores, parts, models)


def validate(
    samples: Samples,
    folds: Folds,
    fit: Fit,
    seed: int,
    settings: ScoringSettings = ScoringSettings(),
    progress: Progress = SILENT,
) -> Validation:
    if folds.is_spatial is None:
        folds = replace(folds, is_spatial=are_apart(samples, folds.held))
    scored = score_folds(samples, folds, fit, settings, progress)
    return pool_folds(samples, folds, scored, seed, settings)


def pool_folds(
    samples: Samples, folds: Folds, scored: ScoredFolds, seed: int, settings: ScoringSettings
) -> Validation:
    scores, parts, models = scored
    untested = Validation(folds, samples.size, folds.is_masked(samples), scores)
    if not parts:
        return untested
    tested = pooled(parts, samples)
    return replace(
        untested,
        pooled=_estimates(tested, samples, seed, settings.is_thorough),
        roc=metrics.roc_curve(tested.values["below"], tested.values["up_to"], tested.weights),
        predicted_to_expected=metrics.predicted_to_expected(tested.ranks(), tested.available),
        models=models,
        held_out=tested,
        role_of_zeros=samples.role_of_zeros,
    )


def _fold_score(label: str, count: int, part: HeldOut) -> FoldScore:
    scores = part.means()
    if part.own_boyce is not None and count > 1:
        return FoldScore(label, count, {**scores, "boyce": part.own_boyce})
    if count > 1:
        return FoldScore(label, count, scores, tr("Boyce is undefined: no two windows differ."))
    return FoldScore(label, count, scores, tr("Boyce is undefined for one record."))


def _estimates(tested: HeldOut, samples: Samples, seed: int, resample: bool) -> dict[str, Estimate]:
    clusters = patch_codes(samples, tested.rows)
    weights = tested.weights
    values = tested.values
    size = samples.observations_in(tested.rows)
    # The largest effective size for each record. A percentile has a third of a 0/1 variance.
    limits = {
        "test_auc": 3,
        "whole_area_auc": 3,
        "omission_minimum": 1,
        "omission_10": 1,
        "omission": 1,
    }
    of_zeros = influence_variance(tested.influence(len(samples)), samples)
    found = {}
    for name, factor in limits.items():
        if name in values:
            more_variance = of_zeros if name == "test_auc" else 0.0
            found[name] = mean_share(values[name], weights, clusters, factor * size, more_variance)
    trained = tested.means()["train_auc"]
    auc = found["test_auc"]
    by_fold = values["train_auc"]
    found["train_auc"] = Estimate(trained, float(by_fold.min()), float(by_fold.max()))
    found["auc_difference"] = Estimate(trained - auc.value, trained - auc.high, trained - auc.low)
    found["gain"] = mean_value(values["gain"], weights, clusters)
    found["exp_gain"] = found["gain"].mapped(lambda gain: float(np.exp(min(gain, 700))))
    halved_tss = mean_share((values["tss"] + 1) / 2, weights, clusters, 4 * size)
    found["tss"] = halved_tss.mapped(lambda share: 2 * share - 1)

    def statistics(draws: Array) -> dict[str, Optional[float]]:
        boyce = metrics.boyce(tested.ranks(draws), tested.available)
        return {"kappa": kappa_of(values, weights * draws), "boyce": boyce}

    if resample:
        found.update(bootstrap(statistics, clusters, seed))
    return found
