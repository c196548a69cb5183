"""The subproblem of a Newton step: a quadratic with an ℓ1 penalty."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..linalg import cholesky_solver


def minimise_lasso_quadratic(
    hessian: Floats, gradient: Floats, start: Floats, l1: Floats, tolerance: float
) -> Floats:
    """Minimise gradient·d + d'·hessian·d/2 + Σ l1·|start + d|; return start + d.

    An active-set method: solve with the signs held fixed, stop where a coefficient
    first reaches zero, and add terms that break optimality once the signs agree. The
    objective never rises, so any iterate is a valid step. Raises LinAlgError unless the
    Hessian is positive definite.
    """
    solve = cholesky_solver()
    descent_at_zero: Floats = hessian @ start - gradient
    point = start.copy()
    signs = np.sign(np.where(start == 0, -gradient, start))
    penalised = l1 > 0
    for _ in range(10 * len(start) + 10):
        active = signs.nonzero()[0]
        if len(active):
            held = signs[active]
            block = hessian.take(active, 0).take(active, 1)
            _, target, failure = solve(block, descent_at_zero[active] - l1[active] * held)
            if failure:
                raise np.linalg.LinAlgError
            flipped = ((target * held < 0) & penalised[active]).nonzero()[0]
            if len(flipped):
                current = point[active]
                reach = current[flipped] / (current[flipped] - target[flipped])
                nearest = reach.min()
                point[active] = current + nearest * (target - current)
                leaving = active[flipped[reach <= nearest]]
                point[leaving] = signs[leaving] = 0
                continue
            point[active] = target
        descent: Floats = descent_at_zero - hessian @ point
        entering = ((np.abs(descent) > l1 + tolerance) & (signs == 0)).nonzero()[0]
        if not len(entering):
            break
        signs[entering] = np.sign(descent[entering])
    return point
