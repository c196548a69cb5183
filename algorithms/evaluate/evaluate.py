from __future__ import annotations

from typing import Any, Optional, Union

from ...core.data.samples import Samples
from ...core.invariants import required
from ...core.messages import InputError, tr
from ...core.model.model import Model
from ...core.model.scales import Output
from ...core.scoring.independence import independence_of
from ...core.scoring.independent import SCORES
from ...reports.models.evaluation import evaluation_report, evaluation_verdict
from ...reports.models.settings import model_rows
from ...reports.parts import wording
from ...workflows.evaluation.independent_sites import (
    SitePredictions,
    score_sites,
    threshold_by_rule,
    with_background,
)
from ...workflows.mapping.threshold import scale_of_map
from ..base import Algorithm
from ..layers.rasters import read_band
from ..layers.sinks import Destination
from ..parameters import basic, models, occurrences, scoring, testdata, training
from ..run import Run


class Evaluate(Algorithm):
    ID = "evaluate"
    GROUP = "evaluate"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Test on independent data")

    def shortHelpString(self) -> str:
        return tr(
            "Scores predictions against records or a presence/absence survey that played no part "
            "in them.\n"
            "Give the test records with any suitability raster, or with a model and its predictor "
            "rasters. Or give a model and a samples table that already holds the predictors."
        )

    def declare(self) -> None:
        testdata.add_records(
            self,
            tr("Test records or survey"),
            tr("Independent presences, or a survey with a column such as “presence” of 1 and 0."),
        )
        self.add(
            basic.raster("INPUT", tr("Suitability map")),
            tr("Any raster in which higher means more suitable."),
        )
        models.add_input(self, optional=True)
        testdata.add_predictors(self)
        self.add(
            training.samples_parameter(True, "TRAINING", tr("The model's own samples")),
            tr(
                "The samples that the model was fitted on. They show whether the test is "
                "independent, which a good finding needs."
            ),
        )
        self.add(
            training.samples_parameter(True, "LANDSCAPE", tr("Background for the Boyce index")),
            tr(
                "With a model: samples whose background cells show which conditions are "
                "available. The Boyce index needs them if the 0s of SAMPLES are pseudo-absences."
            ),
            advanced=True,
        )
        more = {"max_test_tss": tr("maximum test TSS"), "max_test_kappa": tr("maximum test kappa")}
        scoring.add_threshold(
            self,
            tr(
                "By default, the model's own threshold, or without a model the maximum test TSS. "
                "Under a test rule, each fifth of the sites is judged at the threshold of the "
                "other four."
            ),
            more,
        )
        occurrences.add_absences(self)
        self.add(
            basic.polygons("STUDY_AREA", tr("Study area")),
            tr(
                "Where to test. By default, the whole map, or for predictors a box "
                "around the records."
            ),
            advanced=True,
        )
        occurrences.add_rules(self)
        models.add_scale(self)
        scoring.add_windows(self)
        basic.add_seed(self)
        self.add(
            basic.main_layer("TABLE", tr("Scores")),
            tr("Each score with its 95% interval, the threshold and the confusion matrix."),
        )
        basic.add_report(
            self, tr("The scores, with the ROC and P/E curves. A survey adds a calibration plot.")
        )
        occurrences.add_ledger(self)
        for name in SCORES:
            self.add_number_output(name.upper(), wording.score_label(name))
        self.add_number_output("THRESHOLD", tr("Threshold"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run) if run.has("MODEL") else None
        table = Destination(run, "TABLE", required=True)
        report = run.output_file("REPORT")
        name, tested, output = _read(run, model)
        if run.has("LANDSCAPE"):
            if model is None:
                raise InputError(tr("Background samples (LANDSCAPE) need a model (MODEL)."))
            tested = with_background(tested, testdata.read_table(run, model, output, "LANDSCAPE"))
        samples = tested.samples
        independence = independence_of(samples, model, _read_training(run, model))
        threshold: Union[float, str, None] = run.optional_number("VALUE")
        source = tr("the given value")
        if threshold is None:
            threshold, source = threshold_by_rule(scoring.read_rule(run), model, output)
        windows = scoring.read_windows(run)
        seed = run.integer("SEED")
        result = score_sites(tested, threshold, windows, seed, run.progress)
        table.write_table(result.table())
        notes = tested.notes
        if report:
            facts = [(tr("Test data"), samples.name)]
            if model:
                facts += model_rows(model, run.versions)
            else:
                facts.append((tr("Versions"), wording.versions(run.versions)))
            role = samples.role_of_zeros
            page = evaluation_report(name, result, role, independence, source, notes, facts)
            report.write_text(page, "utf-8")
        run.warn(notes)
        run.conclude(evaluation_verdict(result, independence))
        scores = {n.upper(): result.scores[n].value if n in result.scores else None for n in SCORES}
        return {**scores, "THRESHOLD": result.threshold}


def _read_training(run: Run, model: Optional[Model]) -> Optional[Samples]:
    if not run.has("TRAINING"):
        return None
    if model is None or run.has("INPUT"):
        message = tr(
            "The model's own samples (TRAINING) need the model (MODEL) with its rasters "
            "(PREDICTORS) or with test samples (SAMPLES), instead of a map."
        )
        raise InputError(message)
    return training.read_with_table(run, model.predictors, "TRAINING")[0]


def _read(run: Run, model: Optional[Model]) -> tuple[str, SitePredictions, Output]:
    """Return what is being tested, its predictions at the test sites, and their scale."""
    raster = read_band(run, "INPUT")
    output = models.read_scale(run)
    given = testdata.given(run)
    if model and given == {"SAMPLES"}:
        return model.name, testdata.read_table(run, model, output), output
    has_predictors = model and given == {occurrences.NAME, "PREDICTORS"}
    if given != {occurrences.NAME, "INPUT"} and not has_predictors:
        raise InputError(
            tr(
                "Give one of these: test records (OCCURRENCES) with a map (INPUT); test records "
                "with a model and its rasters (MODEL, PREDICTORS); or a model with samples (MODEL, "
                "SAMPLES)."
            )
        )
    if raster and model:
        output = scale_of_map(raster, model)
    named = required(raster or model)
    return named.name, testdata.read_sites(run, model, raster, output), output
