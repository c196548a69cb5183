"""Scoring trees without walking them, by the bit vectors of Lucchese et al. (2015).

For each predictor, bin and tree, a mask has a bit for every leaf that the bin can reach.
The AND of a row's masks has one bit left, which is its leaf.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..arrays import Array, Floats, Indexes
from .grower import Grove

MOST_LEAVES = 32
_CHUNK = 1 << 16  # Masks at a time, which stay in cache.


class GroveScorer:
    """Trees made ready to score rows of bins. One instance serves many threads."""

    def __init__(self, grove: Grove, bin_counts: Sequence[int]) -> None:
        self._count, leaves = grove.values.shape
        self._masks = _masks(grove, bin_counts)
        self._values = grove.values.astype(np.float32).ravel()
        self._offsets = np.arange(self._count) * leaves - 127

    def by_tree(self, codes: Sequence[Indexes]) -> Iterator[tuple[slice, Floats]]:
        """Yield some rows at a time, with each tree's value at each of them."""
        size = max(_CHUNK // self._count, 1)
        for first in range(0, len(codes[0]), size):
            rows = slice(first, first + size)
            (predictor, masks), *others = self._masks
            reached = masks.take(codes[predictor][rows], axis=0)
            for predictor, masks in others:
                reached &= masks.take(codes[predictor][rows], axis=0)
            exponents = reached.astype(np.float32).view(np.int32) >> 23
            yield rows, self._values.take(exponents + self._offsets)

    def sums(self, codes: Sequence[Indexes]) -> Floats:
        sums = np.empty(len(codes[0]))
        for rows, values in self.by_tree(codes):
            sums[rows] = np.einsum("ij->i", values)
        return sums


def _masks(grove: Grove, bin_counts: Sequence[int]) -> list[tuple[int, Array]]:
    """Return each predictor in use, with its masks of shape (bins, trees)."""
    count, leaves = grove.values.shape
    trees = np.arange(count)
    is_split = grove.predictors >= 0
    below = np.ones((count, leaves), np.uint32) << np.arange(leaves, dtype=np.uint32)
    below[:, 1:] *= is_split
    lows = np.empty((count, leaves - 1), np.uint32)
    for split in reversed(range(leaves - 1)):
        parents = grove.parents[:, split]
        lows[:, split] = below[trees, parents]
        below[trees, parents] |= below[:, split + 1]
    tables = []
    for predictor in np.unique(grove.predictors[is_split]).tolist() or [0]:
        masks = below[:, :1].repeat(bin_counts[predictor], axis=1)
        tree, place = np.nonzero(grove.predictors == predictor)
        if len(tree):
            is_high = grove.is_high[tree, place, : bin_counts[predictor]]
            closed = np.where(is_high, lows[tree, place, None], below[tree, place + 1, None])
            starts = np.flatnonzero(np.diff(tree, prepend=-1))
            masks[tree[starts]] &= ~np.bitwise_or.reduceat(closed, starts)
        tables.append((predictor, np.ascontiguousarray(masks.T)))
    return tables
