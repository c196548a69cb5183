from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core import defaults
from ...core.invariants import required
from ...core.messages import InputError, tr
from ...core.methods.maxent import MaxentSettings
from ...core.methods.tuned_maxent import TuningSettings, trial_table
from ...core.modelfile import save_model
from ...reports.models.tuning import choice_in_words, tuning_report
from ...workflows.fitting import describe_predictors, tune_model
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, training
from ..run import Run


class TuneMaxent(Algorithm):
    ID = "tunemaxent"
    GROUP = "fit"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Tune a MaxEnt model")

    def shortHelpString(self) -> str:
        return tr(
            "Cross-validates every combination of feature classes and "
            "regularisation multiplier, and "
            "fits the best one. Default MaxEnt tends to overfit; tuning gives a "
            "smoother model that "
            "omits fewer new records. It seldom raises AUC.\n"
            "The test AUC comes from repeating the whole choice inside each fold, so the "
            "choosing does not inflate it."
        )

    def declare(self) -> None:
        training.add(self)
        self.add(
            basic.text("FEATURE_SETS", tr("Feature sets"), ",".join(defaults.FEATURE_SETS)),
            tr("Sets of the letters lqpht, parted by commas."),
        )
        self.add(
            basic.text(
                "MULTIPLIERS", tr("Multipliers"), ",".join(f"{m:g}" for m in defaults.MULTIPLIERS)
            ),
            tr("Regularisation multipliers with decimal points, parted by commas."),
        )
        criteria = {
            "omission": tr("Omission and overfitting, then AUC (omission)"),
            "aicc": tr("AICc (aicc)"),
            "auc": tr("Test AUC (auc)"),
            "boyce": tr("Boyce index (boyce)"),
        }
        self.add(
            basic.Choice("CRITERION", tr("Criterion"), criteria),
            tr("The default is the rule of Radosavljevic and Anderson (2014)."),
        )
        basic.add_seed(self)
        models.add_output(self)
        basic.add_report(
            self, tr("The choice, its honest score, and charts against the multiplier.")
        )
        basic.add_table(
            self, tr("A row for each setting, with its scores or the reason that it has none.")
        )
        self.add_number_output("TEST_AUC", tr("Test AUC"))
        self.addOutput(QgsProcessingOutputString("FEATURES", tr("Chosen feature classes")))
        self.add_number_output("MULTIPLIER", tr("Chosen multiplier"))

    def execute(self, run: Run) -> dict[str, Any]:
        try:
            multipliers = [float(text) for text in run.items("MULTIPLIERS")]
        except ValueError:
            raise InputError(
                tr("“Multipliers” (MULTIPLIERS) must be numbers, as in 0.5,1,2.")
            ) from None
        sets = [text.lower() for text in run.items("FEATURE_SETS")]
        settings = TuningSettings(sets, multipliers, basic.choice(run, "CRITERION"))
        path = run.main_file("MODEL")
        report = run.output_file("REPORT")
        table = Destination(run, "TABLE")
        tuned = tune_model(
            training.read(run), settings, run.integer("SEED"), run.progress.part(0, 0.95)
        )
        model = tuned.model
        auc = tuned.validation.auc
        winner = MaxentSettings(**required(model.chosen_recipe).settings)
        save_model(model, path)
        table.write_table(trial_table(tuned.trials, winner))
        if report:
            report.write_text(
                tuning_report(model, tuned.trials, tuned.validation, run.versions), "utf-8"
            )
        run.inform([describe_predictors(model), choice_in_words(model)])
        training.log_validation(run, tuned.validation)
        run.warn(tuned.notes)
        return {
            "TEST_AUC": auc and auc.value,
            "FEATURES": winner.features,
            "MULTIPLIER": winner.multiplier,
        }
