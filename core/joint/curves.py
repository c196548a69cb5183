"""Each species' marginal probability along each predictor."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, Floats
from ..data.column_names import class_word
from ..data.predictors import Predictor
from ..messages import Progress
from ..tables.table import Table
from .model import JointModel
from .prediction import JointScorer, Question

_POINTS = 50


@dataclass(frozen=True)
class JointCurves:
    """Along one predictor, with the others at their mean or their commonest class."""

    predictor: Predictor
    values: Array  # Or the index of each class.
    species: Sequence[str]
    probabilities: Floats  # (species, 3, points): the mean, and its 95% interval.


def joint_curves(model: JointModel, wanted: Sequence[int], progress: Progress) -> list[JointCurves]:
    score = JointScorer(model, Question(wanted, has_intervals=True))
    curves = []
    for done, predictor in enumerate(model.predictors):
        progress.update(done / len(model.predictors))
        count = len(predictor.classes) or _POINTS
        if predictor.classes:
            values: Array = np.arange(count)
        else:
            values = np.linspace(predictor.low, predictor.high, count)
        columns = {p.name: np.full(count, p.typical) for p in model.predictors}
        columns[predictor.name] = values
        answer = score(columns, np.zeros((count, 0), np.int8), np.arange(count))
        intervals = answer.intervals.reshape(len(wanted), 2, count)
        lines = np.hstack([answer.probabilities[:, None], intervals])
        curves.append(JointCurves(predictor, values, [model.species[n] for n in wanted], lines))
    return curves


def joint_curve_table(curves: Sequence[JointCurves]) -> Table:
    rows = []
    for curve in curves:
        classes = curve.predictor.classes
        places = [(np.nan, class_word(c)) for c in classes] or [(v, "") for v in curve.values]
        for species, lines in zip(curve.species, curve.probabilities):
            for place, point in zip(places, lines.T):
                rows.append((species, curve.predictor.name, *place, *point))
    header = ("species", "predictor", "value", "class", "marginal", "low", "high")
    return Table.of_rows("curves", header, rows)
