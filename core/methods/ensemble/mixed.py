"""The mixture of smooth models, MaxEnt and trees. The flexible members gain weight with records."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple, Optional

import numpy as np

from ...arrays import Floats, Mask
from ...linear.penalties import automatic_classes
from ...messages import Progress
from ...model.design import Design
from ...model.members import LinkFunction
from ...model.model import Model
from ...model.scales import logistic
from ...stats.fold_schemes import patch_codes
from ...stats.intervals import mean_value
from ...stats.metrics import Distribution
from ...trees.boosting import grow_boosted
from ...trees.forest import grow_forest
from ...trees.function import vote_logit
from ..distant_absences import within_reach
from .crowding import UncrowdedDesign, uncrowded
from .members import fit_thirds, is_sharp, lasso, member_rows
from .settings import MemberKind
from .smooth import SmoothProblem

TREES = 64
_VOTE_RANGE = 5.0  # Of the link, from no tree's vote to all of them.
_BLUR_RECORDS = 150  # These get a blur of 1. More share their leaves, and so need less.
_MOST_BLUR = 1.5
_HALFWAY = 200  # Records at which a weight is midway between its two ends.
_WEIGHTS = {  # With no records, and with endless records.
    MemberKind.SMOOTH: (0.65, 0.2),
    MemberKind.MAXENT: (0.1, 0.35),
    MemberKind.FOREST: (0.25, 0.45),
    MemberKind.BOOSTED: (0.1, 0.45),
}
_CLEAR_LEAD = 0.1  # Of the smooth models' error. With this lead, the forest takes all their weight.


class _Fit(NamedTuple):
    kind: MemberKind
    function: LinkFunction
    left_out: Optional[Mask] = None  # The rows that a sum of terms did not see.
    withheld: Optional[Floats] = None  # The link of trees that did not see each row.


def fit_mixed(design: Design, members: Sequence[str], seed: int, progress: Progress) -> Model:
    """With no `members`, mix the smooth models, MaxEnt and a forest."""
    kinds = {MemberKind(name) for name in members} or {MemberKind.MAXENT, MemberKind.FOREST}
    if not members and not is_sharp(design.samples):
        kinds.add(MemberKind.SMOOTH)
    letters = automatic_classes(design.samples.size)
    fits = _fit_members(design, kinds, letters, seed, progress)
    weights = _weights(design, fits, is_default=not members)
    is_near = design.samples.within_reach
    has_lasso = MemberKind.MAXENT in kinds
    near = within_reach(design)
    return UncrowdedDesign(near.samples, near.likelihood, near.predictors, near.columns).mixture(
        [fit.function for fit in fits],
        weights,
        features=letters if has_lasso else "",
        multiplier=float(has_lasso),
        left_out=[None if fit.left_out is None else fit.left_out[is_near] for fit in fits],
        withheld=[None if fit.withheld is None else fit.withheld[is_near] for fit in fits],
    )


def _fit_members(
    design: Design, kinds: Collection[MemberKind], letters: str, seed: int, progress: Progress
) -> list[_Fit]:
    """Return them in the order of `MemberKind`, by which `parts_of` tells them apart."""
    slices = member_rows(design, np.random.default_rng(seed))
    steps = {
        kind: progress.step(done, len(kinds))
        for done, kind in enumerate(kind for kind in MemberKind if kind in kinds)
    }
    fits = []
    if (step := steps.get(MemberKind.SMOOTH)) is not None:
        sums, left_out = fit_thirds(design, SmoothProblem(design).member, slices, seed, step)
        fits += [_Fit(MemberKind.SMOOTH, *each) for each in zip(sums, left_out)]
    if (step := steps.get(MemberKind.MAXENT)) is not None:
        part = replace(design, likelihood=uncrowded(design)).part(next(slices))
        fits.append(_Fit(MemberKind.MAXENT, lasso(design, part, letters, 1.0, step.unreported)))
    if (step := steps.get(MemberKind.FOREST)) is not None:
        fits.append(_forest(design, seed, step))
    if (step := steps.get(MemberKind.BOOSTED)) is not None:
        grown = grow_boosted(design, seed, progress=step)
        fits.append(_Fit(MemberKind.BOOSTED, grown.function, withheld=grown.withheld))
    return fits


def _forest(design: Design, seed: int, progress: Progress) -> _Fit:
    """Its link is the vote itself. The vote's logit would magnify the chance of a few trees."""
    blur = min(math.sqrt(_BLUR_RECORDS / design.samples.size), _MOST_BLUR)
    grown = grow_forest(design, seed, TREES, progress, blur=blur)
    least, most = logistic(vote_logit(np.array([0.0, 1.0])), 0.5)
    votes = (logistic(grown.withheld, 0.5) - least) / (most - least)
    function = replace(grown.function, is_forest=False, scale=_VOTE_RANGE / TREES)
    return _Fit(MemberKind.FOREST, function, withheld=_VOTE_RANGE * votes)


def _weights(design: Design, fits: Sequence[_Fit], is_default: bool) -> list[float]:
    size = design.samples.size
    growth = size / (size + _HALFWAY)
    shares = {kind: few + growth * (many - few) for kind, (few, many) in _WEIGHTS.items()}
    kinds = [fit.kind for fit in fits]
    if is_default and MemberKind.SMOOTH not in kinds:
        shares[MemberKind.MAXENT] += shares[MemberKind.SMOOTH]
    if {MemberKind.SMOOTH, MemberKind.FOREST} <= set(kinds):
        moved = shares[MemberKind.SMOOTH] * growth * min(_lead(design, fits) / _CLEAR_LEAD, 1)
        shares[MemberKind.SMOOTH] -= moved
        shares[MemberKind.FOREST] += moved
    return [shares[kind] / kinds.count(kind) for kind in kinds]


def _lead(design: Design, fits: Sequence[_Fit]) -> float:
    """Return the share of the smooth models' error in AUC that the forest surely avoids.

    Trees can learn a cluster of records by heart. So this is the lower end of an interval
    between patches of land, which only a lead in most patches lifts above 0.
    """
    presence = design.likelihood.presence
    weights = design.likelihood.weights

    def ranks(link: Floats) -> Floats:
        return Distribution(link[~presence], weights[~presence]).percentiles(link[presence])

    smooth = np.full(np.count_nonzero(presence), 0.5)
    forest = smooth.copy()
    for fit in fits:
        if fit.left_out is not None:
            smooth = np.where(fit.left_out[presence], ranks(design.values(fit.function)), smooth)
        elif fit.kind is MemberKind.FOREST and fit.withheld is not None:
            forest = ranks(fit.withheld)
    lead = mean_value(forest - smooth, weights[presence], patch_codes(design.samples, presence)).low
    return lead / float(np.average(1 - smooth, weights=weights[presence])) if lead > 0 else 0.0
