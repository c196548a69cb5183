"""Smooth MaxEnt: every predictor has a curve, and a ridge holds each curve near flat.

A lasso picks a few terms, and with few records it picks by chance. This keeps them all, and
shrinks each by its standard error among the records.
"""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...arrays import Floats, Indexes
from ...data.predictors import Predictor
from ...linalg import product
from ...linear.likelihood import Likelihood
from ...linear.solver import solve
from ...linear.terms import Kind, Term
from ...linear.working_set import DenseTerms
from ...messages import Progress
from ...model.design import Design
from ...model.members import TermSum
from ...stats.metrics import Distribution

# Halving or doubling any of these moves the mean AUC of the NCEAS species by under 0.003.
_RIDGE = 250.0
_CLASS_RIDGE = 62.5
_CURVE_RIDGE = 5.0
_SQUARE_LASSO = 4.0
_SQUARE_RIDGE = 10.0
_BACKGROUND_KNOTS = np.array([0.25, 0.5, 0.75])
_PRESENCE_KNOTS = np.array([0.1, 0.5, 0.9])
_SURVEY_SHARE = 0.25  # Of those penalties: the logistic loss curves that much less than MaxEnt's.
MOST_PRESENCE_MASS = 0.01  # Of the normaliser: more would flatten a narrow niche.


class SmoothProblem:
    """Knots and penalties, which the members share. Each fit starts from the one before."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._shares = _presence_shares(design)
        self._curves = [
            (_Classes if p.is_categorical else _Curve)(design, p, self._shares)
            for p in design.predictors
        ]
        self._last: Optional[Floats] = None

    def fit(self, rows: Indexes, progress: Progress) -> list[tuple[Term, float]]:
        """Fit on some of the rows, which must include presences and background."""
        design = self._design
        curves = self._curves
        blocks = [curve.columns(design.columns[curve.name][rows]) for curve in curves]
        l1, l2 = (np.concatenate(parts) for parts in zip(*((c.l1, c.l2) for c in curves)))
        if design.likelihood.is_discriminative:
            l1, l2 = _SURVEY_SHARE * l1, _SURVEY_SHARE * l2
        # A term with no lasso is always in the model, so it starts in the working set.
        start = np.where(l1 > 0, 0, 1e-12) if self._last is None else self._last
        terms = DenseTerms(np.concatenate(blocks), np.float32)
        loss = self._likelihood(rows).loss
        coefficients = solve(terms, loss, l1, l2=l2, start=start, progress=progress).coefficients
        self._last = coefficients
        own = np.split(coefficients, np.cumsum([len(block) for block in blocks])[:-1])
        return [term for curve, part in zip(curves, own) for term in curve.terms(part)]

    def member(self, rows: Indexes, progress: Progress) -> TermSum:
        return TermSum(tuple(self.fit(rows, progress)))

    def _likelihood(self, rows: Indexes) -> Likelihood:
        whole = self._design.likelihood
        part = whole.of_rows(rows)
        if not whole.is_discriminative:
            mass = min(whole.found, MOST_PRESENCE_MASS * whole.total)
            part.weights[part.presence] = mass * self._shares[rows[part.presence]]
        return part


def _presence_shares(design: Design) -> Floats:
    """Weigh down records in conditions unlike the rest, which are often strays or errors.

    This fades as the records grow many, when an outlying one more likely shows a true tail.
    """
    likelihood = design.likelihood
    size = design.samples.size
    presence = likelihood.presence
    shares = likelihood.presence * likelihood.weights / likelihood.found
    numeric = [design.columns[p.name] for p in design.predictors if not p.is_categorical]
    if likelihood.is_discriminative or not numeric:
        return shares
    distance = np.zeros(np.count_nonzero(presence))
    seen = shares[presence]
    for values in numeric:
        squares = (values[presence] - seen @ values[presence]) ** 2
        distance += squares / (seen @ squares + values.var() / size) / len(numeric)
    shares[presence] *= (1 + distance) ** (-1 / (1 + size / 100))
    return shares / shares.sum()


class _Classes:
    def __init__(self, design: Design, predictor: Predictor, shares: Floats) -> None:
        self.name = predictor.name
        self._labels = predictor.classes
        size = design.samples.size
        seen = np.bincount(design.columns[self.name].astype(np.intp), shares, len(self._labels))
        variance = seen * (1 - seen)
        self.l1 = np.zeros(len(seen))
        self.l2 = (
            _CLASS_RIDGE / size * (variance + 0.25 / size) + _CURVE_RIDGE / size**0.5 * variance
        )

    def columns(self, values: Floats) -> Floats:
        return 1.0 * (values == np.arange(len(self._labels))[:, None])

    def terms(self, coefficients: Floats) -> list[tuple[Term, float]]:
        kinds = (Term(Kind.CLASS, (self.name,), label=label) for label in self._labels)
        return list(zip(kinds, coefficients.tolist()))


class _Curve:
    """A line with up to six bends, and a square under a lasso, for a niche that is narrow."""

    def __init__(self, design: Design, predictor: Predictor, shares: Floats) -> None:
        self.name = predictor.name
        self._predictor = predictor
        size = design.samples.size
        values = design.columns[self.name]
        presence = design.likelihood.presence
        self._square = design.polynomial((self.name, self.name))
        seen = self._ranged(values[presence])
        shares = shares[presence]
        places = np.append(
            self._ranged(np.quantile(predictor.quantiles, _BACKGROUND_KNOTS)),
            Distribution(seen, design.likelihood.weights[presence]).at_shares(_PRESENCE_KNOTS),
        )
        # Rounded, no knot is a record's own value.
        places = np.unique([float(f"{place:.3g}") for place in places])
        self._knots = np.append(0, places[(places > 1e-6) & (places < 1)])[:, None]
        self._mixing = self._prior_root(seen, shares, size)
        self._centre = float(shares @ seen)
        variance = float(self._ranged(values).var())
        squares = (seen - self._centre) ** 2
        spread = (shares @ (squares - shares @ squares) ** 2 + (2 * variance / size) ** 2) / size
        self.l1 = np.append(np.zeros(len(self._knots)), _SQUARE_LASSO * np.sqrt(spread))
        self.l2 = np.append(np.ones(len(self._knots)), _SQUARE_RIDGE * spread)

    def columns(self, values: Floats) -> Floats:
        ranged = self._ranged(values)
        bends = product(self._mixing.T, np.maximum(ranged - self._knots, 0))
        return np.vstack([bends, (ranged - self._centre) ** 2 * (self._square is not None)])

    def terms(self, coefficients: Floats) -> list[tuple[Term, float]]:
        low, high = self._predictor.low, self._predictor.high
        slopes = self._mixing @ coefficients[:-1]
        width = high - low
        square = float(coefficients[-1])
        found = [
            (Term(Kind.HINGE, (self.name,), low + knot * width, high), slope * (1 - knot))
            for knot, slope in zip(self._knots[1:, 0].tolist(), slopes[1:].tolist())
        ]
        if square and self._square is not None:
            found.append((self._square, square * (self._square.high - self._square.low) / width**2))
        linear = float(slopes[0]) - 2 * square * (low / width + self._centre)
        return [(Term(Kind.LINEAR, (self.name,), low, high), linear), *found]

    def _ranged(self, values: Floats) -> Floats:
        return (values - self._predictor.low) / (self._predictor.high - self._predictor.low)

    def _prior_root(self, seen: Floats, shares: Floats, size: int) -> Floats:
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
