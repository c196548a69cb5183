"""What the members of every ensemble share: their rows, and their terms' ranges."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...arrays import Indexes
from ...linear.terms import POLYNOMIAL, Term
from ...model.design import Design
from ...model.members import TermSum

_BACKGROUND = 3_000
_BACKGROUND_PER_RECORD = 5


def member_rows(design: Design, rng: np.random.Generator) -> Iterator[Indexes]:
    """Yield all the presences with one slice of the background after another.

    A few thousand rows describe it well enough for one member. A survey is never thinned.
    """
    presence = design.likelihood.presence
    found = np.flatnonzero(presence)
    others = rng.permutation(np.flatnonzero(~presence))
    count = max(_BACKGROUND, _BACKGROUND_PER_RECORD * design.samples.size)
    count = len(others) if design.likelihood.is_discriminative else min(count, len(others))
    while True:
        yield np.append(found, np.sort(others[:count]))
        others = np.roll(others, -count)


def on_whole_ranges(terms: Sequence[tuple[Term, float]], design: Design) -> TermSum:
    """Range a member's polynomial terms on all the rows, so that clamping spares them all."""
    found = []
    for term, coefficient in terms:
        whole = design.polynomial(term.factors) if term.kind in POLYNOMIAL else None
        stretch = (whole.high - whole.low) / (term.high - term.low) if whole else 1
        found.append((whole or term, coefficient * stretch))
    return TermSum(tuple(found))
