"""The samples that a model is fitted on, and MaxEnt's settings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsProcessingParameterFeatureSource

from ...core import defaults
from ...core.maxent import MaxentSettings
from ...core.messages import tr
from ...core.model import Model
from ...core.samples import Samples
from ...core.sampletable import named_as_in, read_samples
from ..base import Algorithm
from ..layers.tables import crs_text, open_source, read_table
from ..run import Run
from . import basic


def samples_parameter(optional: bool = False) -> Any:
    return QgsProcessingParameterFeatureSource(
        "SAMPLES", tr("Samples"), [basic.ANY_TABLE], optional=optional
    )


def add(algorithm: Algorithm) -> None:
    algorithm.add(
        samples_parameter(),
        tr(
            "The output of “Build samples”, or any table with a column “presence” of 1 and "
            "0 and a column for each predictor."
        ),
    )
    algorithm.add(
        basic.field("FIELDS", tr("Predictor fields"), "SAMPLES", several=True),
        tr("The columns to use. By default, all but the reserved ones, such as coordinates."),
    )
    algorithm.add(
        basic.field("CATEGORICAL_FIELDS", tr("Categorical fields"), "SAMPLES", several=True),
        tr("Columns whose numbers are class codes. Columns of words are always categorical."),
    )


def add_maxent(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.text("FEATURES", tr("Feature classes"), defaults.FEATURES),
        tr(
            "“auto” chooses by the number of records. Or give letters: l linear, q "
            "quadratic, p product, h hinge, t threshold."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.number("MULTIPLIER", tr("Regularisation multiplier"), defaults.MULTIPLIER, 0, 1e6),
        tr("It scales every penalty. Above 1, the model is simpler and its curves smoother."),
        advanced=True,
    )


def read(run: Run) -> Samples:
    return _read(run, run.names("FIELDS"), run.names("CATEGORICAL_FIELDS"))


def read_for(run: Run, model: Model) -> Samples:
    """Read the samples with a model's predictors, each of the model's kind."""
    names = [predictor.name for predictor in model.predictors]
    return _read(run, names, [p.name for p in model.predictors if p.is_categorical], model)


def read_maxent(run: Run) -> MaxentSettings:
    return MaxentSettings(run.text("FEATURES") or defaults.FEATURES, run.number("MULTIPLIER"))


def _read(
    run: Run, fields: Sequence[str], categorical: Sequence[str], model: Model | None = None
) -> Samples:
    source = open_source(run, "SAMPLES")
    columns = [
        name for name in source.fields().names() if not name.startswith("_") or name in fields
    ]
    numeric = {name for name in columns if name.lower() not in ("species", "role", "group")}
    table = read_table(source, columns, run.progress, numeric)
    samples, notes = read_samples(table, fields, categorical, crs_text(source.sourceCrs()))
    run.warn(notes)
    return samples if model is None else named_as_in(model, samples, table)
