"""What shows that test records are independent of a model's training records."""

from __future__ import annotations

from enum import Enum, auto
from typing import Optional

import numpy as np

from ..arrays import Floats
from ..data.samples import Samples
from ..messages import InputError, tr
from ..model.model import Model
from ..stats.separation import is_split_apart
from .same_data import has_training_records

_MOST_SHARED = 0.1  # Independent records fall in a training cell now and then.
_SAME_VALUE = 1e-5  # Of a predictor's range. A table may round its numbers.


class Independence(Enum):
    SAME_RECORDS = auto()
    SHARED_CELLS = auto()
    SAME_PLACES = auto()
    UNKNOWN = auto()
    SHOWN = auto()


def independence_of(
    test: Samples, model: Optional[Model], training: Optional[Samples] = None
) -> Independence:
    """A model keeps no sites, so only its samples can show that the test's are others."""
    if model is not None and has_training_records(model, test):
        return Independence.SAME_RECORDS
    if model is None or training is None:
        return Independence.UNKNOWN
    if not has_training_records(model, training):
        raise InputError(tr("The samples in TRAINING are not those that the model was fitted on."))
    if _shared_share(model, test, training) > _MOST_SHARED:
        return Independence.SHARED_CELLS
    if test.is_survey:  # Its absences come from the same visits, so effort cannot raise the score.
        return Independence.SHOWN
    if test.position is None or training.position is None:
        return Independence.UNKNOWN
    tested = np.unique(test.position[test.presence], axis=0)
    points = np.vstack([tested, np.unique(training.position[training.presence], axis=0)])
    is_apart = is_split_apart(points, [np.arange(len(points)) < len(tested)])
    return Independence.SHOWN if is_apart else Independence.SAME_PLACES


def _shared_share(model: Model, test: Samples, training: Samples) -> float:
    """Return the share of the test records that have a training record's predictors."""
    from scipy.spatial import cKDTree

    distances, _ = cKDTree(_records(model, training)).query(_records(model, test), p=np.inf)
    return float(np.average(distances < _SAME_VALUE, weights=test.weights[test.presence]))


def _records(model: Model, samples: Samples) -> Floats:
    variables = {variable.name: variable for variable in samples.variables}
    columns = []
    for predictor in model.predictors_in_use or model.predictors:
        span = 1 if predictor.is_categorical else predictor.high - predictor.low
        columns.append(predictor.encode(variables[predictor.name])[samples.presence] / (span or 1))
    return np.nan_to_num(np.column_stack(columns), nan=-1)
