"""The best split of many nodes at once."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask
from .bins import BIN_BITS, MOST_BINS

_LEAST_GAIN = 1e-7  # Less is only rounding.


class Bag(NamedTuple):
    """The rows that some trees grow on. A leaf's value is Σ target / (Σ weight + ridge)."""

    rows: Indexes
    owners: Indexes  # The tree or node of each row.
    targets: Floats  # Already multiplied by the weights.
    weights: Floats


class Rules(NamedTuple):
    leaves: int  # The most in a tree.
    tried: int  # How many predictors a node tries.
    least_weight: float  # Of a leaf.
    ridge: float = 0.0


class Splits(NamedTuple):
    """An entry for each node. One that cannot be split has no gain."""

    gains: Floats
    predictors: Indexes
    is_high: Mask  # Shape (nodes, bins): whether a bin goes to the new leaf.


def best_splits(codes: Indexes, is_class: Mask, bag: Bag, tried: Indexes, rules: Rules) -> Splits:
    """Find the splits that most lower the weighted squared error.

    `codes` has a row of bins for each predictor, and `tried` a row of predictors for each node.
    """
    count, width = tried.shape
    cells, targets, weights = _histograms(codes, bag, tried)
    trials = cells >> BIN_BITS  # A trial is one predictor at one node.
    if is_class.any():
        # The best division of classes is a cut in the order of their means (Fisher 1958).
        own = np.flatnonzero(is_class[tried.ravel()][trials])
        order = own[np.lexsort((targets[own] / (weights[own] + rules.ridge), trials[own]))]
        for values in (cells, targets, weights):
            values[own] = values[order]
    starts = trials.searchsorted(np.arange(count * width))
    gains = _gains(targets, weights, trials, starts, rules)
    firsts = starts[::width]
    best = np.maximum.reduceat(gains, firsts)
    ties = np.flatnonzero(gains >= (best * (1 - 1e-9)).repeat(width).take(trials))
    last_low = ties[ties.searchsorted(firsts)]
    chosen = trials[last_low]
    predictors = tried.ravel()[chosen]
    bins = cells & (MOST_BINS - 1)
    # The cut lies halfway between the bins that have rows.
    cuts = (bins[last_low] + bins.take(last_low + 1, mode="clip")) // 2
    is_high = np.arange(MOST_BINS, dtype=np.uint8) > cuts.astype(np.uint8)[:, None]
    if (by_class := is_class[predictors]).any():
        # A class with no row at a node has shown no record there, so it goes to the low side.
        is_high[by_class] = False
        nodes = trials[own] // width
        is_above = (trials[own] == chosen[nodes]) & (own > last_low[nodes])
        is_high[nodes[is_above], bins[own[is_above]]] = True
    return Splits(best, predictors, is_high)


def _histograms(codes: Indexes, bag: Bag, tried: Indexes) -> tuple[Indexes, Array, Array]:
    """Return the cells of (node, trial, bin) that have rows, and the two sums in each."""
    width = tried.shape[1]
    places = (tried.T * codes.shape[1]).take(bag.owners, axis=1)
    places += bag.rows
    keys = bag.owners * (width * MOST_BINS) + np.arange(width)[:, None] * MOST_BINS
    keys += codes.take(places)
    keys = keys.ravel()
    size = tried.size * MOST_BINS
    targets, weights = np.concatenate([bag.targets] * width), np.concatenate([bag.weights] * width)
    if size < 2 * len(keys):
        sums = np.bincount(keys, weights)
        cells = np.flatnonzero(sums > 0)
        return cells, np.bincount(keys, targets)[cells], sums[cells]
    # Small nodes leave most cells empty, so only the others are numbered.
    is_filled = np.zeros(size, bool)
    is_filled[keys] = True
    cells = np.flatnonzero(is_filled)
    numbers = np.empty(size, np.int32)
    numbers[cells] = np.arange(len(cells), dtype=np.int32)
    keys = numbers.take(keys).astype(np.intp)
    return cells, np.bincount(keys, targets), np.bincount(keys, weights)


def _gains(
    targets: Floats, weights: Floats, trials: Indexes, starts: Indexes, rules: Rules
) -> Floats:
    """Return the gain of a cut after each cell. Each trial's cells begin at one of `starts`."""

    def sides(values: Floats) -> tuple[Floats, Floats, Floats]:
        totals = np.add.reduceat(values, starts)
        values[starts[1:]] -= totals[:-1]  # So the running sum starts again.
        low = values.cumsum()
        return low, totals.take(trials) - low, totals

    low, high, total = sides(targets)
    low_weight, high_weight, weight = sides(weights)
    is_allowed = np.minimum(low_weight, high_weight) >= rules.least_weight * (1 - 1e-9)
    ridge = rules.ridge + 1e-300
    with np.errstate(all="ignore"):
        gains: Array = low * low / (low_weight + ridge) + high * high / (high_weight + ridge)
    gains -= (total * total / (weight + ridge)).take(trials)
    return np.where(is_allowed & (gains > _LEAST_GAIN), gains, 0)
