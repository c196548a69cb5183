from __future__ import annotations

from typing import Any

from ...core.analysis.crossvalidation import cross_validate
from ...core.invariants import required
from ...core.messages import tr
from ...core.methods.ensemble.method import ensemble_labels, weighting_labels
from ...core.methods.ensemble.settings import EnsembleSettings
from ...core.methods.registry import describe
from ...core.modelfile import save_model
from ...reports.models.ensemble import ensemble_report
from ...workflows.fitting import describe_predictors, fit_model
from ..base import Algorithm
from ..parameters import basic, models, training
from ..run import Run


class FitEnsemble(Algorithm):
    ID = "fitensemble"
    GROUP = "fit"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Fit an ensemble (recommended)")

    def shortHelpString(self) -> str:
        return tr(
            "Fits several models and takes their mean. The default kind is the most accurate "
            "method in Nichecast, above all for species with few records.\n"
            "“Map a model” can also map the members' spread. The report "
            "cross-validates the whole ensemble."
        )

    def declare(self) -> None:
        training.add(self)
        self.add(
            basic.Choice.with_keys("KIND", tr("Kind of ensemble"), ensemble_labels()),
            tr(
                "Pairs are the “ensemble of small models” of the literature. They "
                "take some seconds."
            ),
        )
        self.add(
            basic.Choice.with_keys("WEIGHTING", tr("Weigh pairs by"), weighting_labels()),
            tr("The score of each pair, from a cross-validation inside the fit."),
            advanced=True,
        )
        training.add_fitting(self)
        basic.add_seed(self)
        models.add_output(self)
        basic.add_report(self, tr("The members, and the scores on withheld records."))
        self.add_number_output("TRAIN_AUC", tr("Training AUC"))

    def execute(self, run: Run) -> dict[str, Any]:
        kind = basic.choice(run, "KIND")
        weighting = basic.choice(run, "WEIGHTING")
        path = run.main_file("MODEL")
        report = run.output_file("REPORT")
        samples = training.read(run)
        share = 0.2 if report else 1
        settings = EnsembleSettings(kind, weighting, training.is_discriminative(run, samples))
        recipe = settings.recipe(run.integer("SEED"))
        model, notes = fit_model(samples, recipe, run.progress.part(0, share))
        save_model(model, path)
        run.inform([describe_predictors(model), describe(model).summary])
        run.warn(notes)
        if report:
            validation = cross_validate(samples, recipe, run.progress.part(share, 0.95))
            report.write_text(ensemble_report(model, validation, notes, run.versions), "utf-8")
            training.log_validation(run, validation)
        return {"TRAIN_AUC": required(model.training).auc}
