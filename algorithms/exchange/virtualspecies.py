from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core import defaults
from ...core.messages import tr
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, virtual
from ..run import Run


class MakeVirtualSpecies(Algorithm):
    ID = "virtualspecies"
    GROUP = "exchange"

    def displayName(self) -> str:
        return tr("Make a virtual species")

    def shortHelpString(self) -> str:
        return tr(
            "Invents a species with known responses to your rasters, and draws records of it, with "
            "whatever sampling bias, error of position and misidentification you choose.\n"
            "Model those records and compare the map with the true one, to see what a method can "
            "do in your region."
        )

    def declare(self) -> None:
        virtual.add(self)
        self.add(
            basic.integer("RECORDS", tr("Number of records"), 50, 1, defaults.MOST_BACKGROUND),
            tr("Several may fall in one cell."),
        )
        self.add(
            basic.integer(
                "SURVEY_SITES", tr("Sites of the survey"), 500, 1, defaults.MOST_BACKGROUND
            ),
            tr("How many random cells the survey visits."),
            advanced=True,
        )
        self.add(
            basic.main_layer("OUTPUT", tr("Records"), basic.POINTS),
            tr("Each has the true suitability of its place, and says whether it is genuine."),
        )
        self.add(
            basic.extra_raster("TRUTH", tr("True suitability"), by_default=True),
            tr("From 0 to 1. Do not use it as a predictor."),
        )
        self.add(
            basic.extra_layer("SURVEY", tr("Survey"), basic.POINTS),
            tr(
                "Presences and absences with no bias or error. The suitability is the "
                "chance of a presence."
            ),
        )
        self.addOutput(QgsProcessingOutputString("RESPONSES", tr("The species' responses")))

    def execute(self, run: Run) -> dict[str, Any]:
        records = Destination(run, "OUTPUT", required=True)
        survey = Destination(run, "SURVEY")
        truth = run.output_file("TRUTH")
        species = virtual.read(run)
        crs = species.stack.grid.crs
        drawn = species.draw_records(run.integer("RECORDS"), run.progress.part(0.05, 0.5))
        records.write_table(drawn.table("genuine", crs), (drawn.x, drawn.y), crs)
        if survey.is_wanted:
            sites = species.survey(run.integer("SURVEY_SITES"), run.progress.part(0.5, 0.7))
            survey.write_table(sites.table("presence", crs), (sites.x, sites.y), crs)
        if truth:
            species.write_truth(truth, run.progress.part(0.7, 1))
        return {"RESPONSES": species.description}
