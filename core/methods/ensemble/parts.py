"""A fitted mixture, split into one model for each kind of member."""

from __future__ import annotations

from collections.abc import Sequence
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
    for key, members in _by_kind(model.members, recipe.settings.get("members", ())).items():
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


def _by_kind(members: Sequence[Member], asked_for: Sequence[str]) -> dict[str, list[Member]]:
    """Members stand in the order of `MemberKind`. Only the smooth kind has more than one."""
    sums = [member for member in members if isinstance(member.function, TermSum)]
    trees = [member for member in members if not isinstance(member.function, TermSum)]
    smooth_count = SMOOTH_MEMBERS if len(sums) >= SMOOTH_MEMBERS else 0
    forest_count = int(not asked_for or MemberKind.FOREST.value in asked_for)
    groups = sums[:smooth_count], sums[smooth_count:], trees[:forest_count], trees[forest_count:]
    return {kind.value: own for kind, own in zip(MemberKind, groups) if own}
