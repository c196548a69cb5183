"""The default threshold, the verdict on few records and the leading predictors, against a truth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import measure
import numpy as np
from datasets import SHARED
from osgeo import gdal

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.importance import permutation_importance
from nichecast.core.analysis.leading_predictors import leading_predictors
from nichecast.core.analysis.verdict import CAUTION, TOO_FEW, UNUSABLE, USABLE, judge
from nichecast.core.arrays import Floats
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods import registry
from nichecast.core.model.prediction import predict
from nichecast.core.simulation.virtual_species import random_responses, suitability
from nichecast.core.stats.thresholds import TENTH_PERCENTILE

LANDS = ("bradypus/bio[0-9]*.tif", "grassland/continuous/*.asc", "mammals/present/*.tif")
SIZES = (10, 20, 50, 200)
SEEDS = range(1000, 1030)  # The rules were chosen on seeds under 100.
VERDICTS = (USABLE, CAUTION, TOO_FEW, UNUSABLE)
_RECIPE = registry.method_named(registry.DEFAULT).recipe(0)
_CELLS = 20_000
_BACKGROUND = 3_000


class Land(NamedTuple):
    layers: dict[str, Floats]
    position: Floats


class Species(NamedTuple):
    samples: Samples
    everywhere: list[Variable]
    truth: Floats  # Each cell's share of the occurrences.
    causes: set[str]


def read_land(pattern: str) -> Land:
    layers = {}
    for path in sorted((SHARED / "data").glob(pattern)):
        dataset = gdal.Open(str(path))
        band = dataset.GetRasterBand(1)
        layers[path.stem] = np.where(band.GetMaskBand().ReadAsArray(), band.ReadAsArray(), np.nan)
    cells = np.argwhere(np.isfinite(sum(layers.values())))
    rows, columns = np.random.default_rng(0).permutation(cells)[:_CELLS].T
    values = {name: layer[rows, columns].astype(float) for name, layer in layers.items()}
    return Land(values, np.column_stack([columns, -rows]).astype(float))


def virtual_species(lands: Sequence[Land], size: int, seeds: range) -> Iterator[Species]:
    for seed in seeds:
        layers, position = lands[seed % len(lands)]
        responses = random_responses(layers, (), seed)
        truth = suitability(responses, layers)
        truth /= truth.sum()
        rng = np.random.default_rng([seed, size])
        rows = np.append(rng.choice(len(truth), size, p=truth), np.arange(len(truth))[:_BACKGROUND])
        everywhere = [Variable(name, values) for name, values in layers.items()]
        variables = tuple(variable.take(rows) for variable in everywhere)
        samples = Samples(variables, np.arange(len(rows)) < size, position=position[rows])
        yield Species(samples, everywhere, truth, {r.predictor for r in responses})


def held(lands: Sequence[Land], method: str, size: int, seeds: range) -> str:
    """Give the share of true occurrences in the habitat, and that of Maxent's rule in brackets."""
    shares = []
    for species in virtual_species(lands, size, seeds):
        model = registry.fit(species.samples, registry.method_named(method).recipe(0))
        scores = predict(model, species.everywhere)
        limits = model.default_threshold, model.thresholds[TENTH_PERCENTILE]
        shares.append([species.truth[scores >= limit].sum() for limit in limits])
    return "{:.1%} ({:.1%})".format(*np.mean(shares, axis=0))


def verdicts(lands: Sequence[Land], size: int, seeds: range) -> list[int]:
    every = virtual_species(lands, size, seeds)
    found = [judge(cross_validate(each.samples, _RECIPE)).usability for each in every]
    return [found.count(name) for name in VERDICTS]


def named(lands: Sequence[Land], size: int, seeds: range) -> list[str]:
    """Give the shares of runs that name a predictor with no effect, and one with an effect."""
    runs = []
    for species in virtual_species(lands, size, seeds):
        model = registry.fit(species.samples, _RECIPE)
        importance = permutation_importance(model, species.samples, 0)
        names = set(leading_predictors(model, species.samples, importance))
        runs.append([bool(names - species.causes), bool(names & species.causes)])
    return [f"{share:.0%}" for share in np.mean(runs, axis=0)]


def run(folder: Path) -> None:
    lands = [read_land(pattern) for pattern in LANDS]
    measure.show(
        "True occurrences above the default threshold (and the 10th percentile)",
        ["method", *(f"{size} records" for size in SIZES)],
        ([key, *(held(lands, key, size, SEEDS) for size in SIZES)] for key in registry.METHODS),
    )
    measure.show(
        "Verdicts on species with a true niche",
        ["records", *VERDICTS],
        ([size, *verdicts(lands, size, SEEDS)] for size in SIZES[:2]),
    )
    measure.show(
        "Runs whose report names a predictor",
        ["records", "with no effect", "with an effect"],
        ([size, *named(lands, size, SEEDS)] for size in SIZES),
    )
