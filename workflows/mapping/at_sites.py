"""A model's predictions for the rows of a table."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats
from ...core.messages import tr
from ...core.model.model import Model
from ...core.model.prediction import predict
from ...core.model.scales import Output
from ...core.tables.read_sites import check_units, class_notes, read_predictors
from ...core.tables.table import Table


def predict_rows(
    model: Model, table: Table, output: Output, *, checks_units: bool
) -> tuple[Floats, list[str]]:
    """Return a prediction for each row, with NaN where a predictor is missing, and warnings."""
    variables = read_predictors(table, model.predictors)
    notes = class_notes(model.predictors_in_use, variables)
    if checks_units:
        check_units(model.predictors, variables)
    values = predict(model, variables, output)
    if blank := int(np.isnan(values).sum()):
        message = tr("{count:,} rows lack a predictor, and get no prediction.")
        notes.append(message.format(count=blank))
    return values, notes
