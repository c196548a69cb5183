"""The report of a fit that was cross-validated: an ensemble, a forest or boosted trees."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Optional

from ...core.analysis.crossvalidation import Validation
from ...core.analysis.member_scores import MemberScore
from ...core.analysis.response_curves import Curve
from ...core.messages import SILENT, Progress, tr
from ...core.methods.registry import describe
from ...core.model.model import Model
from ...core.stats.intervals import Estimate
from ..charts.curves import curves_chart
from ..parts import wording
from ..parts.page import Block, Picture, Rows, Section, render_page
from .crossvalidation import scores_in_words, validation_section, verdict
from .settings import model_rows

_MOST_ROWS = 30


def fit_report(
    subtitle: str,
    model: Model,
    validation: Validation,
    *,
    members: Sequence[MemberScore],
    curves: Sequence[Curve],
    notes: Sequence[str],
    versions: Mapping[str, str],
    progress: Progress = SILENT,
) -> str:
    finding: list[Block] = [verdict(validation), " ".join(scores_in_words(validation)), *notes]
    summary = describe(model).summary
    if members:
        method = Section(tr("Members"), [summary, *_member_scores(validation, members)])
    elif len(model.members) > 1 and model.term_count is not None:
        method = Section(tr("Members"), [summary, *_members(model)])
    else:
        method = Section(tr("Method"), [summary or describe(model).title])
    caption = tr(
        "Each curve varies one predictor, with the others at their mean among the records, or "
        "their commonest class. Trust a curve only where the rugs show data."
    )
    chart = curves_chart(model, curves, progress=progress, members=members)
    sections = [
        Section(tr("Finding"), finding),
        method,
        validation_section(validation, members=members),
        Section(tr("Response curves"), [Picture(chart, tr("Response curves"), caption)]),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    progress.check()
    return render_page(model.name, subtitle, sections)


def _member_scores(validation: Validation, members: Sequence[MemberScore]) -> list[Block]:
    rows = [_score_row(member.label, member.weight, member.auc) for member in members]
    rows.append(_score_row(tr("Ensemble"), 1, validation.auc))
    header = tr("Member"), tr("Weight"), tr("Test AUC"), tr("95% interval")
    text = tr(
        "All were scored on the same folds. The weights do not come from these scores, so the "
        "test of the ensemble is fair. A small lead of one member is often luck."
    )
    if validation.auc and not all(member.auc for member in members):
        text += " " + tr("A member has no score if some folds had too few records for it.")
    return [Rows(header, rows, (1, 2, 3)), text]


def _score_row(label: str, weight: float, auc: Optional[Estimate]) -> tuple[str, ...]:
    scores = (f"{auc.value:.3f}", wording.interval(auc, "{:.3f}")) if auc else ("–", "–")
    return label, f"{weight:.0%}", *scores


def _members(model: Model) -> list[Block]:
    total = sum(member.weight for member in model.members)
    rows = []
    for member in sorted(model.members, key=lambda member: -member.weight)[:_MOST_ROWS]:
        alone = model.of_member(member)
        names = ", ".join(predictor.name for predictor in alone.predictors_in_use)
        rows.append((names or "–", str(alone.term_count), f"{member.weight / total:.1%}"))
    blocks: list[Block] = [Rows((tr("Predictors in use"), tr("Terms"), tr("Weight")), rows, (1, 2))]
    if len(model.members) > len(rows):
        blocks.append(tr("These are the {count} heaviest members.").format(count=len(rows)))
    return blocks
