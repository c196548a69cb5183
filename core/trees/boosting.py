"""Boosted trees (Elith, Leathwick & Hastie 2008), which choose their number on withheld rows."""

from __future__ import annotations

import math

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..messages import SILENT, Progress
from ..model.design import Design
from ..stats.fold_schemes import random_folds
from .function import Grown, Trees
from .grower import Grove, grow, joined
from .limits import most_trees, require_room
from .scorer import GroveScorer
from .splits import Bag, Rules
from .training import Binned

RATE = 0.05
LEAVES = 8
MOST_CHOSEN = 1_000
_FEWEST_CHOSEN = 20
_PATIENCE = 30  # Trees with no better withheld loss, before the search stops.
_FOLDS = 4
_MOST_ROWS = 10_000  # Of the 1s, and of the 0s.
_BAG_ROWS = 1_000  # The most 1s that a tree expects, and the most 0s.
_FEWEST_BAG_ROWS = 100
_ZEROS_A_RECORD = 2
_RIDGE = 1.0
_LEAST_WEIGHT = 0.25  # Of a leaf. That is one record, at even odds.
_MOST_STEP = 4.0


def grow_boosted(design: Design, seed: int, trees: int = 0, progress: Progress = SILENT) -> Grown:
    """Boost `trees` trees, or with 0 as many as predict withheld rows best.

    The model of all the rows grows beside one for each fold. The 1s and 0s weigh alike, so the
    link is ln(intensity), or a survey's logit, apart from a constant.
    """
    rng = np.random.default_rng(seed)
    binned = Binned(design)
    require_room(trees or _FEWEST_CHOSEN, binned.counts)
    most = trees or min(MOST_CHOSEN, most_trees(binned.counts))
    folds = random_folds(design.samples, seed, _FOLDS)
    booster = _Booster(design, binned, folds, rng)
    groves: list[Grove] = []
    losses: list[float] = []
    best = 0
    while len(groves) < (trees or min(max(best + _PATIENCE, 1.2 * best), most)):
        progress.update(len(groves) / most)
        groves.append(booster.step())
        losses.append(booster.withheld_loss())
        if len(losses) <= _FEWEST_CHOSEN or losses[-1] < losses[best - 1]:
            best = len(losses)
    grove = joined(groves[: trees or best])
    models = len(groves[0].values)
    functions = []
    for model in range(models):
        own = grove.take(slice(model, None, models))
        binned.place_unseen_classes(own)
        functions.append(Trees.of(own, binned.bins, is_forest=False))
    withheld = np.zeros(len(folds))
    for fold, function in zip(booster.tested, functions[1:]):
        progress.check()
        rows = np.flatnonzero(folds == fold)
        withheld[rows] = design.part(rows).values(function)
    return Grown(functions[0], withheld)


class _Booster:
    """Several models that grow in step. The first has all the rows, and each other lacks a fold."""

    def __init__(
        self, design: Design, binned: Binned, folds: Indexes, rng: np.random.Generator
    ) -> None:
        samples = design.samples
        rows, shares = _pool(samples.presence, binned.shares, rng)
        self._rng = rng
        self._binned = binned
        self._codes = np.ascontiguousarray(binned.codes[:, rows])
        self._presence = presence = samples.presence[rows]
        self._units = np.unique(samples.unit[rows], return_inverse=True)[1]
        folds = folds[rows]
        self.tested = [f for f in np.unique(folds) if len(np.unique(presence[folds != f])) == 2]
        is_held = folds == np.array([-1, *self.tested])[:, None]
        self._held = np.flatnonzero(is_held)
        self._held_weights = np.tile(shares, len(is_held))[self._held]
        self._held_signs = np.tile(np.where(presence, -1, 1), len(is_held))[self._held]
        self._weights = shares * ~is_held
        self._chances = np.ones(self._units.max() + 1)
        size = min(samples.size, samples.observations_in(~samples.presence), 2 * _BAG_ROWS)
        expected = min(max(_ZEROS_A_RECORD * size, _FEWEST_BAG_ROWS), _BAG_ROWS)
        for side in (~presence, presence):
            self._weights[:, side] *= size / self._weights[:, side].sum(axis=1, keepdims=True)
            self._chances[self._units[side]] = min(0.5, expected / side.sum())
        self._weights *= 0.5 / self._chances[self._units]
        self._links = np.zeros(is_held.shape, np.float32)
        self._rules = Rules(LEAVES, round(math.sqrt(len(self._codes))), _LEAST_WEIGHT, _RIDGE)

    def step(self) -> Grove:
        """Add a tree to each model, by a Newton step on a random half of the groups."""
        is_drawn = (self._rng.random(len(self._chances)) < self._chances)[self._units]
        is_in = is_drawn & (self._weights > 0)
        is_lacking = ~(is_in & self._presence).any(axis=1) | ~(is_in & ~self._presence).any(axis=1)
        is_in[is_lacking] = self._weights[is_lacking] > 0
        owners, rows = np.nonzero(is_in)
        weights = self._weights[is_in]
        fitted = 1 / (1 + np.exp(-self._links[is_in].clip(-15, 15).astype(np.float64)))
        residuals = self._presence[rows] - fitted
        bag = Bag(rows, owners, weights * residuals, weights * fitted * (1 - fitted))
        grove = grow(self._codes, self._binned.is_class, bag, self._rules, self._rng)
        grove = grove._replace(values=RATE * grove.values.clip(-_MOST_STEP, _MOST_STEP))
        for part, values in GroveScorer(grove, self._binned.counts).by_tree(list(self._codes)):
            self._links[:, part] += values.T
        return grove

    def withheld_loss(self) -> float:
        margins = self._links.take(self._held) * self._held_signs
        return float(np.einsum("i,i", np.log1p(np.exp(margins)), self._held_weights))


def _pool(presence: Mask, shares: Floats, rng: np.random.Generator) -> tuple[Indexes, Floats]:
    """Return the rows to boost on, and their shares. A side with too many is drawn by weight."""
    shares = shares.copy()
    for side in (presence, ~presence):
        if side.sum() > _MOST_ROWS:
            reached = np.floor(shares[side].cumsum() * _MOST_ROWS + rng.random())
            shares[side] = np.diff(reached, prepend=0) / _MOST_ROWS
    rows = np.flatnonzero(shares)
    return rows, shares[rows]
