from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...core.analysis.crossvalidation import cross_validate
from ...core.messages import tr
from ...core.methods import registry
from ...core.model.replicates import with_replicates
from ...core.modelfile import save_model
from ...core.scoring.heldout import ScoringSettings
from ...reports.models.crossvalidation import validation_report
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, scoring, training
from ..run import Run


class CrossValidate(Algorithm):
    ID = "crossvalidate"
    GROUP = "evaluate"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Cross-validate a model")

    def shortHelpString(self) -> str:
        return tr(
            "Fits the model again without each fold of the samples, in just the way that it was "
            "made, and scores it on that fold.\n"
            "It uses the samples' column “fold” if they have one. Otherwise it chooses by sample "
            "size, spatially where there are coordinates, and says how."
        )

    def declare(self) -> None:
        models.add_input(self)
        training.add_own_samples(self)
        models.add_scale(self, with_clamp=False)
        scoring.add_windows(self)
        basic.add_seed(self)
        self.add(
            basic.main_layer("TABLE", tr("Cross-validation")),
            tr("The scores of each fold, and then the pooled ones with their 95% interval."),
        )
        basic.add_report(self, tr("The finding, the scores, and the ROC and P/E curves."))
        self.add(
            basic.extra_file("OUTPUT", tr("Model with fold models"), models.file_filter()),
            tr("It predicts just as the input does, and can also map their spread."),
        )
        self.add_number_output("TEST_AUC", tr("Test AUC"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        recipe = replace(registry.recipe_of(model), seed=run.integer("SEED"))
        samples = training.read_for(run, model)
        registry.require_enough_records(samples)
        training.warn_unless_own(run, model, samples)
        table = Destination(run, "TABLE", required=True)
        report = run.output_file("REPORT")
        output = run.output_file("OUTPUT")
        scale = models.read_scale(run, with_clamp=False)
        settings = ScoringSettings(scale, scoring.read_windows(run))
        validation = cross_validate(samples, recipe, run.progress.part(0, 0.9), settings)
        table.write_table(validation.table())
        if output:
            save_model(with_replicates(model, validation.models, samples), output)
        if report:
            report.write_text(validation_report(model, validation, run.versions), "utf-8")
        training.log_validation(run, validation)
        return {"TEST_AUC": validation.auc and validation.auc.value}
