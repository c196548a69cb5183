"""A fitted mixture, split into one model for each kind of member."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ...messages import tr
from ...model.members import Member, TermSum
from ...model.model import Model
from .settings import SMOOTH_MEMBERS, EnsembleKind, EnsembleSettings, MemberKind


class Part(NamedTuple):
    key: str  # A value of `MemberKind`.
    weight: float  # Those of a mixture sum to 1.
    model: Model  # It is named for its kind, and has no thresholds. Its recipe refits it alone.


def member_labels() -> dict[str, str]:
    return {
        "smooth": tr("Smooth model"),
        "maxent": tr("MaxEnt"),
        "forest": tr("Random forest"),
        "boosted": tr("Boosted trees"),
    }


def parts_of(model: Model) -> list[Part]:
    """Split a model of the kind `mixed`. Other models have no parts.

    The weighted mean of the parts' links is the model's link.
    """
    recipe = model.recipe
    if recipe is None or recipe.method != EnsembleSettings.NAME:
        return []
    if recipe.settings.get("kind") != EnsembleKind.MIXED.value:
        return []
    total = sum(member.weight for member in model.members)
    parts = []
    for key, members in _by_kind(model.members).items():
        own = replace(
            model,
            name=member_labels()[key],
            members=tuple(members),
            recipe=replace(recipe, settings={**recipe.settings, "members": [key]}),
            cumulative=None,
            thresholds={},
            omissions={},
            replicates=(),
        )
        parts.append(Part(key, sum(member.weight for member in members) / total, own))
    return parts


def _by_kind(members: tuple[Member, ...]) -> dict[str, list[Member]]:
    """The smooth members come first among the sums of terms, and there is at most one other."""
    sums = [member for member in members if isinstance(member.function, TermSum)]
    smooth_count = SMOOTH_MEMBERS if len(sums) >= SMOOTH_MEMBERS else 0
    found = {
        MemberKind.SMOOTH.value: sums[:smooth_count],
        MemberKind.MAXENT.value: sums[smooth_count:],
    }
    for kind in (MemberKind.FOREST, MemberKind.BOOSTED):
        found[kind.value] = [member for member in members if kind.value == member.function.TAG]
    return {key: own for key, own in found.items() if own}
