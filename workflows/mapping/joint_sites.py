"""Joint predictions at the rows of a table of sites."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.data.column_names import column_for
from ...core.data.predictors import Variable, encoded
from ...core.joint.model import JointModel
from ...core.joint.prediction import JointScorer, Question, answer_names
from ...core.joint.read_survey import read_signs, species_columns
from ...core.messages import SILENT, Progress, tr
from ...core.tables.table import Table
from ...geodata.source import RasterSource
from .joint import Constants, nowhere_known, signs_of_cells


class SitePredictions(NamedTuple):
    columns: dict[str, Floats]  # An entry for each site, and NaN where it lacks a predictor.
    communities: Table  # A row for each site and simulation.
    notes: list[str]


def known_signs(
    model: JointModel,
    question: Question,
    table: Table,
    constants: Constants,
    rasters: Mapping[str, tuple[RasterSource, Floats]],
) -> Indexes:
    """Return shape (sites, known). A constant comes before a raster, and a raster before a field.

    `rasters` gives, by species, a raster and its values at the sites.
    """
    signs = np.zeros((len(table), len(question.known)), np.int8)
    for place, number in enumerate(question.known):
        name = model.species[number]
        if number in constants.signs:
            signs[:, place] = constants.signs[number]
        elif name in rasters:
            source, values = rasters[name]
            signs[:, place] = signs_of_cells(values, source)
            if len(table) and not signs[:, place].any():
                raise nowhere_known(source)
        else:
            (column,) = species_columns(table.name, list(table.columns), [name])
            signs[:, place] = read_signs(table, column)
    return signs


def predict_at_sites(
    model: JointModel,
    question: Question,
    variables: Sequence[Variable],
    signs: Indexes,
    progress: Progress = SILENT,
) -> SitePredictions:
    """Answer the question, with intervals and richness, at each site that has every predictor."""
    question = replace(question, has_intervals=True, has_richness=True)
    inputs = encoded(model.predictors, variables)
    rows = np.flatnonzero(~np.isnan(list(inputs.values())).any(axis=0))
    complete = {name: values[rows] for name, values in inputs.items()}
    answer = JointScorer(model, question)(complete, signs[rows], rows, progress)
    names = answer_names(model, question)
    columns = {}
    prefixes = {"probabilities": "p_", "intervals": "p_", "richness": "", "assemblage": ""}
    for part, prefix in prefixes.items():
        for name, values in zip(names[part], getattr(answer, part)):
            columns[prefix + name] = np.full(len(signs), np.nan)
            columns[prefix + name][rows] = values
    count = question.simulations
    drawn = answer.communities.reshape(count, len(question.wanted), len(rows))
    simulations = np.tile(np.arange(count) + 1, len(rows))
    cells = {"row": (rows + 1).repeat(count), "simulation": simulations}
    for place, number in enumerate(question.wanted):
        cells[column_for(model.species[number])] = drawn[:, place].T.ravel().astype(int)
    message = tr("{count:,} rows lack a predictor, and get no prediction.")
    notes = [message.format(count=len(signs) - len(rows))] if len(rows) < len(signs) else []
    return SitePredictions(columns, Table("communities", cells), notes)
