"""What a user decides about an ensemble."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from enum import Enum

from ... import defaults
from ...model.model import Recipe

METHOD = "ensemble"


class EnsembleKind(str, Enum):
    BLEND = "blend"
    SUBSPACE = "subspace"
    PAIRS = "pairs"


class Weighting(str, Enum):
    SOMERS = "somers"
    AUC = "auc"
    TSS = "tss"
    BOYCE = "boyce"


@dataclass(frozen=True)
class EnsembleSettings:
    kind: str = EnsembleKind.BLEND.value
    weighting: str = Weighting.SOMERS.value  # Of pairs.
    discriminative: bool = False

    def __post_init__(self) -> None:
        EnsembleKind(self.kind), Weighting(self.weighting)

    def recipe(self, seed: int = defaults.SEED) -> Recipe:
        return Recipe(METHOD, asdict(self), seed)
