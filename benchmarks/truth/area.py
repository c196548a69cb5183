"""The default study area against the box of 0.3.0, for virtual species with a known range."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
from datasets import SHARED
from measure import show
from osgeo import gdal
from scipy.stats import rankdata

from nichecast.core.invariants import required
from nichecast.core.methods import registry
from nichecast.geodata.earth.cell_areas import CellAreas
from nichecast.geodata.earth.crs import WGS84
from nichecast.geodata.earth.distance import cartesian
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.source import raster_sources
from nichecast.geodata.vectors.shapes import Shapes, merged_boxes
from nichecast.workflows.mapping.suitability import predict_map
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.sampling.study_area import default_area

_SEEDS = range(100, 106)
# Each landscape's rasters, and the distance in km over which a species has spread.
_LANDS = {
    "bradypus": ([f"bradypus/bio{n}.tif" for n in (1, 12, 7)], 1500),
    "mammals": ([f"mammals/present/bio{n}.tif" for n in (11, 12, 4)], 3500),
}


def run(folder: Path) -> None:
    rows = []
    for name, (files, km) in _LANDS.items():
        sources = [raster_sources(SHARED / "data" / file)[0] for file in files]
        for count in (20, 100):
            trials = np.array([_trial(folder, sources, km, count, seed) for seed in _SEEDS])
            box, reach = trials.mean(axis=0)
            rows.append([name, count, *np.column_stack([box, reach]).ravel().tolist()])
    measures = ("true AUC", "occurrences in the area", "habitat ÷ truth")
    header = [f"{measure}, {area}" for measure in measures for area in ("box", "default")]
    show("The default study area", ["rasters", "records", *header], rows)
    x, y = np.random.default_rng(0).uniform((-120, -40), (140, 70), (300_000, 2)).T
    start = time.process_time()
    default_area(x, y, Grid(WGS84, -180, 90, 1 / 120, 1 / 120, 43_200, 21_600))
    show("Drawing it", ["records", "seconds"], [[len(x), time.process_time() - start]])


def _trial(folder: Path, sources: list, km: float, count: int, seed: int) -> list[list[float]]:
    """Score both areas' models on the same cells: those that the species has reached."""
    rng = np.random.default_rng(seed)
    grid = sources[0].grid
    layers = np.array([read_raster(source.path) for source in sources])
    rows, columns = np.nonzero(np.isfinite(layers).all(axis=0))
    x, y = grid.x_of(columns), grid.y_of(rows)
    areas = np.broadcast_to(CellAreas(grid)(grid.whole), grid.shape)[rows, columns]
    values = layers[:2, rows, columns].T
    home = rng.choice(len(x), p=areas / areas.sum())
    points = cartesian(x, y, grid.crs)
    is_reached = np.linalg.norm(points - points[home], axis=1) < km
    distances = (values - values[home]) / (0.6 * values[is_reached].std(axis=0))
    niche = np.exp(-0.5 * (distances**2).sum(axis=1))
    truth = niche * is_reached * areas / (niche * is_reached * areas).sum()
    order = np.argsort(-niche * is_reached)
    true_area = areas[order][np.cumsum(truth[order]) <= 0.9].sum()
    found = rng.choice(len(x), count, p=truth)
    records = Records.from_points("virtual", x[found], y[found], grid.crs)
    margin = max(0.25 * max(np.ptp(x[found]), np.ptp(y[found])), 10 * grid.cell_width)
    places = np.column_stack([x[found], y[found]])
    corners = np.append(places.min(axis=0) - margin, places.max(axis=0) + margin)
    scores = []
    for area in (Shapes("box", [merged_boxes(corners[None])], grid.crs), None):
        sampling = build_samples(records, sources, SamplingSettings(study_area=area))
        samples = sampling.samples()
        model = registry.fit(samples, registry.METHODS[registry.DEFAULT].settings.recipe())
        predict_map(model, sources, folder / "map.tif")
        mapped = read_raster(folder / "map.tif")[rows, columns]
        inside = required(sampling.stack.footprint).covers(grid)[rows, columns]
        is_habitat = inside & (mapped >= model.default_threshold)
        auc = truth[is_reached] @ (rankdata(mapped[is_reached]) - 0.5) / is_reached.sum()
        scores.append([auc, truth[inside].sum(), areas[is_habitat].sum() / true_area])
    return scores


def read_raster(path: Path) -> np.ndarray:
    dataset = gdal.Open(str(path))
    band = dataset.GetRasterBand(1)
    return np.where(band.GetMaskBand().ReadAsArray() > 0, band.ReadAsArray(), np.nan)
