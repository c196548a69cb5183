"""All candidate terms of a MaxEnt fit, joined into the matrix that the solver sees."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .arrays import Array
from .evaluator import Evaluator
from .families import Classes, Family, Hinges, Polynomials, Thresholds
from .predictors import Predictor
from .terms import Term


class CandidateTerms:
    dtype: Any = np.float32

    def __init__(
        self, predictors: Sequence[Predictor], columns: Mapping[str, Array], letters: str
    ) -> None:
        """Offer the feature classes in `letters`, and every class of a predictor."""
        self._predictors, self._columns = predictors, columns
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

    def sums(self, weights: Array) -> Array:
        return np.concatenate([family.sums(weights) for family in self.families])

    def fill(self, term: int, out: Array) -> None:
        family, index = self._locate(term)
        family.fill(index, out)

    def link(self, coefficients: Array) -> Array:
        evaluate = Evaluator(self._predictors, self.in_use(coefficients), clamp=False)
        return evaluate(self._columns, self.row_count)

    def in_use(self, coefficients: Array) -> tuple[tuple[Term, float], ...]:
        """Return the terms whose coefficient is not zero, each with it."""
        used = coefficients.nonzero()[0].tolist()
        terms = [family.term(index) for family, index in map(self._locate, used)]
        return tuple(zip(terms, coefficients[used].tolist()))

    def _locate(self, term: int) -> tuple[Family, int]:
        position = bisect_right(self._starts, term) - 1
        return self.families[position], term - self._starts[position]
