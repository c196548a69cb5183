"""The one solver: proximal Newton steps on a working set of terms.

It minimises loss(offset + Σ θ·term) + Σ l1·|θ| + Σ l2·θ²/2, and stops only when the
optimality conditions hold for every candidate term.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional, Union

import numpy as np

from ..arrays import Floats, Indexes
from ..messages import SILENT, InputError, Progress, tr
from .losses import Loss, LossPoint
from .quadratic import minimise_lasso_quadratic
from .working_set import Candidates, WorkingSet

TOLERANCE = 1e-7  # On the gradient of terms that range over [0, 1].
_MOST_ROUNDS = 500
_ENTRANTS = 40  # The terms that may join the working set in one round, at least.
_DAMPING = {np.float32: 1e-6, np.float64: 1e-12}  # Just above the rounding of the Hessian.


@dataclass(frozen=True)
class Solution:
    coefficients: Floats
    intercept: float
    link: Floats  # With the offset, without the intercept.
    objective: float


def solve(
    terms: Candidates,
    loss: Loss,
    l1: Floats,
    *,
    l2: Union[Floats, float] = 0.0,
    offset: Union[Floats, float] = 0.0,
    start: Optional[Floats] = None,
    progress: Progress = SILENT,
) -> Solution:
    """Find the optimum, from `start` if given. Row weights belong to the loss."""
    search = _Search(terms, loss, l1, np.broadcast_to(l2, l1.shape), offset, start)
    for _ in range(_MOST_ROUNDS):
        progress.check()
        gradient = search.gradient()
        violation = search.violation(gradient)
        if violation.max(initial=0) > TOLERANCE:
            search.step(gradient, violation, progress)
        elif search.is_exact:
            return Solution(search.theta, search.point.intercept, search.link, search.objective)
        else:
            search.recompute_link()
    message = tr(
        "The fit did not converge. Raise the regularisation multiplier, or use "
        "fewer feature classes or predictors."
    )
    raise InputError(message)


class _Search:
    """The current coefficients, and the Newton step that improves them."""

    point: LossPoint

    def __init__(
        self,
        terms: Candidates,
        loss: Loss,
        l1: Floats,
        l2: Floats,
        offset: Union[Floats, float],
        start: Optional[Floats],
    ) -> None:
        self._terms = terms
        self._loss = loss
        self._offset = offset
        self._l1, self._l2 = l1, l2
        self._working = WorkingSet(terms)
        self.theta = np.zeros(len(l1)) if start is None else start.astype(np.float64)
        self.recompute_link()

    def recompute_link(self) -> None:
        """Compute the link afresh, to remove the rounding errors of float32 steps."""
        self.link = self._terms.link(self.theta) + self._offset
        self.point = self._loss(self.link)
        self.objective = self.point.value + self._penalty(self.theta)
        self.is_exact = True

    def gradient(self) -> Floats:
        return self._terms.sums(self.point.residual) + self._l2 * self.theta

    def violation(self, gradient: Floats) -> Floats:
        slope = np.abs(gradient + self._l1 * np.sign(self.theta))
        return slope - self._l1 * (self.theta == 0)

    def step(self, gradient: Floats, violation: Floats, progress: Progress) -> None:
        wanted = self.theta != 0
        wanted[self._entrants(violation)] = True
        chosen = self._working.hold(wanted)
        hessian = self._working.covariance(self.point.curvature, progress)
        start = self.theta[chosen]
        l1 = self._l1[chosen]
        target = self._newton_target(hessian, gradient[chosen], chosen, violation.max())
        predicted_change = gradient[chosen] @ (target - start) + l1 @ (abs(target) - abs(start))
        self._line_search(chosen, target - start, predicted_change)

    def _entrants(self, violation: Floats) -> Indexes:
        """Pick the terms furthest from optimal. Of neighbouring knots, only the worst enters."""
        score = np.where(self.theta == 0, violation, 0.0)
        linked = self._terms.follows_neighbour[1:]
        peak = score > TOLERANCE
        peak[1:] &= ~linked | (score[1:] > score[:-1])
        peak[:-1] &= ~linked | (score[:-1] >= score[1:])
        peaks = peak.nonzero()[0]
        urgency = score[peaks] / (self._l1[peaks] + TOLERANCE)
        count = max(_ENTRANTS, np.count_nonzero(self.theta) // 3)
        return peaks[np.argsort(-urgency, kind="stable")[:count]]

    def _newton_target(
        self, hessian: Floats, gradient: Floats, chosen: Indexes, worst: float
    ) -> Floats:
        # Damping lets exactly collinear terms share the set. It moves no optimum.
        damping = _DAMPING[self._terms.dtype] * (hessian.diagonal() + 1e-6)
        while True:
            try:
                return minimise_lasso_quadratic(
                    hessian + np.diag(damping + self._l2[chosen]),
                    gradient,
                    self.theta[chosen],
                    self._l1[chosen],
                    tolerance=max(TOLERANCE / 2, worst / 100),
                )
            except np.linalg.LinAlgError:
                damping = damping * 10

    def _line_search(self, chosen: Indexes, direction: Floats, predicted_change: float) -> None:
        shift = self._working.combine(direction)
        length = 1.0
        for _ in range(60):
            theta = self.theta.copy()
            theta[chosen] += length * direction
            link = self.link + length * shift
            point = self._loss(link)
            objective = point.value + self._penalty(theta)
            if objective <= self.objective + 0.1 * length * predicted_change + 1e-12:
                self.theta, self.link, self.point = theta, link, point
                self.objective = objective
                self.is_exact = False
                return
            length /= 2

    def _penalty(self, theta: Floats) -> float:
        return float((self._l1 * abs(theta) + self._l2 * theta * theta / 2).sum())
