"""The report on a test against independent data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Union

from ...core import defaults
from ...core.data.samples import ABSENCE, PSEUDO_ABSENCE
from ...core.messages import grouped, tr
from ...core.scoring.independent import SCORES, Evaluation
from ..charts.scores import calibration_chart, ratio_chart, roc_chart
from ..parts import wording
from ..parts.page import Callout, Picture, Rows, Section, render_page


def evaluation_verdict(evaluation: Evaluation, is_training: bool = False) -> Callout:
    auc = evaluation.scores["test_auc"]
    if not auc.low > 0.5:
        return Callout(tr("These data do not show that the predictions beat chance."), "bad")
    if is_training:
        text = tr(
            "These are the records that the model was fitted on, so the scores flatter it. For a "
            "fair test, give other records, or cross-validate."
        )
        return Callout(text, "caution")
    if min(evaluation.sizes) < defaults.FEWEST_FOR_SCORES:
        return Callout(
            tr("The predictions beat chance, but there are too few sites to be sure."), "caution"
        )
    if auc.value < 0.7:
        return Callout(tr("The predictions beat chance on these data, but only weakly."), "caution")
    return Callout(tr("The predictions agree with these data."), "good")


def evaluation_report(
    name: str,
    evaluation: Evaluation,
    role: str,
    is_training: bool,
    threshold_source: str,
    notes: Sequence[str],
    facts: Sequence[tuple[str, str]],
) -> str:
    """`role` is that of the 0s."""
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
    if not is_training:
        basis += " " + tr(
            "It is an independent test only if none of them helped to make the predictions."
        )
    rows = [
        wording.score_row(n, evaluation.scores.get(n), tr("It is undefined for these data."))
        for n in SCORES
    ]
    counts = [grouped(count, ",.0f") for count in evaluation.confusion]
    matrix = [(tr("Suitable"), counts[0], counts[2]), (tr("Unsuitable"), counts[1], counts[3])]
    cut = tr("The threshold is {value:.4g}: {source}.").format(
        value=evaluation.threshold, source=threshold_source
    )
    charts: list[Union[str, Picture]] = [
        Picture(
            roc_chart(*evaluation.roc, role),
            tr("ROC curve"),
            tr("The area under this curve is the AUC."),
        ),
        Picture(
            ratio_chart(*evaluation.predicted_to_expected, tr("Prediction")),
            tr("P/E curve"),
            tr("How dense the presences are at each level of prediction. It should rise."),
        ),
    ]
    if evaluation.calibration and role == ABSENCE:
        caption = tr(
            "The share of sites with the species, among those with like "
            "predictions, with 95% intervals. "
            "A suitability should rise along it. Only a true probability would follow the diagonal."
        )
        charts.append(
            Picture(calibration_chart(evaluation.calibration), tr("Calibration plot"), caption)
        )
    else:
        charts.append(
            tr("A calibration plot needs absences. In samples, they have the role “absence”.")
        )
    sections = [
        Section(
            tr("Finding"),
            [
                evaluation_verdict(evaluation, is_training),
                basis.format(found=found, others=others),
                *notes,
            ],
        ),
        Section(
            tr("Scores"),
            [Rows((tr("Score"), tr("Value"), tr("95% interval"), tr("Meaning")), rows, (1, 2))],
        ),
        Section(
            tr("Confusion matrix"),
            [cut, Rows((tr("Predicted"), tr("Present"), negatives), matrix, (1, 2))],
        ),
        Section(tr("Charts"), charts),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    subtitle = tr("Test on independent data, by Nichecast")
    if is_training:
        subtitle = tr("Scores on the training records, by Nichecast")
    return render_page(name, subtitle, sections)
