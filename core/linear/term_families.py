"""Families of candidate terms, whose weighted sums come without building the terms.

Knots follow maxnet, so that its fits can be reproduced.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask
from ..data.predictors import Predictor
from ..linalg import weighted_gram
from .term_sum import Evaluator
from .terms import Kind, Term

_HINGE_BINS = 49
_THRESHOLD_BINS = 51


class Family(Protocol):
    """Terms of one feature class, over fixed rows."""

    letter: str
    follows_neighbour: Mask

    def sums(self, weights: Floats) -> Floats:
        """Return Σ weight·term over all rows."""

    def moments(self, rows: Indexes, shares: Floats) -> tuple[Floats, Floats]:
        """Return the means of each term and of its square, over the given rows."""

    def fill(self, index: int, out: Floats) -> None: ...

    def term(self, index: int) -> Term: ...


class Polynomials:
    """Linear, quadratic and product terms of the raw values."""

    letter = "l"

    def __init__(
        self, predictors: Sequence[Predictor], columns: Sequence[Floats], letters: str
    ) -> None:
        self._names = [predictor.name for predictor in predictors]
        count = len(columns)
        # Row `count` is all ones, so that a linear term is a product too.
        self._values = np.vstack([*columns, np.ones(len(columns[0]))])
        wanted = {
            "l": [(i, count) for i in range(count)],
            "q": [(i, i) for i in range(count)],
            "p": [(i, j) for i in range(count) for j in range(i + 1, count)],
        }
        self._has_products = "p" in letters
        pairs = [pair for key in wanted if key in letters for pair in wanted[key]]
        bounds = np.empty((len(pairs), 2))
        self._product = product = np.empty(len(columns[0]))
        for bound, (i, j) in zip(bounds, pairs):
            np.multiply(self._values[i], self._values[j], out=product)
            bound[:] = product.min(), product.max()
        varies = np.diff(bounds)[:, 0] > 1e-8 * np.abs(bounds).max(axis=1)
        self._first, self._second = np.array(pairs, np.intp).reshape(-1, 2)[varies].T
        self._low, self._high = bounds[varies].T
        self._width = self._high - self._low
        self.follows_neighbour = np.zeros(len(self._low), bool)

    def sums(self, weights: Floats) -> Floats:
        i, j = self._first, self._second
        values = self._values
        if self._has_products:
            raw = weighted_gram(values, weights)[i, j]
        else:
            squares = np.einsum("ij,ij,j->i", values, values, weights)
            raw = np.where(i == j, squares[i], np.einsum("ij,j->i", values, weights)[i])
        return (raw - self._low * weights.sum()) / self._width

    def moments(self, rows: Indexes, shares: Floats) -> tuple[Floats, Floats]:
        values = self._values[:, rows]
        means, squares = np.empty((2, len(self._low)))
        step = max(1, 1_000_000 // len(rows))
        for start in range(0, len(means), step):
            part = slice(start, start + step)
            ranged = values[self._first[part]] * values[self._second[part]]
            ranged -= self._low[part, None]
            ranged /= self._width[part, None]
            means[part] = np.einsum("ij,j->i", ranged, shares)
            squares[part] = np.einsum("ij,ij,j->i", ranged, ranged, shares)
        return means, squares

    def fill(self, index: int, out: Floats) -> None:
        first, second = self._values[self._first[index]], self._values[self._second[index]]
        product = np.multiply(first, second, out=self._product)
        product -= self._low[index]
        np.multiply(product, 1 / self._width[index], out=out)

    def term(self, index: int) -> Term:
        i, j = self._first[index], self._second[index]
        bounds = float(self._low[index]), float(self._high[index])
        if j == len(self._names):
            return Term(Kind.LINEAR, (self._names[i],), *bounds)
        if i == j:
            return Term(Kind.QUADRATIC, (self._names[i],), *bounds)
        return Term(Kind.PRODUCT, (self._names[i], self._names[j]), *bounds)


class Hinges:
    """Forward and reverse hinges at 50 equally spaced knots of each predictor.

    The reverse hinge at the maximum is left out: it mirrors the forward one at the
    minimum, with the same penalty.
    """

    letter = "h"
    _EDGES = np.linspace(0, 1, _HINGE_BINS + 1)
    _KNOTS = np.concatenate([_EDGES[:-1], _EDGES[1:-1]])
    _WIDTHS = np.concatenate([1 - _EDGES[:-1], -_EDGES[1:-1]])  # Negative in reverse.

    def __init__(self, predictors: Sequence[Predictor], columns: Sequence[Floats]) -> None:
        self._predictors = predictors
        self._ranged = [(x - p.low) / (p.high - p.low) for p, x in zip(predictors, columns)]
        self._bins = [(z * (_HINGE_BINS - 1e-11)).astype(np.intp) for z in self._ranged]
        self._zeros = np.zeros(len(columns[0]), np.float32)
        self._single = [z.astype(np.float32) for z in self._ranged]
        linked = np.ones((len(predictors), len(self._KNOTS)), bool)
        linked[:, [0, _HINGE_BINS]] = False
        self.follows_neighbour = linked.ravel()

    def sums(self, weights: Floats) -> Floats:
        count, total = self._power_sums(slice(None), weights, 2)
        return ((total - self._KNOTS * count) / self._WIDTHS).ravel()

    def moments(self, rows: Indexes, shares: Floats) -> tuple[Floats, Floats]:
        count, total, square = self._power_sums(rows, shares, 3)
        knots, widths = self._KNOTS, self._WIDTHS
        means = (total - knots * count) / widths
        squares = (square - 2 * knots * total + knots**2 * count) / widths**2
        return means.ravel(), squares.ravel()

    def _power_sums(self, rows: Indexes | slice, weights: Floats, powers: int) -> Floats:
        """Sum weight·value^power over the rows where each hinge is not zero."""
        binned = np.empty((powers, len(self._bins), _HINGE_BINS))
        for index, (bins, ranged) in enumerate(zip(self._bins, self._ranged)):
            chosen = bins[rows]
            weighted = weights
            for power in range(powers):
                weighted = weighted * ranged[rows] if power else weighted
                binned[power, index] = np.bincount(chosen, weighted, _HINGE_BINS)
        above = binned[..., ::-1].cumsum(axis=-1)[..., ::-1]
        return np.concatenate([above, binned[..., :-1].cumsum(axis=-1)], axis=-1)

    def fill(self, index: int, out: Floats) -> None:
        predictor, knot = divmod(index, len(self._KNOTS))
        np.subtract(self._single[predictor], float(self._KNOTS[knot]), out=out)
        out *= 1 / float(self._WIDTHS[knot])
        np.maximum(out, self._zeros, out=out)

    def term(self, index: int) -> Term:
        position, knot = divmod(index, len(self._KNOTS))
        predictor = self._predictors[position]
        low, high = predictor.low, predictor.high
        value = low + float(self._KNOTS[knot]) * (high - low)
        if knot < _HINGE_BINS:
            return Term(Kind.HINGE, (predictor.name,), value, high)
        return Term(Kind.REVERSE_HINGE, (predictor.name,), low, value)


class _Indicators:
    """Terms of one predictor that are 0 or 1, and depend only on a row's bin."""

    def __init__(self, bins: Indexes, bin_count: int) -> None:
        self._bins, self._bin_count = bins, bin_count

    def sums(self, weights: Floats) -> Floats:
        return self._collect(np.bincount(self._bins, weights, self._bin_count))

    def moments(self, rows: Indexes, shares: Floats) -> tuple[Floats, Floats]:
        means = self._collect(np.bincount(self._bins[rows], shares, self._bin_count))
        return means, means

    def _collect(self, binned: Array) -> Floats:
        return binned


