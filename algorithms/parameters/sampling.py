"""The parameters that turn records and rasters into samples, and the tables that result."""

from __future__ import annotations

from typing import Any

from ...core import defaults
from ...core.messages import tr
from ...workflows.sampling.build import Sampling
from ...workflows.sampling.settings import SamplingSettings
from ..base import Algorithm
from ..layers.rasters import read_band
from ..layers.records import RecordLayer, RecordsParameter, write_beside_records
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..run import Run
from ..styling import samples_style
from . import basic, occurrences, rasters


def add(algorithm: Algorithm) -> None:
    occurrences.add_layer(algorithm)
    rasters.add(algorithm)
    algorithm.add(
        basic.polygons("STUDY_AREA", tr("Study area")),
        tr(
            "The land that the species could have reached, and where someone might have "
            "recorded it. By default, the land within reach of the records."
        ),
    )
    occurrences.add_rules(algorithm)
    rasters.add_grid(algorithm)
    algorithm.add(
        basic.integer("BACKGROUND_SIZE", tr("Background size"), None, 0, defaults.MOST_BACKGROUND),
        tr(
            "How many cells of the study area to draw, to compare the records with. By default "
            "{count:,}, or none where absences or pseudo-absences take their place. Set it to "
            "fit only the presences of a survey."
        ).format(count=defaults.BACKGROUND_SIZE),
        advanced=True,
    )
    algorithm.add(
        basic.raster("BIAS", tr("Bias raster")),
        tr(
            "Sampling effort per area, as from “Map sampling effort”. The background is drawn in "
            "proportion to it, so that well-searched places do not pass for good habitat."
        ),
        advanced=True,
    )
    algorithm.add(
        RecordsParameter(
            "TARGET_GROUP", tr("Target-group records"), [basic.ANY_TABLE], optional=True
        ),
        tr(
            "Records of many species that are searched for in the same way as this one. Their "
            "cells become the background, which then shares the records' bias."
        ),
        advanced=True,
    )
    basic.add_seed(algorithm)


def add_effort(algorithm: Algorithm) -> None:
    efforts = {"auto": tr("From the layer's other species"), "none": tr("Do not use them")}
    algorithm.add(
        basic.Choice.with_keys("EFFORT", tr("Sampling effort"), efforts),
        tr(
            "Where the layer has enough other species in the study area, their cells become the "
            "background, so that well-searched places do not pass for good habitat. A bias "
            "raster, a target group or surveyed absences come first."
        ),
        advanced=True,
    )


def finds_effort(run: Run) -> bool:
    return basic.choice(run, "EFFORT") == "auto"


def read(run: Run, **others: Any) -> SamplingSettings:
    return SamplingSettings(
        records=occurrences.read_rules(run),
        study_area=read_shapes(run, "STUDY_AREA"),
        grid=rasters.read_grid(run),
        background_size=run.optional_integer("BACKGROUND_SIZE"),
        seed=run.integer("SEED"),
        bias=read_band(run, "BIAS"),
        target_group=occurrences.read_other(run, "TARGET_GROUP"),
        **others,
    )


def write(
    run: Run, sampling: Sampling, layer: RecordLayer, samples: Destination, ledger: Destination
) -> None:
    """Write whichever of the two tables is wanted, and log the counts."""
    table = sampling.table
    crs = sampling.stack.grid.crs
    points = table.columns["x"], table.columns["y"]
    write_beside_records(samples, table, points, crs, layer, sampling.record)
    occurrences.report(run, layer, sampling.ledger, ledger, crs)
    run.inform(sampling.log_lines())


def style(run: Run, output: str) -> None:
    if (path := run.outputs.get(output)) and run.context.willLoadLayerOnCompletion(path):
        run.styles[path] = samples_style()
