"""Predictions of a model, on any scale."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from ..arrays import Floats
from ..data.predictors import Variable, encoded
from ..messages import SILENT, InputError, Progress, tr
from . import scales
from .members import Evaluate, mean_entropy
from .model import Model
from .scales import Output, Scale

_MOST_WORK = 1 << 41  # Rows × bytes of tree tables, between two checks for Cancel.


class Scorer:
    """A model made ready to predict. One instance serves many threads."""

    def __init__(
        self,
        model: Model,
        output: Output = Output(),
        fast: bool = False,
        progress: Progress = SILENT,
    ) -> None:
        if not 0 < output.tau < 1:
            raise InputError(tr("The logistic τ must lie strictly between 0 and 1."))
        self._model = model
        self._output = output
        self._offset = _log_score_offset(model)
        self._fast = fast
        self._progress = progress
        self._most_rows = _MOST_WORK // max(model.table_bytes, 1)
        if output.scale is Scale.CUMULATIVE:
            if model.cumulative is None:
                message = tr("The model “{name}” has no cumulative table. Choose another scale.")
                raise InputError(message.format(name=model.name))
            self._table = np.array([model.cumulative.raw, model.cumulative.percent])
            self._fast = False  # The table can be steep, where many rows share a value.

    @cached_property
    def _evaluators(self) -> list[Evaluate]:
        predictors = self._model.predictors
        return [
            m.function.evaluator(
                predictors, m.entropy - m.normaliser, self._output.clamp, self._fast
            )
            for m in self._model.fewest_members
        ]

    def __call__(self, columns: Mapping[str, Floats], count: int) -> Floats:
        """Predict rows with no missing value, encoded by `Predictor.encode`."""
        return self.convert(self.link(columns, count))

    def link(self, columns: Mapping[str, Floats], count: int) -> Floats:
        """Return the cloglog of the default output, or its logit in a discriminative model."""
        self._progress.check()
        if count <= self._most_rows:
            return self._link(columns, count)
        link = np.empty(count)
        for first in range(0, count, self._most_rows):
            self._progress.check()
            rows = slice(first, first + self._most_rows)
            part = {name: values[rows] for name, values in columns.items()}
            link[rows] = self._link(part, len(link[rows]))
        return link

    def _link(self, columns: Mapping[str, Floats], count: int) -> Floats:
        if len(self._evaluators) == 1:
            return self._evaluators[0](columns, count)
        model = self._model
        total = sum(member.weight for member in model.fewest_members)
        mean = np.zeros(count)
        for member, evaluate in zip(model.fewest_members, self._evaluators):
            values = evaluate(columns, count)
            if not model.has_one_link:
                values = scales.default_output(values, model.is_discriminative)
            mean += member.weight / total * values
        return mean if model.has_one_link else scales.default_link(mean, model.is_discriminative)

    def log_score(self, columns: Mapping[str, Floats], count: int) -> Floats:
        """Return ln(ratio), or a discriminative model's logit, before any calibration."""
        return self.link(columns, count) + self._offset

    def convert(self, link: Floats) -> Floats:
        scale = self._output.scale
        model = self._model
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
    return mean_entropy(model.members) if model.output_entropy is None else model.output_entropy


def log_score_at(model: Model, values: Floats) -> Floats:
    """Return the `Scorer.log_score` at which a model gives some default outputs."""
    if model.calibration:
        return (scales.logit(values) - model.calibration.intercept) / model.calibration.slope
    if model.is_discriminative:
        return scales.logit(values)
    return scales.link_of_cloglog(values) + _log_score_offset(model)


def from_cloglog(model: Model, values: Floats, output: Output) -> Floats:
    """Return what some values of the default scale are on another."""
    if output.scale is Scale.CLOGLOG:
        return values
    return Scorer(model, output).convert(log_score_at(model, values) - _log_score_offset(model))


def encode(model: Model, variables: Iterable[Variable]) -> dict[str, Floats]:
    return encoded(model.predictors, variables)


def log_scores(model: Model, variables: Sequence[Variable]) -> Floats:
    """Return `Scorer.log_score` at rows with no missing value."""
    return Scorer(model).log_score(encode(model, variables), len(variables[0].values))


def predict(model: Model, variables: Iterable[Variable], output: Output = Output()) -> Floats:
    """Predict each row in float64. A row that lacks a predictor gets NaN."""
    columns = encode(model, variables)
    complete = ~np.logical_or.reduce([np.isnan(values) for values in columns.values()])
    if not complete.all():
        columns = {name: values[complete] for name, values in columns.items()}
    result = np.full(len(complete), np.nan)
    result[complete] = Scorer(model, output)(columns, int(complete.sum()))
    return result
