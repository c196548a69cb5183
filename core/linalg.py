"""Dense products and solves, through scipy's BLAS: some numpy builds have none.

scipy is imported on first use, so that the plugin loads without it.
"""

from __future__ import annotations

from typing import Any, Callable

import numpy as np

from .arrays import Floats


def gram(rows: Floats) -> Floats:
    """Return rows @ rows.T in float64, computed in the precision of `rows`."""
    from scipy.linalg import blas

    syrk = blas.ssyrk if rows.dtype == np.float32 else blas.dsyrk
    upper = syrk(1.0, rows.T, trans=1).astype(np.float64)
    return upper + upper.T - np.diag(upper.diagonal())


def product(small: Floats, wide: Floats) -> Floats:
    """Return small @ wide, in float64."""
    from scipy.linalg import blas

    return blas.dgemm(1.0, wide.T, small.T).T


def weighted_gram(rows: Floats, weights: Floats) -> Floats:
    """Return (rows * weights) @ rows.T, for weights of either sign."""
    from scipy.linalg import blas

    # Small slices stay in cache, and BLAS does not wake its threads for them.
    step = max(512, 200_000 // len(rows) ** 2)
    total = np.zeros((len(rows), len(rows)))
    for first in range(0, len(weights), step):
        part = rows[:, first : first + step]
        total += blas.dgemm(1.0, (part * weights[first : first + step]).T, part.T, trans_a=1)
    return total


def cholesky_solver() -> Callable[[Floats, Floats], tuple[Floats, Floats, Any]]:
    """Return LAPACK's (matrix, right side) -> (factor, solution, failure code)."""
    from scipy.linalg import lapack

    return lapack.dposv


def lower_inverse(matrices: Floats) -> Floats:
    """Invert lower triangles. numpy's inverse uses threads, which stall on a busy machine."""
    from scipy.linalg import lapack

    stack = matrices.reshape(-1, *matrices.shape[-2:])
    return np.array([lapack.dtrtri(matrix, lower=1)[0] for matrix in stack]).reshape(matrices.shape)


def in_slices(left: Floats, right: Floats) -> Floats:
    """Return left @ right, in pieces too small for BLAS's threads, so that our own can run."""
    step = max(4, 250_000 // max(right.size, 1))
    result = np.empty((len(left), right.shape[1]), np.result_type(left, right))
    for first in range(0, len(left), step):
        np.matmul(left[first : first + step], right, out=result[first : first + step])
    return result
