"""What a user decides about an ensemble."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from ... import defaults
from ...messages import InputError, tr
from ...model.model import Recipe
from ..method import Settings, plain

SMOOTH_MEMBERS = 3


class EnsembleKind(str, Enum):
    BLEND = "blend"
    SUBSPACE = "subspace"
    PAIRS = "pairs"
    MIXED = "mixed"


class MemberKind(str, Enum):
    SMOOTH = "smooth"
    MAXENT = "maxent"
    FOREST = "forest"
    BOOSTED = "boosted"


class Weighting(str, Enum):
    SOMERS = "somers"
    AUC = "auc"
    TSS = "tss"
    BOYCE = "boyce"


@dataclass(frozen=True)
class EnsembleSettings(Settings):
    NAME = "ensemble"
    kind: str = EnsembleKind.MIXED.value
    weighting: str = Weighting.SOMERS.value  # Of pairs.
    discriminative: bool = False
    members: tuple[str, ...] = ()  # Of `mixed`. With none, the samples decide.

    def __post_init__(self) -> None:
        EnsembleKind(self.kind), Weighting(self.weighting)
        known = [kind.value for kind in MemberKind]
        given = [str(plain(name)).strip().lower() for name in self.members]
        if unknown := [name for name in given if name not in known]:
            message = tr("“{value}” is no kind of member. In MEMBERS, give any of {keys}.")
            raise InputError(message.format(value=unknown[0], keys=", ".join(known)))
        if given and self.kind != EnsembleKind.MIXED.value:
            message = tr("Only the kind “mixed” takes MEMBERS. Choose it, or leave MEMBERS empty.")
            raise InputError(message)
        object.__setattr__(self, "members", tuple(name for name in known if name in given))

    def recipe(self, seed: int = defaults.SEED) -> Recipe:
        """The other kinds store no `members`, so that their files keep their hashes."""
        recipe = super().recipe(seed)
        if self.kind == EnsembleKind.MIXED.value:
            return recipe
        return replace(
            recipe, settings={k: v for k, v in recipe.settings.items() if k != "members"}
        )
