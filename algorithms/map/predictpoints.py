from __future__ import annotations

from typing import Any

from ...core.messages import tr
from ...core.tables.read_sites import predictor_columns
from ...workflows.mapping.at_sites import predict_rows
from ..base import Algorithm
from ..layers.records import RecordsParameter
from ..layers.sinks import Destination
from ..layers.tables import open_source, read_table
from ..parameters import basic, models
from ..run import Run


class PredictPoints(Algorithm):
    ID = "predictpoints"
    GROUP = "map"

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
            RecordsParameter("INPUT", tr("Sites"), [basic.ANY_TABLE]),
            tr("A layer or table with a column for each of the model's predictors."),
        )
        models.add_scale(self)
        models.add_units_check(self)
        self.add(
            basic.main_layer("OUTPUT", tr("Predictions")),
            tr("The input rows in their order, with the column “prediction”."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        output = models.read_scale(run)
        source = open_source(run, "INPUT")
        destination = Destination(run, "OUTPUT", required=True)
        columns = predictor_columns(source.name, source.fields.names(), model.predictors)
        table = read_table(source, columns, run.progress, columns)
        values, notes = predict_rows(model, table, output, checks_units=run.flag("CHECK_UNITS"))
        run.progress.update(0.4)
        destination.copy_features(source, added={"prediction": values})
        run.warn(notes)
        return {}
