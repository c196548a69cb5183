from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core.messages import tr
from ...workflows.sampling.build import build_samples
from ...workflows.sampling.community_table import build_community
from ...workflows.sampling.habitat_limits import habitat_limits
from ..base import Algorithm
from ..layers.shapes import write_footprint, write_kinds
from ..layers.sinks import Destination
from ..parameters import basic, occurrences, rasters, sampling
from ..run import Run


class BuildSamples(Algorithm):
    ID = "samples"
    GROUP = "prepare"

    def displayName(self) -> str:
        return tr("Build samples")

    def shortHelpString(self) -> str:
        return tr(
            "Reads the predictors at the records, and at background cells drawn from the "
            "study area. The result is an ordinary layer that you can inspect, filter and fit.\n"
            "Records in one cell count once. Records off the rasters and fossils are dropped; "
            "the ledger says what became of each. A survey's absences replace the background."
        )

    def declare(self) -> None:
        sampling.add(self)
        sampling.add_effort(self)
        occurrences.add_absences(self)
        self.add(
            basic.flag("COMMUNITY", tr("A row for each site and a column for each species"), False),
            tr(
                "For a joint model, from a list of sites and species. A site is its “Site field”, "
                "or else its coordinates. A species is present if any visit found it. A row with "
                "no species marks a site where nothing was found."
            ),
            advanced=True,
        )
        self.add(
            basic.main_layer("OUTPUT", tr("Samples"), basic.POINTS),
            tr("A row for each record (presence 1) and each background cell (presence 0)."),
        )
        occurrences.add_ledger(self)
        self.add(
            basic.extra_layer("AREA_USED", tr("Study area used"), basic.POLYGONS),
            tr("The given or default study area. Give it to “Map a model” as the area to map."),
        )
        self.add(
            basic.extra_layer("REACH", tr("Land within reach"), basic.POLYGONS),
            tr(
                "Where suitable land counts as habitat. Give it to “Map a model”. It is empty "
                "if all of the study area counts."
            ),
        )
        self.add_number_output("PRESENCES", tr("Records used"))
        self.addOutput(QgsProcessingOutputString("SPECIES_FIELDS", tr("A community's species")))
        self.addOutput(QgsProcessingOutputString("FIELDS", tr("A community's predictors")))

    def execute(self, run: Run) -> dict[str, Any]:
        sources = rasters.read(run)
        settings = sampling.read(run, **occurrences.read_absences(run))
        layer = occurrences.read(run, settings.records)
        output = Destination(run, "OUTPUT", required=True)
        ledger = Destination(run, "LEDGER")
        area = Destination(run, "AREA_USED")
        reach = Destination(run, "REACH")
        if run.flag("COMMUNITY"):
            made = build_community(layer.records, sources, settings, run.progress.part(0, 0.8))
            points = made.table.columns["x"], made.table.columns["y"]
            output.write_table(made.table, points, made.crs)
            occurrences.report(run, layer, made.ledger, ledger, made.crs)
            message = tr("The table has {sites:,} sites and {species:,} species.")
            run.inform([message.format(sites=len(made.table), species=len(made.species_columns))])
            run.warn(made.notes)
            return {
                "PRESENCES": made.presences,
                "SPECIES_FIELDS": ";".join(made.species_columns),
                "FIELDS": ";".join(made.predictor_columns),
            }
        if sampling.finds_effort(run):
            settings = settings.with_effort_from(layer.records, sources)
        result = build_samples(layer.records, sources, settings, run.progress.part(0, 0.8))
        sampling.write(run, result, layer, output, ledger)
        if area.is_wanted and result.stack.footprint:
            write_footprint(area, result.stack.footprint, result.stack.grid.crs)
        if reach.is_wanted:
            limits = habitat_limits(result, False, run.progress.unreported)
            write_kinds(reach, limits, result.stack.grid.crs)
        sampling.style(run, "OUTPUT")
        run.warn(result.notes)
        return {"PRESENCES": result.size}
