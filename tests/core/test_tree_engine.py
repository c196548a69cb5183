"""The bins, the grower and the scorer, against searches, brute force and a plain walk."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nichecast.core.data.predictors import Predictor
from nichecast.core.trees.bins import bins_of
from nichecast.core.trees.function import Trees
from nichecast.core.trees.grower import grow
from nichecast.core.trees.scorer import GroveScorer
from nichecast.core.trees.splits import Bag, Rules, best_splits

seeds = st.integers(0, 10_000)
quick = settings(max_examples=40, deadline=None, derandomize=True)
IS_CLASS = np.array([False, False, True])
SHAPES = {
    "normal": lambda z: z,
    "skewed": lambda z: np.exp(2 * z),
    "skewed to the left": lambda z: -np.exp(2 * z),
    "far from 0": lambda z: 1e9 + z,
    "tiny": lambda z: 1e-20 * z,
    "with an outlier": lambda z: np.append(z[1:], -9999),
}


def binned(values):
    predictor = Predictor("x", values.min(), values.max())
    bins = bins_of(predictor, values, np.ones(len(values)))
    return bins, bins.binner(predictor)


def random_bag(rng, owners, rows=60):
    codes = np.array([rng.integers(top, size=rows) for top in (256, 9, 5)], np.uint8)
    weights = rng.uniform(0.2, 2, rows * owners)
    targets = weights * rng.normal(size=len(weights))
    drawn = rng.integers(rows, size=len(weights))
    return codes, Bag(drawn, np.arange(owners).repeat(rows), targets, weights)


def gain(bag, is_high, rules):
    def score(side):
        return bag.targets[side].sum() ** 2 / (bag.weights[side].sum() + rules.ridge)

    if min(bag.weights[is_high].sum(), bag.weights[~is_high].sum()) < rules.least_weight:
        return 0
    return score(is_high) + score(~is_high) - score(slice(None))


def walk(grove, tree, bins):
    leaf = 0
    for split, predictor in enumerate(grove.predictors[tree]):
        is_here = predictor >= 0 and grove.parents[tree, split] == leaf
        if is_here and grove.is_high[tree, split, bins[predictor]]:
            leaf = split + 1
    return leaf


@pytest.mark.parametrize("shape", SHAPES)
def test_bins_rise_with_the_values_and_keep_their_detail(shape):
    values = np.sort(SHAPES[shape](np.random.default_rng(0).normal(size=5_000)))
    bins, binner = binned(values)
    codes = binner(values).astype(int)
    assert (np.diff(codes) >= 0).all()
    assert set(codes) == set(range(len(bins)))
    assert np.bincount(codes).max() < 0.02 * len(values)
    assert binner(np.array([-np.inf, -1e300, 1e300, np.inf])).tolist() == [0, 0, *[codes[-1]] * 2]


@quick
@given(seeds, st.sampled_from([1e-3, 1, 1e4]), st.sampled_from([0, 300, -1e5]))
def test_float32_and_float64_values_get_the_same_bins(seed, spread, centre):
    values = (centre + spread * np.random.default_rng(seed).normal(size=999)).astype(np.float32)
    if np.ptp(values):
        binner = binned(values.astype(float))[1]
        assert (binner(values) == binner(values.astype(float))).all()


def test_each_whole_number_has_a_bin_whose_edges_lie_halfway():
    values = np.arange(40.0).repeat(3)
    binner = binned(values)[1]
    for shift in (-0.35, 0, 0.35):
        assert (binner(values + shift) == values).all()


@quick
@given(seeds, st.sampled_from([(1e-9, 0), (5, 0), (1e-9, 2)]), st.sampled_from([60, 900]))
def test_a_split_is_the_best_that_brute_force_finds(seed, limits, rows):
    rules = Rules(2, 3, *limits)
    codes, bag = random_bag(np.random.default_rng(seed), owners=3, rows=rows)
    found = best_splits(codes, IS_CLASS, bag, np.tile([2, 0, 1], (3, 1)), rules)
    for node in range(3):
        own = Bag._make(part[bag.owners == node] for part in bag)
        bins = codes[:, own.rows]
        sides = [values > cut for values in bins[:2] for cut in np.unique(values)]
        by_number = max(gain(own, side, rules) for side in sides)
        sets = (high for size in (1, 2) for high in combinations(range(5), size))
        best = max(by_number, *(gain(own, np.isin(bins[2], high), rules) for high in sets))
        reached = gain(own, found.is_high[node, bins[found.predictors[node]]], rules)
        assert reached == pytest.approx(found.gains[node])
        # Ordering the classes is sure to find the best set only with no ridge and no least weight.
        assert reached >= (best if limits == (1e-9, 0) else by_number) * (1 - 1e-9)


@quick
@given(seeds, st.integers(1, 5), st.sampled_from([2, 8, 32]))
def test_leaves_hold_the_means_of_their_rows_and_score_as_a_walk_does(seed, trees, leaves):
    rng = np.random.default_rng(seed)
    codes, bag = random_bag(rng, trees, rows=90)
    grove = grow(codes, IS_CLASS, bag, Rules(leaves, 3, 0.01), rng)
    assert (grove.predictors >= 0).all()
    reached = np.array([[walk(grove, tree, row) for tree in range(trees)] for row in codes.T])
    nodes = bag.owners * leaves + reached[bag.rows, bag.owners]
    means = np.bincount(nodes, bag.targets) / np.bincount(nodes, bag.weights)
    assert grove.values.ravel() == pytest.approx(means)
    [(_, values)] = GroveScorer(grove, [256, 9, 5]).by_tree(list(codes))
    assert values == pytest.approx(grove.values[np.arange(trees), reached], abs=1e-6)


@pytest.mark.parametrize("trees", [1, 2, 67, 130])
def test_stored_trees_of_any_size_give_the_sum_of_a_walk(trees):
    rng = np.random.default_rng(trees)
    columns = {"a": rng.normal(size=5_000), "b": rng.integers(9, size=5_000).astype(float)}
    predictors = [Predictor(name, x.min(), x.max()) for name, x in columns.items()]
    predictors.append(Predictor("c", classes=tuple("vwxyz")))
    columns["c"] = rng.integers(5, size=5_000).astype(float)
    bins = [bins_of(p, columns[p.name], np.ones(5_000)) for p in predictors]
    columns["c"][::7] = -1
    codes = np.array([own.binner(p)(columns[p.name]) for own, p in zip(bins, predictors)])
    owners = np.arange(trees).repeat(rng.integers(1, 80, trees))
    rows = rng.integers(5_000, size=len(owners))
    bag = Bag(rows, owners, rng.normal(size=len(rows)), np.ones(len(rows)))
    grove = grow(codes, IS_CLASS, bag, Rules(32, 2, 1), rng)
    function = replace(Trees.of(grove, bins, is_forest=False), scale=0.5)
    assert list(function.faults({p.name: p for p in predictors})) == []
    link = function.evaluator(predictors, 3.0, clamp=True, fast=True)(columns, 5_000)
    for row in range(4_999, 0, -125):
        values = [grove.values[tree, walk(grove, tree, codes[:, row])] for tree in range(trees)]
        assert link[row] == pytest.approx(3 + 0.5 * np.round(values, 4).sum())
