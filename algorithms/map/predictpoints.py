from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsProcessingParameterFeatureSink, QgsProcessingParameterFeatureSource

from ...core.messages import tr
from ...core.model.prediction import predict
from ...core.tables.read_sites import check_units, class_notes, predictor_columns, read_predictors
from ..base import Algorithm
from ..layers.sinks import Destination
from ..layers.tables import open_source, read_table
from ..parameters import basic, models
from ..run import Run


class PredictPoints(Algorithm):
    GROUP = "map"

    def name(self) -> str:
        return "predictpoints"

    def displayName(self) -> str:
        return tr("Predict at sites")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a model's prediction to each row of a layer or table that has the predictors "
            "as columns. A row that lacks a value gets a blank.\n"
            "For points with no such columns, use “Map a model” and then “Sample raster values”."
        )

    def declare(self) -> None:
        models.add_input(self)
        self.add(
            QgsProcessingParameterFeatureSource("INPUT", tr("Sites"), [basic.ANY_TABLE]),
            tr("A layer or table with a column for each of the model's predictors."),
        )
        models.add_scale(self)
        models.add_units_check(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Predictions"), basic.ANY_TABLE),
            tr("The input rows in their order, with the column “prediction”."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        model, output = models.read(run), models.read_scale(run)
        source, destination = open_source(run, "INPUT"), Destination(run, "OUTPUT", required=True)
        columns = predictor_columns(source.name, source.fields.names(), model.predictors)
        variables = read_predictors(
            read_table(source, columns, run.progress, columns), model.predictors
        )
        notes = class_notes(model.predictors_in_use, variables)
        if run.flag("CHECK_UNITS"):
            check_units(model.predictors, variables)
        values = predict(model, variables, output)
        run.progress.update(0.4)
        destination.copy_features(source, added={"prediction": values})
        if blank := int(np.isnan(values).sum()):
            notes.append(
                tr("{count:,} rows lack a predictor, and get no prediction.").format(count=blank)
            )
        run.warn(notes)
        return {}
