"""Surveys and atlases on the mammals' 3° grid: real ranges, and virtual species."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from datasets import SHARED
from measure import show
from scipy.special import expit

import nichecast
from nichecast.core import defaults
from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.survey_scores import survey_scores
from nichecast.core.data.lattice import fills_lattice
from nichecast.core.invariants import required
from nichecast.core.methods.registry import DEFAULT, METHODS
from nichecast.core.stats.metrics import auc
from nichecast.core.tables.read_samples import read_samples
from nichecast.core.tables.table import Table
from nichecast.geodata.rasters.stack import Stack
from nichecast.workflows.sampling.study_area import default_area

_SEEDS = range(100, 106)


def run(folder: Path) -> None:
    survey = SHARED / "data" / "mammals" / "survey.csv"
    rasters = sorted((survey.parent / "present").glob("*.tif"))
    sites = np.genfromtxt(survey, delimiter=",", names=True)
    species = required(sites.dtype.names)[2:]
    places = {"lon": sites["X_WGS84"], "lat": sites["Y_WGS84"]}
    cells = {**places, **_values(rasters, places)}
    rows = [[name, *_withheld(places, sites[name] == 1, rasters)] for name in species]
    header = ["species", "absences", "fitted", "TSS", "Brier", "TSS, near only", "Brier, near only"]
    show("Surveys, at withheld sites within reach", header, rows)
    rows = [[name, *_false_cells(cells, sites[name] == 1, rasters)] for name in species]
    header = ["species", "default threshold", "maxnet", "10th percentile", "maxnet"]
    header += ["10th percentile, on the map", "maxnet"]
    show("Absent cells of the world called suitable, from the presences alone", header, rows)
    header = ["seed", "survey: error", "survey: true AUC", "presences: true AUC"]
    header += ["atlas recognised", "point samples taken for one, of 6"]
    show("Virtual species", header, [_virtual(cells, rasters, seed) for seed in _SEEDS])
    rows = []
    for label, has_barrier in (("none", False), ("the Atlantic and 60° E", True)):
        errors = [_errors_within_reach(cells, rasters, seed, has_barrier) for seed in _SEEDS]
        rows.append([label, *np.mean(errors, axis=0)])
    header = ["barrier", "share that fit all", "default", "near only", "all sites alike"]
    show("Mean error of a virtual species' probability within reach", header, rows)


def _values(rasters: list[Path], places: dict[str, Any]) -> dict[str, Any]:
    sources = nichecast.read_rasters(rasters)
    grid = sources[0].grid
    with Stack(sources, grid).open() as reader:
        values = reader.at(*grid.cells_of(places["lon"], places["lat"]))
    return {source.name: layer for source, layer in zip(sources, values)}


def _survey(places: dict[str, Any], found: Any, rasters: list[Path]) -> Any:
    columns = {"lon": places["lon"], "lat": places["lat"], "presence": found.astype(int)}
    return nichecast.make_samples(columns, rasters)


def _within_reach(cells: dict[str, Any], found: Any, rasters: list[Path]) -> Any:
    x, y = cells["lon"], cells["lat"]
    grid, footprint, _ = default_area(x[found], y[found], nichecast.read_rasters(rasters)[0].grid)
    return (grid.cell_numbers(x, y) >= 0) & (footprint is None or footprint.contains(x, y))


def _withheld(places: dict[str, Any], found: Any, rasters: list[Path]) -> list[object]:
    samples = read_samples(Table("survey", _survey(places, found, rasters).columns))[0]
    recipe = METHODS[DEFAULT].settings.for_samples(samples).recipe(defaults.SEED)
    row: list[object] = [int((~found).sum()), int((~samples.presence).sum())]
    for sites in (samples, samples.without(~samples.within_reach)):
        validation = cross_validate(sites, recipe)
        scores = required(survey_scores(validation, sites, validation.models[0], None))
        row += [scores.tss.value, scores.error]
    return row


def _false_cells(cells: dict[str, Any], found: Any, rasters: list[Path]) -> list[int]:
    """`maxent` has maxnet's rules. As maxnet does, it takes every cell as its background."""
    atlas = nichecast.make_samples({axis: cells[axis][found] for axis in ("lon", "lat")}, rasters)
    models = nichecast.fit(atlas), nichecast.fit({**cells, "presence": 1 * found}, method="maxent")
    near = _within_reach(cells, found, rasters)
    counts = []
    for model in models:
        scores = model.predict(cells)
        by_default = ~found & (scores >= model.core.default_threshold)
        by_tenth = ~found & (scores >= np.quantile(scores[found], 0.1))
        counts.append([by_default.sum(), by_tenth.sum(), by_tenth[near].sum()])
    return np.transpose(counts).ravel().tolist()


def _niche(cells: dict[str, Any], centre: int) -> Any:
    gaps = [(cells[name] - cells[name][centre]) / cells[name].std() for name in ("bio11", "bio12")]
    return expit(3 - 6 * np.square(gaps).sum(axis=0))


def _errors_within_reach(
    cells: dict[str, Any], rasters: list[Path], seed: int, has_barrier: bool
) -> list[float]:
    rng = np.random.default_rng(seed)
    centre = rng.integers(len(cells["lon"]))
    land = np.digitize(cells["lon"], [-30, 60]) * has_barrier
    truth = _niche(cells, centre) * (land == land[centre])
    found = rng.uniform(size=len(truth)) < truth
    near = _within_reach(cells, found, rasters)
    survey = _survey(cells, found, rasters)
    whole = {**cells, "presence": 1 * found, "role": np.where(found, "record", "absence")}
    tables = [survey, {name: values[near] for name, values in whole.items()}, whole]
    errors = [np.abs(nichecast.fit(table).predict(cells) - truth)[near].mean() for table in tables]
    return [float(len(survey.presence) == len(found)), *errors]


def _virtual(cells: dict[str, Any], rasters: list[Path], seed: int) -> list[object]:
    rng = np.random.default_rng(seed)
    truth = _niche(cells, rng.integers(len(cells["lon"])))
    found = rng.uniform(size=len(truth)) < truth
    survey = {"lon": cells["lon"], "lat": cells["lat"], "presence": found.astype(int)}
    probability, suitability = (
        nichecast.fit(nichecast.make_samples(survey, rasters, background_size=size)).predict(cells)
        for size in (None, 10_000)
    )
    again = rng.uniform(size=len(truth)) < truth
    density = truth * np.cos(np.radians(cells["lat"]))
    mistaken = 0
    for count in (20, 50, 200):
        rows = np.unique(rng.choice(len(truth), count, p=density / density.sum()))
        places = np.array([cells["lon"][rows], cells["lat"][rows]])
        mistaken += fills_lattice(*places)
        mistaken += fills_lattice(*(places + rng.uniform(-1.5, 1.5, places.shape)))
    return [
        seed,
        float(np.abs(probability - truth).mean()),
        *(auc(scores, again, np.ones(len(again))) for scores in (probability, suitability)),
        fills_lattice(cells["lon"][found], cells["lat"][found]),
        mistaken,
    ]
