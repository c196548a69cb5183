"""Samples made ready for growing trees: their bins, and random draws of their rows."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Indexes
from ..model.design import Design
from .bins import binners, bins_of
from .grower import Grove

_GOLDEN = 0.6180339887  # Its multiples, less their whole parts, spread evenly.
_MOST_DRAWS = 2  # Of one observation in a bag, on average. About one bag in eight then lacks it.


class Binned:
    """A design's predictors as bins."""

    def __init__(self, design: Design) -> None:
        likelihood = design.likelihood
        presence = likelihood.presence
        sides = np.where(presence, likelihood.found, likelihood.total - likelihood.found)
        self.shares = likelihood.weights / sides  # The 1s add up to 1, and so do the 0s.
        self.bins = [bins_of(p, design.columns[p.name], self.shares) for p in design.predictors]
        self.counts = [len(own) for own in self.bins]
        self.is_class = np.array([bool(own.labels) for own in self.bins])
        pairs = zip(binners(self.bins, design.predictors), self.bins)
        self.codes = np.array([binner(design.columns[own.name]) for binner, own in pairs])
        # Records crowd into the good classes, so only a survey's 1s stand for the land.
        self._land = likelihood.weights * (~presence | likelihood.is_discriminative)

    def place_unseen_classes(self, grove: Grove, first_tree: int = 0) -> None:
        """Let each tree take an unseen class for a known one, drawn by its share of the land.

        Over many trees, an unseen class then has the mean effect of the others.
        """
        draws = (0.5 + _GOLDEN * (first_tree + np.arange(len(grove.values)))) % 1
        for predictor in np.flatnonzero(self.is_class):
            other = self.counts[predictor] - 1
            if self.codes[predictor].max() < other:  # Else it shares that bin with rare classes.
                mass = np.bincount(self.codes[predictor], self._land)
                known = mass.cumsum().searchsorted(draws * mass.sum())
                tree, split = np.nonzero(grove.predictors == predictor)
                grove.is_high[tree, split, other] = grove.is_high[tree, split, known[tree]]


class Side:
    """The 1s or the 0s, to draw from by weight."""

    def __init__(self, rows: Indexes, observations: Indexes, weights: Floats) -> None:
        self.rows = rows[np.argsort(observations[rows], kind="stable")]
        self._mass = np.append(0, weights[self.rows].cumsum())
        starts = np.flatnonzero(np.diff(observations[self.rows], prepend=-1))
        self._bounds = self._mass[np.append(starts, len(rows))]
        self.size = len(starts)
        self._is_plain = self.size == len(rows) and np.ptp(weights[rows]) == 0

    def draw(
        self, trees: int, count: int, most_rows: int, rng: np.random.Generator
    ) -> tuple[Indexes, Floats]:
        """Draw `count` observations for each tree, with replacement, and as many rows of each.

        Return the rows, and their weights, whose mean in a tree is 1. A heavy observation would
        be in every bag, and no tree could score it fairly. So it is drawn less, and weighs more.
        """
        if self._is_plain:
            return self.rows[rng.integers(self.size, size=(trees, count))], np.ones((trees, count))
        each = max(min(round(len(self.rows) / self.size), most_rows // count), 1)
        masses = np.diff(self._bounds)
        cap = _cap(masses, _MOST_DRAWS / count)
        reach = np.minimum(masses, cap).cumsum()
        drawn = reach[:-1].searchsorted(rng.random((trees, count, 1)) * reach[-1])
        low, high = self._bounds[drawn], self._bounds[drawn + 1]
        places = low + (high - low) * (np.arange(each) + rng.random(drawn.shape)) / each
        rows = self.rows[self._mass[1:-1].searchsorted(places)].reshape(trees, -1)
        weights = np.maximum(masses[drawn] / cap, 1).repeat(each, axis=2).reshape(trees, -1)
        return rows, weights / weights.mean(axis=1, keepdims=True)


def _cap(masses: Floats, share: float) -> float:
    """Return the highest cap on the masses that leaves none more than `share` of their sum."""
    rising = np.sort(masses[masses > 0])
    below = rising.cumsum() - rising
    capped = np.arange(len(rising), 0, -1)
    is_over = rising > share * (below + capped * rising)
    first = int(is_over.argmax())
    if first == 0:
        return float(rising[0] if is_over[0] else rising[-1])
    return float(share * below[first] / (1 - share * capped[first]))
