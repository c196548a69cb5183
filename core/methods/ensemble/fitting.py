"""Fitting an ensemble's members, and joining them into one model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ... import defaults
from ...arrays import Array
from ...data.samples import Samples
from ...linear.penalties import automatic_classes
from ...linear.term_sum import Evaluator
from ...messages import SILENT, Progress
from ...model.design import Design
from ...model.model import Combination, Member, Model
from ...model.prediction import Scorer, merged_member
from ...stats import fold_schemes
from ..maxent import MaxentProblem
from . import pairs
from .members import Terms, member_rows, on_whole_ranges
from .settings import EnsembleKind, EnsembleSettings, Weighting
from .smooth import SmoothProblem

SMOOTH_MEMBERS = 3
SUBSPACE_MEMBERS, _SUBSPACE_CLASSES, _SUBSPACE_MULTIPLIER = 12, "lqph", 0.7


def fit_ensemble(
    samples: Samples,
    settings: EnsembleSettings = EnsembleSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    design, kind = Design.of(samples, settings.discriminative), EnsembleKind(settings.kind)
    if kind is EnsembleKind.PAIRS:
        members, weights = pairs.fit_pairs(design, Weighting(settings.weighting), seed, progress)
        model = _mean_of_outputs(design, members, weights)
    elif kind is EnsembleKind.SUBSPACE:
        members = _subspaces(design, seed, progress)
        model = _mean_of_links(design, members, _SUBSPACE_CLASSES, _SUBSPACE_MULTIPLIER)
    else:
        letters = automatic_classes(samples.size)
        model = _mean_of_links(design, _blend(design, letters, seed, progress), letters, 1.0)
    return replace(model, recipe=settings.recipe(seed))


def _blend(design: Design, letters: str, seed: int, progress: Progress) -> list[Terms]:
    """Each smooth member lacks a third of the records, so the spread shows their influence."""
    samples, smooth = design.samples, SmoothProblem(design)
    thirds = fold_schemes.random_folds(samples, seed, SMOOTH_MEMBERS)
    slices, members = member_rows(design, np.random.default_rng(seed)), []
    for third, rows in zip(range(SMOOTH_MEMBERS), slices):
        progress.update(third / (SMOOTH_MEMBERS + 1))
        left_out = (thirds == third) & (samples.presence | design.likelihood.is_discriminative)
        kept = rows[~left_out[rows]]
        members.append(
            smooth.fit(kept if len(set(samples.presence[kept])) == 2 else rows, progress)
        )
    return [*members, _lasso(design, design.part(next(slices)), letters, 1.0, progress)]


def _subspaces(design: Design, seed: int, progress: Progress) -> list[Terms]:
    """Members come in twos, which share the predictors between them."""
    random, names = np.random.default_rng(seed), [p.name for p in design.predictors]
    slices, half = member_rows(design, random), -(-len(names) // 2)
    members: list[Terms] = []
    while len(members) < SUBSPACE_MEMBERS:
        progress.update(len(members) / SUBSPACE_MEMBERS)
        order = [names[index] for index in random.permutation(len(names))]
        for own in (order[:half], order[-half:]):
            part = design.with_only(own).part(next(slices))
            members.append(_lasso(design, part, _SUBSPACE_CLASSES, _SUBSPACE_MULTIPLIER, progress))
    return members


def _lasso(
    whole: Design, part: Design, letters: str, multiplier: float, progress: Progress
) -> Terms:
    problem = MaxentProblem(part, letters)
    return on_whole_ranges(problem.terms(problem.solve(multiplier, progress)), whole)


def _link(design: Design, terms: Terms) -> Array:
    return Evaluator(design.predictors, terms, clamp=False)(design.columns, len(design.samples))


def _mean_of_links(
    design: Design, members: Sequence[Terms], letters: str, multiplier: float
) -> Model:
    """The mean is again one sum of terms. The members are kept beside it, for their spread."""
    links, normalised = [_link(design, terms) for terms in members], []
    for terms, link in zip(members, links):
        normalised.append(design.member(terms, link))
    model = design.model(
        merged_member(normalised).terms, np.mean(links, axis=0), letters, multiplier
    )
    return replace(model, replicates=tuple(map(model.of_member, normalised)))


def _mean_of_outputs(design: Design, members: Sequence[Terms], weights: Sequence[float]) -> Model:
    weighted: tuple[Member, ...] = tuple(
        replace(design.member(terms, _link(design, terms)), weight=weight)
        for terms, weight in zip(members, weights)
    )
    whole = Model(
        "", design.predictors, weighted, 1.0, Combination.OUTPUT, prevalence=design.prevalence
    )
    link = Scorer(whole).link(design.columns, len(design.samples))
    letters = pairs.pair_classes(design.samples.size)
    model = design.model((), link, letters, pairs.MULTIPLIER, keeps_level=True)
    entropy = model.members[0].entropy
    return replace(model, members=weighted, combination=Combination.OUTPUT, output_entropy=entropy)
