"""Fitting an ensemble's members, and joining them into one model."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ... import defaults
from ...arrays import Mask
from ...data.samples import Samples
from ...linear.penalties import automatic_classes
from ...messages import SILENT, Progress
from ...model.design import Design
from ...model.members import TermSum
from ...model.model import Combination, Model
from ...stats import fold_schemes
from ..distant_absences import within_reach
from ..maxent import MaxentProblem
from . import pairs
from .members import member_rows, on_whole_ranges
from .settings import SMOOTH_MEMBERS, EnsembleKind, EnsembleSettings, Weighting
from .smooth import SmoothProblem

SUBSPACE_MEMBERS = 12
_SUBSPACE_CLASSES = "lqph"
_SUBSPACE_MULTIPLIER = 0.7
_FEWEST_FOR_ATLAS = 50


def fit_ensemble(
    samples: Samples,
    settings: EnsembleSettings = EnsembleSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    design = Design.of(samples, settings.discriminative)
    near = within_reach(design)
    kind = EnsembleKind(settings.kind)
    if kind is EnsembleKind.PAIRS:
        sums, weights = pairs.fit_pairs(design, Weighting(settings.weighting), seed, progress)
        letters = pairs.pair_classes(samples.size)
        model = near.mixture(
            sums, weights, Combination.OUTPUT, features=letters, multiplier=pairs.MULTIPLIER
        )
    elif kind is EnsembleKind.SUBSPACE:
        sums = _subspaces(design, seed, progress)
        model = near.mixture(sums, features=_SUBSPACE_CLASSES, multiplier=_SUBSPACE_MULTIPLIER)
    else:
        letters = automatic_classes(samples.size)
        sums, left_out = _blend(design, letters, seed, progress)
        left_out = [marks[samples.within_reach] for marks in left_out]
        model = near.mixture(sums, features=letters, multiplier=1.0, left_out=left_out)
    return replace(model, recipe=settings.recipe(seed))


def _blend(
    design: Design, letters: str, seed: int, progress: Progress
) -> tuple[list[TermSum], list[Mask]]:
    """Each smooth member lacks a third of the records, so that the spread shows their influence."""
    samples = design.samples
    # An atlas shows the very edge of a range, which smooth members would blur.
    is_sharp = samples.is_atlas and samples.size >= _FEWEST_FOR_ATLAS
    smooth = None if is_sharp else SmoothProblem(design)
    thirds = fold_schemes.random_folds(samples, seed, SMOOTH_MEMBERS)
    slices = member_rows(design, np.random.default_rng(seed))
    sums = []
    unseen = []
    for third, rows in zip(range(SMOOTH_MEMBERS), slices):
        progress.update(third / (SMOOTH_MEMBERS + 1))
        left_out = (thirds == third) & (samples.presence | design.likelihood.is_discriminative)
        kept = rows[~left_out[rows]]
        has_both_kinds = len(set(samples.presence[kept])) == 2
        own = kept if has_both_kinds else rows
        if smooth is None:
            sums.append(_lasso(design, design.part(own), letters, 1.0, progress))
        else:
            sums.append(TermSum(tuple(smooth.fit(own, progress))))
        unseen.append(left_out & has_both_kinds)
    return [*sums, _lasso(design, design.part(next(slices)), letters, 1.0, progress)], unseen


def _subspaces(design: Design, seed: int, progress: Progress) -> list[TermSum]:
    """Members come in twos, which share the predictors between them."""
    rng = np.random.default_rng(seed)
    names = [predictor.name for predictor in design.predictors]
    slices = member_rows(design, rng)
    half = math.ceil(len(names) / 2)
    members: list[TermSum] = []
    while len(members) < SUBSPACE_MEMBERS:
        progress.update(len(members) / SUBSPACE_MEMBERS)
        order = [names[index] for index in rng.permutation(len(names))]
        for own in (order[:half], order[-half:]):
            part = design.with_only(own).part(next(slices))
            members.append(_lasso(design, part, _SUBSPACE_CLASSES, _SUBSPACE_MULTIPLIER, progress))
    return members


def _lasso(
    whole: Design, part: Design, letters: str, multiplier: float, progress: Progress
) -> TermSum:
    problem = MaxentProblem(part, letters)
    return on_whole_ranges(problem.terms(problem.solve(multiplier, progress)), whole)
