from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFeatureSink

from ...core.messages import tr
from ...workflows.sampling import build_samples
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, occurrences, rasters, sampling
from ..run import Run


class BuildSamples(Algorithm):
    GROUP = "prepare"

    def name(self) -> str:
        return "samples"

    def displayName(self) -> str:
        return tr("Build samples")

    def shortHelpString(self) -> str:
        return tr(
            "Reads the predictors at the records, and at background cells drawn from the "
            "study area. The result is an ordinary layer that you can inspect, filter and fit.\n"
            "Records in one cell count once. Records off the rasters, absences and fossils are "
            "dropped; the ledger says what became of each."
        )

    def declare(self) -> None:
        sampling.add(self)
        occurrences.add_absences(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Samples"), basic.POINTS),
            tr("A row for each record (presence 1) and each background cell (presence 0)."),
        )
        occurrences.add_ledger(self)
        self.addOutput(QgsProcessingOutputNumber("PRESENCES", tr("Records used")))

    def execute(self, run: Run) -> dict[str, Any]:
        sources = rasters.read(run)
        settings = sampling.read(run, **occurrences.read_absences(run))
        layer = occurrences.read(run, settings.records)
        tables = Destination(run, "OUTPUT", required=True), Destination(run, "LEDGER")
        result = build_samples(layer.records, sources, settings, run.progress.part(0, 0.8))
        sampling.write(run, result, layer, *tables)
        run.warn(result.notes)
        return {"PRESENCES": result.size}
