"""The down-sampled random forest of Valavi et al. (2021)."""

from __future__ import annotations

import math

import numpy as np

from ..messages import SILENT, Progress
from ..model.design import Design
from .function import BLOCK, VALUE_UNIT, Grown, Trees, vote_logit
from .grower import grow, joined
from .scorer import MOST_LEAVES, GroveScorer
from .splits import Bag, Rules
from .training import Binned, Side

_MOST_RECORDS = 1_000  # In a tree's bag.
_ZEROS_A_RECORD = 2
_FEWEST_ZEROS = 20
_LEAST_WEIGHT = 0.01  # Of a leaf, in records.


def grow_forest(design: Design, seed: int, trees: int = 64, progress: Progress = SILENT) -> Grown:
    """Grow a forest, and find each row's out-of-bag link.

    A bag weighs its 1s and 0s alike, so the logit of the vote is ln(intensity), or a survey's
    logit, apart from a constant.
    """
    rng = np.random.default_rng(seed)
    binned = Binned(design)
    samples = design.samples
    ones, zeros = (
        Side(np.flatnonzero(side), samples.observation, binned.shares)
        for side in (samples.presence, ~samples.presence)
    )
    rules = Rules(MOST_LEAVES, round(math.sqrt(len(binned.bins))), _LEAST_WEIGHT)
    groves = []
    votes = np.zeros(len(samples))
    voters = np.zeros(len(samples))
    for first in range(0, trees, BLOCK):
        progress.update(first / trees)
        count = min(BLOCK, trees - first)
        bag = _bag(ones, zeros, count, rng)
        grove = grow(binned.codes, binned.is_class, bag, rules, rng)
        binned.place_unseen_classes(grove, first)
        groves.append(grove)
        is_out = np.ones((samples.unit.max() + 1, count), bool)
        is_out[samples.unit[bag.rows], bag.owners] = False
        rounded = grove._replace(values=np.rint(grove.values / VALUE_UNIT))
        for rows, values in GroveScorer(rounded, binned.counts).by_tree(list(binned.codes)):
            counted = is_out.take(samples.unit[rows], axis=0).astype(np.float32)
            votes[rows] += np.einsum("ij,ij->i", values, counted)
            voters[rows] += np.einsum("ij->i", counted)
    # Nothing is known of a row that every tree saw, so its vote is even.
    shares = np.divide(votes * VALUE_UNIT, voters, out=np.full(len(votes), 0.5), where=voters > 0)
    return Grown(Trees.of(joined(groves), binned.bins, is_forest=True), vote_logit(shares))


def _bag(ones: Side, zeros: Side, trees: int, rng: np.random.Generator) -> Bag:
    records = min(ones.size, _MOST_RECORDS)
    others = min(max(_ZEROS_A_RECORD * records, _FEWEST_ZEROS), zeros.size)
    found = ones.draw(trees, records, _MOST_RECORDS, rng)
    rest = zeros.draw(trees, others, _ZEROS_A_RECORD * _MOST_RECORDS, rng)
    lengths = [found.shape[1], rest.shape[1]]
    weights = np.repeat(records / np.array(lengths), lengths)
    targets = weights * np.repeat([1, 0], lengths)
    owners = np.arange(trees).repeat(len(weights))
    rows = np.hstack([found, rest]).ravel()
    return Bag(rows, owners, np.tile(targets, trees), np.tile(weights, trees))
