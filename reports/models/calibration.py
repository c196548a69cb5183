"""The report on a calibration."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...core.invariants import required
from ...core.messages import tr
from ...core.scoring.calibration import Calibrated
from ...core.scoring.findings import Finding, calibration_finding, error_removed
from ..charts.scores import calibration_chart
from ..parts import wording
from ..parts.page import Callout, Picture, Rows, Section, render_page
from .settings import model_rows


def calibration_verdict(result: Calibrated) -> Callout:
    finding = calibration_finding(result)
    if finding is Finding.NO_BETTER_THAN_CHANCE:
        text = tr("This survey does not show that the model beats one probability for all places.")
        return Callout(text, "bad")
    if finding is Finding.SEPARATED:
        text = tr(
            "The model parts the survey's presences from its absences without error, so the "
            "survey cannot tell how steeply the probability rises. A weak penalty set the slope."
        )
        return Callout(text, "caution")
    if finding is Finding.TOO_FEW_SITES:
        return Callout(tr("The survey is so small that the probabilities are rough."), "caution")
    text = tr("The probabilities have {share:.0%} less error than one value for all places.")
    return Callout(text.format(share=error_removed(result)), "good")


def calibration_report(
    result: Calibrated, survey_name: str, notes: Sequence[str], versions: Mapping[str, str]
) -> str:
    line = required(result.model.calibration)
    basis = tr(
        "The survey has {0:,} presences and {1:,} absences. The output is the chance that a like "
        "survey finds the species at a site. It holds only if the sites were not chosen for what "
        "was known to live there."
    )
    test_error, error, flat_error = (
        f"{value:.4f}" for value in (result.test_error, result.error, result.flat_error)
    )
    intercept = f"{line.intercept:.3f}"
    rows = [
        (tr("Prediction error"), test_error, tr("The mean squared error at withheld sites.")),
        (tr("The same, in the fit"), error, tr("At the sites that set the line.")),
        (tr("The same, with no model"), flat_error, tr("With the prevalence for every site.")),
        (tr("AUC"), f"{result.auc:.3f}", tr("Calibration does not change it.")),
        (tr("Intercept"), intercept, tr("The logit of the probability at a score of 0.")),
        (tr("Slope"), f"{line.slope:.3f}", tr("Its rise with the score: ln(ratio), or the logit.")),
        (tr("p"), wording.p_value(result.p), tr("The χ² test that the slope is 0.")),
    ]
    caption = tr(
        "The share of sites with the species, among those with like probabilities, with 95% "
        "intervals. Points off the diagonal show where a straight line on the logit does not fit."
    )
    picture = Picture(calibration_chart(result.bins), tr("Calibration plot"), caption)
    facts = [(tr("Survey"), survey_name), *model_rows(result.model, versions)]
    table = Rows((tr("Score"), tr("Value"), tr("Meaning")), rows, numeric=(1,))
    sections = [
        Section(tr("Finding"), [calibration_verdict(result), basis.format(*result.sizes), *notes]),
        Section(tr("Scores"), [table, picture]),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    return render_page(result.model.name, tr("Calibration, by Nichecast"), sections)
