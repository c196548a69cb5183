"""Folds for cross-validation. An observation never straddles two of them."""

from __future__ import annotations

import numpy as np

from .arrays import Array
from .samples import Samples

FOLD_COUNT = 4


def spatial_blocks(samples: Samples, levels: int = 2) -> Array:
    """Halve the presences north to south, then each half west to east, and so on.

    Every row joins the block that it lies in. Two levels give ENMeval's four blocks,
    numbered from zero: south-west, south-east, north-west, north-east.
    """
    assert samples.position is not None
    observation = samples.observation
    rows = np.bincount(observation)
    centres = [np.bincount(observation, axis) / rows for axis in samples.position.T]
    present = np.bincount(observation, samples.presence) > 0
    blocks = np.zeros(len(rows), np.intp)
    for level in range(levels):
        axis = centres[(level + 1) % 2]
        cuts = [_median_cut(axis[present & (blocks == b)]) for b in range(2**level)]
        blocks = 2 * blocks + (axis > np.array(cuts)[blocks])
    return blocks[observation]


def _median_cut(values: Array) -> float:
    """Cut midway between the two distinct values that are nearest the middle."""
    ordered = np.sort(values)
    breaks = np.flatnonzero(np.diff(ordered) > 0) + 1
    if not len(breaks):
        return np.inf
    above = breaks[np.abs(breaks - (len(ordered) + 1) // 2).argmin()]
    return float(ordered[above - 1] + ordered[above]) / 2


def random_folds(samples: Samples, seed: int) -> Array:
    """Deal the presences, and then the background, into near-equal folds."""
    random = np.random.default_rng(seed)
    present = np.bincount(samples.observation, samples.presence) > 0
    folds = np.empty(len(present), np.intp)
    for side in (present, ~present):
        folds[side] = random.permutation(int(side.sum())) % min(FOLD_COUNT, samples.size)
    return folds[samples.observation]