class Thresholds(_Indicators):
    """Steps at 49 equally spaced knots of one predictor."""

    letter = "t"

    def __init__(self, predictor: Predictor, column: Floats) -> None:
        self._name = predictor.name
        edges = np.linspace(predictor.low, predictor.high, _THRESHOLD_BINS + 1)
        self._knots = edges[2:-1]
        super().__init__(self._knots.searchsorted(column, "right"), len(self._knots) + 1)
        self.follows_neighbour = np.arange(len(self._knots)) > 0

    def _collect(self, binned: Array) -> Floats:
        return binned[:0:-1].cumsum()[::-1]

    def fill(self, index: int, out: Floats) -> None:
        np.greater(self._bins, index, out=out)

    def term(self, index: int) -> Term:
        return Term(Kind.THRESHOLD, (self._name,), float(self._knots[index]))


class Classes(_Indicators):
    """One indicator for each class of one predictor, with no reference class."""

    letter = "c"

    def __init__(self, predictor: Predictor, column: Floats) -> None:
        self._predictor = predictor
        super().__init__(column.astype(np.intp), len(predictor.classes))
        self.follows_neighbour = np.zeros(len(predictor.classes), bool)

    def fill(self, index: int, out: Floats) -> None:
        np.equal(self._bins, index, out=out)

    def term(self, index: int) -> Term:
        predictor = self._predictor
        return Term(Kind.CLASS, (predictor.name,), label=predictor.classes[index])


class CandidateTerms:
    dtype: Any = np.float32

    def __init__(
        self, predictors: Sequence[Predictor], columns: Mapping[str, Floats], letters: str
    ) -> None:
        """Offer the feature classes in `letters`, and every class of a predictor."""
        self._predictors = predictors
        self._columns = columns
        self.row_count = len(columns[predictors[0].name])
        numeric = [p for p in predictors if not p.is_categorical]
        values = [columns[p.name] for p in numeric]
        self.families: list[Family] = [
            Classes(p, columns[p.name]) for p in predictors if p.is_categorical
        ]
        if numeric:
            self.families.append(Polynomials(numeric, values, letters))
        if numeric and "h" in letters:
            self.families.append(Hinges(numeric, values))
        if "t" in letters:
            self.families += map(Thresholds, numeric, values)
        linked = [family.follows_neighbour for family in self.families]
        self.follows_neighbour = np.concatenate(linked)
        self._starts: list[int] = np.cumsum([0, *map(len, linked[:-1])]).tolist()

    def sums(self, weights: Floats) -> Floats:
        return np.concatenate([family.sums(weights) for family in self.families])

    def fill(self, term: int, out: Floats) -> None:
        family, index = self._locate(term)
        family.fill(index, out)

    def link(self, coefficients: Floats) -> Floats:
        evaluate = Evaluator(self._predictors, self.in_use(coefficients), clamp=False)
        return evaluate(self._columns, self.row_count)

    def in_use(self, coefficients: Floats) -> tuple[tuple[Term, float], ...]:
        """Return the terms whose coefficient is not zero, each with it."""
        used = coefficients.nonzero()[0].tolist()
        terms = [family.term(index) for family, index in map(self._locate, used)]
        return tuple(zip(terms, coefficients[used].tolist()))

    def _locate(self, term: int) -> tuple[Family, int]:
        position = bisect_right(self._starts, term) - 1
        return self.families[position], term - self._starts[position]
