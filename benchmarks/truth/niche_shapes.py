"""The default against each single method, on virtual species whose niches have four shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import measure
import numpy as np
from scipy.special import expit
from scipy.stats import rankdata

from nichecast.core.arrays import Floats
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.methods import registry
from nichecast.core.model.prediction import log_scores
from nichecast.core.simulation.virtual_species import random_responses, suitability
from nichecast.core.stats.metrics import Distribution

from .threshold import LANDS, Land, read_land

SHAPES = ("additive", "interaction", "two optima", "thresholds")
SIZES = (10, 30, 100, 300, 1_500, 5_000)
DATA = ("even", "biased", "survey")
SEEDS = range(500, 503)  # The weights of `mixed` were chosen on seeds under 100.
METHODS = (registry.DEFAULT, "blend", "maxent", "forest", "boosted")
_BACKGROUND = 10_000
_CHECKED = 4_000
_SEARCHED_PLACES = 8


class Species(NamedTuple):
    samples: Samples
    cells: list[Variable]
    truth: Floats  # The probability of presence in those cells.


def probability(shape: str, layers: dict[str, Floats], seed: int) -> Floats:
    if shape == "additive":
        rate = suitability(random_responses(layers, (), seed), layers)
        return rate / rate.max()
    rng = np.random.default_rng(seed)
    first, second = _two_predictors(layers, rng)
    if shape == "interaction":
        return expit(60 * (first - 0.5) * (second - 0.5) - 2)
    if shape == "two optima":
        optima = rng.uniform(0.1, 0.3), rng.uniform(0.7, 0.9)
        peaks = np.maximum(*(np.exp(-0.5 * ((first - best) / 0.07) ** 2) for best in optima))
        return peaks * expit((second - 0.3) / 0.1)
    low = rng.uniform(0.1, 0.5)
    return np.where(
        (first > low) & (first < low + 0.4) & (second > rng.uniform(0.3, 0.6)), 0.9, 0.01
    )


def _two_predictors(layers: dict[str, Floats], rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return the percentiles of two predictors that have many values and little in common."""
    ranks = [rankdata(v) / len(v) for v in layers.values() if len(np.unique(v[:500])) > 50]
    pairs = np.argwhere(np.abs(np.corrcoef(ranks)) < 0.6)
    first, second = pairs[rng.integers(len(pairs))]
    return ranks[first], ranks[second]


def _effort(position: Floats, rng: np.random.Generator) -> Floats:
    """Most of the search is around a few places."""
    places = position[rng.choice(len(position), _SEARCHED_PLACES)]
    squares = np.square(position[:, None] - places).sum(axis=2) / position.var(axis=0).sum()
    return 0.02 + np.exp(-squares / 0.02).sum(axis=1)


def virtual_species(lands: Sequence[Land], shape: str, data: str, size: int, seed: int) -> Species:
    layers, position = lands[seed % len(lands)]
    truth = probability(shape, layers, seed)
    rng = np.random.default_rng([seed, size])
    if data == "survey":
        rows = rng.choice(len(truth), min(round(size / truth.mean()), 2 * _BACKGROUND))
        presence = rng.uniform(size=len(rows)) < truth[rows]
    else:
        rate = truth * _effort(position, rng) if data == "biased" else truth
        found = rng.choice(len(rate), size, p=rate / rate.sum())
        rows = np.append(found, np.arange(len(rate))[:_BACKGROUND])
        presence = np.arange(len(rows)) < size
    variables = tuple(Variable(name, values[rows]) for name, values in layers.items())
    roles = frozenset([ABSENCE] if data == "survey" else [])
    samples = Samples(variables, presence, position=position[rows], roles=roles)
    cells = [Variable(name, values[-_CHECKED:]) for name, values in layers.items()]
    return Species(samples, cells, truth[-_CHECKED:])


def true_auc(scores: Floats, truth: Floats) -> float:
    """Return the AUC that an endless survey would give."""
    return float(
        np.average(Distribution(scores, 1 - truth + 1e-9).percentiles(scores), weights=truth)
    )


def _scores(species: Species) -> Iterator[float]:
    for method in METHODS:
        recipe = registry.method_named(method).for_samples(species.samples).recipe(0)
        model = registry.fit(species.samples, recipe)
        yield true_auc(log_scores(model, species.cells), species.truth)


def rows_of(lands: Sequence[Land], data: str) -> Iterator[list[object]]:
    for size in SIZES:
        every = (
            virtual_species(lands, shape, data, size, n) for shape, n in product(SHAPES, SEEDS)
        )
        scores = np.reshape([list(_scores(each)) for each in every], (len(SHAPES), len(SEEDS), -1))
        by_shape = scores.mean(axis=1)
        means = by_shape.mean(axis=0)
        leads = [row[0] - row[1:].max() for row in (means, *by_shape)]
        yield [size, *(f"{mean:.3f}" for mean in means), *(f"{lead:+.3f}" for lead in leads)]


def shapes(folder: Path) -> None:
    lands = [read_land(pattern) for pattern in LANDS]
    header = ["records", *METHODS, "default less the best other", *SHAPES]
    for data in DATA:
        measure.show(f"True AUC, from {data} data", header, rows_of(lands, data))
