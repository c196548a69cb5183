"""The losses that the solver minimises, as functions of the link at each row.

Each loss chooses its own best intercept. So residuals sum to zero, and the Hessian
over terms is their covariance under the curvature, whichever the loss.
"""

from __future__ import annotations

from typing import NamedTuple, Protocol

import numpy as np

from ..arrays import Floats, Mask


class LossPoint(NamedTuple):
    value: float
    residual: Floats  # First derivative by each row's link.
    curvature: Floats  # Second derivative, before the intercept is taken out.
    intercept: float


class Loss(Protocol):
    def __call__(self, link: Floats) -> LossPoint: ...


class MaxentLoss:
    """ln Σ weight·exp(link) over all rows, minus the mean link at the presences."""

    def __init__(self, presence: Mask, weights: Floats) -> None:
        self._weights = weights
        self._observed = presence * weights / weights[presence].sum()

    def __call__(self, link: Floats) -> LossPoint:
        top = link.max()
        mass = np.exp(link - top)
        mass *= self._weights
        total = mass.sum()
        mass /= total
        normaliser = float(top + np.log(total))
        value = normaliser - float(np.einsum("i,i", self._observed, link))
        return LossPoint(value, mass - self._observed, mass, -normaliser)


class BernoulliLoss:
    """The negative log likelihood of presences and surveyed absences, per presence."""

    def __init__(self, presence: Mask, weights: Floats) -> None:
        self._shares = weights / weights[presence].sum()
        self._observed = presence * self._shares
        self._level = -float(np.log(self._shares[~presence].sum()))  # The prevalence's logit.

    def __call__(self, link: Floats) -> LossPoint:
        intercept, fitted = self._best_intercept(link)
        logits = link + intercept
        expected = self._shares * fitted
        value = np.einsum("i,i", self._shares, np.logaddexp(0, logits))
        value -= np.einsum("i,i", self._observed, logits)
        curvature = expected * (1 - fitted)
        return LossPoint(float(value), expected - self._observed, curvature, intercept)

    def _best_intercept(self, link: Floats) -> tuple[float, Floats]:
        """Match the prevalence by Newton's steps, or by halving where one would overshoot."""
        from scipy.special import expit

        low, high = self._level - link.max(), self._level - link.min()
        intercept = self._level - float(np.average(link, weights=self._shares))
        for _ in range(200):
            fitted = expit(link + intercept)
            expected = self._shares * fitted
            excess = float(expected.sum()) - 1
            if abs(excess) < 1e-12 or high - low < 1e-14 * abs(intercept):
                break
            low, high = (low, intercept) if excess > 0 else (intercept, high)
            step = intercept - excess / max(float(np.einsum("i,i", expected, 1 - fitted)), 1e-200)
            intercept = float(step if low < step < high else (low + high) / 2)
        return intercept, fitted
