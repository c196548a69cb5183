"""The array types of annotations, and array functions that numpy lacks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Floats = NDArray[np.floating[Any]]
    Indexes = NDArray[np.integer[Any]]  # Positions, codes or counts.
    Mask = NDArray[np.bool_]
    Array = NDArray[Any]  # Only where the kind of its values varies.
else:  # numpy 1.20 has no NDArray.
    Floats = Indexes = Mask = Array = np.ndarray


def dense_codes(keys: Array) -> Indexes:
    """Number the distinct keys from zero, in sorted order."""
    return np.unique(keys, return_inverse=True)[1].reshape(-1)


def runs(counts: Indexes) -> tuple[Indexes, Indexes]:
    """Lay runs of these lengths end to end. Return each item's run, and its place in that."""
    own = np.repeat(np.arange(len(counts)), counts)
    return own, np.arange(len(own)) - (counts.cumsum() - counts)[own]


def first_in_each_box(points: Floats, side: float) -> Indexes:
    """Return the index of the first point in each box of a lattice, ordered by box."""
    boxes = np.floor(points / side)
    order = np.lexsort(boxes.T)
    return order[np.append(True, np.diff(boxes[order], axis=0).any(axis=1))]


def hashed_uniform(keys: Indexes, seed: int) -> Floats:
    """Return the SplitMix64 output at each whole number, in (0, 1). No order changes it."""
    salt = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
    bits = keys.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15) + salt
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits ^= bits >> np.uint64(shift)
        bits *= np.uint64(factor)
    return ((bits >> np.uint64(11)).view(np.int64) + 0.5) * 2.0**-53
