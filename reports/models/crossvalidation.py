"""Telling of cross-validation, in a section or in a report of its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Optional, Union

from ...core import defaults
from ...core.analysis.crossvalidation import Validation
from ...core.analysis.null_models import NullTest
from ...core.data.samples import ABSENCE, BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import grouped, tr
from ...core.model.model import Model
from ...core.stats.folds import fold_title
from ..charts.scores import ratio_chart, roc_chart
from ..parts import wording
from ..parts.page import Callout, Picture, Rows, Section, render_page
from .null_models import null_verdict
from .settings import model_rows

VERDICTS = {"good": "usable", "caution": "caution", "bad": "unusable"}
_MOST_FOLD_ROWS = 60


def verdict(validation: Validation) -> Callout:
    """Say in one breath how far the map can be trusted."""
    auc, omission, size = validation.auc, validation.omission, validation.tested
    if auc is None:
        return Callout(
            tr("The model could not be tested, so nothing supports this map yet."), "bad"
        )
    if auc.low <= 0.5:
        text = tr(
            "The test does not show that this map beats chance on records that it has not "
            "seen. Do not base a decision on it."
        )
        return Callout(text, "bad")
    if validation.has_given_terms:
        text = tr(
            "The model beats chance, but its terms were fixed in advance of this test. If they "
            "came from these records, even noise would pass: test it on independent data."
        )
        return Callout(text, "caution")
    if size < defaults.FEWEST_FOR_SCORES:
        text = tr(
            "The model beats chance on records that it has not seen, but {count} records are "
            "too few to be sure. Use the map to guide surveys, not to rule places out."
        )
        return Callout(text.format(count=size), "caution")
    if auc.value < 0.7:
        text = tr(
            "The model beats chance on records that it has not seen, but only weakly. Treat "
            "the map as a rough guide."
        )
        return Callout(text, "caution")
    if omission and omission.low > 0.1 and omission.value > 0.25:
        text = tr(
            "The model ranks places well enough where it has not seen the records, but its "
            "threshold misses many of them. Trust the ranking more than the habitat area."
        )
        return Callout(text, "caution")
    if auc.value < 0.8:
        return Callout(
            tr("The model does moderately well on records that it has not seen."), "good"
        )
    return Callout(tr("The model does well on records that it has not seen."), "good")


def overall_verdict(validation: Validation, nulls: Optional[NullTest]) -> Callout:
    """Null models have little power on one patch of records, so failing them only urges caution."""
    finding = verdict(validation)
    if (
        nulls is not None
        and finding.tone == "good"
        and (tested := null_verdict(nulls)).tone == "bad"
    ):
        return Callout(tested.text, "caution")
    return finding


def scores_in_words(validation: Validation) -> list[str]:
    if validation.auc is None or validation.omission is None:
        return []
    text = tr(
        "A withheld record is rated above {other} {value:.0%} of the time (95% "
        "interval {low:.0%} to {high:.0%}). Chance is 50%."
    )
    other = {
        BACKGROUND: tr("a background cell"),
        ABSENCE: tr("an absence"),
        PSEUDO_ABSENCE: tr("a pseudo-absence"),
    }[validation.role_of_zeros]
    missed = tr("The threshold misses {value:.0%} of the withheld records.")
    return [
        text.format(other=other, **vars(validation.auc)),
        missed.format(**vars(validation.omission)),
    ]


def validation_section(validation: Validation, in_full: bool = False) -> Section:
    blocks: list[Union[str, Picture, Rows]] = [_method(validation), _scores(validation, in_full)]
    if validation.roc is not None:
        caption = tr(
            "The ROC curve of the withheld records. The area under it is the test AUC. The "
            "background holds unrecorded presences, so even a perfect model stays below 1."
        )
        if (role := validation.role_of_zeros) != BACKGROUND:
            caption = tr("The area under this curve is the AUC.")
        blocks.append(Picture(roc_chart(*validation.roc, role), tr("ROC curve"), caption))
    if in_full and validation.predicted_to_expected is not None:
        chart = ratio_chart(
            *validation.predicted_to_expected, tr("Suitability, as a percentile of the background")
        )
        caption = tr(
            "How dense the withheld records are at each level of suitability. It should rise."
        )
        blocks.append(Picture(chart, tr("P/E curve"), caption))
    return Section(tr("Evaluation"), [*blocks, *_folds(validation, in_full)])


def validation_report(model: Model, validation: Validation, versions: Mapping[str, str]) -> str:
    sections = [
        Section(tr("Finding"), [verdict(validation), " ".join(scores_in_words(validation))]),
        validation_section(validation, in_full=True),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Cross-validation, by Nichecast"), sections)


def _method(validation: Validation) -> str:
    sentences = [validation.folds.description]
    if validation.is_masked:
        sentences.append(
            tr(
                "Each in turn was withheld, with its background, and the model was "
                "fitted again. Each "
                "withheld record was ranked among its own fold's background, and "
                "the ranks were pooled."
            )
        )
    else:
        sentences.append(
            tr(
                "Each in turn was withheld, and the model was fitted again on all the background. "
                "The withheld records were ranked among that, and the ranks were pooled."
            )
        )
    if validation.folds.is_spatial is None:
        sentences.append(
            tr("Unless they are spatial, they flatter a model whose records are clustered.")
        )
    elif not validation.folds.is_spatial:
        sentences.append(
            tr("Folds that are not spatial flatter a model whose records are clustered.")
        )
    return " ".join([*sentences, tr("The intervals treat neighbouring records as one patch.")])


def _scores(validation: Validation, in_full: bool) -> Rows:
    pooled = validation.pooled
    default = (
        "omission_10" if validation.omission is pooled.get("omission_10") else "omission_minimum"
    )
    names = [n for n in wording.SCORE_ORDER if in_full or n in ("test_auc", "boyce", default)]
    why = (
        tr("It is undefined, because the withheld places were all rated alike.")
        if pooled
        else tr("No fold could be tested: see below.")
    )
    rows = [wording.score_row(name, pooled.get(name), why) for name in names]
    return Rows((tr("Score"), tr("Pooled"), tr("95% interval"), tr("Meaning")), rows, (1, 2))


def _folds(validation: Validation, in_full: bool) -> list[Union[str, Rows]]:
    names = ["test_auc", "omission_10"]
    if in_full:
        names = [
            "test_auc",
            "auc_difference",
            "gain",
            "omission_minimum",
            "omission_10",
            "boyce",
            "tss",
            "kappa",
        ]
    rows = []
    for fold in validation.by_fold[:_MOST_FOLD_ROWS]:
        few = (
            tr("Too few records to judge alone.")
            if fold.presences < defaults.FEWEST_FOR_SCORES
            else ""
        )
        note = fold.note if in_full or not fold.scores else ""
        cells = (wording.score(name, fold.scores.get(name)) for name in names)
        rows.append((fold_title(fold.label), grouped(fold.presences), *cells, note or few))
    header = (tr("Fold"), tr("Records"), *(wording.score_label(name) for name in names), tr("Note"))
    more = tr("These are the first {count} folds. The table output has them all.").format(
        count=len(rows)
    )
    return [
        Rows(header, rows, range(1, len(names) + 2)),
        *[more] * (len(validation.by_fold) > len(rows)),
    ]
