"""Telling of an ensemble."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...core.analysis.crossvalidation import Validation
from ...core.messages import tr
from ...core.methods.registry import describe
from ...core.model.model import Model
from ..parts.page import Block, Rows, Section, render_page
from .crossvalidation import scores_in_words, validation_section, verdict
from .settings import model_rows

_MOST_ROWS = 30


def ensemble_report(
    model: Model, validation: Validation, notes: Sequence[str], versions: Mapping[str, str]
) -> str:
    finding: list[Block] = [verdict(validation), " ".join(scores_in_words(validation)), *notes]
    sections = [
        Section(tr("Finding"), finding),
        Section(tr("Members"), [describe(model).summary, *_members(model)]),
        validation_section(validation),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Ensemble, by Nichecast"), sections)


def _members(model: Model) -> list[Block]:
    total = sum(member.weight for member in model.members)
    rows = []
    for member in sorted(model.members, key=lambda member: -member.weight)[:_MOST_ROWS]:
        alone = model.of_member(member)
        names = ", ".join(predictor.name for predictor in alone.predictors_in_use)
        terms = "–" if alone.term_count is None else str(alone.term_count)
        rows.append((names or "–", terms, f"{member.weight / total:.1%}"))
    blocks: list[Block] = [Rows((tr("Predictors in use"), tr("Terms"), tr("Weight")), rows, (1, 2))]
    if len(model.members) > len(rows):
        blocks.append(tr("These are the {count} heaviest members.").format(count=len(rows)))
    return blocks
