"""Rasters of classes, residual correlations, and tests that are not independent."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from datasets import SHARED
from measure import show
from osgeo import gdal

import nichecast
from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.verdict import USABLE, Reason, Verdict, judge
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.joint.fitting import JointSettings, fit_joint
from nichecast.core.joint.model import Community
from nichecast.core.joint.summaries import correlated_pairs, correlation_summary
from nichecast.core.model.model import Recipe
from nichecast.core.stats.folds import FoldSettings, Scheme, make_folds
from nichecast.core.tables.class_codes import Kind, kind_of
from nichecast.workflows.predictors.classes import kind_of_raster

_DATA = SHARED / "data"
_SEEDS = range(100, 105)


def run(folder: Path) -> None:
    _kinds()
    names = ("bio1", "bio12", "bio7")
    layers = np.array([_values(_DATA / "bradypus" / f"{name}.tif") for name in names])
    places = np.argwhere(~np.isnan(layers).any(axis=0)).astype(float)
    values = layers[:, ~np.isnan(layers).any(axis=0)]
    rows = [
        [sites, *(_correlated(values, sites, squares) for squares in (False, True))]
        for sites in (100, 500)
    ]
    header = ["sites", "without squares", "by default"]
    show("Percent of independent pairs with a residual correlation", header, rows)
    verdicts = [_replicates(values, places, seed) for seed in _SEEDS]
    usable = sum(verdict.usability == USABLE for verdict in verdicts)
    stopped = sum(verdict.reason is Reason.NOT_SPATIAL for verdict in verdicts)
    header = ["species", "usable", "held back only because the folds are not spatial"]
    show("Clustered species with no niche, in random replicates", header, [[5, usable, stopped]])


def _values(path: Path) -> np.ndarray:
    dataset = gdal.Open(str(path))
    band = dataset.GetRasterBand(1)
    values = band.ReadAsArray().astype(float)
    return np.where(values == band.GetNoDataValue(), np.nan, values)


def _kinds() -> None:
    """The rule was chosen on these rasters. Their names are hidden from it."""
    classes = [*_DATA.glob("grassland/categorical/*.asc"), _DATA / "bradypus" / "biome.tif"]
    numbers = [*_DATA.glob("grassland/continuous/*.asc"), *_DATA.glob("*/**/bio[0-9]*.tif")]

    def kinds(paths: list[Path]) -> list[Kind]:
        return [kind_of_raster(replace(nichecast.read_rasters(p)[0], name="x")) for p in paths]

    rounded = []
    for values in map(_values, numbers):
        pairs = np.array([values[:, :-1].ravel(), values[:, 1:].ravel()])
        pairs = pairs[:, ~np.isnan(pairs).any(axis=0)]
        shares = (pairs - pairs.min()) / np.ptp(pairs)
        rounded += [kind_of(np.rint(shares * steps), "x") for steps in (6, 12, 25, 60)]
    found = {
        "classes (one has two values)": kinds(classes),
        "measurements": kinds(numbers),
        "measurements in 6 to 60 steps": rounded,
    }
    rows = [[truth, *(own.count(kind) for kind in Kind)] for truth, own in found.items()]
    show("What real rasters are taken for", ["truth", *(k.name.lower() for k in Kind)], rows)


def _variables(values: np.ndarray) -> tuple[Variable, ...]:
    return tuple(Variable(f"x{number}", row) for number, row in enumerate(values))


def _correlated(values: np.ndarray, sites: int, squares: bool) -> float:
    shares = []
    for seed in _SEEDS:
        rng = np.random.default_rng(seed)
        own = values[:, rng.choice(values.shape[1], sites, replace=False)]
        gradient = (own[1] - own[1].mean()) / own[1].std()
        latent = 1 - (gradient - rng.uniform(-1, 1, (8, 1))) ** 2 + rng.normal(size=(8, sites))
        survey = Samples(_variables(own), np.ones(sites, bool))
        community = Community(survey, tuple("ABCDEFGH"), np.where(latent > 0, 1, -1))
        posterior = fit_joint(community, JointSettings(squares=squares, most_sweeps=300), seed)
        shares.append(len(correlated_pairs(correlation_summary(posterior, np.arange(8)))) / 28)
    return 100 * float(np.mean(shares))


def _replicates(values: np.ndarray, places: np.ndarray, seed: int) -> Verdict:
    rng = np.random.default_rng(seed)
    centres = places[rng.choice(len(places), 4)]
    distances = np.linalg.norm(places[:, None] - centres, axis=2).min(axis=1)
    records = rng.choice(distances.argsort()[:200], 60, replace=False)
    cells = np.append(records, rng.choice(len(places), 2_000, replace=False))
    presence = np.arange(len(cells)) < len(records)
    samples = Samples(_variables(values[:, cells]), presence, position=places[cells, ::-1])
    folds = make_folds(samples, FoldSettings(Scheme.HOLD_OUT, seed=seed))
    return judge(cross_validate(samples, Recipe("maxent", {}, seed), folds=folds))
