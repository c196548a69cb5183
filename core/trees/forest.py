"""The down-sampled random forest of Valavi et al. (2021)."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indexes
from ..messages import SILENT, Progress
from ..model.design import Design
from .blur import Blur
from .function import BLOCK, VALUE_UNIT, Grown, Trees, vote_logit
from .grower import grow, joined
from .limits import require_room
from .scorer import MOST_LEAVES, GroveScorer
from .splits import Bag, Rules
from .training import Binned, Side

_MOST_RECORDS = 1_000  # In a tree's bag.
_ZEROS_A_RECORD = 2
_FEWEST_ZEROS = 20
_BATCH_ROWS = 25_000
_LEAST_WEIGHT = 0.01  # Of a leaf, in records.


class _Bags(NamedTuple):
    """Each has the shape (trees, draws)."""

    rows: Indexes
    targets: Floats
    weights: Floats

    def batches(self) -> Iterator[Bag]:
        """Yield as many trees at a time as stay in cache."""
        count = min(-(-self.rows.size // _BATCH_ROWS), len(self.rows))
        for rows, targets, weights in zip(*(np.array_split(part, count) for part in self)):
            owners = np.arange(rows.size) // rows.shape[1]
            yield Bag(rows.ravel(), owners, targets.ravel(), weights.ravel())


def grow_forest(
    design: Design, seed: int, trees: int = 64, progress: Progress = SILENT, *, blur: float = 0.0
) -> Grown:
    """Grow a forest, and find each row's out-of-bag link.

    A bag weighs its 1s and 0s alike, so the logit of the vote is ln(intensity), or a survey's
    logit, apart from a constant. `blur` is the strength of a `Blur`.
    """
    rng = np.random.default_rng(seed)
    binned = Binned(design)
    require_room(trees, binned.counts)
    samples = design.samples
    ones, zeros = (
        Side(np.flatnonzero(side), samples.observation, binned.shares)
        for side in (samples.presence, ~samples.presence)
    )
    rules = Rules(MOST_LEAVES, round(math.sqrt(len(binned.bins))), _LEAST_WEIGHT)
    blurred = Blur(binned, samples, blur)
    groves = []
    votes = np.zeros(len(samples))
    voters = np.zeros(len(samples))
    for first in range(0, trees, BLOCK):
        progress.update(first / trees)
        count = min(BLOCK, trees - first)
        bags = _bags(ones, zeros, count, rng)
        batches = (blurred(bag, rng) for bag in bags.batches())
        grove = joined([grow(codes, binned.is_class, bag, rules, rng) for codes, bag in batches])
        binned.place_unseen_classes(grove, first)
        groves.append(grove)
        is_out = np.ones((samples.unit.max() + 1, count), bool)
        is_out[samples.unit[bags.rows], np.arange(count)[:, None]] = False
        rounded = grove._replace(values=np.rint(grove.values / VALUE_UNIT))
        for rows, values in GroveScorer(rounded, binned.counts).by_tree(list(binned.codes)):
            counted = is_out.take(samples.unit[rows], axis=0).astype(np.float32)
            votes[rows] += np.einsum("ij,ij->i", values, counted)
            voters[rows] += np.einsum("ij->i", counted)
    # Nothing is known of a row that every tree saw, so its vote is even.
    shares = np.divide(votes * VALUE_UNIT, voters, out=np.full(len(votes), 0.5), where=voters > 0)
    return Grown(Trees.of(joined(groves), binned.bins, is_forest=True), vote_logit(shares))


def _bags(ones: Side, zeros: Side, trees: int, rng: np.random.Generator) -> _Bags:
    records = min(ones.size, _MOST_RECORDS)
    others = min(max(_ZEROS_A_RECORD * records, _FEWEST_ZEROS), zeros.size)
    found, found_weights = ones.draw(trees, records, _MOST_RECORDS, rng)
    rest, rest_weights = zeros.draw(trees, others, _ZEROS_A_RECORD * _MOST_RECORDS, rng)
    lengths = [found.shape[1], rest.shape[1]]
    weights = np.hstack([found_weights, rest_weights])
    weights *= np.repeat(records / np.array(lengths), lengths)
    targets = weights * np.repeat([1, 0], lengths)
    return _Bags(np.hstack([found, rest]), targets, weights)
