from __future__ import annotations

from typing import Any

from ...core.messages import tr
from ...core.methods.selection.exploration import explore, frequency_table, knot_table
from ...core.model.design import Design
from ...reports.data.exploration import exploration_report
from ...workflows.fitting import constant_notes
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, training
from ..run import Run


class Explore(Algorithm):
    ID = "explore"
    GROUP = "prepare"
    NEEDS = ("scipy", "matplotlib", "jinja2")

    def displayName(self) -> str:
        return tr("Explore predictors")

    def shortHelpString(self) -> str:
        return tr(
            "Charts how often the species was recorded along each predictor, and how much a hinge "
            "or a threshold would explain at each place.\n"
            "Use it to see the shape of a response before you model it, and to choose the derived "
            "variables or the terms for “Select a small MaxEnt model”."
        )

    def declare(self) -> None:
        training.add(self)
        training.add_fitting(self)
        self.add(
            basic.main_file("REPORT", tr("Report"), basic.report_filter()),
            tr("The two charts for each predictor."),
        )
        basic.add_table(self, tr("The frequency of observed presence in each bin and class."))
        self.add(
            basic.extra_layer("KNOTS", tr("Table of knots")),
            tr("The variation explained by each hinge and threshold."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        report = run.main_file("REPORT")
        table = Destination(run, "TABLE")
        knots = Destination(run, "KNOTS")
        samples = training.read(run)
        design = Design.of(samples, training.is_discriminative(run, samples))
        explored = explore(design, run.progress.part(0, 0.3))
        table.write_table(frequency_table(explored))
        knots.write_table(knot_table(explored))
        text = exploration_report(design, explored, run.versions, run.progress.part(0.3, 0.95))
        report.write_text(text, "utf-8")
        run.warn(constant_notes(design.predictors, samples))
        return {}
