from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFileDestination

from ...core.invariants import required
from ...core.messages import InputError, tr
from ...core.modelfile import save_model
from ...core.scoring.calibration import calibrate
from ...reports.models.calibration import calibration_report, calibration_verdict
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, occurrences, testdata
from ..run import Run


class Calibrate(Algorithm):
    ID = "calibrate"
    GROUP = "fit"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Calibrate to a probability of presence")

    def shortHelpString(self) -> str:
        return tr(
            "Uses a presence/absence survey to turn a model's suitability into the probability "
            "of finding the species. The new model ranks places just as the old one does.\n"
            "Give the survey with the model's predictor rasters, or give a samples table of the "
            "survey. Its sites may be stratified by suitability, but not picked for known records."
        )

    def declare(self) -> None:
        models.add_input(self)
        testdata.add_records(
            self, tr("Survey"), tr("Sites with a column such as “presence” of 1 and 0.")
        )
        testdata.add_predictors(self)
        occurrences.add_surveyed_absences(self)
        occurrences.add_rules(self)
        basic.add_seed(self)
        self.add(
            QgsProcessingParameterFileDestination(
                "OUTPUT", tr("Calibrated model"), models.file_filter()
            ),
            tr("Its maps and predictions are probabilities of presence."),
        )
        basic.add_report(self, tr("The calibration plot, and the prediction error."))
        basic.add_table(self, tr("The points of the calibration plot."))
        occurrences.add_ledger(self)
        self.add_number_output("PREDICTION_ERROR", tr("Prediction error"))
        self.add_number_output("INTERCEPT", tr("Intercept"))
        self.add_number_output("SLOPE", tr("Slope"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        given = testdata.given(run)
        path = run.main_file("OUTPUT")
        report = run.output_file("REPORT")
        table = Destination(run, "TABLE")
        if given == {"SAMPLES"}:
            tested = testdata.read_table(run, model)
        elif given == {occurrences.NAME, "PREDICTORS"}:
            tested = testdata.read_sites(run, model)
        else:
            raise InputError(
                tr(
                    "Give a survey with the model's rasters (OCCURRENCES, PREDICTORS), or "
                    "as a table (SAMPLES)."
                )
            )
        result = calibrate(model, tested.samples, run.integer("SEED"))
        save_model(result.model, path)
        table.write_table(result.table())
        if report:
            text = calibration_report(result, tested.samples.name, tested.notes, run.versions)
            report.write_text(text, "utf-8")
        run.warn(tested.notes)
        run.conclude(calibration_verdict(result))
        line = required(result.model.calibration)
        return {
            "PREDICTION_ERROR": result.test_error,
            "INTERCEPT": line.intercept,
            "SLOPE": line.slope,
        }
