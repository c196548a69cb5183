"""How novel conditions are to a model, and which predictor limits its prediction."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Callable, Optional

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Array, Floats, Mask
from ..data.predictors import Predictor
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, tr
from ..model.model import Model
from ..model.prediction import Scorer, encode
from ..model.scales import Output, Scale
from ..stats.metrics import Distribution

UNSEEN_CLASS = -100.0
_BINS = 1024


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
        self._bounds = {
            p.name: _Bounds(partial(self.of, p), *self._range(p))
            for p in model.predictors
            if not p.is_categorical
        }

    def __call__(self, columns: Mapping[str, Floats]) -> tuple[Array, Array]:
        """Return the least similarity, and the index of the predictor that has it."""
        least = np.full(len(columns[self._predictors[0].name]), np.inf)
        least_similar = np.zeros(len(least), np.intp)
        ceiling = least.copy()
        floors = {}
        # A search of the reference is slow, so quick bounds first rule out most predictors.
        for name, bounds in self._bounds.items():
            floors[name], highest = bounds(columns[name])
            np.minimum(ceiling, highest, out=ceiling)
        for index, predictor in enumerate(self._predictors):
            values = columns[predictor.name]
            floor = floors.get(predictor.name)
            if floor is None:
                floor = self.of(predictor, values)
            rows = np.flatnonzero(floor <= ceiling)
            own = self.of(predictor, values[rows])
            is_lower = own < least[rows]
            least[rows[is_lower]] = own[is_lower]
            least_similar[rows[is_lower]] = index
        return least, least_similar

    def is_unseen(self, predictor: Predictor, classes: Floats) -> Mask:
        seen = self._seen.get(predictor.name)
        return classes < 0 if seen is None else (classes < 0) | ~np.isin(classes, seen)

    def of(self, predictor: Predictor, values: Floats) -> Floats:
        if predictor.is_categorical:
            return np.where(self.is_unseen(predictor, values), UNSEEN_CLASS, 100.0)
        low, high = self._range(predictor)
        if exact := self._exact.get(predictor.name):
            below = exact.up_to(values)
        else:
            steps = predictor.quantiles
            below = np.interp(values, steps, np.linspace(0, 1, len(steps)))
        inside = 2 * np.minimum(below, 1 - below)
        outside = np.minimum(values - low, high - values) / ((high - low) or 1)
        return 100 * np.where(inside > 1e-12, inside, outside)

    def _range(self, predictor: Predictor) -> tuple[float, float]:
        exact = self._exact.get(predictor.name)
        return (exact.sorted[0], exact.sorted[-1]) if exact else (predictor.low, predictor.high)


class _Bounds:
    """Lower and upper bounds on a function with one peak, in each of many bins."""

    def __init__(self, function: Callable[[Floats], Floats], low: float, high: float) -> None:
        self._step = ((high - low) or 1) / _BINS
        self._start = low - 3 * self._step
        edges = function(self._start + self._step * np.arange(-1, _BINS + 8))
        # Each bin takes in its neighbours, in case rounding puts a value in the wrong one.
        around = sliding_window_view(edges, 4)
        self._lows, self._highs = around.min(axis=1), around.max(axis=1)
        self._highs[self._highs == edges.max()] = np.inf
        self._lows[[0, -1]] = -np.inf

    def __call__(self, values: Floats) -> tuple[Array, Array]:
        places = (values.astype(np.float64) - self._start) / self._step
        bins = places.clip(0, len(self._lows) - 1, out=places).astype(np.intp)
        return self._lows.take(bins), self._highs.take(bins)


class LimitingFactor:
    """The predictor whose typical value among the records would raise the prediction most."""

    def __init__(self, model: Model, progress: Progress = SILENT) -> None:
        if not model.is_described:
            raise undescribed(model)
        self._score = Scorer(model, Output(Scale.RATIO), fast=True, progress=progress)
        used = model.names_in_use
        self._candidates = [(i, p) for i, p in enumerate(model.predictors) if p.name in used]

    def __call__(self, columns: Mapping[str, Floats], count: int) -> Array:
        """Return its index, or -1 where every predictor is at least as good as typical."""
        best = self._score(columns, count) * (1 + 1e-4)
        factor = np.full(count, -1)
        for index, predictor in self._candidates:
            typical = np.full(count, predictor.typical, columns[predictor.name].dtype)
            improved = self._score({**columns, predictor.name: typical}, count)
            np.copyto(factor, index, where=improved > best)
            np.maximum(best, improved, out=best)
        return factor


def undescribed(model: Model) -> InputError:
    message = tr(
        "The model “{name}” was imported without its training data. Give them "
        "in “Samples” (SAMPLES)."
    )
    return InputError(message.format(name=model.name))
