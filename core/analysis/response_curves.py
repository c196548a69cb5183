"""Response curves: how the prediction changes along each predictor."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ..arrays import Floats
from ..data.column_names import class_word
from ..data.predictors import Predictor, Variable
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress
from ..methods import registry
from ..model.model import Model
from ..model.prediction import Scorer, predict
from ..model.replicates import described
from ..model.scales import Output
from ..tables.table import Cells, Table
from .novelty import undescribed

_POINTS = 197  # Four steps between hinge knots, so that the curve meets every corner.


@dataclass(frozen=True)
class Curve:
    predictor: Predictor
    values: Floats  # Along the training range, or the index of each class.
    marginal: Floats  # With the other predictors at their typical presence values.
    single: Optional[Floats]  # From a refit on this predictor alone.


def response_curves(
    model: Model,
    samples: Optional[Samples] = None,
    output: Output = Output(),
    progress: Progress = SILENT,
) -> tuple[Curve, ...]:
    """Return a curve for each predictor. Single-predictor curves need the samples."""
    if not model.is_described:
        if samples is None:
            raise undescribed(model)
        model = described(model, samples)
    score = Scorer(model, output)
    recipe = model.chosen_recipe or model.recipe
    curves = []
    for done, predictor in enumerate(model.predictors):
        progress.update(done / len(model.predictors))
        name = predictor.name
        if predictor.is_categorical:
            values = np.arange(len(predictor.classes), dtype=np.float64)
        else:
            values = np.linspace(predictor.low, predictor.high, _POINTS)
        typical = {p.name: np.full(len(values), p.typical) for p in model.predictors}
        marginal = score({**typical, name: values}, len(values))
        single = None
        if samples is not None and recipe is not None:
            along = Variable(name, values, predictor.classes or None)
            try:
                alone = registry.fit(samples.with_only({name}), recipe, progress.unreported)
                single = predict(replace(alone, calibration=model.calibration), [along], output)
            except InputError:
                # These samples cannot support it; the gap shows in chart and table.
                single = np.full(len(values), np.nan)
        curves.append(Curve(predictor, values, marginal, single))
    return tuple(curves)


def curve_table(curves: Sequence[Curve]) -> Table:
    """Return a row for each point of each curve."""
    rows: list[tuple[object, ...]] = []
    for curve in curves:
        classes = curve.predictor.classes
        single = np.full(len(curve.values), np.nan) if curve.single is None else curve.single
        for value, marginal, alone in zip(curve.values, curve.marginal, single):
            place = (np.nan, class_word(classes[int(value)])) if classes else (value, None)
            rows.append((curve.predictor.name, *place, marginal, alone))
    names, values, labels, marginals, singles = zip(*rows)
    columns: dict[str, Cells] = {"predictor": names, "value": np.array(values), "class": labels}
    numbers = {"marginal": np.array(marginals), "single": np.array(singles)}
    return Table("curves", {**columns, **numbers})
