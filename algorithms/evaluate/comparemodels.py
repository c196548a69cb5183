from __future__ import annotations

from typing import Any

from ...core.analysis.comparison import compare, joint_predictors
from ...core.messages import tr
from ...core.tables.read_sites import check_units
from ...reports.models.comparison import comparison_basis, comparison_report, comparison_verdict
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, training
from ..run import Run


class CompareModels(Algorithm):
    ID = "comparemodels"
    GROUP = "evaluate"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Compare models")

    def shortHelpString(self) -> str:
        return tr(
            "Sets models side by side on the same samples, with a paired interval for each "
            "difference in AUC.\n"
            "If all the models were fitted on these samples, it cross-validates them on the same "
            "folds, and tests those that are nested. Otherwise it takes the samples as independent "
            "data, and scores the models as they are."
        )

    def declare(self) -> None:
        models.add_several(self)
        meaning = tr("The models' own samples, or independent ones with all their predictors.")
        training.add_for_model(self, meaning, optional=False)
        models.add_units_check(self)
        basic.add_seed(self)
        self.add(
            basic.main_layer("TABLE", tr("Scores of the models")),
            tr("A row for each model."),
        )
        self.add(
            basic.extra_layer("PAIRS", tr("Table of pairs")),
            tr("A row for each pair of models, with its difference in AUC and its nested test."),
        )
        basic.add_report(self, tr("Both tables, with the finding and a chart."))
        self.add_number_output("AUC_DIFFERENCE", tr("The second model's AUC less the first's"))
        self.add_number_output("P_VALUE", tr("p of their nested χ² test"))

    def execute(self, run: Run) -> dict[str, Any]:
        named = models.read_several(run)
        report = run.output_file("REPORT")
        table = Destination(run, "TABLE", required=True)
        pairs = Destination(run, "PAIRS")
        samples = training.read_with(run, joint_predictors(named))
        if run.flag("CHECK_UNITS"):
            for model in named.values():
                check_units(model.predictors, samples.variables)
        comparison = compare(named, samples, run.integer("SEED"), run.progress.part(0, 0.9))
        table.write_table(comparison.table())
        pairs.write_table(comparison.pair_table())
        if report:
            report.write_text(comparison_report(comparison, samples.name, run.versions), "utf-8")
        run.inform([comparison_basis(comparison)])
        run.conclude(comparison_verdict(comparison))
        difference = comparison.pairs[0].difference
        test = comparison.pairs[0].test
        return {
            "AUC_DIFFERENCE": difference and difference.value,
            "P_VALUE": test and test.p_chi_square,
        }
