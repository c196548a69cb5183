"""How novel conditions are to a model, and which predictor holds it back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Optional

import numpy as np

from .arrays import Array
from .messages import InputError, tr
from .metrics import Distribution
from .model import Model
from .prediction import Scorer, encode
from .predictors import Predictor
from .samples import Samples
from .scales import Output, Scale

UNSEEN_CLASS = -100.0


class Similarity:
    """MESS (Elith, Kearney & Phillips 2010), in percent: 100 at the median, negative outside.

    Ties count as below the cell, as in dismo. The reference is the given samples, or else
    the percentiles that the model keeps.
    """

    def __init__(self, model: Model, reference: Optional[Samples] = None) -> None:
        self._predictors = model.predictors
        self._exact, self._seen = {}, {}
        if reference is not None:
            numeric = (variable for variable in reference.variables if variable.labels is None)
            self._exact = {v.name: Distribution(v.values, reference.weights) for v in numeric}
            columns = encode(model, reference.variables)
            self._seen = {p.name: np.unique(columns[p.name]) for p in model.predictors if p.classes}
        elif not model.is_described:
            raise undescribed(model)

    def __call__(self, columns: Mapping[str, Array]) -> tuple[Array, Array]:
        """Return the least similarity, and the index of the predictor that has it."""
        least = np.full(len(columns[self._predictors[0].name]), np.inf)
        culprit = np.zeros(len(least), np.intp)
        for index, predictor in enumerate(self._predictors):
            own = self.of(predictor, columns[predictor.name])
            np.copyto(culprit, index, where=own < least)
            np.minimum(least, own, out=least)
        return least, culprit

    def is_unseen(self, predictor: Predictor, classes: Array) -> Array:
        seen = self._seen.get(predictor.name)
        return (classes < 0) | (False if seen is None else ~np.isin(classes, seen))

    def of(self, predictor: Predictor, values: Array) -> Array:
        if predictor.is_categorical:
            return np.where(self.is_unseen(predictor, values), UNSEEN_CLASS, 100.0)
        if exact := self._exact.get(predictor.name):
            (low, high), below = exact.sorted[[0, -1]], exact.up_to(values)
        else:
            low, high, steps = predictor.low, predictor.high, predictor.quantiles
            below = np.interp(values, steps, np.linspace(0, 1, len(steps)))
        inside = 2 * np.minimum(below, 1 - below)
        outside = np.minimum(values - low, high - values) / ((high - low) or 1)
        return 100 * np.where(inside > 1e-12, inside, outside)


class LimitingFactor:
    """The predictor whose typical value among the records would raise the prediction most."""

    def __init__(self, model: Model) -> None:
        if not model.is_described:
            raise undescribed(model)
        self._score = Scorer(model, Output(Scale.RATIO), fast=True)
        used = model.names_in_use
        self._candidates = [(i, p) for i, p in enumerate(model.predictors) if p.name in used]

    def __call__(self, columns: Mapping[str, Array], count: int) -> Array:
        """Return its index, or -1 where every predictor is at least as good as typical."""
        best, factor = self._score(columns, count) * (1 + 1e-4), np.full(count, -1)
        for index, predictor in self._candidates:
            typical = np.full(count, predictor.typical, columns[predictor.name].dtype)
            mended = self._score({**columns, predictor.name: typical}, count)
            np.copyto(factor, index, where=mended > best)
            np.maximum(best, mended, out=best)
        return factor


def undescribed(model: Model) -> InputError:
    message = tr(
        "The model “{name}” was imported without its training data. Give them "
        "in “Samples” (SAMPLES)."
    )
    return InputError(message.format(name=model.name))
