"""The layer of records, and how to read it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessing,
    QgsProcessingParameterCrs,
)

from ...core import defaults
from ...core.messages import tr
from ...geodata.vectors import world
from ...workflows.records import checks
from ...workflows.records.filters import RecordRules, crowded_places, missing_uncertainty_notes
from ...workflows.records.ledger import Ledger
from ...workflows.records.reading import Coordinates
from ...workflows.records.records import Records
from ..base import Algorithm
from ..layers.records import RecordLayer, RecordsParameter, read_records
from ..layers.sinks import Destination
from ..layers.snapshots import crs_text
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


def add_species(algorithm: Algorithm, several: str) -> None:
    """`several` says what happens to a layer of several species when none is named."""
    meaning = tr("Which species to use, if the layer holds several; * uses them all as one.")
    algorithm.add(basic.text("SPECIES", tr("Species")), f"{meaning} {several}", advanced=True)
    algorithm.add(
        basic.field("SPECIES_FIELD", tr("Species field"), NAME),
        tr("The column that names the species. By default: species, or scientificName."),
        advanced=True,
    )
    algorithm.add(
        basic.field("STATUS_FIELD", tr("Presence field"), NAME),
        tr(
            "The column that says present or absent, or 1 or 0. By default: presence, "
            "occurrenceStatus or the like."
        ),
        advanced=True,
    )


def add_uncertainty(algorithm: Algorithm, advanced: bool = True) -> None:
    algorithm.add(
        basic.number("MAX_UNCERTAINTY", tr("Largest coordinate uncertainty (m)"), None, 0, 1e8),
        tr(
            "Records whose coordinateUncertaintyInMeters is larger are dropped, and blanks stay. "
            "By default it is {cells} cells of the grid, if there is one, and at least {least} m."
        ).format(cells=defaults.UNCERTAINTY_CELLS, least=defaults.LEAST_UNCERTAINTY_LIMIT_M),
        advanced=advanced,
    )


def add_keep_strays(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.flag("KEEP_STRAYS", tr("Keep strays and other likely errors"), False),
        tr(
            "Switches off the checks of “Clean records” for gross errors, such as a place outside "
            "its stated country. Tick it if you have reviewed the flagged rows, and they are right."
        ),
        advanced=True,
    )


def add_checks(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.text("CHECKS", tr("Checks"), ",".join(checks.ALL)),
        tr(
            "Which gross errors to look for, separated by commas, or “none”. country: outside "
            "its stated country. zero, equal: one coordinate is 0, or both are the same. "
            "centroid: at a country's centre. sea: far out at sea for a land species, or the "
            "reverse. strays: far from all other records. environment: an unusual value of a "
            "predictor, which is flagged but kept."
        ),
        advanced=True,
    )


def read_checks(run: Run) -> checks.Checks:
    if run.algorithm.parameterDefinition("CHECKS") is not None:
        names = checks.checks_named(run.items("CHECKS"))
    else:
        names = () if run.flag("KEEP_STRAYS") else checks.ALL
    path = Path(QgsApplication.pkgDataPath(), world.FILE)
    return checks.Checks(names, world.read_world(str(path)) if names and path.is_file() else None)


def add_rules(algorithm: Algorithm) -> None:
    add_species(
        algorithm, tr("For a layer with no species column, it is the name to give the species.")
    )
    add_coordinates(algorithm)
    algorithm.add(
        basic.field("GROUP_FIELD", tr("Site field"), NAME),
        tr("Records with the same value count as one observation, and stay in one fold."),
        advanced=True,
    )
    add_uncertainty(algorithm)
    add_keep_strays(algorithm)


def add_surveyed_absences(algorithm: Algorithm) -> None:
    algorithm.add(
        RecordsParameter("ABSENCES", tr("Surveyed absences"), [basic.ANY_TABLE], optional=True),
        tr(
            "Where the species was looked for and not found. If the layer has a column such "
            "as presence or occurrenceStatus, only its absences are used, so one survey can "
            "be given both here and as the records."
        ),
        advanced=True,
    )


def add_absences(algorithm: Algorithm) -> None:
    add_surveyed_absences(algorithm)
    algorithm.add(
        basic.number(
            "PSEUDO_ABSENCE_KM", tr("Pseudo-absences: least distance (km)"), None, 0, 20_000
        ),
        tr(
            "Draw pseudo-absences further than this from any record. If only their "
            "number is set, it is {km:g} km."
        ).format(km=defaults.PSEUDO_ABSENCE_KM),
        advanced=True,
    )
    algorithm.add(
        basic.integer(
            "PSEUDO_ABSENCES", tr("Pseudo-absences: number"), None, 0, defaults.MOST_BACKGROUND
        ),
        tr("If only their distance is set, there are as many as records."),
        advanced=True,
    )


def read_absences(run: Run) -> dict[str, Any]:
    """Return the fields of `SamplingSettings` that say which absences there are."""
    if run.algorithm.parameterDefinition("PSEUDO_ABSENCES") is None:
        return {"absences": read_other(run, "ABSENCES")}
    return {
        "absences": read_other(run, "ABSENCES"),
        "pseudo_absence_km": run.optional_number("PSEUDO_ABSENCE_KM"),
        "pseudo_absences": run.optional_integer("PSEUDO_ABSENCES"),
    }


def add_kept(algorithm: Algorithm, label: str) -> None:
    """Add the outputs of a tool that keeps some of the records."""
    algorithm.add(
        basic.main_layer("OUTPUT", label, QgsProcessing.SourceType.TypeVectorAnyGeometry),
        tr("The records that are kept, with their own columns. A table's rows become points."),
    )
    add_ledger(algorithm)
    algorithm.add_number_output("KEPT", tr("Records kept"))


def add_ledger(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.extra_layer("LEDGER", tr("Ledger of records"), basic.POINTS),
        tr("Every input row, as used, merged or dropped, with the reason."),
    )


def read_rules(run: Run) -> RecordRules:
    """Read those of the rules that this algorithm has."""
    has = {parameter.name() for parameter in run.algorithm.parameterDefinitions()}
    fields = ("SPECIES_FIELD", "SPECIES", "GROUP_FIELD", "STATUS_FIELD")
    species_field, species, group, status = (run.text(n) if n in has else "" for n in fields)
    limit = run.optional_number("MAX_UNCERTAINTY") if "MAX_UNCERTAINTY" in has else None
    return RecordRules(species_field, species, group, limit, status, checks=read_checks(run))


def read(run: Run, rules: RecordRules, extra_columns: Sequence[str] = ()) -> RecordLayer:
    layer = read_records(run, NAME, rules, _coordinates(run), extra_columns)
    run.warn(missing_uncertainty_notes(layer.records, rules))
    return layer


def read_other(run: Run, name: str) -> Optional[Records]:
    """Read a second layer of sites. It shares the coordinate settings if it has those fields."""
    if not run.has(name):
        return None
    return read_records(run, name, read_rules(run), _coordinates(run), borrowed=True).records


def report(
    run: Run, layer: RecordLayer, ledger: Ledger, destination: Destination, crs: str = ""
) -> None:
    """Log what became of the records, and write the ledger if it is wanted."""
    if removed := ledger.summary():
        run.inform([tr("Rows merged or dropped: {reasons}.").format(reasons=removed)])
    run.inform(crowded_places(layer.records, ledger))
    layer.write_ledger(destination, ledger, crs)


def write_kept(run: Run, layer: RecordLayer, ledger: checks.CheckedLedger) -> dict[str, Any]:
    run.warn(ledger.check_notes(layer.records.name))
    kept = int(ledger.used.sum())
    layer.write_rows(Destination(run, "OUTPUT", required=True), ledger.used)
    report(run, layer, ledger, Destination(run, "LEDGER"))
    message = tr("{kept:,} of {total:,} records are kept.")
    log = run.inform if kept else run.warn
    log([message.format(kept=kept, total=len(layer.records))])
    return {"KEPT": kept}


def _coordinates(run: Run) -> Coordinates:
    crs = run.raw("CRS") or QgsCoordinateReferenceSystem()
    return Coordinates(run.text("X_FIELD"), run.text("Y_FIELD"), crs_text(crs))
