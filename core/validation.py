"""Cross-validation of any recipe, with the folds pooled as percentiles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Optional

import numpy as np

from . import metrics, recipes, thresholds
from .arrays import Array, dense_codes
from .intervals import Estimate, bootstrap, mean_share
from .messages import SILENT, InputError, Progress, tr
from .metrics import Distribution
from .model import Recipe
from .partitions import random_folds, spatial_blocks
from .prediction import predict
from .samples import Samples
from .scales import Output, Scale

_CLUSTER_LEVELS = 4  # Intervals treat up to 16 patches of records as independent.


@dataclass(frozen=True)
class FoldScore:
    fold: int
    presences: int
    auc: Optional[float] = None
    omission: Optional[float] = None
    failure: str = ""


@dataclass(frozen=True)
class Validation:
    """Pooled scores are None where they are undefined."""

    is_spatial: bool
    folds: tuple[FoldScore, ...]
    auc: Optional[Estimate] = None
    boyce: Optional[Estimate] = None
    omission: Optional[Estimate] = None  # At the default threshold of each fold's model.
    roc: Optional[tuple[Array, Array]] = None


class _Tested(NamedTuple):
    """Test presences, each ranked among its own fold's background."""

    rows: Array
    below: Array
    up_to: Array
    omitted: Array
    background: Array  # That background's own percentiles.
    background_weights: Array


def cross_validate(samples: Samples, recipe: Recipe, progress: Progress = SILENT) -> Validation:
    """Withhold each block in turn, background included, and score the refit on it."""
    is_spatial = samples.position is not None
    folds = spatial_blocks(samples) if is_spatial else random_folds(samples, recipe.seed)
    rule = thresholds.default_rule(samples.size)
    scores, parts = [], []
    numbers = np.unique(folds[samples.presence]).tolist()
    for done, fold in enumerate(numbers):
        progress.update(done / len(numbers))
        held = folds == fold
        count = len(np.unique(samples.observation[held & samples.presence]))
        try:
            part = _test_fold(samples, held, recipe, rule, progress)
        except InputError as error:
            scores.append(FoldScore(fold, count, failure=str(error)))
            continue
        means = np.average(
            [(part.below + part.up_to) / 2, part.omitted], 1, samples.weights[part.rows]
        )
        scores.append(FoldScore(fold, count, *means.tolist()))
        parts.append(part)
    if not parts:
        return Validation(is_spatial, tuple(scores))
    return _pool(samples, _Tested(*map(np.concatenate, zip(*parts))), scores, recipe.seed)


def _test_fold(
    samples: Samples, held: Array, recipe: Recipe, rule: str, progress: Progress
) -> _Tested:
    rows, others = [np.flatnonzero(held & s) for s in (samples.presence, ~samples.presence)]
    if not len(others):
        raise InputError(tr("The block has no background to compare its records with."))
    model = recipes.fit(samples.take(np.flatnonzero(~held)), recipe, progress)
    presences = samples.take(rows).variables
    # Raw output keeps apart the high scores that cloglog rounds to 1.
    found = predict(model, presences, Output(Scale.RAW))
    available = predict(model, samples.take(others).variables, Output(Scale.RAW))
    weights = samples.weights[others]
    background = Distribution(available, weights)
    return _Tested(
        rows,
        background.below(found),
        background.up_to(found),
        predict(model, presences) < model.thresholds[rule],
        background.percentiles(available),
        weights * samples.weights[rows].sum() / weights.sum(),
    )


def _pool(samples: Samples, tested: _Tested, scores: list[FoldScore], seed: int) -> Validation:
    is_spatial = samples.position is not None
    patches = spatial_blocks(samples, _CLUSTER_LEVELS) if is_spatial else samples.observation
    clusters = dense_codes(patches[tested.rows])
    weights = samples.weights[tested.rows]
    ranks = (tested.below + tested.up_to) / 2
    size = sum(score.presences for score in scores if not score.failure)
    available = Distribution(tested.background, tested.background_weights)

    def boyce(draws: Array) -> Optional[float]:
        drawn = draws > 0
        return metrics.boyce(Distribution(ranks[drawn], (weights * draws)[drawn]), available)

    return Validation(
        is_spatial,
        tuple(scores),
        # A uniform percentile has a third of the variance of a coin, hence 3 × size.
        auc=mean_share(ranks, weights, clusters, 3 * size),
        boyce=bootstrap(boyce, clusters, seed),
        omission=mean_share(tested.omitted, weights, clusters, size),
        roc=metrics.roc_curve(tested.below, tested.up_to, weights),
    )
