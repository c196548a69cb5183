from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core import defaults
from ...core.data.column_names import column_for, spellings
from ...core.messages import InputError, listing, tr
from ...core.stats.collinearity import ScreeningSettings, screen
from ...reports.data.screening import correlation_chart, screening_report
from ...reports.parts.figure import chart_format
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, training
from ..run import Run


class ScreenPredictors(Algorithm):
    ID = "screenpredictors"
    GROUP = "prepare"
    NEEDS = ("scipy", "matplotlib", "jinja2")

    def displayName(self) -> str:
        return tr("Screen predictors for correlation")

    def shortHelpString(self) -> str:
        return tr(
            "Finds predictors that say the same thing, by their correlation and variance "
            "inflation, and suggests a subset. Categorical predictors are always kept.\n"
            "In the modeler, feed the result “Suggested predictors” into “Predictor fields” of a "
            "fit."
        )

    def declare(self) -> None:
        training.add(self)
        self.add(
            basic.field("KEEP", tr("Always keep"), "SAMPLES", several=True),
            tr("Predictors that you know to matter. Their rivals are dropped instead."),
        )
        self.add(
            basic.number(
                "MAX_CORRELATION", tr("Largest correlation"), defaults.MOST_CORRELATION, 0, 1
            ),
            tr(
                "Of two predictors that correlate more strongly, in either direction, one is "
                "dropped."
            ),
        )
        self.add(
            basic.number("MAX_VIF", tr("Largest variance inflation"), defaults.MOST_VIF, 1, 1e6),
            tr("This catches a predictor that several others predict between them."),
            advanced=True,
        )
        self.add(
            basic.Choice(
                "CORRELATION", tr("Correlation"), {"pearson": "Pearson", "spearman": "Spearman"}
            ),
            tr("Spearman's uses ranks, so it also sees curved relations."),
            advanced=True,
        )
        self.add(
            basic.main_file("REPORT", tr("Report"), basic.report_filter()),
            tr("The advice, with a chart of the correlations."),
        )
        self.add(
            basic.extra_file("CHART", tr("Chart"), basic.chart_filter(), by_default=False),
            tr("The report's chart, as a PNG or SVG file."),
        )
        basic.add_table(
            self,
            tr("A row for each predictor: whether it is kept, why, and its variance inflation."),
        )
        self.addOutput(QgsProcessingOutputString("FIELDS", tr("Suggested predictors")))

    def execute(self, run: Run) -> dict[str, Any]:
        samples = training.read(run)
        wanted = {name.strip().casefold() for name in run.names("KEEP")}
        if unknown := wanted.difference(*(spellings(v.name) for v in samples.variables)):
            message = tr("{names} in “Always keep” (KEEP) is no predictor.")
            raise InputError(message.format(names=listing(sorted(unknown))))
        settings = ScreeningSettings(
            most_correlation=run.number("MAX_CORRELATION"),
            most_vif=run.number("MAX_VIF"),
            by_rank=basic.choice(run, "CORRELATION") == "spearman",
            keep=[v.name for v in samples.variables if spellings(v.name) & wanted],
        )
        screening = screen(samples, settings)
        run.progress.update(0.4)
        chart = correlation_chart(screening)
        report = screening_report(screening, samples, settings, chart, run.versions)
        run.main_file("REPORT").write_text(report, "utf-8")
        if path := run.output_file("CHART"):
            path.write_bytes(chart.render(chart_format(path)))
        Destination(run, "TABLE").write_table(screening.table())
        run.inform([tr("Suggested predictors: {names}.").format(names=", ".join(screening.kept))])
        return {"FIELDS": ";".join(map(column_for, screening.kept))}
