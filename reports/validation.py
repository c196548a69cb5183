"""The parts of a report that tell of cross-validation."""

from __future__ import annotations

from typing import Union

from ..core import defaults, thresholds
from ..core.messages import tr
from ..core.validation import Validation
from . import wording
from .page import Callout, Picture, Rows, Section
from .scores import roc_chart


def verdict(validation: Validation, sample_size: int) -> Callout:
    """Say in one breath how far the map can be trusted."""
    auc = validation.auc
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
    if sample_size < defaults.FEWEST_FOR_SCORES:
        text = tr(
            "The model beats chance on records that it has not seen, but {count} records are "
            "too few to be sure. Use the map to guide surveys, not to rule places out."
        )
        return Callout(text.format(count=sample_size), "caution")
    if auc.value < 0.7:
        text = tr(
            "The model beats chance on records that it has not seen, but only weakly. Treat "
            "the map as a rough guide."
        )
        return Callout(text, "caution")
    if validation.omission and validation.omission.low > 0.1 and validation.omission.value > 0.25:
        text = tr(
            "The model ranks places well enough where it has not seen the records, but its "
            "threshold misses many of them. Trust the ranking more than the habitat area."
        )
        return Callout(text, "caution")
    if auc.value < 0.8:
        return Callout(
            tr("The model predicts records that it has not seen moderately well."), "good"
        )
    return Callout(tr("The model predicts records that it has not seen well."), "good")


def scores_in_words(validation: Validation) -> list[str]:
    if validation.auc is None or validation.omission is None:
        return []
    text = tr(
        "A withheld record is rated above a background cell in its own part of the study area "
        "{value:.0%} of the time (95% interval {low:.0%} to {high:.0%}). Chance is 50%."
    )
    missed = tr("The threshold misses {value:.0%} of the withheld records.")
    return [text.format(**vars(validation.auc)), missed.format(**vars(validation.omission))]


def validation_section(validation: Validation, sample_size: int) -> Section:
    if validation.is_spatial:
        method = tr(
            "The study area was cut into {count} spatial blocks with near-equal numbers of "
            "records. Each block in turn was withheld, with its background, and the model was "
            "fitted again. Each withheld record was ranked among its own block's background, "
            "and the ranks were pooled. The intervals treat neighbouring records as one patch."
        )
    else:
        method = tr(
            "The samples have no coordinates, so they were dealt into {count} random folds. "
            "Random folds flatter a model whose records are clustered."
        )
    blocks: list[Union[str, Picture, Rows]] = [
        method.format(count=len(validation.folds)),
        _scores(validation, sample_size),
    ]
    if validation.roc is not None:
        caption = tr(
            "The ROC curve of the withheld records. The area under it is the test AUC. The "
            "background holds unrecorded presences, so even a perfect model stays below 1."
        )
        blocks.append(Picture(roc_chart(*validation.roc), tr("ROC curve"), caption))
    return Section(tr("Evaluation"), [*blocks, _folds(validation)])


def _scores(validation: Validation, sample_size: int) -> Rows:
    rule = thresholds.default_rule(sample_size)
    boyce = tr("Whether records grow denser as suitability rises: 0 is chance, and 1 is best.")
    if validation.boyce is None:
        boyce = tr("It is undefined, because the withheld places were all rated alike.")
    omission = tr(
        "The withheld records that fall below the threshold. About {share:.0%} is expected."
    )
    expected = 0.1 if rule == thresholds.TENTH_PERCENTILE else 1 / max(0.75 * sample_size + 1, 1)
    rows = [
        (
            tr("Test AUC"),
            *wording.estimate_cells(validation.auc),
            tr("0.5 is chance, and 1 is best."),
        ),
        (tr("Boyce index"), *wording.estimate_cells(validation.boyce), boyce),
        (
            tr("Omission"),
            *wording.estimate_cells(validation.omission, ".0%"),
            omission.format(share=expected),
        ),
    ]
    if validation.auc is None:
        rows = [(*row[:3], tr("No block could be tested: see below.")) for row in rows]
    return Rows((tr("Score"), tr("Pooled"), tr("95% interval"), tr("Meaning")), rows, (1, 2))


def _folds(validation: Validation) -> Rows:
    quarters = (tr("South-west"), tr("South-east"), tr("North-west"), tr("North-east"))
    rows = []
    for fold in validation.folds:
        few = (
            tr("Too few records to judge alone.")
            if fold.presences < defaults.FEWEST_FOR_SCORES
            else ""
        )
        rows.append(
            (
                quarters[fold.fold] if validation.is_spatial else str(fold.fold + 1),
                f"{fold.presences:,}",
                tr("undefined") if fold.auc is None else f"{fold.auc:.2f}",
                tr("undefined") if fold.omission is None else f"{fold.omission:.0%}",
                fold.failure or few,
            )
        )
    header = (tr("Withheld"), tr("Records"), tr("AUC"), tr("Omission"), tr("Note"))
    return Rows(header, rows, (1, 2, 3))
