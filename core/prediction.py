"""Predictions of a model, on any scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from . import scales
from .arrays import Array
from .evaluator import Evaluator
from .messages import InputError, tr
from .model import Combination, Member, Model
from .predictors import Predictor, Variable
from .scales import Output, Scale
from .terms import Kind, Term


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
        self._members = [merged_member(model.members)] if on_link else model.members
        self._evaluators = [
            Evaluator(model.predictors, m.terms, m.entropy - m.normaliser, output.clamp, fast)
            for m in self._members
        ]

    def __call__(self, columns: Mapping[str, Array], count: int) -> Array:
        """Predict rows with no missing value, encoded by `Predictor.encode`."""
        scale, calibration = self._output.scale, self._model.calibration
        if scale is Scale.CUMULATIVE:
            return np.interp(self._mean(columns, count, Scale.RAW), *self._table)
        if calibration and self._model.gives_probability(scale):
            return calibration.probability(self.log_score(columns, count))
        return self._mean(columns, count, scale)

    def log_score(self, columns: Mapping[str, Array], count: int) -> Array:
        """Return ln(ratio), or a discriminative model's logit, before any calibration."""
        if len(self._members) == 1:
            offset = _log_score_offset(self._model, self._members[0].entropy)
            return self._evaluators[0](columns, count) + offset
        if self._model.is_discriminative:
            return scales.logit(self._mean(columns, count, Scale.LOGISTIC))
        return np.log(np.maximum(self._mean(columns, count, Scale.RATIO), 1e-35))

    def _mean(self, columns: Mapping[str, Array], count: int, scale: Scale) -> Array:
        outputs = [
            self._convert(evaluate(columns, count), member.entropy, scale)
            for member, evaluate in zip(self._members, self._evaluators)
        ]
        if len(outputs) == 1:
            return outputs[0]
        return np.average(outputs, axis=0, weights=[m.weight for m in self._members])

    def _convert(self, link: Array, entropy: float, scale: Scale) -> Array:
        rows, prevalence = self._model.row_count, self._model.prevalence
        if prevalence is not None:
            divisor = {Scale.RATIO: prevalence, Scale.RAW: prevalence * rows}.get(scale, 1)
            return scales.logistic(link, 0.5) / divisor
        if scale is Scale.CLOGLOG:
            return scales.cloglog(link)
        if scale is Scale.LOGISTIC:
            return scales.logistic(link, self._output.tau)
        return scales.exponential(
            link + float(np.log(rows if scale is Scale.RATIO else 1) - entropy)
        )


def _log_score_offset(model: Model, entropy: float) -> float:
    return 0.0 if model.is_discriminative else float(np.log(model.row_count) - entropy)


def log_score_at(model: Model, values: Array) -> Array:
    """Return the `Scorer.log_score` at which a model with one link gives some default outputs."""
    if model.calibration:
        return (scales.logit(values) - model.calibration.intercept) / model.calibration.slope
    if model.is_discriminative:
        return scales.logit(values)
    link = np.log(np.maximum(-np.log1p(-values), 1e-300))
    return link + _log_score_offset(model, _mean_entropy(model.members))


def from_cloglog(model: Model, values: Array, output: Output) -> Array:
    """Return what some values of the default scale are on another."""
    if output.scale is Scale.CLOGLOG:
        return values
    if not model.has_one_link:
        raise InputError(tr("This model's thresholds hold only for a map on the cloglog scale."))
    # A model whose one term is the link itself converts just as this one does.
    entropy = _mean_entropy(model.members)
    link = log_score_at(model, values) - _log_score_offset(model, entropy)
    member = Member(((Term(Kind.LINEAR, ("link",)), 1.0),), entropy, entropy)
    stand_in = replace(model, predictors=(Predictor("link", 0, 1),), members=(member,))
    return Scorer(stand_in, replace(output, clamp=False))({"link": link}, len(link))


def _mean_entropy(members: Sequence[Member]) -> float:
    return float(np.average([m.entropy for m in members], weights=[m.weight for m in members]))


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


def merged_member(members: Sequence[Member]) -> Member:
    """Fold a weighted mean of links into one ordinary member."""
    if len(members) == 1 and len(dict(members[0].terms)) == len(members[0].terms):
        return members[0]
    shares = np.array([member.weight for member in members], np.float64)
    shares /= shares.sum()
    coefficients: dict[Term, float] = defaultdict(float)
    for member, share in zip(members, shares.tolist()):
        for term, coefficient in member.terms:
            coefficients[term] += share * coefficient
    return Member(
        tuple(coefficients.items()),
        float(shares @ [member.normaliser for member in members]),
        _mean_entropy(members),
    )
