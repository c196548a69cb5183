"""Predictions of a model, on any scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from ..arrays import Array
from ..data.predictors import Variable, encoded
from ..linear.term_sum import Evaluator
from ..linear.terms import Term
from ..messages import InputError, tr
from . import scales
from .model import Member, Model
from .scales import Output, Scale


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
        self._fast, self._offset = fast, _log_score_offset(model)

    @cached_property
    def _members(self) -> Sequence[Member]:
        model = self._model
        return [merged_member(model.members)] if model.has_one_link else model.members

    @cached_property
    def _evaluators(self) -> list[Evaluator]:
        predictors, clamp = self._model.predictors, self._output.clamp
        return [
            Evaluator(predictors, m.terms, m.entropy - m.normaliser, clamp, self._fast)
            for m in self._members
        ]

    def __call__(self, columns: Mapping[str, Array], count: int) -> Array:
        """Predict rows with no missing value, encoded by `Predictor.encode`."""
        return self.convert(self.link(columns, count))

    def link(self, columns: Mapping[str, Array], count: int) -> Array:
        """Return the cloglog of the default output, or its logit in a discriminative model."""
        if len(self._evaluators) == 1:
            return self._evaluators[0](columns, count)
        is_logit, total = self._model.is_discriminative, sum(m.weight for m in self._members)
        mean = np.zeros(count)
        for member, evaluate in zip(self._members, self._evaluators):
            link = evaluate(columns, count)
            output = scales.logistic(link, 0.5) if is_logit else scales.cloglog(link)
            mean += member.weight / total * output
        return scales.logit(mean) if is_logit else scales.link_of_cloglog(mean)

    def log_score(self, columns: Mapping[str, Array], count: int) -> Array:
        """Return ln(ratio), or a discriminative model's logit, before any calibration."""
        return self.link(columns, count) + self._offset

    def convert(self, link: Array) -> Array:
        scale, model = self._output.scale, self._model
        if model.calibration and model.gives_probability(scale):
            return model.calibration.probability(link + self._offset)
        if scale in (Scale.CLOGLOG, Scale.LOGISTIC):
            if model.is_discriminative or scale is Scale.LOGISTIC:
                return scales.logistic(link, 0.5 if model.is_discriminative else self._output.tau)
            return scales.cloglog(link)
        rows = 1 if scale is Scale.RATIO else model.row_count
        if model.prevalence is not None:
            values = scales.logistic(link, 0.5) / (model.prevalence * rows)
        else:
            values = scales.exponential(link + (self._offset - float(np.log(rows))))
        return np.interp(values, *self._table) if scale is Scale.CUMULATIVE else values


def _log_score_offset(model: Model) -> float:
    return 0.0 if model.is_discriminative else float(np.log(model.row_count) - entropy_of(model))


def entropy_of(model: Model) -> float:
    """Return the entropy that converts between a model's raw and default outputs."""
    return _mean_entropy(model.members) if model.output_entropy is None else model.output_entropy


def log_score_at(model: Model, values: Array) -> Array:
    """Return the `Scorer.log_score` at which a model gives some default outputs."""
    if model.calibration:
        return (scales.logit(values) - model.calibration.intercept) / model.calibration.slope
    if model.is_discriminative:
        return scales.logit(values)
    return scales.link_of_cloglog(values) + _log_score_offset(model)


def from_cloglog(model: Model, values: Array, output: Output) -> Array:
    """Return what some values of the default scale are on another."""
    if output.scale is Scale.CLOGLOG:
        return values
    return Scorer(model, output).convert(log_score_at(model, values) - _log_score_offset(model))


def _mean_entropy(members: Sequence[Member]) -> float:
    return sum(m.entropy * m.weight for m in members) / sum(m.weight for m in members)


def encode(model: Model, variables: Iterable[Variable]) -> dict[str, Array]:
    return encoded(model.predictors, variables)


def log_scores(model: Model, variables: Sequence[Variable]) -> Array:
    """Return `Scorer.log_score` at rows with no missing value."""
    return Scorer(model).log_score(encode(model, variables), len(variables[0].values))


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
