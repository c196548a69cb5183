"""Smooth MaxEnt: every predictor has a curve, and a ridge holds each curve near flat.

A lasso picks a few terms, and with few records it picks by chance. This keeps them all, and
shrinks each by its standard error among the records.
"""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...arrays import Array
from ...data.predictors import Predictor
from ...linalg import product
from ...linear.likelihood import Likelihood
from ...linear.solver import solve
from ...linear.terms import Kind, Term
from ...linear.working_set import DenseTerms
from ...messages import Progress
from ...model.design import Design
from ...stats.metrics import Distribution

# Halving or doubling any of these moves the mean AUC of the NCEAS species by under 0.003.
_RIDGE, _CLASS_RIDGE, _CURVE_RIDGE = 250.0, 62.5, 5.0
_SQUARE_LASSO, _SQUARE_RIDGE = 4.0, 10.0
_BACKGROUND_KNOTS, _PRESENCE_KNOTS = np.array([0.25, 0.5, 0.75]), np.array([0.1, 0.5, 0.9])
_SURVEY_SHARE = 0.25  # Of those penalties: the logistic loss curves that much less than MaxEnt's.
_MOST_PRESENCE_MASS = 0.01  # Of the normaliser: more would flatten a narrow niche.


class SmoothProblem:
    """Knots and penalties, which the members share. Each fit starts from the one before."""

    def __init__(self, design: Design) -> None:
        self._design, self._shares = design, _presence_shares(design)
        self._curves = [
            (_Classes if p.is_categorical else _Curve)(design, p, self._shares)
            for p in design.predictors
        ]
        self._last: Optional[Array] = None

    def fit(self, rows: Array, progress: Progress) -> list[tuple[Term, float]]:
        """Fit on some of the rows, which must include presences and background."""
        design, curves = self._design, self._curves
        blocks = [curve.columns(design.columns[curve.name][rows]) for curve in curves]
        l1, l2 = (np.concatenate(parts) for parts in zip(*((c.l1, c.l2) for c in curves)))
        if design.likelihood.is_discriminative:
            l1, l2 = _SURVEY_SHARE * l1, _SURVEY_SHARE * l2
        # No ridge term need wait for its turn to enter.
        start = np.where(l1 > 0, 0, 1e-12) if self._last is None else self._last
        terms = DenseTerms(np.concatenate(blocks), np.float32)
        loss = self._likelihood(rows).loss
        theta = solve(terms, loss, l1, l2=l2, start=start, progress=progress).coefficients
        self._last = theta
        own = np.split(theta, np.cumsum([len(block) for block in blocks])[:-1])
        return [term for curve, part in zip(curves, own) for term in curve.terms(part)]

    def _likelihood(self, rows: Array) -> Likelihood:
        whole = self._design.likelihood
        part = whole.of_rows(rows)
        if not whole.is_discriminative:
            mass = min(whole.found, _MOST_PRESENCE_MASS * whole.total)
            part.weights[part.presence] = mass * self._shares[rows[part.presence]]
        return part


def _presence_shares(design: Design) -> Array:
    """Weigh down records in conditions unlike the rest, which are often strays or errors.

    This fades as the records grow many, when an outlying one more likely shows a true tail.
    """
    likelihood, size = design.likelihood, design.samples.size
    presence, shares = (
        likelihood.presence,
        likelihood.presence * likelihood.weights / likelihood.found,
    )
    numeric = [design.columns[p.name] for p in design.predictors if not p.is_categorical]
    if likelihood.is_discriminative or not numeric:
        return shares
    distance, seen = np.zeros(np.count_nonzero(presence)), shares[presence]
    for values in numeric:
        squares = (values[presence] - seen @ values[presence]) ** 2
        distance += squares / (seen @ squares + values.var() / size) / len(numeric)
    shares[presence] *= (1 + distance) ** (-1 / (1 + size / 100))
    return shares / shares.sum()


