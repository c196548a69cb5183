from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...core.invariants import required
from ...core.messages import tr
from ...core.modelfile import save_model
from ...workflows.fitting import describe_predictors, fit_model
from ..base import Algorithm
from ..parameters import basic, models, training
from ..run import Run


class FitMaxent(Algorithm):
    ID = "fitmaxent"
    GROUP = "fit"
    NEEDS = ("scipy",)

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
        penalties = {
            "maxent": tr("Maxent's, by feature class"),
            "se": tr("By standard error alone"),
        }
        self.add(
            basic.Choice.with_keys("PENALTY", tr("Penalty"), penalties),
            tr(
                "By standard error, the multiplier is one λ for all terms, as in Halvorsen (2013): "
                "each term's mean may miss the records' by λ standard errors."
            ),
            advanced=True,
        )
        training.add_fitting(self)
        models.add_output(self)
        self.add_number_output("GAIN", tr("Regularised training gain"))
        self.add_number_output("TRAIN_AUC", tr("Training AUC"))

    def execute(self, run: Run) -> dict[str, Any]:
        settings = training.read_maxent(run)
        path = run.main_file("MODEL")
        samples = training.read(run)
        settings = replace(
            settings,
            by_standard_error=basic.choice(run, "PENALTY") == "se",
            discriminative=training.is_discriminative(run, samples),
        )
        model, notes = fit_model(samples, settings.recipe(), run.progress)
        save_model(model, path)
        fit = required(model.training)
        summary = tr("Fitted on {count:,} records, with the feature classes {letters}.")
        run.inform([summary.format(count=fit.sample_size, letters=fit.features)])
        run.inform([describe_predictors(model)])
        run.warn(notes)
        return {"GAIN": fit.regularised_gain, "TRAIN_AUC": fit.auc}
