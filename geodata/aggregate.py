"""One value for a cell from those of its parts, leaving out the missing ones.

Arrays have the shape (rows, parts down, columns, parts across).
"""

from __future__ import annotations

import numpy as np

from ..core.arrays import Array


def mean(parts: Array) -> Array:
    missing = np.isnan(parts)
    counts = parts.shape[1] * parts.shape[3]
    if missing.any():
        parts = np.where(missing, 0, parts)
        counts = counts - np.einsum("ijk->ij", missing.sum(axis=1, dtype=np.int32))
    totals = np.einsum("ijk->ij", parts.sum(axis=1, dtype=np.float64))
    with np.errstate(invalid="ignore"):
        return (totals / counts).astype(parts.dtype)


def commonest(parts: Array) -> Array:
    """A tie goes to the class that is met first, so renumbering classes changes nothing."""
    rows, _, columns, _ = parts.shape
    left = parts.transpose(0, 2, 1, 3).reshape(rows * columns, -1)
    uncounted = ~np.isnan(left)
    winners, most = np.full(len(left), np.nan, parts.dtype), np.zeros(len(left), np.intp)
    cells = np.arange(len(left))
    while len(cells):
        codes = left[np.arange(len(cells)), uncounted.argmax(axis=1)]
        alike = left == codes[:, None]
        counts = alike.sum(axis=1)
        better = counts > most[cells]
        winners[cells[better]], most[cells[better]] = codes[better], counts[better]
        uncounted &= ~alike
        undecided = uncounted.sum(axis=1) > most[cells]
        cells, left, uncounted = cells[undecided], left[undecided], uncounted[undecided]
    return winners.reshape(rows, columns)
