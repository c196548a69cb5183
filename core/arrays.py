"""The array type of annotations, and weighted statistics that numpy lacks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]
else:  # numpy 1.20 has no NDArray.
    Array = np.ndarray


def dense_codes(keys: Array) -> Array:
    """Number the distinct keys from zero, in sorted order."""
    return np.unique(keys, return_inverse=True)[1].reshape(-1)


def first_in_each_box(points: Array, side: float) -> Array:
    """Return the index of the first point in each box of a lattice, ordered by box."""
    boxes = np.floor(points / side)
    order = np.lexsort(boxes.T)
    return order[np.append(True, np.diff(boxes[order], axis=0).any(axis=1))]
