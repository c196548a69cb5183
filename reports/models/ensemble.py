"""Telling of an ensemble."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...core.analysis.crossvalidation import Validation
from ...core.invariants import required
from ...core.messages import tr
from ...core.methods.ensemble.fitting import SMOOTH_MEMBERS, SUBSPACE_MEMBERS
from ...core.methods.ensemble.settings import EnsembleKind, EnsembleSettings
from ...core.model.model import Model
from ..parts.page import Block, Rows, Section, render_page
from .crossvalidation import scores_in_words, validation_section, verdict
from .settings import feature_words, model_rows, weighting_labels

_MOST_ROWS = 30


def ensemble_in_words(model: Model) -> str:
    training = required(model.training)
    settings = EnsembleSettings(**required(model.recipe).settings)
    texts = {
        EnsembleKind.BLEND: tr(
            "The model is an ensemble of {smooth} smooth models and one with a lasso. For {size:,} "
            "records, the lasso was given these feature classes: {classes}. The fewer the records, "
            "the flatter the smooth models are held."
        ),
        EnsembleKind.SUBSPACE: tr(
            "The model is an ensemble of {subspaces} models, each of a random "
            "half of the predictors."
        ),
        EnsembleKind.PAIRS: tr(
            "The model is an ensemble of small models, each of a pair of predictors. Pairs in use: "
            "{members}, weighted by {score}. Those no better than chance are left "
            "out, unless all are."
        ),
    }
    return texts[EnsembleKind(settings.kind)].format(
        smooth=SMOOTH_MEMBERS,
        subspaces=SUBSPACE_MEMBERS,
        size=training.sample_size,
        classes=feature_words(training.features),
        members=len(model.members),
        score=weighting_labels()[settings.weighting],
    )


def ensemble_report(
    model: Model, validation: Validation, notes: Sequence[str], versions: Mapping[str, str]
) -> str:
    finding: list[Block] = [verdict(validation), " ".join(scores_in_words(validation)), *notes]
    sections = [
        Section(tr("Finding"), finding),
        Section(tr("Members"), [ensemble_in_words(model), *_members(model)]),
        validation_section(validation),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Ensemble, by Nichecast"), sections)


def _members(model: Model) -> list[Block]:
    members = [fit.members[0] for fit in model.replicates] or model.members
    total, rows = sum(member.weight for member in members), []
    for member in sorted(members, key=lambda member: -member.weight)[:_MOST_ROWS]:
        used = model.of_member(member).names_in_use
        names = ", ".join(p.name for p in model.predictors if p.name in used)
        rows.append((names or "–", str(len(member.terms)), f"{member.weight / total:.1%}"))
    more = tr("These are the {count} heaviest members.").format(count=len(rows))
    table = Rows((tr("Predictors in use"), tr("Terms"), tr("Weight")), rows, (1, 2))
    return [table, *[more] * (len(members) > len(rows))]
