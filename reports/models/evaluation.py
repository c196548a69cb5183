"""The report on a test against independent data."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.data.samples import ABSENCE, PSEUDO_ABSENCE
from ...core.messages import grouped, tr
from ...core.scoring.findings import Finding, evaluation_finding
from ...core.scoring.independence import Independence
from ...core.scoring.independent import SCORES, Evaluation
from ..charts.scores import calibration_chart, ratio_chart, roc_chart
from ..parts import wording
from ..parts.page import Block, Callout, Picture, Rows, Section, render_page


def evaluation_verdict(evaluation: Evaluation, independence: Independence) -> Callout:
    finding = evaluation_finding(evaluation, independence)
    if finding is Finding.NOT_INDEPENDENT:
        return Callout(_doubt(independence), "caution")
    texts = {
        Finding.NO_BETTER_THAN_CHANCE: tr(
            "These data do not show that the predictions beat chance."
        ),
        Finding.TOO_FEW_SITES: tr(
            "The predictions beat chance, but there are too few sites to be sure."
        ),
        Finding.WEAK: tr("The predictions beat chance on these data, but only weakly."),
        Finding.GOOD: tr("The predictions agree with these data."),
    }
    tones = {Finding.NO_BETTER_THAN_CHANCE: "bad", Finding.GOOD: "good"}
    return Callout(texts[finding], tones.get(finding, "caution"))


def _doubt(independence: Independence) -> str:
    return {
        Independence.SAME_RECORDS: tr(
            "These are the records that the model was fitted on, so the scores flatter it. For a "
            "fair test, give other records, or cross-validate."
        ),
        Independence.SHARED_CELLS: tr(
            "Many of these records repeat records that the model was fitted on, so the scores "
            "are too high. For a fair test, give other records, or cross-validate."
        ),
        Independence.SAME_PLACES: tr(
            "These records lie among those that the model was fitted on, so the scores may only "
            "show where people record. Test on a survey with absences, or in another area."
        ),
        Independence.UNKNOWN: tr(
            "The scores are high, but nothing shows that these data are independent of the "
            "predictions. To check that, give the model and its own samples (TRAINING), with "
            "coordinates."
        ),
    }[independence]


def _charts(evaluation: Evaluation, role: str) -> list[Block]:
    roc = roc_chart(*evaluation.roc, role)
    ratios = ratio_chart(*evaluation.predicted_to_expected, tr("Prediction"))
    caption = tr("How dense the presences are at each level of prediction. It should rise.")
    charts: list[Block] = [
        Picture(roc, tr("ROC curve"), tr("The area under this curve is the AUC.")),
        Picture(ratios, tr("P/E curve"), caption),
    ]
    if not evaluation.calibration or role != ABSENCE:
        note = tr("A calibration plot needs absences. In samples, they have the role “absence”.")
        return [*charts, note]
    caption = tr(
        "The share of sites with the species, among those with like predictions, with 95% "
        "intervals. A suitability should rise along it. Only a true probability would follow the "
        "diagonal."
    )
    calibration = calibration_chart(evaluation.calibration)
    return [*charts, Picture(calibration, tr("Calibration plot"), caption)]


def evaluation_report(
    name: str,
    evaluation: Evaluation,
    role: str,
    independence: Independence,
    threshold_source: str,
    notes: Sequence[str],
    facts: Sequence[tuple[str, str]],
) -> str:
    """`role` says what the rows without the species are: absences, or their stand-ins."""
    found, others = evaluation.sizes
    if role == ABSENCE:
        basis = tr("The test compares {found:,} presences with {others:,} absences.")
        negatives = tr("Absent")
    elif role == PSEUDO_ABSENCE:
        basis = tr(
            "The test compares {found:,} presences with {others:,} sites that are taken for "
            "absences, though no one searched them all. Pseudo-absences lie away from the "
            "records, so the scores are higher than a survey would give."
        )
        negatives = tr("Pseudo-absent")
    else:
        basis = tr(
            "The test compares {found:,} presences with {others:,} background cells. Those hold "
            "unrecorded presences, so specificity and accuracy are too low, and kappa "
            "depends on their number."
        )
        negatives = tr("Background")
    undefined = tr("It is undefined for these data.")
    rows = [wording.score_row(score, evaluation.scores.get(score), undefined) for score in SCORES]
    counts = [grouped(count, ",.0f") for count in evaluation.confusion]
    matrix = [(tr("Suitable"), counts[0], counts[2]), (tr("Unsuitable"), counts[1], counts[3])]
    cut = tr("The threshold is {value:.4g}: {source}.").format(
        value=evaluation.threshold, source=threshold_source
    )
    verdict = evaluation_verdict(evaluation, independence)
    scores = Rows((tr("Score"), tr("Value"), tr("95% interval"), tr("Meaning")), rows, (1, 2))
    confusion = Rows((tr("Predicted"), tr("Present"), negatives), matrix, numeric=(1, 2))
    sections = [
        Section(tr("Finding"), [verdict, basis.format(found=found, others=others), *notes]),
        Section(tr("Scores"), [scores]),
        Section(tr("Confusion matrix"), [cut, confusion]),
        Section(tr("Charts"), _charts(evaluation, role)),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    subtitle = tr("Test on independent data, by Nichecast")
    if independence is Independence.SAME_RECORDS:
        subtitle = tr("Scores on the training records, by Nichecast")
    return render_page(name, subtitle, sections)
