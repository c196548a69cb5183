"""The forest and the boosted trees, beside scikit-learn and LightGBM on the same rows."""

from __future__ import annotations

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import peers
from datasets import BenchmarkSpecies, nceas_species, samples_of, variables_of
from jobs import run
from measure import sample_columns, seconds, show, write_landscape
from osgeo import gdal

from nichecast.core.arrays import Floats
from nichecast.core.data.predictors import Variable
from nichecast.core.methods.registry import fit, method_named
from nichecast.core.model.prediction import Scorer, predict
from nichecast.core.stats.metrics import auc
from nichecast.core.trees.function import tree_count

_TREES = 64  # As in the default's forest.
_BLOCK_CELLS = 1 << 17


def tree_fits(folder: Path) -> None:
    """The peers boost as many trees as we chose, so their time has no search for that number."""
    species = list(nceas_species())
    files = [folder / f"{each.name}.npz" for each in species]
    ours = np.array([_fit_and_save(each, file) for each, file in zip(species, files)])
    theirs = np.array(peers.trees("fit", *files)).reshape(len(species), 2, 2, 2)
    sizes = np.array([each.training["presence"].sum() for each in species])
    groups = {"all": sizes > 0, "under 100": sizes < 100, "100 or more": sizes >= 100}
    rows = []
    for place, method in enumerate(("forest", "boosted")):
        for name, own in groups.items():
            aucs, times = np.hstack([ours[own, place, None], theirs[own, place]]).T
            means = [f"{mean:.4f}" for mean in aucs.mean(axis=1)]
            ratio = np.median(times[1] / times[0])
            rows.append([method, name, *means, *np.median(times, axis=1), ratio])
    header = ["method", "records", "AUC", "scikit-learn", "LightGBM"]
    header += ["CPU seconds", "scikit-learn", "LightGBM", "scikit-learn ÷ ours"]
    show("Trees on the NCEAS surveys", header, rows)


def _fit_and_save(species: BenchmarkSpecies, file: Path) -> list[tuple[float, float]]:
    """Return the AUC and the seconds of each of our methods, and save the rows for the peers."""
    samples = samples_of(species.training)
    survey = {variable.name: variable for variable in variables_of(species.survey)}
    sites = [survey[variable.name] for variable in samples.variables]
    results = []
    trees = []
    for settings in (method_named("forest"), method_named("boosted")):
        started = time.process_time()
        model = fit(samples, settings.recipe())
        elapsed = time.process_time() - started
        results.append((auc(predict(model, sites), species.found), elapsed))
        trees.append(tree_count(model))
    np.savez(
        file,
        rows=_matrix(samples.variables),
        found=samples.presence,
        classes=np.flatnonzero([variable.labels is not None for variable in sites]),
        cells=_matrix(sites),
        surveyed=species.found,
        trees=trees,
    )
    return results


def tree_maps(folder: Path) -> None:
    rasters, records = write_landscape(folder / "land", 2048)
    columns = sample_columns(rasters, OCCURRENCES=records, PREDICTORS=rasters)
    samples = samples_of({name: np.array(values) for name, values in columns.items()})
    layers = np.array([gdal.Open(str(path)).ReadAsArray().ravel() for path in rasters])
    layers = np.ascontiguousarray(layers[:, layers[0] != -9999])
    file = folder / "cells.npz"
    cells = np.ascontiguousarray(layers.T)
    np.savez(
        file, rows=_matrix(samples.variables), found=samples.presence, cells=cells, trees=_TREES
    )
    scorer = Scorer(fit(samples, method_named("forest", trees=_TREES).recipe()), fast=True)

    def score(first: int) -> None:
        block = layers[:, first : first + _BLOCK_CELLS]
        scorer({path.stem: values for path, values in zip(rasters, block)}, block.shape[1])

    def score_all(threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(score, range(0, len(cells), _BLOCK_CELLS)))

    rows = []
    for threads, theirs in enumerate(peers.trees("map", file), start=1):
        ours = seconds(partial(score_all, threads))
        rows.append([threads, ours, *theirs, min(theirs) / ours])
    show(
        f"Scoring {len(cells) / 1e6:.1f} million cells of 8 layers with {_TREES} trees (seconds)",
        ["threads", "Nichecast", "scikit-learn", "LightGBM", "faster peer ÷ ours"],
        rows,
    )
    job = {"PREDICTORS": rasters, "OUTPUT": folder / "map.tif", "MODEL": folder / "model.json"}
    times = {}
    for method in ("maxent", "mixed", "forest", "boosted"):
        run("modelspecies", OCCURRENCES=records, METHOD=method, **job)
        times[method] = seconds(partial(run, "predict", **job))
    show(
        "`predict` on those layers, with each method's defaults",
        ["method", "seconds", "÷ maxent"],
        ([method, elapsed, elapsed / times["maxent"]] for method, elapsed in times.items()),
    )


def _matrix(variables: Sequence[Variable]) -> Floats:
    return np.column_stack([variable.values for variable in variables]).astype(np.float32)
