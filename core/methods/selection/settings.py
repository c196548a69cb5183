"""What a user decides about a selection."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Optional

from ... import defaults
from ...linear.nested_tests import Criterion
from ...linear.term_notation import parse_term
from ...messages import InputError, listing, tr
from ..method import Settings
from .derived import PAIR_CODES, SINGLE_CODES


class Direction(str, Enum):
    FORWARD = "forward"
    BOTH = "both"
    BACKWARD = "backward"


@dataclass(frozen=True)
class SelectionSettings(Settings):
    NAME = "selected maxent"
    transforms: Sequence[str] = defaults.TRANSFORMS
    alpha: float = defaults.ALPHA
    criterion: str = Criterion.CHI_SQUARE.value
    direction: str = Direction.FORWARD.value
    least_gain: float = defaults.LEAST_GAIN  # In AUC, or as a share of the flat model's error.
    runs: Optional[int] = None  # Of each randomisation test.
    terms: Sequence[str] = ()  # If given, these are the model, and nothing is selected.
    discriminative: bool = False

    def __post_init__(self) -> None:
        Direction(self.direction)
        codes = (*SINGLE_CODES, *PAIR_CODES, "C")
        if unknown := [code for code in self.transforms if code not in codes]:
            message = tr("{names} is no kind of derived variable. Choose among {codes}.")
            raise InputError(message.format(names=listing(unknown), codes=", ".join(codes)))
        if not 0 < self.alpha < 1:
            raise InputError(tr("The significance level α must lie strictly between 0 and 1."))
        if Criterion(self.criterion) is Criterion.RANDOMISATION and not (
            1 / self.alpha <= self.run_count + 1 <= defaults.MOST_RUNS + 1
        ):
            message = tr(
                "A randomisation test at α = {alpha:g} needs at least {least:,} runs, and the "
                "limit is {most:,}. Raise α, or change the number of runs."
            )
            least = math.ceil(1 / self.alpha) - 1
            raise InputError(message.format(alpha=self.alpha, least=least, most=defaults.MOST_RUNS))
        for text in self.terms:
            parse_term(text)

    @property
    def run_count(self) -> int:
        return self.runs or max(99, math.ceil(2 / self.alpha) - 1)
