"""The parameters that turn records and rasters into samples, and the tables that result."""

from __future__ import annotations

from ...core import defaults
from ...core.messages import tr
from ...workflows.sampling import Sampling, SamplingSettings
from ..base import Algorithm
from ..layers.records import RecordLayer, write_beside_records
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..run import Run
from . import basic, occurrences, rasters


def add(algorithm: Algorithm) -> None:
    occurrences.add_layer(algorithm)
    rasters.add(algorithm)
    algorithm.add(
        basic.polygons("STUDY_AREA", tr("Study area")),
        tr(
            "The land that the species could have reached, and where someone might have "
            "recorded it. By default, the records' bounding box with a margin."
        ),
    )
    occurrences.add_rules(algorithm)
    rasters.add_grid(algorithm)
    algorithm.add(
        basic.integer(
            "BACKGROUND_SIZE",
            tr("Background size"),
            defaults.BACKGROUND_SIZE,
            1,
            defaults.MOST_BACKGROUND,
        ),
        tr("How many cells of the study area to draw, to compare the records with."),
        advanced=True,
    )
    basic.add_seed(algorithm)


def add_ledger(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.extra_layer("LEDGER", tr("Ledger of records"), basic.POINTS),
        tr("Every input row, as used, merged or dropped, with the reason."),
    )


def read(run: Run) -> SamplingSettings:
    return SamplingSettings(
        occurrences.read_rules(run),
        read_shapes(run, "STUDY_AREA"),
        rasters.read_grid(run),
        run.integer("BACKGROUND_SIZE"),
        run.integer("SEED"),
    )


def write(
    run: Run, sampling: Sampling, layer: RecordLayer, samples: Destination, ledger: Destination
) -> None:
    """Write whichever of the two tables is wanted, and log the counts."""
    table, crs = sampling.table, sampling.stack.grid.crs
    write_beside_records(
        samples, table, (table.columns["x"], table.columns["y"]), crs, layer, sampling.record
    )
    layer.write_ledger(ledger, sampling.ledger, crs)
    run.inform(sampling.log_lines())
