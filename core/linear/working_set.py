"""The solver's view of its terms: all the candidates, and the working set of a few."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..linalg import gram
from ..messages import Progress

_PAGE = 64  # Terms are stored in pages, so that a growing set is never copied.
_HESSIAN_ROWS = 12_288


class Candidates(Protocol):
    """A matrix of rows by terms that need never be built whole."""

    row_count: int
    dtype: Any  # Of the working set: float32 is faster, and float64 bears worse conditioning.
    # True where a term is nearly collinear with the one before, as hinges are.
    follows_neighbour: Mask

    def sums(self, weights: Floats) -> Floats:
        """Return Σ weight·term over the rows, for every term."""

    def fill(self, term: int, out: Floats) -> None:
        """Write one term's values into an array of that type."""

    def link(self, coefficients: Floats) -> Floats:
        """Return Σ coefficient·term for every row, in float64."""


class DenseTerms:
    """Candidates that are few enough to hold whole, as the rows of a matrix."""

    def __init__(self, matrix: Floats, dtype: Any = np.float64) -> None:
        self._matrix = matrix
        self.row_count = matrix.shape[1]
        self.dtype = dtype
        self.follows_neighbour: Mask = np.zeros(len(matrix), bool)

    def sums(self, weights: Floats) -> Floats:
        return np.einsum("ij,j->i", self._matrix, weights)

    def fill(self, term: int, out: Floats) -> None:
        out[:] = self._matrix[term]

    def link(self, coefficients: Floats) -> Floats:
        return np.einsum("i,ij->j", coefficients, self._matrix)


class WorkingSet:
    """The values of the terms that are being optimised, kept from round to round."""

    def __init__(self, terms: Candidates) -> None:
        self._terms = terms
        self._held: list[int] = []
        self._pages: list[Floats] = []

    def hold(self, wanted: Mask) -> Indexes:
        """Hold exactly the wanted terms, and return their indexes in storage order."""
        held = self._held
        while len(self._pages) * _PAGE < np.count_nonzero(wanted):
            self._pages.append(np.empty((_PAGE, self._terms.row_count), self._terms.dtype))
        new = sorted(set(wanted.nonzero()[0].tolist()).difference(held))
        for slot in reversed(range(len(held))):
            if wanted[held[slot]]:
                continue
            if new:
                held[slot] = new.pop()
                self._terms.fill(held[slot], self._slot(slot))
            else:
                self._slot(slot)[:] = self._slot(len(held) - 1)
                held[slot] = held[-1]
                held.pop()
        for term in new:
            self._terms.fill(term, self._slot(len(held)))
            held.append(term)
        return np.array(held)

    def covariance(self, curvature: Floats, progress: Progress) -> Floats:
        # The floor keeps float32 products clear of subnormal numbers, which are slow.
        weights = np.maximum(curvature, 1e-18).astype(self._terms.dtype)
        means = [np.einsum("ij,j->i", page, weights) / weights.sum() for _, page in self._filled()]
        roots = np.sqrt(weights)
        count = len(self._held)
        total = np.zeros((count, count))
        for first in range(0, len(roots), _HESSIAN_ROWS):
            progress.check()
            rows = slice(first, first + _HESSIAN_ROWS)
            centred = np.empty((count, len(roots[rows])), self._terms.dtype)
            for (slots, page), mean in zip(self._filled(), means):
                np.subtract(page[:, rows], mean[:, None], out=centred[slots])
            centred *= roots[rows]
            total += gram(centred)
        return total

    def combine(self, coefficients: Floats) -> Floats:
        rounded = coefficients.astype(self._terms.dtype)
        total = np.zeros(self._terms.row_count)
        for slots, page in self._filled():
            total += np.einsum("i,ij->j", rounded[slots], page)
        return total

    def _slot(self, slot: int) -> Floats:
        return self._pages[slot // _PAGE][slot % _PAGE]

    def _filled(self) -> Iterator[tuple[slice, Floats]]:
        count = len(self._held)
        for first, page in zip(range(0, count, _PAGE), self._pages):
            yield slice(first, first + _PAGE), page[: count - first]
