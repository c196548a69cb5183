"""Recognising a model's own training data, which cannot serve to test it."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor, describe
from ..data.samples import Samples
from ..model.model import Model


def was_fitted_on(model: Model, samples: Samples) -> bool:
    """Recognise a model's samples by their size, and by what it remembers of each predictor."""
    if model.training is None or model.training.sample_size != samples.size:
        return False
    named = {variable.name: variable for variable in samples.variables}
    for known in model.predictors:
        variable = known.respelt(named[known.name]).without_empty_classes()
        if not variable.varies:
            return False
        found = describe(variable, samples.presence, samples.weights)
        if known.is_categorical:
            is_same = _by_class(found) == _by_class(known)
        else:
            gaps = found.typical - known.typical, found.mean - known.mean
            is_same = max(map(abs, gaps)) < 1e-4 * (known.high - known.low)
        if not is_same:
            return False
    return abs(model.row_count - samples.weights.sum()) < 0.5


def has_training_records(model: Model, samples: Samples) -> bool:
    """Recognise a model's records by their number and their means, whatever the 0s are."""
    found = samples.take(np.flatnonzero(samples.presence))
    variables = {variable.name: variable for variable in found.variables}
    if model.training is None or any(p.name not in variables for p in model.predictors):
        return False
    values = np.array([p.encode(variables[p.name]) for p in model.predictors])
    distinct = np.unique(values, axis=1)  # A fit counts each cell once, and a test every site.
    return any(
        size == model.training.sample_size
        and all(_is_as_trained(p, row, weights) for p, row in zip(model.predictors, rows))
        for size, rows, weights in (
            (found.size, values, found.weights),
            (distinct.shape[1], distinct, np.ones(distinct.shape[1])),
        )
    )


def _by_class(predictor: Predictor) -> set[tuple[str, float, float]]:
    return set(zip(predictor.classes, predictor.presence_bins, predictor.background_bins))


def _is_as_trained(predictor: Predictor, values: Floats, weights: Floats) -> bool:
    if predictor.is_categorical:
        shares = [np.average(values == n, weights=weights) for n in range(len(predictor.classes))]
        trained = predictor.presence_bins
        return bool(trained) and np.allclose(shares, trained, atol=1e-4)
    gap = abs(np.average(values, weights=weights) - predictor.typical)
    return bool(gap < 1e-4 * (predictor.high - predictor.low))
