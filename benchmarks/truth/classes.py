"""Rasters of classes, residual correlations, and tests that are not independent."""

from __future__ import annotations

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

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
from nichecast.core.messages import InputError
from nichecast.core.model.model import Recipe
from nichecast.core.stats.folds import FoldSettings, Scheme, make_folds
from nichecast.core.tables.class_codes import Kind, kind_of
from nichecast.workflows.predictors.classes import kind_of_raster

from .made_rasters import LEGENDS, SIDE, classes, field, land_cover, measurements

_DATA = SHARED / "data"
_SEEDS = range(100, 105)


def run(folder: Path) -> None:
    _kinds()
    _generated_kinds(folder)
    _unticked_land_cover(folder)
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


def _written(path: Path, values: np.ndarray) -> Path:
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), SIDE, SIDE, 1, gdal.GDT_Float32)
    dataset.SetGeoTransform((0, 1 / SIDE, 0, 1, 0, -1 / SIDE))
    dataset.SetProjection("EPSG:4326")
    dataset.GetRasterBand(1).WriteArray(values)
    dataset.FlushCache()
    return path


def _generated_kinds(folder: Path) -> None:
    """The rule was mended on seeds 0 to 11."""
    rows = []
    for make in (classes, measurements):
        found: dict[str, list[Kind]] = {}
        for seed in _SEEDS:
            for name, values in make(np.random.default_rng(seed)):
                source = nichecast.read_rasters(_written(folder / "x.tif", values))[0]
                found.setdefault(name.rsplit(", ", 1)[0], []).append(kind_of_raster(source))
        found[f"all {make.__name__}"] = [kind for own in found.values() for kind in own]
        rows += [[name, *(own.count(kind) for kind in Kind)] for name, own in found.items()]
    show("What generated rasters are taken for", ["truth", *(k.name.lower() for k in Kind)], rows)


def _unticked_land_cover(folder: Path) -> None:
    rows = []
    for legend in ("CORINE", "WorldCover", "MODIS", "1 to 8"):
        ratios = np.array([_habitat_ratios(folder, LEGENDS[legend], seed) for seed in _SEEDS])
        unticked, as_numbers = ratios.T
        stopped = int(np.isnan(unticked).sum())
        rows.append([legend, stopped, np.nanmax(unticked), as_numbers.mean(), as_numbers.max()])
    header = ["legend", "runs that ask", "unticked, most", "as numbers, mean", "as numbers, most"]
    show("Habitat ÷ that with the land cover ticked", header, rows)


def _habitat_ratios(folder: Path, codes: list[int], seed: int) -> list[float]:
    """A species lives in a third of the classes. A run that stops to ask gives NaN."""
    rng = np.random.default_rng(seed)
    layers = {"a": land_cover(rng, codes, "patches"), "b": field(rng, 15)}
    paths = [_written(folder / f"{name}.tif", values) for name, values in layers.items()]
    cells = {name: values.ravel() for name, values in layers.items()}
    is_liked = np.isin(cells["a"], rng.choice(codes, len(codes) // 3, replace=False))
    density = np.where(is_liked, 1, 0.01) * np.exp(-(cells["b"] ** 2) / 2)
    rows, columns = np.divmod(rng.choice(SIDE**2, 100, p=density / density.sum()), SIDE)
    records = {"lon": (columns + 0.5) / SIDE, "lat": 1 - (rows + 0.5) / SIDE}

    def habitat(**ticked: Any) -> float:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                model = nichecast.fit(nichecast.make_samples(records, paths, **ticked))
        except InputError:
            return np.nan
        return float(np.sum(model.predict(cells) >= model.core.default_threshold))

    ticked = habitat(categorical="a")
    return [habitat() / ticked, habitat(continuous="a") / ticked]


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
