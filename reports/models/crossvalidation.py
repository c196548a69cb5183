"""The results of cross-validation, as a section or as a report of their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Optional

from ...core import defaults
from ...core.analysis.crossvalidation import Validation
from ...core.analysis.member_scores import MemberScore
from ...core.analysis.null_models import NullTest
from ...core.analysis.verdict import Reason, judge
from ...core.data.samples import ABSENCE, BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import grouped, tr
from ...core.model.model import Model
from ...core.stats.folds import fold_title
from ..charts.scores import ratio_chart, roc_chart
from ..parts import wording
from ..parts.page import Block, Callout, Picture, Rows, Section, render_page
from .null_models import TONES, null_verdict
from .settings import model_rows, tree_training_notes

_MOST_FOLD_ROWS = 60


def verdict(validation: Validation, nulls: Optional[NullTest] = None) -> Callout:
    """Say briefly how far the map can be trusted."""
    usability, reason = judge(validation, nulls)
    if nulls is not None and reason is Reason.LIKE_NULLS:
        return Callout(null_verdict(nulls).text, TONES[usability])
    texts = {
        Reason.UNTESTED: tr("The model could not be tested, so nothing supports this map yet."),
        Reason.TOO_FEW: tr(
            "With {count} records, there are too few to test the model: it may be good, or no "
            "better than chance. Let the map guide surveys. Do not base a decision on it."
        ).format(count=validation.sample_size),
        Reason.LIKE_CHANCE: tr(
            "The test does not show that this map beats chance on records that it has not "
            "seen. Do not base a decision on it."
        ),
        Reason.GIVEN_TERMS: tr(
            "The model beats chance, but its terms were fixed in advance of this test. If they "
            "came from these records, even noise would pass: test it on independent data."
        ),
        Reason.FEW_RECORDS: tr(
            "The model beats chance on records that it has not seen, but {count} records are "
            "too few to be sure. Use the map to guide surveys, not to rule places out."
        ).format(count=validation.sample_size),
        Reason.WEAK_AUC: tr(
            "The model beats chance on records that it has not seen, but only weakly. Treat "
            "the map as a rough guide."
        ),
        Reason.HIGH_OMISSION: tr(
            "The model ranks places well enough where it has not seen the records, but its "
            "threshold misses many of them. Trust the ranking more than the habitat area."
        ),
        Reason.NOT_SPATIAL: tr(
            "The scores are high, but the test did not withhold whole areas, so clustered records "
            "would pass with no niche at all. Test on spatial blocks before you rely on the map."
        ),
        Reason.MODERATE_AUC: tr("The model does moderately well on records that it has not seen."),
        Reason.GOOD_AUC: tr("The model does well on records that it has not seen."),
    }
    text = texts[reason]
    if (
        reason in (Reason.TOO_FEW, Reason.FEW_RECORDS)
        and validation.tested < validation.sample_size
    ):
        text += " " + tr("Not all of the records could be tested.")
    return Callout(text, TONES[usability])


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


def validation_section(
    validation: Validation, in_full: bool = False, members: Sequence[MemberScore] = ()
) -> Section:
    blocks: list[Block] = [_method(validation), _scores(validation, in_full)]
    if in_full:
        blocks += tree_training_notes(validation.models)
    if validation.roc is not None:
        caption = tr(
            "The ROC curve of the withheld records. The area under it is the test AUC. The "
            "background holds unrecorded presences, so even a perfect model stays below 1."
        )
        if (role := validation.role_of_zeros) != BACKGROUND:
            caption = tr("The area under this curve is the AUC.")
        blocks.append(Picture(roc_chart(*validation.roc, role, members), tr("ROC curve"), caption))
    if in_full and validation.predicted_to_expected is not None:
        axis = tr("Suitability, as a percentile of the background")
        chart = ratio_chart(*validation.predicted_to_expected, axis)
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
    if validation.is_masked:
        procedure = tr(
            "Each in turn was withheld, with its background, and the model was fitted again. Each "
            "withheld record was ranked among its own fold's background, and the ranks were pooled."
        )
    else:
        procedure = tr(
            "Each in turn was withheld, and the model was fitted again on all the background. "
            "The withheld records were ranked among that, and the ranks were pooled."
        )
    parts = [validation.folds.description, procedure]
    if not validation.folds.is_spatial:
        parts.append(tr("Folds that are not spatial flatter a model whose records are clustered."))
    return " ".join([*parts, tr("The intervals treat neighbouring records as one patch.")])


def _scores(validation: Validation, in_full: bool) -> Rows:
    pooled = validation.pooled
    main = ("test_auc", "boyce", "omission")
    names = [name for name in wording.SCORE_ORDER if in_full or name in main]
    why = tr("No fold could be tested: see below.")
    if pooled:
        why = tr("It is undefined, because the withheld places were all rated alike.")
    rows = [wording.score_row(name, pooled.get(name), why) for name in names]
    return Rows((tr("Score"), tr("Pooled"), tr("95% interval"), tr("Meaning")), rows, (1, 2))


def _folds(validation: Validation, in_full: bool) -> list[Block]:
    names = ["test_auc", "omission"]
    if in_full:
        omissions = ["omission", "omission_minimum", "omission_10"]
        names = ["test_auc", "auc_difference", "gain", *omissions, "boyce", "tss", "kappa"]
    rows = []
    for fold in validation.by_fold[:_MOST_FOLD_ROWS]:
        note = fold.note if in_full or not fold.scores else ""
        if not note and fold.presences < defaults.FEWEST_FOR_SCORES:
            note = tr("Too few records to judge alone.")
        cells = (wording.score(name, fold.scores.get(name)) for name in names)
        rows.append((fold_title(fold.label), grouped(fold.presences), *cells, note))
    header = (tr("Fold"), tr("Records"), *(wording.score_label(name) for name in names), tr("Note"))
    blocks: list[Block] = [Rows(header, rows, range(1, len(names) + 2))]
    if len(validation.by_fold) > len(rows):
        text = tr("These are the first {count} folds. The table output has them all.")
        blocks.append(text.format(count=len(rows)))
    return blocks
