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
_CHUNK = 1 << 18  # Masks at a time. With fewer, threads would spend their time waiting for the GIL.
_EXPONENT_OF_ONE = 127


class GroveScorer:
    """Trees made ready to score rows of bins. One instance serves many threads."""

    def __init__(self, grove: Grove, bin_counts: Sequence[int]) -> None:
        self._masks = _masks(grove, bin_counts)
        self._values = grove.values.astype(np.float32)

    def by_tree(self, codes: Sequence[Indexes]) -> Iterator[tuple[slice, Floats]]:
        """Yield some rows at a time, with each tree's value at each of them."""
        count, leaves = self._values.shape
        offsets = np.arange(count) * leaves - _EXPONENT_OF_ONE
        for rows, powers in self._powers(codes, _CHUNK // 4):
            yield rows, self._values.take((powers.view(np.int32) >> 23) + offsets, mode="wrap")

    def _powers(self, codes: Sequence[Indexes], chunk: int) -> Iterator[tuple[slice, Floats]]:
        """Yield some rows at a time, with 2 to the power of their leaf in each tree."""
        total = len(codes[0])
        size = max(min(chunk // len(self._values), total), 1)
        buffers = np.empty((2, size, len(self._values)), np.uint32)
        (leading, leading_masks), *others = self._masks
        for first in range(0, total, size):
            rows = slice(first, first + size)
            reached, spare = buffers[:, : total - first]
            # Without a mode, `take` would fill a copy of its output first.
            leading_masks.take(codes[leading][rows], axis=0, out=reached, mode="wrap")
            for predictor, masks in others:
                reached &= masks.take(codes[predictor][rows], axis=0, out=spare, mode="wrap")
            powers = spare.view(np.float32)
            powers[:] = reached
            yield rows, powers


class SumScorer(GroveScorer):
    """Adds up the trees. Two trees share each look-up, in a table of their leaves' sums."""

    def __init__(self, grove: Grove, bin_counts: Sequence[int]) -> None:
        count, leaves = grove.values.shape
        super().__init__(grove.take(np.arange(count + count % 2) % count), bin_counts)
        self._values[count:] = 0  # An odd tree gets a partner with no effect.
        both = np.indices((leaves, leaves)).reshape(2, -1)
        places = _pair_codes(np.ascontiguousarray(2.0**both.T, np.float32)).ravel()
        table = np.zeros((len(self._values) // 2, np.ptp(places) + 1), np.float32)
        table[:, places - places[0]] = self._values[::2, both[0]] + self._values[1::2, both[1]]
        self._table = table.ravel()
        self._offsets = np.arange(len(table)) * table.shape[1] - places[0]

    def sums(self, codes: Sequence[Indexes]) -> Floats:
        sums = np.empty(len(codes[0]), np.float32)
        for rows, powers in self._powers(codes, _CHUNK):
            places = _pair_codes(powers)
            places += self._offsets
            np.einsum("ij->i", self._table.take(places, mode="wrap"), out=sums[rows])
        return sums


def _pair_codes(powers: Floats) -> Array:
    """Turn each two neighbouring powers of 2 into one exponent + 32 × the other, in place."""
    codes = powers.view(np.uint64)  # The exponents begin at bits 23 and 55. Other bits are 0.
    codes *= np.uint64(1 + (1 << 27))
    codes >>= np.uint64(50)
    return codes.view(np.int64)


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
        masks = np.broadcast_to(below[:, :1], (count, bin_counts[predictor])).copy()
        tree, place = np.nonzero(grove.predictors == predictor)
        if len(tree):
            is_high = grove.is_high[tree, place, : bin_counts[predictor]]
            closed = np.where(is_high, lows[tree, place, None], below[tree, place + 1, None])
            starts = np.flatnonzero(np.diff(tree, prepend=-1))
            masks[tree[starts]] &= ~np.bitwise_or.reduceat(closed, starts)
        tables.append((predictor, np.ascontiguousarray(masks.T)))
    return tables
