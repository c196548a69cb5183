from __future__ import annotations

from typing import Any

from ...core.analysis.response_curves import curve_table, response_curves
from ...core.joint.curves import joint_curve_table, joint_curves
from ...core.joint.model import JointModel
from ...core.messages import tr
from ...core.modelfile import load_any_model
from ...reports.charts.curves import curves_chart
from ...reports.charts.joint_curves import MOST_SPECIES, joint_curves_chart
from ...reports.parts.figure import chart_format
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, training
from ..run import Run


class ResponseCurves(Algorithm):
    ID = "responsecurves"
    GROUP = "evaluate"
    NEEDS = ("scipy", "matplotlib")

    def displayName(self) -> str:
        return tr("Draw response curves")

    def shortHelpString(self) -> str:
        return tr(
            "Charts how the prediction changes along each predictor. A marginal curve holds the "
            "other predictors at their typical values among the records.\n"
            "Given the samples, it also fits and draws a model of each predictor alone. The rugs "
            "show where the data lie: trust a curve only there."
        )

    def declare(self) -> None:
        models.add_input(self)
        training.add_for_model(
            self,
            tr("The samples that the model was fitted on. They add the single-predictor curves."),
        )
        self.add(
            basic.text("WANTED", tr("Species of a joint model")),
            tr(
                "Their names, parted by semicolons. By default the chart has the {count} "
                "commonest, and the table all."
            ).format(count=MOST_SPECIES),
            advanced=True,
        )
        models.add_scale(self, with_clamp=False)
        self.add(
            basic.main_file("CURVES", tr("Response curves"), basic.chart_filter()),
            tr("One PNG or SVG file, with a panel for each predictor."),
        )
        self.add(
            basic.extra_layer("TABLE", tr("Curve values")),
            tr("The numbers behind the chart, with a row for each point of each curve."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        model = load_any_model(run.input_file("MODEL"))
        output = models.read_scale(run, with_clamp=False)
        path = run.main_file("CURVES")
        table = Destination(run, "TABLE")
        kind = chart_format(path)
        if isinstance(model, JointModel):
            commonest = sorted(range(len(model.species)), key=lambda n: -model.presences[n])
            species = model.species_numbers(run.names("WANTED")) or commonest
            lines = joint_curves(model, species, run.progress.part(0, 0.4))
            path.write_bytes(joint_curves_chart(lines).render(kind))
            table.write_table(joint_curve_table(lines))
            return {}
        samples = training.read_for(run, model) if run.has("SAMPLES") else None
        curves = response_curves(model, samples, output, run.progress.part(0, 0.4))
        chart = curves_chart(model, curves, output.scale, run.progress.part(0.4, 0.7))
        path.write_bytes(chart.render(kind))
        table.write_table(curve_table(curves))
        return {}
