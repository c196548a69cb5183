"""What a user decides about an ensemble."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from ..method import Settings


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
class EnsembleSettings(Settings):
    NAME = "ensemble"
    kind: str = EnsembleKind.BLEND.value
    weighting: str = Weighting.SOMERS.value  # Of pairs.
    discriminative: bool = False

    def __post_init__(self) -> None:
        EnsembleKind(self.kind), Weighting(self.weighting)
