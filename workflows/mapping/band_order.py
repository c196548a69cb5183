"""Telling that rasters hold other predictors than their names or places say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.data.predictors import Predictor
from ...core.messages import InputError, tr
from ...geodata.source import RasterSource

_FEWEST_PLACES = 20


def refuse_other_order(
    predictors: Sequence[Predictor], sources: Sequence[RasterSource], trained: Floats, given: Floats
) -> None:
    """Compare training values with given ones. Both have the shape (predictors, places)."""
    if trained.shape[1] < _FEWEST_PLACES:
        return
    numeric = [
        index
        for index, predictor in enumerate(predictors)
        if not predictor.is_categorical and not sources[index].is_paired_by_hand
    ]
    unnamed = [index for index in numeric if sources[index].is_numbered_by_position]
    if len(unnamed) > 1 and (found := _better_pattern(trained[unnamed], given[unnamed])):
        index, better = (unnamed[place] for place in found)
        message = tr(
            "The bands have no names, and seem to be in another order: “{better}” looks "
            "like the predictor “{name}”, and “{source}” does not. Name the bands, or pair "
            "them in “Pairing” (PAIRING)."
        )
        names = {"better": sources[better].name, "source": sources[index].name}
        raise InputError(message.format(name=predictors[index].name, **names))
    if len(numeric) > 1 and (found := _mislabelled(trained[numeric], given[numeric])):
        index, other = (numeric[place] for place in found)
        message = tr(
            "“{source}” seems to hold another predictor: at the places where the model was "
            "fitted, its values are those of “{other}”, and not of “{name}”. The names may be in "
            "the wrong order. Correct them, or say which raster is which in “Pairing” (PAIRING)."
        )
        names = {"other": predictors[other].name, "name": predictors[index].name}
        raise InputError(message.format(source=sources[index].name, **names))


def _correlations(rows: Floats, columns: Floats) -> Floats:
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.nan_to_num(np.corrcoef(rows, columns))[: len(rows), len(rows) :]


def _better_pattern(trained: Floats, given: Floats) -> Optional[tuple[int, int]]:
    """Return a predictor, and a raster that follows it far better than its own does."""
    for row, scores in enumerate(_correlations(trained, given)):
        if scores.max() > max(0.95, scores[row] + 0.15):
            return row, int(scores.argmax())
    return None


def _mislabelled(trained: Floats, given: Floats) -> Optional[tuple[int, int]]:
    """Return a raster, and the other predictor that it holds.

    Being near another predictor proves nothing: a warmer year can be like today's summer.
    The raster must equal it, or several rasters must fit far better when they change places.
    """
    errors = np.array([np.mean((trained - layer) ** 2, axis=1) for layer in given])
    own = errors.diagonal()
    variances = trained.var(axis=1)
    equals = (errors < 1e-4 * variances) & (own > 1e-2 * variances)[:, None]
    equals &= _correlations(trained, trained) < 0.999  # Or an even change turns one into the other.
    if equals.any():
        raster, predictor = np.argwhere(equals)[0].tolist()
        return raster, predictor
    if (errors.argmin(axis=1) == np.arange(len(own))).all():
        return None
    from scipy.optimize import linear_sum_assignment

    # Adding the same amount to several rasters does not change which order is best.
    best = linear_sum_assignment(errors)[1]
    correlations = _correlations(given, trained)
    for first in np.flatnonzero(best != np.arange(len(best))).tolist():
        ring = [first]
        while best[ring[-1]] != first:
            ring.append(best[ring[-1]])
        fits_better = errors[ring, best[ring]].sum() < own[ring].sum() / 4
        patterns = correlations[ring, best[ring]]
        if (
            fits_better
            and patterns.min() > 0.9
            and patterns.sum() >= correlations[ring, ring].sum()
        ):
            return first, int(best[first])
    return None
