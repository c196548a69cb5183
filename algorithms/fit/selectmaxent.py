from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core.analysis.crossvalidation import cross_validate
from ...core.analysis.importance import contribution_measures
from ...core.invariants import required
from ...core.messages import tr
from ...core.model.design import Design
from ...core.modelfile import save_model
from ...core.tables.read_sites import check_units
from ...reports.models.formula import formula_lines
from ...reports.models.selection import selection_in_words, selection_report
from ...workflows.fitting import describe_predictors, select_model
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, selection, training
from ..run import Run


class SelectMaxent(Algorithm):
    ID = "selectmaxent"
    GROUP = "fit"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Select a small MaxEnt model")

    def shortHelpString(self) -> str:
        return tr(
            "Builds a model of a few named terms, each with a test behind it, as Halvorsen (2013) "
            "sets out. It derives variables from each predictor, selects among those, then "
            "between the predictors, and then tries interactions.\n"
            "Use it when you must explain and defend a model. The report gives the formula, the "
            "trail of tests, and a cross-validation of the whole selection."
        )

    def declare(self) -> None:
        training.add(self)
        selection.add(self)
        self.add(
            training.samples_parameter(True, "SURVEY", tr("Survey")),
            tr(
                "For the survey criteria: a table of “presence” and the predictors at independent "
                "sites. “Build samples” makes one from records and surveyed absences."
            ),
            advanced=True,
        )
        training.add_fitting(self)
        basic.add_seed(self)
        models.add_output(self)
        basic.add_report(
            self, tr("The formula, the trail, each predictor's contribution and the test scores.")
        )
        basic.add_table(self, tr("A row for every model that was tried."))
        self.add_number_output("VARIATION_EXPLAINED", tr("Variation explained (V)"))
        self.add_number_output("TRAIN_AUC", tr("Training AUC, corrected"))
        self.addOutput(QgsProcessingOutputString("TERMS", tr("The model's terms")))

    def execute(self, run: Run) -> dict[str, Any]:
        settings = selection.read(run)
        seed = run.integer("SEED")
        path = run.main_file("MODEL")
        report = run.output_file("REPORT")
        table = Destination(run, "TABLE")
        samples = training.read(run)
        survey = None
        settings = replace(settings, discriminative=training.is_discriminative(run, samples))
        if run.raw("SURVEY") is not None:
            predictors = Design.of(samples).predictors
            survey = training.read_with(run, predictors, "SURVEY")
            check_units(predictors, survey.variables)
        share = 0.2 if report else 0.95
        chosen, notes = select_model(samples, settings, seed, run.progress.part(0, share), survey)
        model = chosen.model
        save_model(model, path)
        table.write_table(chosen.table())
        run.inform([describe_predictors(model), selection_in_words(chosen), *formula_lines(model)])
        run.warn(notes)
        if report:
            validation = cross_validate(
                samples, required(model.recipe), run.progress.part(share, 0.9)
            )
            measures = contribution_measures(model, samples, seed, run.progress.part(0.9, 0.95))
            report.write_text(
                selection_report(chosen, validation, measures, notes, run.versions), "utf-8"
            )
            training.log_validation(run, validation)
        return {
            "VARIATION_EXPLAINED": chosen.variation,
            "TRAIN_AUC": required(model.training).auc,
            "TERMS": "; ".join(variable.name for variable in chosen.variables),
        }
