"""Noise on the rows of a bag, so that no tree can learn the very cell of a record.

Without it, predictors that change from cell to cell make each record a bright spot on the map.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Indexes
from ..data.samples import Samples
from .splits import Bag
from .training import Binned

_PAIRS = 500


class Blur:
    """Shifts each row by the difference between some two neighbouring 0s, times `strength`.

    So a rough predictor moves far, and a smooth one hardly at all. Classes stay as they are.
    """

    def __init__(self, binned: Binned, samples: Samples, strength: float) -> None:
        self._codes = binned.codes
        self._highest = np.array(binned.counts, np.int16)[:, None] - 1
        first, second = _neighbours(samples) if strength else np.zeros((2, 0), np.intp)
        steps = binned.codes[:, first].astype(np.int16) - binned.codes[:, second]
        steps = np.rint(strength * steps * ~binned.is_class[:, None]).astype(np.int16)
        self._steps = np.hstack([steps, -steps])

    def __call__(self, bag: Bag, rng: np.random.Generator) -> tuple[Indexes, Bag]:
        """Return the bins to grow on, and the bag whose rows refer to them."""
        if not self._steps.size:
            return self._codes, bag
        count = len(bag.rows)
        codes = self._steps.take(rng.integers(self._steps.shape[1], size=count), axis=1)
        codes += self._codes.take(bag.rows, axis=1)
        codes = np.minimum(np.maximum(codes, 0), self._highest)
        return codes.astype(self._codes.dtype), bag._replace(rows=np.arange(count))


def _neighbours(samples: Samples) -> Indexes:
    """Pair some 0s with the nearest 0 at another place. With no coordinates, there are no pairs."""
    from scipy.spatial import cKDTree

    if samples.position is None:
        return np.zeros((2, 0), np.intp)
    rows = np.flatnonzero(~samples.presence)
    rows = rows[np.unique(samples.position[rows] @ np.array([1, 1j]), return_index=True)[1]]
    if len(rows) < 2:
        return np.zeros((2, 0), np.intp)
    first = rows[:: max(len(rows) // _PAIRS, 1)]
    tree = cKDTree(samples.position[rows], balanced_tree=False, compact_nodes=False)
    return np.array([first, rows[tree.query(samples.position[first], k=2)[1][:, 1]]])
