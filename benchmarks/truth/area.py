"""The study area and the habitat within reach, for virtual species with a known range."""

from __future__ import annotations

import re
import time
from dataclasses import replace
from pathlib import Path
from typing import Optional

import numpy as np
from datasets import SHARED
from jobs import run as run_job
from measure import show, write_csv
from osgeo import gdal
from scipy.stats import rankdata

from nichecast.core.invariants import required
from nichecast.core.methods import registry
from nichecast.core.tables.table import Table
from nichecast.geodata.earth.cell_areas import CellAreas
from nichecast.geodata.earth.crs import WGS84
from nichecast.geodata.earth.distance import cartesian
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.source import raster_sources
from nichecast.geodata.vectors.shapes import Shapes, merged_boxes
from nichecast.workflows.mapping.map_reach import in_reach, reach_of
from nichecast.workflows.mapping.suitability import predict_map
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.sampling.study_area import default_area
from nichecast.workflows.species import SpeciesOutputs, SpeciesRun, SpeciesSettings, model_species

_COUNTED = ("suitable ÷ truth", "habitat ÷ truth", "true occurrences left out")
_SEEDS = range(100, 106)
# Each landscape's rasters, and the distance in km over which a species has spread.
_LANDS = {
    "bradypus": ([f"bradypus/bio{n}.tif" for n in (1, 12, 7)], 1500),
    "mammals": ([f"mammals/present/bio{n}.tif" for n in (11, 12, 4)], 3500),
}


def run(folder: Path) -> None:
    rows = []
    for name, (_, km) in _LANDS.items():
        sources = _sources(name)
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
    for part in (_strays, _wide_areas, _atlases, _workflows):
        part(folder)


class _Species:
    """A niche around the climate of a random home, within `km` of it. Arrays list land cells."""

    def __init__(self, sources: list, km: float, rng: np.random.Generator) -> None:
        self.grid = grid = sources[0].grid
        layers = np.array([read_raster(source.path) for source in sources])
        self.cells = rows, columns = np.nonzero(np.isfinite(layers).all(axis=0))
        self.x, self.y = grid.x_of(columns), grid.y_of(rows)
        self.areas = areas = np.broadcast_to(CellAreas(grid)(grid.whole), grid.shape)[self.cells]
        values = layers[:2, rows, columns].T
        home = rng.choice(len(rows), p=areas / areas.sum())
        points = cartesian(self.x, self.y, grid.crs)
        self.km_from_home = np.linalg.norm(points - points[home], axis=1)
        self.is_reached = self.km_from_home < km
        distances = (values - values[home]) / (0.6 * values[self.is_reached].std(axis=0))
        self.niche = np.exp(-0.5 * (distances**2).sum(axis=1)) * self.is_reached
        self.truth = self.niche * areas / (self.niche * areas).sum()
        order = np.argsort(-self.niche)
        self.true_area = areas[order][np.cumsum(self.truth[order]) <= 0.9].sum()

    def records(self, found: np.ndarray) -> Records:
        return Records.from_points("virtual", self.x[found], self.y[found], self.grid.crs)

    def share_left_out(self, path: Path) -> float:
        """Return the share of true occurrences that a map shows, but does not count."""
        source = raster_sources(path)[0]
        rows, columns = source.grid.cells_of(self.x, self.y)
        is_counted = in_reach(reach_of(source, source.grid.crs), source.grid)
        is_left_out = np.isfinite(read_raster(path)) & ~is_counted
        return float(self.truth[(rows >= 0) & is_left_out[rows, columns]].sum())


def _sources(name: str) -> list:
    return [raster_sources(SHARED / "data" / file)[0] for file in _LANDS[name][0]]


def _job(
    folder: Path, records: Records, sources: list, area: Optional[Shapes] = None
) -> SpeciesRun:
    settings = SpeciesSettings(SamplingSettings(study_area=area))
    return model_species(records, sources, SpeciesOutputs(map=folder / "map.tif"), settings)


def _strays(folder: Path) -> None:
    rows = []
    for label, km in (("wide", 1500), ("local", 300)):
        sources = _sources("bradypus")
        ratios, named = [], 0
        for seed in _SEEDS:
            rng = np.random.default_rng(seed)
            species = _Species(sources, km, rng)
            found = rng.choice(len(species.x), 50, p=species.truth)
            stray = rng.choice(np.flatnonzero(species.km_from_home > km + 2000))
            clean = _job(folder, species.records(found), sources)
            dirty = _job(folder, species.records(np.append(found, stray)), sources)
            ratios.append(required(dirty.map).habitat_area / required(clean.map).habitat_area)
            named += any(re.search(r"\b51\.$", note) for note in dirty.notes)
        rows.append([label, max(ratios), f"{named} of {len(ratios)}"])
    show("One stray among 50 records", ["species", "habitat ÷ clean, at most", "named"], rows)


