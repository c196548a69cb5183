"""Models side by side on the same samples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, compress
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.predictors import Predictor
from ..data.samples import Samples
from ..linear.likelihood import Likelihood
from ..linear.nested_tests import NestedTest, information, nested_test
from ..linear.unpenalised import fit_columns, independent
from ..messages import SILENT, InputError, Progress, tr
from ..methods.registry import is_unpenalised
from ..model.design import Design
from ..model.model import Model
from ..model.prediction import log_scores
from ..scoring.heldout import QUICK, influence_variance
from ..scoring.same_data import was_fitted_on
from ..stats.fold_schemes import patch_codes
from ..stats.folds import folds_of
from ..stats.intervals import Estimate, mean_value
from ..stats.metrics import placements
from ..tables.table import Cells, Table
from .crossvalidation import cross_validate
from .importance import needs_withheld_rows

_SCORES = ("terms", "auc", "auc_low", "auc_high", "train_auc", "variation", "aic", "bic")


@dataclass(frozen=True)
class Entry:
    label: str
    model: Model
    is_own: bool  # Whether it was fitted on these samples.
    scores: Mapping[str, float]  # The defined ones.


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    difference: Optional[Estimate]  # The second's AUC less the first's.
    test: Optional[NestedTest]


@dataclass(frozen=True)
class Comparison:
    entries: Sequence[Entry]
    pairs: Sequence[Pair]
    folds: str  # Their description. Empty where the models were scored as they are.

    def table(self) -> Table:
        scores = {
            s: np.array([e.scores.get(s, np.nan) for e in self.entries], float) for s in _SCORES
        }
        return Table("models", {"model": [entry.label for entry in self.entries], **scores})

    def pair_table(self) -> Table:
        columns: dict[str, Cells] = {
            "first": [pair.first for pair in self.pairs],
            "second": [pair.second for pair in self.pairs],
        }
        parts = {"auc_difference": "value", "low": "low", "high": "high"}
        for name, part in parts.items():
            columns[name] = np.array(
                [getattr(p.difference, part, np.nan) for p in self.pairs], float
            )
        parts = {
            "df": "degrees",
            "chi_square": "chi_square",
            "p": "p_chi_square",
            "f": "f",
            "p_f": "p_f",
        }
        for name, part in parts.items():
            columns[name] = np.array([getattr(p.test, part, np.nan) for p in self.pairs], float)
        return Table("pairs", columns)


@dataclass(frozen=True)
class _Placements:
    """DeLong's placements: the share of the other class that each row is ranked rightly against."""

    values: Floats  # NaN where a row takes no part.
    influence: Floats  # That of the 0s which were withheld in folds, and so have no value.
    matrix: Optional[Floats] = None  # The terms of an unpenalised model.
    loss: float = np.nan


def joint_predictors(models: Mapping[str, Model]) -> list[Predictor]:
    """Return each predictor that some model has."""
    if not 2 <= len(models) <= defaults.MOST_COMPARED:
        message = tr("Give from 2 to {most} models to compare.")
        raise InputError(message.format(most=defaults.MOST_COMPARED))
    found: dict[str, Predictor] = {}
    for predictor in (p for model in models.values() for p in model.predictors):
        if found.setdefault(predictor.name, predictor).is_categorical != predictor.is_categorical:
            message = tr(
                "“{name}” is categorical in one model and continuous in another. To compare "
                "those, copy its column under a second name, and fit one model on the copy."
            )
            raise InputError(message.format(name=predictor.name))
    return list(found.values())


