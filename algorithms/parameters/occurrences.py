"""The layer of records, and how to read it."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs

from ...core import defaults
from ...core.messages import tr
from ...workflows.rules import RecordRules
from ..base import Algorithm
from ..layers.records import RecordLayer, RecordsParameter, read_records
from ..run import Run
from . import basic

NAME = "OCCURRENCES"


def add_layer(algorithm: Algorithm) -> None:
    algorithm.add(
        RecordsParameter(NAME, tr("Occurrence records"), [basic.ANY_TABLE]),
        tr(
            "Where the species was found: points, lines or polygons, a table with "
            "coordinate columns, or a GBIF download."
        ),
    )


def add_coordinates(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.field("X_FIELD", tr("X field"), NAME),
        tr(
            "The longitude or easting of a table. By default: lon, longitude, "
            "decimalLongitude or x."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.field("Y_FIELD", tr("Y field"), NAME),
        tr("The latitude or northing of a table. By default: lat, latitude, decimalLatitude or y."),
        advanced=True,
    )
    algorithm.add(
        QgsProcessingParameterCrs("CRS", tr("CRS of the X and Y fields"), optional=True),
        tr(
            "By default, longitude and latitude mean WGS 84, and other columns mean the "
            "CRS of the rasters."
        ),
        advanced=True,
    )


def add_species_field(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.field("SPECIES_FIELD", tr("Species field"), NAME),
        tr("The column that names the species. By default: species, or scientificName."),
        advanced=True,
    )


def add_species(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.text("SPECIES", tr("Species")),
        tr(
            "Which species to use, if the layer holds several; * uses them all as one. "
            "For a layer with no species column, it is the name to give the species."
        ),
        advanced=True,
    )
    add_species_field(algorithm)


def add_rules(algorithm: Algorithm) -> None:
    add_species(algorithm)
    add_coordinates(algorithm)
    algorithm.add(
        basic.field("GROUP_FIELD", tr("Site field"), NAME),
        tr("Records with the same value count as one observation, and stay in one fold."),
        advanced=True,
    )
    algorithm.add(
        basic.number("MAX_UNCERTAINTY", tr("Largest coordinate uncertainty (m)"), None, 0, 1e8),
        tr(
            "Records whose coordinateUncertaintyInMeters is larger are dropped, and blanks "
            "stay. By default it is {cells} cell widths, and at least {least} m."
        ).format(cells=defaults.UNCERTAINTY_CELLS, least=defaults.LEAST_UNCERTAINTY_LIMIT_M),
        advanced=True,
    )


def read_rules(run: Run) -> RecordRules:
    return RecordRules(
        run.text("SPECIES_FIELD"),
        run.text("SPECIES"),
        run.text("GROUP_FIELD"),
        run.optional_number("MAX_UNCERTAINTY"),
    )


def read(run: Run, rules: RecordRules) -> RecordLayer:
    crs = run.algorithm.parameterAsCrs(run.parameters, "CRS", run.context)
    return read_records(run, NAME, rules, run.text("X_FIELD"), run.text("Y_FIELD"), crs)
