from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessing, QgsProcessingParameterMultipleLayers

from ...core.messages import tr
from ...workflows.records.cleaning import YEAR_COLUMNS, CleaningSettings, clean_records
from ...workflows.sampling.unusual_sites import review_environment
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.records import write_beside_records
from ..layers.sinks import Destination
from ..parameters import basic, occurrences, rasters
from ..run import Run


class CleanRecords(Algorithm):
    ID = "cleanrecords"
    GROUP = "prepare"

    def displayName(self) -> str:
        return tr("Clean records")

    def shortHelpString(self) -> str:
        return tr(
            "Drops absences, fossils, living collections, rows with no species, and missing, "
            "impossible or 0, 0 coordinates. It keeps one record of a species at each place, and "
            "can also filter by coordinate uncertainty and by year.\n"
            "It also drops gross errors, such as a place outside its stated country, far out at "
            "sea or far from all other records, and lists them for review.\n"
            "It reads GBIF downloads as they come. The ledger says what became of every row."
        )

    def declare(self) -> None:
        occurrences.add_layer(self)
        occurrences.add_uncertainty(self, advanced=False)
        self.add(
            basic.raster("GRID", tr("Grid to judge uncertainty by")),
            tr(
                "A predictor raster. With neither this nor a largest uncertainty, "
                "none is too large."
            ),
        )
        self.add(
            basic.integer("MIN_YEAR", tr("First year"), None, 0, 9999),
            tr("Earlier records are dropped."),
        )
        self.add(
            basic.integer("MAX_YEAR", tr("Last year"), None, 0, 9999),
            tr("Later records are dropped."),
        )
        self.add(
            basic.flag("KEEP_UNDATED", tr("Keep records with no year"), True),
            tr("This matters only if a first or last year is set."),
            advanced=True,
        )
        self.add(
            basic.field("YEAR_FIELD", tr("Year field"), occurrences.NAME),
            tr("A column of years or dates. By default: year, eventDate or date."),
            advanced=True,
        )
        occurrences.add_species(
            self, tr("By default, all are kept, and each is cleaned on its own.")
        )
        occurrences.add_coordinates(self)
        occurrences.add_checks(self)
        self.add(
            QgsProcessingParameterMultipleLayers(
                "PREDICTORS", tr("Predictors"), QgsProcessing.SourceType.TypeRaster, optional=True
            ),
            tr("Records with an unusual value in one of these are flagged for review, and kept."),
            advanced=True,
        )
        occurrences.add_kept(self, tr("Clean records"))
        self.add(
            basic.extra_layer("REVIEW", tr("Records to review"), basic.POINTS),
            tr(
                "The flagged rows, with the reason. Where a changed sign or a swap would put one "
                "in its country, that position is proposed. It is never applied."
            ),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        settings = CleaningSettings(
            occurrences.read_rules(run),
            rasters.read_grid(run),
            first_year=run.optional_number("MIN_YEAR"),
            last_year=run.optional_number("MAX_YEAR"),
            year_field=run.text("YEAR_FIELD"),
            keep_undated=run.flag("KEEP_UNDATED"),
        )
        dated = settings.first_year is not None or settings.last_year is not None
        year_columns = (settings.year_field, *YEAR_COLUMNS) if dated else ()
        review = Destination(run, "REVIEW")
        layer = occurrences.read(run, settings.records, year_columns)
        run.progress.update(0.4)
        records = layer.records
        ledger = clean_records(records, settings)
        predictors = read_rasters(run, "PREDICTORS")
        review_environment(
            records, ledger, predictors, settings.records, run.progress.part(0.4, 0.6)
        )
        rows, table = ledger.review()
        points = records.x[rows], records.y[rows]
        write_beside_records(review, table, points, records.crs, layer, rows)
        return occurrences.write_kept(run, layer, ledger)