def compare(
    models: Mapping[str, Model],
    samples: Samples,
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Comparison:
    """Cross-validate models that were all fitted on these samples. Score others as they are."""
    own = [was_fitted_on(model, samples) for model in models.values()]
    folds = folds_of(samples, seed) if all(own) else None
    entries = []
    ranks = []
    no_influence = np.zeros(len(samples))
    # Likelihoods of two kinds are not on one scale.
    is_alike = len({m.is_discriminative for m in compress(models.values(), own)}) == 1
    for done, (label, model) in enumerate(models.items()):
        step = progress.step(done, len(models))
        step.update(0)
        scores = {} if model.term_count is None else {"terms": float(model.term_count)}
        part = samples.with_only([predictor.name for predictor in model.predictors])
        part = part.spelt_as(model.predictors)
        if folds and model.recipe and model.training:
            recipe = replace(model.recipe, seed=seed)
            validation = cross_validate(part, recipe, step, QUICK, folds)
            tested = validation.held_out
            auc = validation.auc
            ranked = _Placements(
                validation.percentiles(len(samples)),
                tested.influence(len(samples)) if tested else no_influence,
            )
        elif own[done] and needs_withheld_rows(model):
            auc = None  # On their own rows, trees would seem all but perfect.
            ranked = _Placements(np.full(len(samples), np.nan), no_influence)
        else:
            link = log_scores(model, part.variables)
            ranked = _Placements(placements(link, part.presence, part.weights), no_influence)
            auc = _mean(ranked.values, no_influence, samples)
            auc = auc and Estimate(auc.value, max(auc.low, 0.0), min(auc.high, 1.0))
        if auc:
            scores.update(auc=auc.value, auc_low=auc.low, auc_high=auc.high)
        if model.training:
            scores["train_auc"] = model.training.auc
        if own[done] and is_alike and not needs_withheld_rows(model):
            ranked = _with_likelihood(ranked, model, part, scores, step)
        entries.append(Entry(label, model, own[done], scores))
        ranks.append(ranked)
    pairs = [
        Pair(
            a.label,
            b.label,
            _mean(y.values - x.values, y.influence - x.influence, samples),
            _nested(a, b, x, y, samples),
        )
        for (a, x), (b, y) in combinations(zip(entries, ranks), 2)
    ]
    return Comparison(entries, pairs, folds.description if folds else "")


def _mean(values: Floats, influence: Floats, samples: Samples) -> Optional[Estimate]:
    """Average the presences' values. Both sides add to the variance, as in DeLong's test."""
    rows = ~np.isnan(values)
    values = values[rows]
    presence = samples.presence[rows]
    weights = samples.weights[rows]
    if not presence.any():
        return None
    shares = weights / np.bincount(presence, weights)[presence.astype(np.intp)]
    mean = float(shares[presence] @ values[presence])
    spread = mean + round(shares.sum()) * (values - mean)
    return mean_value(
        spread, shares, patch_codes(samples, rows), influence_variance(influence, samples)
    )


def _with_likelihood(
    ranks: _Placements, model: Model, samples: Samples, scores: dict[str, float], progress: Progress
) -> _Placements:
    """Add V to the scores. Only an unpenalised model has an AIC, or takes part in nested tests."""
    design = Design.of(samples, model.is_discriminative)
    likelihood = design.likelihood
    if model.terms is None or not is_unpenalised(model):
        link = log_scores(model, samples.variables)
        scores["variation"] = likelihood.variation(likelihood.loss(link).value)
        return ranks
    matrix = design.matrix([term for term, _ in model.terms])
    matrix = matrix[independent(matrix)]
    loss = fit_columns(likelihood, matrix, progress=progress).objective
    scores.update(information(likelihood, loss, len(matrix)), variation=likelihood.variation(loss))
    return replace(ranks, matrix=matrix, loss=loss)


def _nested(
    a: Entry, b: Entry, x: _Placements, y: _Placements, samples: Samples
) -> Optional[NestedTest]:
    if x.matrix is None or y.matrix is None:
        return None
    (small, small_loss), (large, large_loss) = sorted(
        [(x.matrix, x.loss), (y.matrix, y.loss)], key=lambda fit: len(fit[0])
    )
    if len(small) == len(large) or independent(np.vstack([large, small]))[len(large) :].any():
        return None
    likelihood = Likelihood.of(samples, a.model.is_discriminative)
    return nested_test(likelihood, (small_loss, large_loss), (len(small), len(large)))
