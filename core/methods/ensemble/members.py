"""What the members of every ensemble share: their rows, and their terms' ranges."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Callable

import numpy as np

from ...arrays import Indexes, Mask
from ...data.samples import Samples
from ...linear.terms import POLYNOMIAL, Term
from ...messages import Progress
from ...model.design import Design
from ...model.members import TermSum
from ...stats.fold_schemes import random_folds
from ..maxent import MaxentProblem
from .settings import SMOOTH_MEMBERS

_BACKGROUND = 3_000
_BACKGROUND_PER_RECORD = 5
_FEWEST_FOR_ATLAS = 50


def is_sharp(samples: Samples) -> bool:
    """An atlas shows the very edge of a range, which smooth members would blur."""
    return samples.is_atlas and samples.size >= _FEWEST_FOR_ATLAS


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


def fit_thirds(
    design: Design,
    fit: Callable[[Indexes, Progress], TermSum],
    slices: Iterator[Indexes],
    seed: int,
    progress: Progress,
) -> tuple[list[TermSum], list[Mask]]:
    """Fit members that each lack a third of the records, and mark the rows that each lacks."""
    samples = design.samples
    thirds = random_folds(samples, seed, SMOOTH_MEMBERS)
    sums = []
    unseen = []
    for third, rows in zip(range(SMOOTH_MEMBERS), slices):
        progress.update(third / SMOOTH_MEMBERS)
        left_out = (thirds == third) & (samples.presence | design.likelihood.is_discriminative)
        kept = rows[~left_out[rows]]
        has_both_kinds = len(set(samples.presence[kept])) == 2
        sums.append(fit(kept if has_both_kinds else rows, progress))
        unseen.append(left_out & has_both_kinds)
    return sums, unseen


def lasso(
    whole: Design, part: Design, letters: str, multiplier: float, progress: Progress
) -> TermSum:
    problem = MaxentProblem(part, letters)
    return on_whole_ranges(problem.terms(problem.solve(multiplier, progress)), whole)


def on_whole_ranges(terms: Sequence[tuple[Term, float]], design: Design) -> TermSum:
    """Range a member's polynomial terms on all the rows, so that clamping spares them all."""
    found = []
    for term, coefficient in terms:
        whole = design.polynomial(term.factors) if term.kind in POLYNOMIAL else None
        stretch = (whole.high - whole.low) / (term.high - term.low) if whole else 1
        found.append((whole or term, coefficient * stretch))
    return TermSum(tuple(found))
