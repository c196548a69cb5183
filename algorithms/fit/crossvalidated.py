"""What the tools share that fit one method, and cross-validate it for their report."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...core.analysis.crossvalidation import cross_validate
from ...core.analysis.member_scores import member_scores
from ...core.analysis.response_curves import response_curves
from ...core.invariants import required
from ...core.messages import tr
from ...core.methods.method import Settings
from ...core.methods.registry import describe
from ...core.modelfile import save_model
from ...reports.models.fitted import fit_report
from ...workflows.fitting import describe_predictors, fit_model
from ..base import Algorithm
from ..parameters import basic, models, training
from ..run import Run


class CrossValidatedFit(Algorithm):
    GROUP = "fit"
    NEEDS = ("scipy",)

    def declare_settings(self) -> None:
        raise NotImplementedError

    def read_settings(self, run: Run) -> Settings:
        raise NotImplementedError

    def report_subtitle(self) -> str:
        raise NotImplementedError

    def declare(self) -> None:
        training.add(self)
        self.declare_settings()
        training.add_fitting(self)
        basic.add_seed(self)
        models.add_output(self)
        basic.add_report(self, tr("The scores on withheld records, and the response curves."))
        self.add_number_output("TRAIN_AUC", tr("Training AUC"))
        self.add_number_output("TEST_AUC", tr("Test AUC, if there is a report"))

    def execute(self, run: Run) -> dict[str, Any]:
        settings: Any = self.read_settings(run)
        path = run.main_file("MODEL")
        report = run.output_file("REPORT")
        samples = training.read(run)
        settings = replace(settings, discriminative=training.is_discriminative(run, samples))
        recipe = settings.recipe(run.integer("SEED"))
        model, notes = fit_model(samples, recipe, run.progress.part(0, 0.2 if report else 1))
        save_model(model, path)
        run.inform([describe_predictors(model), describe(model).summary])
        run.warn(notes)
        values = {"TRAIN_AUC": required(model.training).auc, "TEST_AUC": None}
        if not report:
            return values
        validation = cross_validate(samples, recipe, run.progress.part(0.2, 0.75))
        text = fit_report(
            self.report_subtitle(),
            model,
            validation,
            members=member_scores(model, samples, validation, run.progress.part(0.75, 0.8)),
            curves=response_curves(model, progress=run.progress.unreported),
            notes=notes,
            versions=run.versions,
            progress=run.progress.part(0.8, 0.95),
        )
        report.write_text(text, "utf-8")
        training.log_validation(run, validation)
        return {**values, "TEST_AUC": validation.auc and validation.auc.value}
