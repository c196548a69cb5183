"""Growing many trees together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indexes, Mask
from .bins import MOST_BINS
from .splits import Bag, Rules, best_splits


class Grove(NamedTuple):
    """Trees as arrays, with a row for each tree.

    A tree starts as leaf 0. Its split k moves the high bins of one leaf to the new leaf k + 1.
    """

    parents: Indexes  # The leaf that each split divides.
    predictors: Indexes  # Of each split, or -1 after the tree's last.
    is_high: Mask  # Shape (trees, splits, bins).
    values: Floats  # Of each leaf.

    def take(self, trees: Indexes | slice) -> Grove:
        return Grove._make(part[trees] for part in self)


def joined(groves: Sequence[Grove]) -> Grove:
    return Grove._make(map(np.concatenate, zip(*groves)))


def grow(codes: Indexes, is_class: Mask, bag: Bag, rules: Rules, rng: np.random.Generator) -> Grove:
    """Grow a tree for each owner in the bag. `codes` has a row of bins for each predictor.

    Each round splits the better half of a tree's leaves, which is close to best-first growth.
    """
    count = int(bag.owners.max()) + 1
    most = rules.leaves
    trees = np.arange(count)[:, None]
    parents = np.zeros((count, most - 1), np.intp)
    predictors = np.full((count, most - 1), -1)
    is_high = np.zeros((count, most - 1, MOST_BINS), bool)
    sizes = np.ones(count, np.intp)
    # A node is tree × most + leaf. These hold the best split of each.
    gains = np.zeros(count * most)
    best_predictors = np.zeros(count * most, np.intp)
    best_sides = np.zeros((count * most, MOST_BINS), bool)
    nodes = bag.owners * most
    fresh = np.arange(count) * most
    while len(fresh):
        slots = np.full(count * most, -1)
        slots[fresh] = np.arange(len(fresh))
        slots = slots.take(nodes)
        own = np.flatnonzero(slots >= 0)
        part = Bag._make(values.take(own) for values in bag._replace(owners=slots))
        tried = rng.random((len(fresh), len(codes))).argsort(axis=1)[:, : rules.tried]
        found = best_splits(codes, is_class, part, tried, rules)
        gains[fresh], best_predictors[fresh], best_sides[fresh] = found

        ranked = np.argsort(-gains.reshape(count, most), axis=1, kind="stable")
        quotas = np.minimum((sizes + 1) // 2, most - sizes)[:, None]
        tree, rank = np.nonzero((np.arange(most) < quotas) & (gains[trees * most + ranked] > 0))
        split = sizes[tree] + rank - 1
        old = tree * most + ranked[tree, rank]
        new = tree * most + split + 1
        parents[tree, split] = ranked[tree, rank]
        predictors[tree, split] = best_predictors[old]
        is_high[tree, split] = best_sides[old]
        sizes += np.bincount(tree, minlength=count)

        moves = np.zeros(count * most, np.intp)
        moves[old] = new - old
        own = np.flatnonzero((moves > 0).take(nodes))
        at = nodes.take(own)
        bins = codes.take((best_predictors * codes.shape[1]).take(at) + bag.rows.take(own))
        nodes[own] = at + moves.take(at) * best_sides.take(at * MOST_BINS + bins)
        has_room = sizes[tree] < most
        fresh = np.append(old[has_room], new[has_room])
    targets = np.bincount(nodes, bag.targets, count * most)
    weights = np.bincount(nodes, bag.weights, count * most)
    values = targets / (weights + rules.ridge + 1e-300)
    return Grove(parents, predictors, is_high, values.reshape(count, most))