class _Classes:
    def __init__(self, design: Design, predictor: Predictor, shares: Array) -> None:
        self.name, self._labels, size = predictor.name, predictor.classes, design.samples.size
        seen = np.bincount(design.columns[self.name].astype(np.intp), shares, len(self._labels))
        variance = seen * (1 - seen)
        self.l1 = np.zeros(len(seen))
        self.l2 = (
            _CLASS_RIDGE / size * (variance + 0.25 / size) + _CURVE_RIDGE / size**0.5 * variance
        )

    def columns(self, values: Array) -> Array:
        return 1.0 * (values == np.arange(len(self._labels))[:, None])

    def terms(self, theta: Array) -> list[tuple[Term, float]]:
        kinds = (Term(Kind.CLASS, (self.name,), label=label) for label in self._labels)
        return list(zip(kinds, theta.tolist()))


class _Curve:
    """A line with up to six bends, and a square under a lasso, for a niche that is narrow."""

    def __init__(self, design: Design, predictor: Predictor, shares: Array) -> None:
        self.name, self._predictor, size = predictor.name, predictor, design.samples.size
        values, presence = design.columns[self.name], design.likelihood.presence
        self._square = design.polynomial((self.name, self.name))
        seen, shares = self._ranged(values[presence]), shares[presence]
        places = np.append(
            self._ranged(np.quantile(predictor.quantiles, _BACKGROUND_KNOTS)),
            Distribution(seen, design.likelihood.weights[presence]).at_shares(_PRESENCE_KNOTS),
        )
        # Rounded, no knot is a record's own value.
        places = np.unique([float(f"{place:.3g}") for place in places])
        self._knots = np.append(0, places[(places > 1e-6) & (places < 1)])[:, None]
        self._mixing = self._prior_root(seen, shares, size)
        self._centre, variance = float(shares @ seen), float(self._ranged(values).var())
        squares = (seen - self._centre) ** 2
        spread = (shares @ (squares - shares @ squares) ** 2 + (2 * variance / size) ** 2) / size
        self.l1 = np.append(np.zeros(len(self._knots)), _SQUARE_LASSO * np.sqrt(spread))
        self.l2 = np.append(np.ones(len(self._knots)), _SQUARE_RIDGE * spread)

    def columns(self, values: Array) -> Array:
        ranged = self._ranged(values)
        bends = product(self._mixing.T, np.maximum(ranged - self._knots, 0))
        return np.vstack([bends, (ranged - self._centre) ** 2 * (self._square is not None)])

    def terms(self, theta: Array) -> list[tuple[Term, float]]:
        low, high = self._predictor.low, self._predictor.high
        slopes, width, square = self._mixing @ theta[:-1], high - low, float(theta[-1])
        found = [
            (Term(Kind.HINGE, (self.name,), low + knot * width, high), slope * (1 - knot))
            for knot, slope in zip(self._knots[1:, 0].tolist(), slopes[1:].tolist())
        ]
        if square and self._square is not None:
            found.append((self._square, square * (self._square.high - self._square.low) / width**2))
        linear = float(slopes[0]) - 2 * square * (low / width + self._centre)
        return [(Term(Kind.LINEAR, (self.name,), low, high), linear), *found]

    def _ranged(self, values: Array) -> Array:
        return (values - self._predictor.low) / (self._predictor.high - self._predictor.low)

    def _prior_root(self, seen: Array, shares: Array, size: int) -> Array:
        """Return R, such that slopes R·θ with a unit ridge on θ have the intended penalty.

        That is a ridge on the line, and on a forward and a reverse hinge at each knot. A reverse
        hinge is the forward one less the line, so the fit needs only half as many terms.
        """
        knots = self._knots[:, 0]
        forward = np.diag(1 / (1 - knots))
        reverse = (np.eye(len(knots))[1:] - np.eye(len(knots))[0]) / knots[1:, None]
        as_slopes = np.vstack([forward, reverse])
        values = as_slopes @ np.maximum(seen - self._knots, 0)
        values -= (values @ shares)[:, None]
        covariance = (values * shares) @ values.T
        ridge = np.diag(_RIDGE / size * (covariance.diagonal() + 0.25 / size))
        lower = np.linalg.cholesky(ridge + _CURVE_RIDGE / size**0.5 * covariance)
        return np.transpose(np.linalg.qr(np.linalg.solve(lower, as_slopes), "r"))
