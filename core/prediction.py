"""Predictions of a model, on any scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from . import scales
from .arrays import Array
from .evaluator import Evaluator
from .messages import InputError, tr
from .model import Combination, Member, Model
from .predictors import Variable
from .scales import Output, Scale
from .terms import Term


class Scorer:
    """A model made ready to predict. One instance serves many threads."""

    def __init__(self, model: Model, output: Output = Output(), fast: bool = False) -> None:
        if not 0 < output.tau < 1:
            raise InputError(tr("The logistic τ must lie strictly between 0 and 1."))
        self._model, self._output = model, output
        if output.scale is Scale.CUMULATIVE:
            if model.cumulative is None:
                raise InputError(
                    tr("The model “{name}” has no cumulative table. Choose another scale.").format(
                        name=model.name
                    )
                )
            self._table = np.array([model.cumulative.raw, model.cumulative.percent])
            fast = False  # The table can be steep, where many rows share a value.
        on_link = model.combination is Combination.LINK
        self._members = [_merged(model.members)] if on_link else model.members
        self._evaluators = [
            Evaluator(model.predictors, m.terms, m.entropy - m.normaliser, output.clamp, fast)
            for m in self._members
        ]

    def __call__(self, columns: Mapping[str, Array], count: int) -> Array:
        """Predict rows with no missing value, encoded by `Predictor.encode`."""
        scale, calibration = self._output.scale, self._model.calibration
        if scale is Scale.CUMULATIVE:
            return np.interp(self._mean(columns, count, Scale.RAW), *self._table)
        if calibration and scale in (Scale.CLOGLOG, Scale.LOGISTIC):
            ratio = np.maximum(self._mean(columns, count, Scale.RATIO), 1e-35)
            logits = calibration.intercept + calibration.slope * np.log(ratio)
            return scales.logistic(logits, 0.5)
        return self._mean(columns, count, scale)

    def _mean(self, columns: Mapping[str, Array], count: int, scale: Scale) -> Array:
        outputs = [
            self._convert(evaluate(columns, count), member.entropy, scale)
            for member, evaluate in zip(self._members, self._evaluators)
        ]
        if len(outputs) == 1:
            return outputs[0]
        return np.average(outputs, axis=0, weights=[m.weight for m in self._members])

    def _convert(self, link: Array, entropy: float, scale: Scale) -> Array:
        if scale is Scale.CLOGLOG:
            return scales.cloglog(link)
        if scale is Scale.LOGISTIC:
            return scales.logistic(link, self._output.tau)
        rows = self._model.row_count if scale is Scale.RATIO else 1
        return scales.exponential(link + float(np.log(rows) - entropy))


def encode(model: Model, variables: Iterable[Variable]) -> dict[str, Array]:
    """Pair variables with the model's predictors by name."""
    named = {variable.name: variable for variable in variables}
    return {p.name: p.encode(named[p.name]) for p in model.predictors}


def predict(model: Model, variables: Iterable[Variable], output: Output = Output()) -> Array:
    """Predict each row in float64. A row that lacks a predictor gets NaN."""
    columns = encode(model, variables)
    complete = ~np.logical_or.reduce([np.isnan(values) for values in columns.values()])
    if not complete.all():
        columns = {name: values[complete] for name, values in columns.items()}
    result = np.full(len(complete), np.nan)
    result[complete] = Scorer(model, output)(columns, int(complete.sum()))
    return result


def _merged(members: Sequence[Member]) -> Member:
    """Fold a weighted mean of links into one ordinary member."""
    shares = np.array([member.weight for member in members], np.float64)
    shares /= shares.sum()
    coefficients: dict[Term, float] = defaultdict(float)
    for member, share in zip(members, shares.tolist()):
        for term, coefficient in member.terms:
            coefficients[term] += share * coefficient
    return Member(
        tuple(coefficients.items()),
        float(shares @ [member.normaliser for member in members]),
        float(shares @ [member.entropy for member in members]),
    )
