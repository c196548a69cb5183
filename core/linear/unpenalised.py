"""Maximum-likelihood fits of a few terms, which may be collinear or separate the data."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Mask
from ..linalg import gram
from ..messages import SILENT, Progress
from .likelihood import Likelihood
from .solver import Solution, solve
from .working_set import DenseTerms

# A term is collinear if the others explain all but this share of its variance.
_LEAST_NEW_VARIANCE = 1e-5
# The prior's standard deviation, for a coefficient that would otherwise be infinite.
_PRIOR_DEVIATION = 10.0
# Too weak to move a finite optimum, but it keeps an infinite one within the range of floats.
_WEAK_RIDGE = 1e-10
_HUGE_EFFECT = 100.0  # On the link.


@dataclass(frozen=True)
class FiniteFit:
    solution: Solution
    limiting_loss: float  # What the loss tends to as the infinite coefficients grow.
    runaway: Mask  # Marks the terms whose best coefficient is infinite.


def fit_columns(
    likelihood: Likelihood, matrix: Floats, start: Floats | None = None, progress: Progress = SILENT
) -> Solution:
    """`matrix` has a row for each term. Where they separate the data, the loss is its limit."""
    l1 = np.zeros(len(matrix))
    terms = DenseTerms(matrix)
    fit = solve(terms, likelihood.loss, l1, l2=_WEAK_RIDGE, start=start, progress=progress)
    penalty = _WEAK_RIDGE * float(np.square(fit.coefficients).sum()) / 2
    return replace(fit, objective=fit.objective - penalty)


def finite_fit(likelihood: Likelihood, matrix: Floats, progress: Progress = SILENT) -> FiniteFit:
    """Fit, with a ridge on any term that separates the data, so that no place gets 0 or 1."""
    limit = fit_columns(likelihood, matrix, progress=progress)
    solution = limit
    runaway = np.zeros(len(matrix), bool)
    ridge = np.zeros(len(matrix))
    while (found := _runaway(likelihood, matrix, solution, ridge) & ~runaway).any():
        runaway |= found
        ridge = runaway / (likelihood.found * _PRIOR_DEVIATION**2)
        l1, l2 = np.zeros(len(matrix)), ridge + _WEAK_RIDGE
        solution = solve(DenseTerms(matrix), likelihood.loss, l1, l2=l2, progress=progress)
    return FiniteFit(solution, limit.objective, runaway)


def independent(matrix: Floats) -> Mask:
    """Mark the terms that are not constant, or a linear function of those before them."""
    if not len(matrix):
        return np.zeros(0, bool)
    left = gram(matrix - matrix.mean(axis=1, keepdims=True))
    least = np.maximum(_LEAST_NEW_VARIANCE * left.diagonal(), 1e-18)
    kept = np.zeros(len(matrix), bool)
    for term in range(len(matrix)):
        if left[term, term] > least[term]:
            kept[term] = True
            row = left[term, term:]
            left[term:, term:] -= np.outer(row, row / row[0])
    return kept


def _runaway(likelihood: Likelihood, matrix: Floats, fit: Solution, ridge: Floats) -> Mask:
    """Mark the coefficients that the data leave unbounded."""
    if np.ptp(fit.link) < 5:
        return np.zeros(len(matrix), bool)
    point = likelihood.loss(fit.link)
    ranges = np.ptp(matrix, axis=1)
    curvature = np.maximum(point.curvature, 1e-200)
    centred = matrix - np.average(matrix, axis=1, weights=curvature)[:, None]
    hessian = gram(centred * np.sqrt(curvature)) + np.diag(ridge)
    scale = np.sqrt(np.maximum(hessian.diagonal(), 1e-100))
    inverse = np.linalg.pinv(hessian / np.outer(scale, scale), 1e-13) / np.outer(scale, scale)
    # At a true optimum a further Newton step is zero. Under separation it never shrinks.
    step = inverse @ (np.einsum("ij,j->i", centred, point.residual) + ridge * fit.coefficients)
    if np.ptp(np.einsum("i,ij->j", step, matrix)) > 0.5:
        return abs(step) * ranges > min(0.05 * (abs(step) * ranges).max(), 0.5)
    # One record just past a knot makes the optimum finite, but huge and still undetermined.
    is_huge = (abs(fit.coefficients) * ranges > _HUGE_EFFECT) & (np.ptp(fit.link) > _HUGE_EFFECT)
    return is_huge & (fit.coefficients**2 * likelihood.effective_size < 4 * inverse.diagonal())
