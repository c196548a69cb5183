"""Posterior means and intervals of a joint model's parameters."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..stats.intervals import TAILS
from .fitting import Posterior
from .model import correlations

_DRAWS_A_CHAIN = 250


class Summary(NamedTuple):
    mean: Floats
    low: Floats
    high: Floats

    @property
    def excludes_zero(self) -> Mask:
        return self.low * self.high > 0


def coefficient_summary(posterior: Posterior, species: Indexes) -> Summary:
    """Each array has shape (species, terms), without the intercept."""
    draws = posterior.coefficients[:, :, species]
    parts = draws.mean(axis=(0, 1)), *np.quantile(draws, TAILS, axis=(0, 1))
    return Summary(*(part[:, 1:] for part in parts))


def correlation_summary(posterior: Posterior, species: Indexes) -> Summary:
    """Each array has shape (species, species)."""
    loadings = posterior.loadings[:, :: 1 + posterior.loadings.shape[1] // _DRAWS_A_CHAIN, species]
    draws = correlations(loadings.reshape(-1, *loadings.shape[2:]))
    return Summary(draws.mean(axis=0), *np.quantile(draws, TAILS, axis=0))


def correlated_pairs(summary: Summary) -> list[tuple[int, int]]:
    """Return the pairs of species whose interval excludes 0, the strongest first."""
    pairs = zip(*np.triu(summary.excludes_zero, 1).nonzero())
    return sorted(pairs, key=lambda pair: -abs(summary.mean[pair]))
