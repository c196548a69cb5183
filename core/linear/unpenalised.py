"""Maximum-likelihood fits of a few terms, which may be collinear or separate the data."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..linalg import gram
from ..messages import SILENT, Progress
from .likelihood import Likelihood
from .solver import Solution, solve
from .working_set import DenseTerms

# A term is collinear if the others explain all but this share of its variance.
_LEAST_NEW_VARIANCE = 1e-5
# The prior's standard deviation, for a coefficient that would otherwise be infinite.
_RUNAWAY_SPREAD = 10.0
# A ridge too weak to move a sound optimum, which keeps the others where floats can follow.
_TETHER = 1e-10
_VAST = 100.0  # On the link.


@dataclass(frozen=True)
class FiniteFit:
    solution: Solution
    limiting_loss: float  # What the loss tends to as the runaway coefficients grow.
    runaway: Array  # Marks the terms whose best coefficient is infinite.


def fit_columns(
    likelihood: Likelihood, matrix: Array, start: Array | None = None, progress: Progress = SILENT
) -> Solution:
    """`matrix` has a row for each term. Where they separate the data, the loss is its limit."""
    none = np.zeros(len(matrix))
    fit = solve(
        DenseTerms(matrix), likelihood.loss, none, l2=_TETHER, start=start, progress=progress
    )
    penalty = _TETHER * float(np.square(fit.coefficients).sum()) / 2
    return replace(fit, objective=fit.objective - penalty)


def finite_fit(likelihood: Likelihood, matrix: Array, progress: Progress = SILENT) -> FiniteFit:
    """Fit, and give any runaway coefficient a weak ridge, so that no place gets a flat 0 or 1."""
    limit = fit_columns(likelihood, matrix, progress=progress)
    solution, runaway = limit, np.zeros(len(matrix), bool)
    ridge = np.zeros(len(matrix))
    while (found := _runaway(likelihood, matrix, solution, ridge) & ~runaway).any():
        runaway |= found
        ridge = runaway / (likelihood.found * _RUNAWAY_SPREAD**2)
        solution = solve(
            DenseTerms(matrix), likelihood.loss, 0 * ridge, l2=ridge + _TETHER, progress=progress
        )
    return FiniteFit(solution, limit.objective, runaway)


def independent(matrix: Array) -> Array:
    """Mark the terms that are not constant, or a linear function of those before them."""
    if not len(matrix):
        return np.zeros(0, bool)
    left = gram(matrix - matrix.mean(axis=1, keepdims=True))
    least = np.maximum(_LEAST_NEW_VARIANCE * left.diagonal(), 1e-18)
    kept = np.zeros(len(matrix), bool)
    for term in range(len(matrix)):
        if left[term, term] > least[term]:
            kept[term], row = True, left[term, term:]
            left[term:, term:] -= np.outer(row, row / row[0])
    return kept


def _runaway(likelihood: Likelihood, matrix: Array, fit: Solution, ridge: Array) -> Array:
    """Mark the coefficients that the data set no bound to."""
    if np.ptp(fit.link) < 5:
        return np.zeros(len(matrix), bool)
    point, ranges = likelihood.loss(fit.link), np.ptp(matrix, axis=1)
    curvature = np.maximum(point.curvature, 1e-200)
    centred = matrix - np.average(matrix, axis=1, weights=curvature)[:, None]
    hessian = gram(centred * np.sqrt(curvature)) + np.diag(ridge)
    scale = np.sqrt(np.maximum(hessian.diagonal(), 1e-100))
    inverse = np.linalg.pinv(hessian / np.outer(scale, scale), 1e-13) / np.outer(scale, scale)
    # At a true optimum a further Newton step is nil. Under separation it never shrinks.
    step = inverse @ (np.einsum("ij,j->i", centred, point.residual) + ridge * fit.coefficients)
    if np.ptp(np.einsum("i,ij->j", step, matrix)) > 0.5:
        return abs(step) * ranges > min(0.05 * (abs(step) * ranges).max(), 0.5)
    # One record a hair past a knot makes the optimum finite, but vast and still undetermined.
    is_vast = (abs(fit.coefficients) * ranges > _VAST) & (np.ptp(fit.link) > _VAST)
    return is_vast & (fit.coefficients**2 * likelihood.effective_size < 4 * inverse.diagonal())
