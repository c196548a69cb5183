"""Keeping as many points as possible that are all a distance apart.

This is the largest independent set of the graph of close pairs. A greedy start is
improved by a random walk that swaps kept points for their neighbours, and adds any
point that comes free. Now and then it accepts a loss, to leave a dead end.
"""

from __future__ import annotations

from typing import Any, Optional

import numpy as np

from ..arrays import Floats, Indexes, Mask, first_in_each_box
from ..messages import SILENT, Progress

# Dense clusters are first reduced to one point a box, until the pairs fit this budget.
_LEAST_PAIR_BUDGET, _PAIRS_A_POINT = 300_000, 25
_LEAST_TRIES = 400_000
_TRIES_A_POINT = 12
_MOST_SWEEPS = 1_000
_LOSS_PROBABILITY = 0.03


def thin(
    points: Floats,
    distance: float,
    seed: int,
    progress: Progress = SILENT,
    costs: Optional[Floats] = None,
) -> Indexes:
    """Return the indexes of the points to keep. No other point could be added to them.

    Where one point can stand in for another, the one with the lower cost is kept.
    """
    reach = distance * (1 - 1e-9)  # Points at exactly the distance may both stay.
    rng = np.random.default_rng(seed)
    kept = _fill_gaps(points, np.zeros(0, np.intp), reach, rng, progress)
    if costs is not None:
        kept = _with_lower_costs(points, kept, reach, costs)
        kept = _fill_gaps(points, kept, reach, rng, progress.part(1, 1))
    return np.sort(kept)


def _fill_gaps(
    points: Floats, kept: Indexes, reach: float, rng: np.random.Generator, progress: Progress
) -> Indexes:
    from scipy.spatial import cKDTree

    chosen = kept
    free = np.arange(len(points))
    while True:
        if len(chosen):
            gaps, _ = cKDTree(points[chosen]).query(points[free], distance_upper_bound=2 * reach)
            free = free[gaps > reach]
        if not len(free):
            return kept
        candidates = free[_within_pair_budget(points[free], reach, rng)]
        pairs = cKDTree(points[candidates]).query_pairs(reach, output_type="ndarray")
        chosen = candidates[_independent_set(len(candidates), pairs, rng, progress)]
        kept = np.append(kept, chosen)
        progress = progress.part(1, 1)


def _with_lower_costs(points: Floats, kept: Indexes, reach: float, costs: Floats) -> Indexes:
    """Swap kept points for cheaper ones that no other kept point is close to."""
    from scipy.spatial import cKDTree

    gaps, nearest = cKDTree(points[kept]).query(points, k=2)
    offers = np.flatnonzero((gaps[:, 1] > reach) & (costs < costs[kept[nearest[:, 0]]]))
    offers = offers[np.argsort(costs[offers], kind="stable")]
    offers = offers[np.unique(nearest[offers, 0], return_index=True)[1]]
    if len(offers):
        clashes = cKDTree(points[offers]).query_pairs(reach, output_type="ndarray")
        offers = np.delete(offers, clashes[:, 1])
    kept = kept.copy()
    kept[nearest[offers, 0]] = offers
    return kept


def _within_pair_budget(points: Floats, reach: float, rng: np.random.Generator) -> Indexes:
    from scipy.spatial import cKDTree

    budget = max(_LEAST_PAIR_BUDGET, _PAIRS_A_POINT * len(points))
    for parts in (1e6, 32, 16, 11, 8, 6, 4, 3):
        candidates = first_in_each_box(points, reach / parts)
        probes = points[rng.choice(candidates, min(len(candidates), 200), replace=False)]
        close = cKDTree(points[candidates]).count_neighbors(cKDTree(probes), reach)
        if close / len(probes) * len(candidates) / 2 <= budget:
            break
    return candidates


def _independent_set(
    count: int, pairs: Indexes, rng: np.random.Generator, progress: Progress
) -> Indexes:
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    half = coo_matrix((np.ones(len(pairs), np.int8), pairs.T), (count, count))
    graph = (half + half.T).tocsr()
    clusters = connected_components(graph, directed=False)[1]
    degrees = np.diff(graph.indptr)
    walk = _Walk(graph)
    walk.fill(np.argsort(degrees + rng.uniform(size=count)))
    best = walk.kept.copy()
    # Where all of a cluster's points are close to each other, one is all that can stay.
    sizes = np.bincount(clusters)
    undecided = np.flatnonzero((np.bincount(clusters, degrees) < sizes * (sizes - 1))[clusters])
    sweeps = min(_MOST_SWEEPS, max(_TRIES_A_POINT, _LEAST_TRIES // max(len(undecided), 1)))
    for sweep in range(sweeps if len(undecided) else 0):
        # Accepting a loss helps only if there is time to recover from it.
        cooling = max(1 - 1.25 * (sweep % 100) / min(sweeps, 100), 0) if sweeps >= 50 else 0
        for part in np.array_split(rng.permutation(undecided), 1 + len(undecided) // 20_000):
            progress.update(sweep / sweeps)
            walk.swap_in(part, rng.uniform(size=len(part)) < _LOSS_PROBABILITY * cooling)
        improved = np.bincount(clusters, walk.kept) >= np.bincount(clusters, best)
        best = np.where(improved[clusters], walk.kept, best)
    return np.flatnonzero(best)


class _Walk:
    """A set of kept points to which no point can be added."""

    def __init__(self, graph: Any) -> None:
        self._neighbours = np.split(graph.indices.astype(np.intp), graph.indptr[1:-1])
        self.kept = np.zeros(graph.shape[0], bool)
        self._blockers = np.zeros(graph.shape[0], np.int32)  # Each point's kept neighbours.

    def fill(self, points: Indexes) -> None:
        for point in points.tolist():
            if not self._blockers[point] and not self.kept[point]:
                self._keep(point)

    def swap_in(self, points: Indexes, may_lose: Mask) -> None:
        """Swap in each point that has one kept neighbour, or two if it may lose."""
        blockers = self._blockers
        for point, most in zip(points.tolist(), (1 + may_lose).tolist()):
            if 0 < blockers[point] <= most:
                near = self._neighbours[point]
                evicted = near[self.kept[near]].tolist()
                self._keep(point)
                for other in evicted:
                    self.kept[other] = False
                    around = self._neighbours[other]
                    blockers[around] = left = blockers[around] - 1
                    self.fill(around[left == 0])

    def _keep(self, point: int) -> None:
        self.kept[point] = True
        self._blockers[self._neighbours[point]] += 1
