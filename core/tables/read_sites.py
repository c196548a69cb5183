"""Reading a model's predictors from any table of sites."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ..data.column_names import column_for, short_column
from ..data.predictors import Predictor, Variable
from ..messages import InputError, listing, tr
from . import unit_checks
from .nodata_values import without_fills
from .table import Table, find_column


def predictor_column(columns: Sequence[str], name: str) -> Optional[str]:
    found = find_column(columns, column_for(name), name, short_column(column_for(name)))
    return found or next((column for column in columns if short_column(column) == name), None)


def predictor_columns(
    table_name: str, columns: Sequence[str], predictors: Sequence[Predictor]
) -> list[str]:
    """Return the column of each of a model's predictors."""
    found = {p.name: predictor_column(columns, p.name) for p in predictors}
    if missing := [name for name, column in found.items() if column is None]:
        message = tr(
            "“{table}” lacks predictors that the model needs: {names}. Add or rename these columns."
        )
        raise InputError(message.format(table=table_name, names=listing(missing, 40)))
    return list(map(str, found.values()))


def read_predictors(table: Table, predictors: Sequence[Predictor]) -> list[Variable]:
    """Return the model's variables, each of the model's kind."""
    variables = []
    columns = predictor_columns(table.name, list(table.columns), predictors)
    for predictor, column in zip(predictors, columns):
        if predictor.is_categorical:
            variables.append(replace(table.classes(column), name=predictor.name))
        else:
            known = (predictor.low, predictor.high, *predictor.quantiles)
            variables.append(Variable(predictor.name, without_fills(table.numbers(column), known)))
    return variables


def class_notes(predictors: Sequence[Predictor], variables: Sequence[Variable]) -> list[str]:
    """Warn of classes that a model never saw. If it knows none of them, that is an error.

    For a prediction, give only the predictors in use: the classes of the others change nothing.
    """
    named = {variable.name: variable for variable in variables}
    notes = []
    for predictor in (p for p in predictors if p.is_categorical):
        codes = predictor.encode(named[predictor.name])
        if unseen := int(np.count_nonzero(codes < 0)):
            if not (codes >= 0).any():
                raise unknown_classes(predictor.name, predictor.classes)
            message = tr(
                "In {count:,} rows, “{name}” has a class that the model never "
                "saw. It has no effect."
            )
            notes.append(message.format(count=unseen, name=predictor.name))
    return notes


def check_units(predictors: Sequence[Predictor], variables: Sequence[Variable]) -> None:
    named = {variable.name: variable for variable in variables}
    for predictor in predictors:
        variable = named[predictor.name]
        values = variable.values[~np.isnan(variable.values)]
        unit_checks.require_same_units(predictor, variable.name, values)


def unknown_classes(source: str, classes: Sequence[str]) -> InputError:
    message = tr(
        "No value of “{source}” is a class that the model knows ({classes}). Use "
        "the class codes that the model was fitted on."
    )
    return InputError(message.format(source=source, classes=listing(classes)))