def _wide_areas(folder: Path) -> None:
    rows = []
    for name, (_, km) in _LANDS.items():
        sources = _sources(name)
        grid = sources[0].grid
        everywhere = Shapes("all", [merged_boxes(np.array([grid.bounds]))], grid.crs)
        for label, area in (("default", None), ("all the rasters", everywhere)):
            trials = []
            for seed in _SEEDS:
                rng = np.random.default_rng(seed)
                species = _Species(sources, km, rng)
                found = rng.choice(len(species.x), 50, p=species.truth)
                made = _job(folder, species.records(found), sources, area)
                trials.append(_counted(made, species, folder))
            rows.append([name, label, *np.mean(trials, axis=0).tolist()])
    show("Habitat within reach", ["rasters", "study area", *_COUNTED], rows)


def _atlases(folder: Path) -> None:
    rows = []
    for name, (_, km) in _LANDS.items():
        sources = _sources(name)
        for best in (1.0, 0.3):
            trials = []
            for seed in _SEEDS:
                rng = np.random.default_rng(seed)
                species = _Species(sources, km, rng)
                chance = best * np.minimum(3 * species.niche, 1)
                is_found = rng.random(len(chance)) < chance
                atlas = species.records(np.arange(len(chance)))
                table = Table("atlas", {"presence": is_found.astype(int)})
                made = _job(folder, replace(atlas, table=table), sources)
                trials.append(_counted(made, species, folder))
            rows.append([name, best, *np.mean(trials, axis=0).tolist()])
    show("Complete surveys", ["rasters", "chance of a find in the best cells", *_COUNTED], rows)


def _counted(made: SpeciesRun, species: _Species, folder: Path) -> list[float]:
    habitat = required(made.map).habitat_area
    suitable = habitat + (made.beyond_reach.on_map if made.beyond_reach else 0)
    left_out = species.share_left_out(folder / "map.tif")
    return [suitable / species.true_area, habitat / species.true_area, left_out]


def _workflows(folder: Path) -> None:
    """Run a species of the Mexican highlands through the main job and the workflows."""
    sources = _sources("bradypus")
    grid = sources[0].grid
    rows, columns = np.nonzero(read_raster(sources[0].path) < 190)
    lon, lat = grid.x_of(columns), grid.y_of(rows)
    home = np.flatnonzero((abs(lon + 101) < 4) & (abs(lat - 21) < 4))
    found = np.random.default_rng(_SEEDS[0]).choice(home, 20, replace=False)
    records = write_csv(folder / "endemic.csv", {"lon": lon, "lat": lat}, found)
    rasters = [source.path for source in sources]
    given = {"OCCURRENCES": str(records), "PREDICTORS": rasters}
    habitat = run_job("modelspecies", **given, OUTPUT="TEMPORARY_OUTPUT")["HABITAT_KM2"]
    rare = _workflow("rareworkflow", given, folder)
    cut = run_job(
        "threshold",
        INPUT=rare["predict:OUTPUT"],
        MODEL=rare["fitensemble:MODEL"],
        OUTPUT="TEMPORARY_OUTPUT",
    )
    sites = np.genfromtxt(rare["surveysites:OUTPUT"], delimiter=",", names=True)
    in_mexico = int(np.sum((abs(sites["lon"] + 101) < 9) & (abs(sites["lat"] - 20) < 6)))
    climate = _workflow("climateworkflow", {**given, "SCENARIO": rasters}, folder)
    change = np.genfromtxt(climate["rangechange:TABLE"], delimiter=",", names=True)
    results = [
        ["rareworkflow", cut["AREA_KM2"] / habitat, f"{in_mexico} of {len(sites)}"],
        ["climateworkflow", float(change["present_km2"]) / habitat, ""],
    ]
    show("A Mexican endemic", ["workflow", "habitat ÷ main job's", "sites in Mexico"], results)


def _workflow(name: str, given: dict, folder: Path) -> dict[str, str]:
    from qgis.core import QgsApplication

    algorithm = QgsApplication.processingRegistry().algorithmById(f"nichecast:{name}")
    outputs = {}
    for each in algorithm.destinationParameterDefinitions():
        suffix = "csv" if each.type() == "sink" else each.defaultFileExtension()
        outputs[each.name()] = str(folder / f"{name}_{each.name().replace(':', '_')}.{suffix}")
    run_job(name, **given, **outputs)
    return outputs


def _trial(folder: Path, sources: list, km: float, count: int, seed: int) -> list[list[float]]:
    """Score both areas' models on the same cells: those that the species has reached."""
    rng = np.random.default_rng(seed)
    species = _Species(sources, km, rng)
    grid = species.grid
    rows, columns = species.cells
    x, y = species.x, species.y
    truth = species.truth
    is_reached = species.is_reached
    found = rng.choice(len(x), count, p=truth)
    records = species.records(found)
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
        scores.append(
            [auc, truth[inside].sum(), species.areas[is_habitat].sum() / species.true_area]
        )
    return scores


def read_raster(path: Path) -> np.ndarray:
    dataset = gdal.Open(str(path))
    band = dataset.GetRasterBand(1)
    return np.where(band.GetMaskBand().ReadAsArray() > 0, band.ReadAsArray(), np.nan)
