"""Dense products and solves, through scipy's BLAS: some numpy builds have none.

scipy is imported on first use, so that the plugin loads without it.
"""

from __future__ import annotations

from typing import Any, Callable

import numpy as np

from .arrays import Array


def gram(rows: Array) -> Array:
    """Return rows @ rows.T in float64, computed in the precision of `rows`."""
    from scipy.linalg import blas

    syrk = blas.ssyrk if rows.dtype == np.float32 else blas.dsyrk
    upper = syrk(1.0, rows.T, trans=1).astype(np.float64)
    return upper + upper.T - np.diag(upper.diagonal())


def product(small: Array, wide: Array) -> Array:
    """Return small @ wide, in float64."""
    from scipy.linalg import blas

    return blas.dgemm(1.0, wide.T, small.T).T


def weighted_gram(rows: Array, weights: Array) -> Array:
    """Return (rows * weights) @ rows.T, for weights of either sign."""
    from scipy.linalg import blas

    # Small slices stay in cache, and BLAS does not wake its threads for them.
    step = max(512, 200_000 // len(rows) ** 2)
    total = np.zeros((len(rows), len(rows)))
    for first in range(0, len(weights), step):
        part = rows[:, first : first + step]
        total += blas.dgemm(1.0, (part * weights[first : first + step]).T, part.T, trans_a=1)
    return total


def cholesky_solver() -> Callable[[Array, Array], tuple[Array, Array, Any]]:
    """Return LAPACK's (matrix, right side) -> (factor, solution, failure code)."""
    from scipy.linalg import lapack

    return lapack.dposv
