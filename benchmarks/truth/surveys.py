"""Surveys and atlases on the mammals' 3° grid: real ranges, and virtual species."""

from __future__ import annotations

import csv
from pathlib import Path
from typing import Any

import numpy as np
from datasets import SHARED
from measure import show
from scipy.special import expit

import nichecast
from nichecast.core.data.lattice import fills_lattice
from nichecast.core.stats.metrics import auc

_SEEDS = range(100, 106)


def run(folder: Path) -> None:
    survey = SHARED / "data" / "mammals" / "survey.csv"
    rasters = sorted((survey.parent / "present").glob("*.tif"))
    with open(survey, encoding="utf-8") as file:
        species = next(csv.reader(file))[2:]
    rows = []
    for name in species:
        sites = nichecast.make_samples(survey, rasters, species=name)
        atlas = nichecast.make_samples(survey, rasters, species=name, background_size=10_000)
        fits = [(sites, "blend"), (atlas, "blend"), (atlas, "maxent")]
        wrong = [_false_cells(nichecast.fit(data, method=method), sites) for data, method in fits]
        rows.append([name, int(sites.presence.sum()), int((~sites.presence).sum()), *wrong])
    header = ["species", "present", "absent", "survey", "presences", "presences, maxent"]
    show("Absent cells above the 10th percentile of the occupied ones", header, rows)
    header = ["seed", "survey: error", "survey: true AUC", "presences: true AUC"]
    header += ["atlas recognised", "point samples taken for one, of 6"]
    show("Virtual species", header, [_virtual(sites.columns, rasters, seed) for seed in _SEEDS])


def _false_cells(model: Any, sites: Any) -> int:
    scores = model.predict(sites.columns)
    return int(np.sum(scores[~sites.presence] >= np.quantile(scores[sites.presence], 0.1)))


def _virtual(cells: dict[str, Any], rasters: list[Path], seed: int) -> list[object]:
    rng = np.random.default_rng(seed)
    centre = rng.integers(len(cells["lon"]))
    gaps = [(cells[name] - cells[name][centre]) / cells[name].std() for name in ("bio11", "bio12")]
    truth = expit(3 - 6 * np.square(gaps).sum(axis=0))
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
