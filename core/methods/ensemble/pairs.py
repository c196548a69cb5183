"""The ensemble of small models: one for each pair of predictors (Breiner et al. 2015)."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from ... import defaults
from ...arrays import Floats, Mask
from ...linear.penalties import automatic_classes
from ...messages import InputError, Progress, tr
from ...model.design import Design
from ...model.members import TermSum
from ...stats import fold_schemes, metrics
from ...stats.metrics import Distribution
from ..maxent import MaxentProblem
from .members import member_rows, on_whole_ranges
from .settings import Weighting

MULTIPLIER = 0.5
_FOLDS = 5
_EVEN = Distribution((np.arange(1_000) + 0.5) / 1_000)


def pair_classes(sample_size: int) -> str:
    return automatic_classes(sample_size).replace("p", "")


def fit_pairs(
    design: Design, weighting: Weighting, seed: int, progress: Progress
) -> tuple[list[TermSum], list[float]]:
    """Weigh each pair by a cross-validation within these samples. Those at chance are dropped."""
    names = [predictor.name for predictor in design.predictors]
    if len(names) > defaults.MOST_PAIRED_PREDICTORS:
        message = tr("An ensemble of pairs takes up to {most} predictors. Name fewer in FIELDS.")
        raise InputError(message.format(most=defaults.MOST_PAIRED_PREDICTORS))
    thinned = design.part(next(member_rows(design, np.random.default_rng(seed))))
    folds = fold_schemes.random_folds(thinned.samples, seed, _FOLDS)
    held = [folds == fold for fold in np.unique(folds)]
    held = [withheld for withheld in held if len(set(thinned.samples.presence[~withheld])) == 2]
    pairs: list[tuple[str, ...]] = list(combinations(names, 2)) or [(names[0],)]
    members: list[TermSum] = []
    weights = []
    for done, pair in enumerate(pairs):
        progress.update(done / len(pairs))
        problem = MaxentProblem(thinned.with_only(pair), pair_classes(design.samples.size))
        members.append(on_whole_ranges(problem.terms(problem.solve(MULTIPLIER, progress)), design))
        links = [problem.solve(MULTIPLIER, progress, withheld).link for withheld in held]
        weights.append(_weight(thinned, held, links, weighting))
    if not any(weights):
        return members, [1.0] * len(members)
    return [m for m, weight in zip(members, weights) if weight], list(filter(None, weights))


def _weight(design: Design, held: list[Mask], links: list[Floats], weighting: Weighting) -> float:
    """Score the withheld records, pooled as percentiles of their own fold's background."""
    presence = design.likelihood.presence
    weights = design.likelihood.weights
    ranks = np.full(len(presence), 0.5)
    for withheld, link in zip(held, links):
        if (others := withheld & ~presence).any():
            found = withheld & presence
            ranks[found] = Distribution(link[others], weights[others]).percentiles(link[found])
    auc = float(np.average(ranks[presence], weights=weights[presence]))
    pooled = Distribution(ranks[presence], weights[presence])
    if weighting is Weighting.BOYCE:
        return max(metrics.boyce(pooled, _EVEN) or 0.0, 0.0)
    if auc <= 0.5 + 1e-9:
        return 0.0
    if weighting is Weighting.TSS:
        return float((pooled.sorted - pooled.below(pooled.sorted)).max())
    return auc if weighting is Weighting.AUC else 2 * auc - 1
