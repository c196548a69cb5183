from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingOutputMultipleLayers,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterFolderDestination,
)

from ...core.messages import tr
from ...workflows.simulation.example_data import CATEGORICAL, write_example
from ..base import Algorithm
from ..parameters import basic
from ..run import Run


class ExampleData(Algorithm):
    ID = "exampledata"
    GROUP = "start"

    def displayName(self) -> str:
        return tr("Make example data")

    def shortHelpString(self) -> str:
        return tr(
            "Makes an invented island with five predictor rasters, and records of a frog that "
            "likes cool, wet forest. Run “Model a species” on them to try Nichecast.\n"
            "The folder also gets true_suitability.tif, from which the records were drawn. "
            "Compare your map with it, but do not use it as a predictor."
        )

    def declare(self) -> None:
        self.add(
            basic.integer("RECORDS", tr("Number of records"), 200, 1, 1_000_000),
            tr("Try a few records, and then many, to see what sample size does."),
        )
        basic.add_seed(self)
        self.add(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder")),
            tr("Where to write the records and the rasters."),
        )
        self.addOutput(QgsProcessingOutputVectorLayer("OCCURRENCES", tr("Occurrence records")))
        self.addOutput(QgsProcessingOutputMultipleLayers("PREDICTORS", tr("Predictor rasters")))
        self.addOutput(QgsProcessingOutputMultipleLayers("CATEGORICAL", tr("Categorical rasters")))
        self.addOutput(QgsProcessingOutputRasterLayer("TRUTH", tr("True suitability")))

    def execute(self, run: Run) -> dict[str, Any]:
        example = write_example(
            run.folder("OUTPUT"), run.integer("RECORDS"), run.integer("SEED"), run.progress
        )
        if project := run.context.project():
            for path in (*example.predictors, example.records):
                details = QgsProcessingContext.LayerDetails(path.stem, project)
                # From QGIS 3.32, this keeps the records from hiding under the rasters.
                details.layerSortKey = int(path == example.records)
                run.context.addLayerToLoadOnCompletion(str(path), details)
        return {
            "OCCURRENCES": str(example.records),
            "PREDICTORS": [str(path) for path in example.predictors],
            "CATEGORICAL": [str(path) for path in example.predictors if path.stem == CATEGORICAL],
            "TRUTH": str(example.truth),
        }
