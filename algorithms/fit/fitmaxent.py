from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from ...core.messages import tr
from ...core.modelfile import save_model
from ...workflows.fitting import describe_predictors, fit_model
from ..base import Algorithm
from ..parameters import models, training
from ..run import Run


class FitMaxent(Algorithm):
    GROUP = "fit"
    NEEDS = ("scipy",)

    def name(self) -> str:
        return "fitmaxent"

    def displayName(self) -> str:
        return tr("Fit a MaxEnt model")

    def shortHelpString(self) -> str:
        return tr(
            "Fits a maximum-entropy model with a lasso penalty, using the feature classes and "
            "penalties of Maxent and maxnet. It always solves to the optimum.\n"
            "The gain and AUC come from the training data, so they flatter the model. "
            "“Model a species” tests it on data that it has not seen."
        )

    def declare(self) -> None:
        training.add(self)
        training.add_maxent(self)
        models.add_output(self)
        self.addOutput(QgsProcessingOutputNumber("GAIN", tr("Regularised training gain")))
        self.addOutput(QgsProcessingOutputNumber("TRAIN_AUC", tr("Training AUC")))

    def execute(self, run: Run) -> dict[str, Any]:
        recipe, path = training.read_maxent(run).recipe(), run.main_file("MODEL")
        model, notes = fit_model(training.read(run), recipe, run.progress)
        save_model(model, path)
        assert model.training is not None
        summary = tr("Fitted on {count:,} records, with the feature classes {letters}.")
        run.inform(
            [summary.format(count=model.training.sample_size, letters=model.training.features)]
        )
        run.inform([describe_predictors(model)])
        run.warn(notes)
        return {"GAIN": model.training.regularised_gain, "TRAIN_AUC": model.training.auc}
