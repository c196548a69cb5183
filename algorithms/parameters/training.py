"""The samples that a model is fitted on, and MaxEnt's settings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Optional

from ...core import defaults
from ...core.analysis.crossvalidation import Validation
from ...core.data.predictors import Predictor
from ...core.data.samples import BACKGROUND, Samples
from ...core.messages import tr
from ...core.methods.maxent import MaxentSettings
from ...core.model.model import Model
from ...core.scoring.same_data import was_fitted_on
from ...core.tables.read_samples import named_as_in, read_samples
from ...core.tables.read_sites import class_notes
from ...core.tables.swd import join_swd
from ...core.tables.table import Table
from ...reports.models.crossvalidation import scores_in_words, verdict
from ...reports.species.effort import with_effort
from ..base import Algorithm
from ..layers.records import RecordsParameter
from ..layers.snapshots import crs_text
from ..layers.tables import open_source, read_sites_table
from ..run import Run
from . import basic


def samples_parameter(optional: bool = False, name: str = "SAMPLES", label: str = "") -> Any:
    return RecordsParameter(name, label or tr("Samples"), [basic.ANY_TABLE], optional=optional)


def add_for_model(
    algorithm: Algorithm, meaning: str, optional: bool = True, advanced: bool = False
) -> None:
    """Add samples whose predictors a model decides."""
    algorithm.add(samples_parameter(optional), meaning, advanced)
    _add_swd(algorithm)


def add_own_samples(algorithm: Algorithm) -> None:
    add_for_model(algorithm, tr("The samples that the model was fitted on."), optional=False)


def _add_swd(algorithm: Algorithm) -> None:
    algorithm.add(
        samples_parameter(optional=True, name="BACKGROUND", label=tr("SWD background")),
        tr(
            "For Maxent's pair of SWD files: the background file. Give the file of "
            "records as the samples."
        ),
        advanced=True,
    )
    if algorithm.parameterDefinition("OCCURRENCES") is None:  # That has its own SPECIES.
        algorithm.add(
            basic.text("SPECIES", tr("Species")),
            tr("Which species of an SWD file to use."),
            advanced=True,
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
    add_categorical(algorithm)
    _add_swd(algorithm)


def add_categorical(algorithm: Algorithm) -> None:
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


def add_fitting(algorithm: Algorithm) -> None:
    options = {
        "auto": tr("By the samples' roles"),
        "generative": tr("The 0s are background"),
        "discriminative": tr("The 0s are surveyed absences"),
    }
    algorithm.add(
        basic.Choice.with_keys("FITTING", tr("Fitting"), options),
        tr(
            "With surveyed absences, the model gives a probability of presence. By default that "
            "is so where every 0 has the role “absence”."
        ),
        advanced=True,
    )


def read(run: Run) -> Samples:
    return _read(run, "SAMPLES", run.names("FIELDS"), run.names("CATEGORICAL_FIELDS"))[0]


def read_for(run: Run, model: Model, name: str = "SAMPLES") -> Samples:
    return read_with_table(run, model.predictors, name, model.predictors_in_use)[0]


def read_with(run: Run, predictors: Sequence[Predictor], name: str = "SAMPLES") -> Samples:
    return read_with_table(run, predictors, name)[0]


def read_with_table(
    run: Run,
    predictors: Sequence[Predictor],
    name: str = "SAMPLES",
    in_use: Optional[Sequence[Predictor]] = None,
) -> tuple[Samples, Table, str]:
    """Read samples that have these predictors, each of its known kind, with their table and CRS."""
    names = [p.name for p in predictors]
    categorical = [p.name for p in predictors if p.is_categorical]
    samples, table, crs = _read(run, name, names, categorical)
    samples = named_as_in(predictors, samples, table)
    run.warn(class_notes(predictors if in_use is None else in_use, samples.variables))
    return samples, table, crs


def read_maxent(run: Run) -> MaxentSettings:
    return MaxentSettings(run.text("FEATURES") or defaults.FEATURES, run.number("MULTIPLIER"))


def is_discriminative(run: Run, samples: Samples) -> bool:
    fitting = basic.choice(run, "FITTING")
    if fitting == "generative" or (fitting == "auto" and not samples.is_survey):
        return False
    run.inform([tr("The 0s are taken as surveyed absences, so the fit is discriminative.")])
    return True


def warn_unless_own(run: Run, model: Model, samples: Samples) -> None:
    if not was_fitted_on(model, samples):
        message = tr(
            "The model “{name}” was fitted on other samples. The scores are those "
            "of its method on these."
        )
        run.warn([message.format(name=model.name)])


def log_validation(run: Run, validation: Validation, is_effort_known: bool = True) -> None:
    run.inform([validation.folds.description, *scores_in_words(validation)])
    message = tr("Fold {label} was not tested. {note}")
    run.warn(message.format(label=f.label, note=f.note) for f in validation.by_fold if not f.scores)
    run.conclude(with_effort(verdict(validation), is_effort_known))


def with_background(run: Run, table: Table) -> Table:
    """Join an SWD background to the table, if one is given."""
    if not run.has("BACKGROUND"):
        return table
    return join_swd(table, _table(run, "BACKGROUND", ())[0], run.text("SPECIES"))


def _read(
    run: Run, name: str, fields: Sequence[str], categorical: Sequence[str]
) -> tuple[Samples, Table, str]:
    table, crs = _table(run, name, fields)
    table = table if name == "SURVEY" else with_background(run, table)
    samples, notes = read_samples(table, fields, categorical, crs)
    run.warn(notes)
    if name != "SURVEY" and run.has("BACKGROUND"):
        samples = replace(samples, roles=frozenset([BACKGROUND]))
    return samples, table, crs


def _table(run: Run, name: str, fields: Sequence[str]) -> tuple[Table, str]:
    source = open_source(run, name)
    columns = [c for c in source.fields.names() if not c.startswith("_") or c in fields]
    numeric = {c for c in columns[1:] if c.lower() not in ("species", "role", "group", "fold")}
    return read_sites_table(source, columns, run.progress, numeric), crs_text(source.crs)
