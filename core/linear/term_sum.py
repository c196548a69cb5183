"""The one evaluator of fitted terms, for tables and for rasters."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from .terms import POLYNOMIAL, Kind, Term, shaped

_CHUNK_BYTES = 3 << 20
# The most that float32 may move the link, at worst, before float64 takes over.
_FLOAT32_BUDGET = 2e-4


class Evaluator:
    """Computes constant + Σ coefficient·term. One instance serves many threads.

    The terms of a chunk of rows form a small matrix that stays in cache. All hinges
    of a predictor fill it in one call, and all its classes fold into one look-up table.
    """

    def __init__(
        self,
        predictors: Sequence[Predictor],
        terms: Sequence[tuple[Term, float]],
        constant: float = 0.0,
        clamp: bool = True,
        fast: bool = False,
    ) -> None:
        """With `fast`, work in float32 unless that would lose accuracy."""
        self._constant = constant
        self._clamp = clamp
        single = fast and _float32_error(terms) < _FLOAT32_BUDGET
        self._dtype: Any = np.float32 if single else np.float64
        self._known = {predictor.name: predictor for predictor in predictors}
        self._class_effects: dict[str, Floats] = {}
        self._polynomials: list[Term] = []
        derived: list[tuple[Term, float]] = []
        slopes: list[float] = []
        knotted: dict[tuple[Kind, str], list[tuple[Term, float]]] = defaultdict(list)
        for term, coefficient in terms:
            name = term.predictors[0]
            if term.kind is Kind.CLASS:
                classes = self._known[name].classes
                # The spare last entry is index -1: an unseen class has no effect.
                table = self._class_effects.setdefault(name, np.zeros(len(classes) + 1))
                table[classes.index(term.label)] += coefficient
            elif term.is_derived:
                derived.append((term, coefficient))
            elif term.kind in POLYNOMIAL:
                self._polynomials.append(term)
                slopes.append(coefficient)
            else:
                knotted[term.kind, name].append((term, coefficient))
        slopes += [coefficient for _, coefficient in derived]
        self._derived: list[tuple[Term, list[Evaluator]]] = []
        for term, _ in derived:
            parts = [Evaluator(predictors, [(p, 1)], clamp=clamp, fast=single) for p in term.parts]
            self._derived.append((term, parts))
        self._knots: list[tuple[Kind, str, Floats]] = []
        for (kind, name), group in knotted.items():
            knots = [t.high if kind is Kind.REVERSE_HINGE else t.low for t, _ in group]
            steps = kind is Kind.THRESHOLD  # A step's knot must not be rounded.
            dtype: Any = np.float64 if steps else self._dtype
            self._knots.append((kind, name, np.array(knots, dtype)[:, None]))
            slopes += [c if steps else c / (t.high - t.low) for t, c in group]
        self._slopes: Floats = np.array(slopes, self._dtype)
        ranged = [*self._polynomials, *(term for term, _ in derived)]
        bounds = np.array([(t.low, t.high) for t in ranged]).reshape(-1, 2)
        self._lows: Floats = bounds[:, :1].astype(self._dtype)
        self._scales = (1 / np.diff(bounds)).astype(self._dtype)
        self._used = {name for term, _ in terms for name in term.predictors}
        plain = {name for term, _ in terms if not term.is_derived for name in term.predictors}
        self._numeric = [p for p in predictors if p.name in plain and not p.is_categorical]

    def __call__(self, columns: Mapping[str, Floats], count: int) -> Floats:
        """Evaluate `count` rows with no missing value, encoded by `Predictor.encode`."""
        link = np.empty(count, self._dtype)
        row_bytes = link.itemsize * max(len(self._slopes), 1)
        size = max(1, min(count, 65_536, max(4_096, _CHUNK_BYTES // row_bytes)))
        matrix = np.empty((len(self._slopes), size), self._dtype)
        # Against whole rows, numpy's maximum is three times as fast as with a scalar.
        limits = np.array([[0], [1]], self._dtype).repeat(size, axis=1)
        for first in range(0, count, size):
            rows = slice(first, min(first + size, count))
            width = rows.stop - first
            unrounded = {name: columns[name][rows] for name in self._used}
            chunk = {
                p.name: self._clamped(p, unrounded[p.name].astype(self._dtype, copy=False))
                for p in self._numeric
            }
            self._fill(matrix[:, :width], chunk, unrounded, *limits[:, :width])
            np.einsum("i,ij->j", self._slopes, matrix[:, :width], out=link[rows])
            for name, effects in self._class_effects.items():
                link[rows] += effects.take(columns[name][rows].astype(np.intp))
        link += self._constant
        return link

    def _clamped(self, predictor: Predictor, values: Floats) -> Floats:
        if self._clamp and values.min() < predictor.low:
            values = np.maximum(values, predictor.low)
        if self._clamp and values.max() > predictor.high:
            values = np.minimum(values, predictor.high)
        return values

    def _fill(
        self,
        matrix: Floats,
        chunk: Mapping[str, Floats],
        unrounded: Mapping[str, Floats],
        zeros: Floats,
        ones: Floats,
    ) -> None:
        for row, term in zip(matrix, self._polynomials):
            if term.kind is Kind.LINEAR:
                row[:] = chunk[term.predictors[0]]
            else:
                first, second = term.factors
                np.multiply(chunk[first], chunk[second], out=row)
        for row, (term, parts) in zip(matrix[len(self._polynomials) :], self._derived):
            if parts:
                np.multiply(parts[0](unrounded, len(row)), parts[1](unrounded, len(row)), out=row)
            else:
                exact = {n: unrounded[n].astype(np.float64, copy=False) for n in term.predictors}
                values = [self._clamped(self._known[n], exact[n]) for n in term.predictors]
                row[:] = shaped(term, values, self._dtype)
        start = len(self._lows)
        ranged = matrix[:start]
        ranged -= self._lows
        ranged *= self._scales
        if self._clamp:
            np.minimum(ranged, ones, out=ranged)
        floored = matrix if self._clamp else matrix[start:]
        for kind, name, knots in self._knots:
            rows = matrix[start : start + len(knots)]
            start += len(knots)
            if kind is Kind.HINGE:
                np.subtract(chunk[name], knots, out=rows)
            elif kind is Kind.REVERSE_HINGE:
                np.subtract(knots, chunk[name], out=rows)
            else:
                np.greater_equal(unrounded[name], knots, out=rows)
        np.maximum(floored, zeros, out=floored)


def term_values(
    predictors: Sequence[Predictor], term: Term, columns: Mapping[str, Floats]
) -> Floats:
    """Return one term at rows that lie within the training range."""
    own = [predictor for predictor in predictors if predictor.name in term.predictors]
    return Evaluator(own, [(term, 1.0)], clamp=False)(columns, len(columns[own[0].name]))


def _float32_error(terms: Sequence[tuple[Term, float]]) -> float:
    """Bound the link's rounding, which grows where values are large beside their range."""
    sloped = [(t, c) for t, c in terms if t.kind not in (Kind.THRESHOLD, Kind.CLASS)]
    sizes = [(abs(c), max(abs(t.low), abs(t.high)), t.high - t.low) for t, c in sloped]
    if any(width < 1e-30 or size > 1e30 for _, size, width in sizes):
        return np.inf
    return 2.0**-24 * sum(weight * size / width for weight, size, width in sizes)
