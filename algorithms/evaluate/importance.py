from __future__ import annotations

from typing import Any

from ...core.analysis.importance import (
    contributions,
    importance_table,
    jackknife,
    permutation_importance,
)
from ...core.analysis.leading_predictors import leading_predictors
from ...core.messages import tr
from ...reports.models.importance import contribution_notes, importance_report
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, training
from ..run import Run


class Importance(Algorithm):
    ID = "importance"
    GROUP = "evaluate"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Measure predictor importance")

    def shortHelpString(self) -> str:
        return tr(
            "Measures how much a model leans on each predictor: by shuffling it, by its share of "
            "the gain, and by fitting again without it and with it alone.\n"
            "Unlike Maxent's percent contribution, none of these depends on the path of an "
            "optimiser."
        )

    def declare(self) -> None:
        models.add_input(self)
        training.add_own_samples(self)
        self.add(
            basic.flag(
                "JACKKNIFE", tr("Fit again without each predictor, and with it alone"), True
            ),
            tr("This takes most of the time: two cross-validations for each predictor."),
        )
        basic.add_seed(self)
        self.add(
            basic.main_layer("TABLE", tr("Predictor importance")),
            tr("A row for each predictor, with every measure."),
        )
        basic.add_report(self, tr("The same measures, with charts."))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        seed = run.integer("SEED")
        samples = training.read_for(run, model)
        table = Destination(run, "TABLE", required=True)
        report = run.output_file("REPORT")
        shuffled = permutation_importance(model, samples, seed, run.progress.part(0, 0.1))
        scores = {name: {"permutation": percent} for name, percent in shuffled.items()}
        for name, percent in contributions(model, samples).items():
            scores[name]["contribution"] = percent
        run.inform(contribution_notes(model))
        if run.flag("JACKKNIFE") and model.recipe is None:
            run.warn([tr("An imported model cannot be fitted again, so there is no jackknife.")])
        elif run.flag("JACKKNIFE"):
            refits = jackknife(model, samples, seed, run.progress.part(0.1, 0.95))
            for name, figures in refits.items():
                scores.setdefault(name, {}).update(figures)
        table.write_table(importance_table(scores))
        if report:
            leaders = leading_predictors(model, samples, shuffled, run.progress.part(0.95, 1))
            report.write_text(importance_report(model, scores, leaders, run.versions), "utf-8")
        return {}
