"""Fitting an ensemble's members, and joining them into one model."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ... import defaults
from ...arrays import Indexes, Mask
from ...data.samples import Samples
from ...linear.penalties import automatic_classes
from ...messages import SILENT, Progress
from ...model.design import Design
from ...model.members import TermSum
from ...model.model import Combination, Model
from ..distant_absences import within_reach
from . import pairs
from .members import fit_thirds, is_sharp, lasso, member_rows
from .mixed import fit_mixed
from .settings import EnsembleKind, EnsembleSettings, Weighting
from .smooth import SmoothProblem

SUBSPACE_MEMBERS = 12
_SUBSPACE_CLASSES = "lqph"
_SUBSPACE_MULTIPLIER = 0.7


def fit_ensemble(
    samples: Samples,
    settings: EnsembleSettings = EnsembleSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    design = Design.of(samples, settings.discriminative)
    near = within_reach(design)
    kind = EnsembleKind(settings.kind)
    if kind is EnsembleKind.MIXED:
        model = fit_mixed(design, settings.members, seed, progress)
    elif kind is EnsembleKind.PAIRS:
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
    def plain(rows: Indexes, progress: Progress) -> TermSum:
        return lasso(design, design.part(rows), letters, 1.0, progress)

    fit = plain if is_sharp(design.samples) else SmoothProblem(design).member
    slices = member_rows(design, np.random.default_rng(seed))
    sums, left_out = fit_thirds(design, fit, slices, seed, progress.part(0, 0.75))
    return [*sums, plain(next(slices), progress)], left_out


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
            members.append(lasso(design, part, _SUBSPACE_CLASSES, _SUBSPACE_MULTIPLIER, progress))
    return members
