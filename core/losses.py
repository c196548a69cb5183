"""The losses that the solver minimises, as functions of the link at each row.

Each loss chooses its own best intercept. So residuals sum to zero, and the Hessian
over terms is their covariance under the curvature, whichever the loss.
"""

from __future__ import annotations

from typing import NamedTuple, Protocol

import numpy as np

from .arrays import Array


class LossPoint(NamedTuple):
    value: float
    residual: Array  # First derivative by each row's link.
    curvature: Array  # Second derivative, before the intercept is taken out.
    intercept: float


class Loss(Protocol):
    def __call__(self, link: Array) -> LossPoint: ...


class MaxentLoss:
    """ln Σ weight·exp(link) over all rows, minus the mean link at the presences."""

    def __init__(self, presence: Array, weights: Array) -> None:
        self._weights = weights
        self._observed = presence * weights / weights[presence].sum()

    def __call__(self, link: Array) -> LossPoint:
        top = link.max()
        mass = np.exp(link - top)
        mass *= self._weights
        total = mass.sum()
        mass /= total
        normaliser = float(top + np.log(total))
        value = normaliser - float(np.einsum("i,i", self._observed, link))
        return LossPoint(value, mass - self._observed, mass, -normaliser)


class BernoulliLoss:
    """The mean negative log likelihood of presences and surveyed absences."""

    def __init__(self, presence: Array, weights: Array) -> None:
        self._presence = presence.astype(np.float64)
        self._shares = weights / weights.sum()
        self._prevalence = float(self._shares @ self._presence)

    def __call__(self, link: Array) -> LossPoint:
        from scipy.optimize import brentq
        from scipy.special import expit, logit

        def excess(intercept: float) -> float:
            return float(self._shares @ expit(link + intercept)) - self._prevalence

        level = logit(self._prevalence)
        intercept = brentq(excess, level - link.max() - 1, level - link.min() + 1)
        logits = link + intercept
        fitted = expit(logits)
        value = self._shares @ (np.logaddexp(0, logits) - self._presence * logits)
        return LossPoint(
            float(value),
            self._shares * (fitted - self._presence),
            self._shares * fitted * (1 - fitted),
            intercept,
        )
