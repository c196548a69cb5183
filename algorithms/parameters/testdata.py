"""Independent sites: records or a survey with rasters, or a table that holds the predictors."""

from __future__ import annotations

from typing import Optional

from ...core.invariants import required
from ...core.messages import tr
from ...core.model.model import Model
from ...core.model.scales import Output
from ...core.tables.read_sites import check_units
from ...geodata.source import RasterSource
from ...workflows.evaluation.independent_sites import (
    SitePredictions,
    sample_map,
    sample_model,
    sample_table,
)
from ...workflows.sampling.settings import SamplingSettings
from ..base import Algorithm
from ..layers.records import RecordsParameter
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..run import Run
from . import basic, mapping, occurrences, training


def add_records(algorithm: Algorithm, label: str, meaning: str) -> None:
    algorithm.add(
        RecordsParameter(occurrences.NAME, label, [basic.ANY_TABLE], optional=True), meaning
    )


def add_predictors(algorithm: Algorithm) -> None:
    mapping.add_rasters(algorithm, optional=True)
    training.add_for_model(
        algorithm, tr("Instead of records and rasters: a table of “presence” and the predictors.")
    )


def given(run: Run) -> set[str]:
    names = ("INPUT", "PREDICTORS", "SAMPLES", occurrences.NAME)
    return {name for name in names if run.has(name)}


def read_table(
    run: Run, model: Model, output: Output = Output(), name: str = "SAMPLES"
) -> SitePredictions:
    samples, table, _ = training.read_with_table(
        run, model.predictors, name, model.predictors_in_use
    )
    if run.flag("CHECK_UNITS"):
        check_units(model.predictors, samples.variables)
    return sample_table(model, samples, table, output)


def read_sites(
    run: Run,
    model: Optional[Model],
    raster: Optional[RasterSource] = None,
    output: Output = Output(),
) -> SitePredictions:
    """Read the raster at the records' sites, or without one the model's predictors."""
    rules = occurrences.read_rules(run)
    area = read_shapes(run, "STUDY_AREA")
    absences = occurrences.read_absences(run)
    settings = SamplingSettings(rules, area, seed=run.integer("SEED"), **absences)
    layer = occurrences.read(run, rules)
    progress = run.progress.part(0, 0.7)
    if raster is None:
        model = required(model)
        sources, map_settings = mapping.read(run, model, output)
        tested = sample_model(layer.records, model, sources, settings, map_settings, progress)
    else:
        tested = sample_map(layer.records, raster, settings, progress)
    sampling = required(tested.sampling)
    crs = sampling.stack.grid.crs
    occurrences.report(run, layer, sampling.ledger, Destination(run, "LEDGER"), crs)
    return tested
