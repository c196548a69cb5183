"""A typical job for every algorithm, on generated data of any size, for tests and benchmarks."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from archive_server import Archives
from gbif_service import SPECIES, GbifService, occurrences
from osgeo import gdal, osr
from scipy.ndimage import gaussian_filter, zoom

Job = dict[str, Any]
_WEST, _NORTH, _WIDTH, _EPSG = 4_000_000.0, 3_000_000.0, 600_000.0, 3035
_LAYERS, _ZONES_ACROSS, _BATCH_SPECIES = 7, 6, 3
_COMMUNITY = [f"species{number}" for number in range(8)]


@dataclass(frozen=True)
class Size:
    cells: int
    records: int
    background: int
    sites: int  # Of a survey.

    def times(self, factor: int) -> Size:
        return Size(*(factor * count for count in vars(self).values()))


USUAL = Size(cells=1_000_000, records=250, background=10_000, sites=300)


def run(algorithm: str, feedback: Any = None, /, **parameters: Any) -> dict[str, Any]:
    import processing

    return dict(processing.run(f"nichecast:{algorithm}", plain(parameters), feedback=feedback))


def plain(parameters: Mapping[str, Any]) -> Job:
    return {name: as_text(value) for name, value in parameters.items()}


def as_text(value: Any) -> Any:
    """Turn paths into text, which is how Processing takes them."""
    if isinstance(value, (list, tuple)):
        return [as_text(item) for item in value]
    return str(value) if isinstance(value, Path) else value


def with_outputs(algorithm: Any, job: Job, folder: Path) -> Job:
    """Add the outputs that the dialog makes by default, and those that the job sets to True."""
    outputs: Job = {}
    for output in algorithm.destinationParameterDefinitions():
        if job.get(output.name(), output.createByDefault()):
            stem, suffix = output.name().replace(":", "_"), output.defaultFileExtension()
            outputs[output.name()] = folder / (f"{stem}.{suffix}" if suffix else stem)
        else:
            outputs[output.name()] = None
    return plain({**job, **outputs})


def toolbox_jobs(folder: Path, size: Size, seed: int = 0) -> dict[str, Job]:
    """Write the inputs, and return each algorithm's parameters without its outputs."""
    land = _Landscape(folder, size, np.random.default_rng(seed))
    records, rasters = {"OCCURRENCES": land.records}, {"PREDICTORS": land.rasters}
    classed = {"PREDICTORS": land.rasters[:-1], "CATEGORICAL": land.rasters[-1:]}
    species = {**records, **classed}
    sampled = {**species, "BACKGROUND_SIZE": size.background}
    many = {**sampled, "OCCURRENCES": land.many_species, "SPECIES_FIELD": "species"}
    community = {"SAMPLES": land.community, "SPECIES_FIELDS": _COMMUNITY, "FIELDS": land.names[:3]}

    def made(algorithm: str, name: str, output: str = "OUTPUT", /, **job: Any) -> Path:
        run(algorithm, **job, **{output: folder / name})
        return folder / name

    samples = {"SAMPLES": made("samples", "samples.gpkg", **sampled)}
    maxent = made("fitmaxent", "maxent.json", "MODEL", **samples)
    model = {"MODEL": made("fitensemble", "ensemble.json", "MODEL", **samples)}
    joint = {"MODEL": made("fitjoint", "joint.json", "MODEL", **community)}
    present = made("predict", "present.tif", **model, **rasters)
    future = made("predict", "future.tif", **model, PREDICTORS=land.scenario)
    habitat = made("threshold", "habitat.tif", **model, INPUT=present)
    lambdas = made("exportmaxent", "maxent.lambdas", "LAMBDAS", MODEL=maxent)
    batch = made("batch", "batch", **many)
    survey = {"OCCURRENCES": land.survey, "STATUS_FIELD": "presence"}
    places = np.random.default_rng(seed).uniform((5, 45), (13, 50), (size.records, 2))
    gbif = GbifService(occurrences(*places.T))  # It serves until the process ends.
    archives = Archives()
    sites = np.random.default_rng(seed).normal((15.5, 47.5), 0.3, (size.records, 2))
    archives.routes.update(GbifService(occurrences(*sites.T)).routes)
    fetched = {"SERVER": archives.url, "CLIMATE_MODELS": "MIROC6", "VARIABLES": "1,5,12"}
    # With the cache filled, every later run does the same work.
    made("getpredictors", "fetched", **fetched, AREA="14,17,46,49", LOAD=False)
    return {
        "modelspecies": sampled,
        "batch": many,
        "exampledata": {"RECORDS": size.records},
        "getrecords": {"SPECIES": SPECIES, "SERVER": gbif.url},
        "terrain": {"INPUT": land.rasters[0]},
        "bioclim": land.monthly_climate(),
        "getpredictors": {**fetched, "AREA": "14,17,46,49", "LOAD": False},
        "covershares": {"INPUT": land.rasters[-1], "RADIUS_KM": 5},
        "distanceto": {"INPUT": land.zones, "GRID": land.rasters[0], "RADIUS_KM": 5},
        "cleanrecords": {**records, "GRID": land.rasters[0]},
        "thin": records,
        "studyarea": records,
        "biassurface": {**records, "GRID": land.rasters[0]},
        "alignpredictors": classed,
        "samples": sampled,
        "screenpredictors": samples,
        "explore": samples,
        "folds": samples,
        "fitensemble": samples,
        "fitmaxent": samples,
        "tunemaxent": samples,
        "selectmaxent": samples,
        "fitforest": samples,
        "fitboosted": samples,
        "calibrate": {**model, **survey, **rasters},
        "crossvalidate": {**model, **samples},
        "evaluate": {**model, **survey, **rasters},
        "comparemodels": {"MODELS": [model["MODEL"], maxent], **samples},
        "nullmodels": {**model, **samples, "RUNS": 19},
        "importance": {**model, **samples},
        "responsecurves": {**model, **samples},
        "predict": {**model, **rasters},
        "predictpoints": {**model, "INPUT": samples["SAMPLES"]},
        "novelty": {**model, "PREDICTORS": land.scenario},
        "threshold": {**model, "INPUT": present},
        "rangechange": {**model, "INPUT": present, "FUTURE": [future], "DISPERSAL_KM": 20},
        "richness": {"FOLDER": batch},
        "zonalhabitat": {"INPUT": [habitat], "ZONES": land.zones, "ZONE_FIELD": "name"},
        "rangesize": records,
        "surveysites": {"INPUT": present, **records},
        "publiccopy": {"FOLDER": batch},
        "fitjoint": community,
        "predictjoint": {**joint, "PREDICTORS": land.rasters[:3]},
        "evaluatejoint": {**joint, "SAMPLES": land.community},
        "virtualspecies": {**classed, "RECORDS": size.records},
        "sampleexperiment": {**classed, "SIZES": "10,40", "REPEATS": 5},
        "importmaxent": {"LAMBDAS": lambdas},
        "exportmaxent": {"MODEL": maxent},
        "speciesworkflow": species,
        "replicatesworkflow": species,
        "climateworkflow": {**species, "SCENARIO": land.scenario[:-1], "STATIC": land.rasters[-1:]},
        "rareworkflow": {**species, "OCCURRENCES": land.few_records},
        "jointworkflow": community,
        "nameworkflow": {**fetched, "SPECIES": SPECIES, "AREA": _fetched_area(folder)},
    }


class _Landscape:
    """Correlated layers with a sea, one of them of classes, and species that live on them."""

    def __init__(self, folder: Path, size: Size, random: np.random.Generator) -> None:
        (folder / "scenario").mkdir(parents=True, exist_ok=True)
        self._folder, self._random, self._side = folder, random, round(size.cells**0.5)
        self.names = [*(f"layer{number}" for number in range(_LAYERS)), "cover"]
        self._sea, shared = self._field() < -1.2, self._field()
        self._values = [0.5 * shared + self._field(roughness=0.05) for _ in range(_LAYERS)]
        cover = np.digitize(self._field(), [-1, -0.3, 0.3, 1]) + 1
        self.rasters = [self._raster(n, 20 + 5 * v) for n, v in zip(self.names, self._values)]
        self.rasters.append(self._raster("cover", cover, gdal.GDT_Int16))
        self.scenario = [self._raster("scenario/layer0", 23 + 5 * self._values[0])]
        self.scenario += self.rasters[1:]
        self.records = self._points("records", self._found(size.records))
        self.few_records = self._points("few", self._found(size.records // 12))
        kinds = np.arange(_BATCH_SPECIES)
        cells = np.concatenate([self._found(size.records, kind) for kind in kinds])
        self.many_species = self._points("many", cells, species=_named(kinds.repeat(size.records)))
        self._write_surveys(self._on_land(size.sites))
        self.zones = self._zones()

    def monthly_climate(self) -> dict[str, list[Path]]:
        heat, wet = self._values[:2]
        layers: dict[str, list[Path]] = {"TMIN": [], "TMAX": [], "PRECIPITATION": []}
        for month in range(1, 13):
            season = np.cos(month * np.pi / 6)
            low = 2 * heat - 8 * season
            for name, values in zip(layers, (low, low + 9, (wet + season + 7) ** 2)):
                layers[name].append(self._raster(f"{name.lower()}_{month}", values))
        return layers

    def _write_surveys(self, sites: Any) -> None:
        random, count = self._random, len(sites)
        seen = self._link(sites, 0) + random.logistic(size=count) > 0
        self.survey = self._points("survey", sites, presence=1 * seen)
        values = np.array([layer.ravel()[sites] for layer in self._values[:3]])
        latent = random.normal(0, 0.6, (len(_COMMUNITY), 5)) @ np.vstack(
            [values, random.normal(size=(2, count))]
        )
        found = 1 * (latent + random.normal(size=latent.shape) > 0.3)
        columns = {**dict(zip(_COMMUNITY, found)), **dict(zip(self.names, 20 + 5 * values))}
        self.community = self._points("community", sites, **columns)

    def _field(self, roughness: float = 0.0) -> Any:
        coarse = gaussian_filter(self._random.normal(size=(96, 96)), 3).astype(np.float32)
        smooth = zoom(coarse / coarse.std(), self._side / 96, order=1)
        return smooth + roughness * self._random.standard_normal(smooth.shape, np.float32)

    def _link(self, cells: Any, kind: int) -> Any:
        first, second, third = (self._values[kind + n].ravel()[cells] for n in range(3))
        return first - 0.8 * (second - 0.3) ** 2 + 0.6 * np.abs(third)

    def _on_land(self, count: int) -> Any:
        return self._random.choice(np.flatnonzero(~self._sea), count, replace=False)

    def _found(self, count: int, kind: int = 0) -> Any:
        tried = self._on_land(min(40 * count, self._sea.size // 2))
        chance = np.exp(self._link(tried, kind).astype(float))
        return self._random.choice(tried, count, False, chance / chance.sum())

    def _raster(self, name: str, values: Any, kind: int = gdal.GDT_Float32) -> Path:
        path, side, crs = self._folder / f"{name}.tif", self._side, osr.SpatialReference()
        crs.ImportFromEPSG(_EPSG)
        options = ["COMPRESS=DEFLATE", "TILED=YES", "NUM_THREADS=ALL_CPUS"]
        dataset = gdal.GetDriverByName("GTiff").Create(str(path), side, side, 1, kind, options)
        dataset.SetGeoTransform((_WEST, _WIDTH / side, 0, _NORTH, 0, -_WIDTH / side))
        dataset.SetSpatialRef(crs)
        dataset.GetRasterBand(1).SetNoDataValue(-9999)
        dataset.GetRasterBand(1).WriteArray(np.where(self._sea, -9999, values))
        return path

    def _points(self, name: str, cells: Any, **columns: Any) -> Path:
        down, across = (np.array(np.divmod(cells, self._side)) + 0.5) * _WIDTH / self._side
        shapes = [f"POINT ({_WEST + x} {_NORTH - y})" for x, y in zip(across, down)]
        return self._layer(name, "POINT", shapes, columns)

    def _zones(self) -> Path:
        turns, step = np.linspace(0, 2 * np.pi, 200), _WIDTH / _ZONES_ACROSS
        outline, shapes = step * 0.4 * (1 + 0.2 * np.sin(5 * turns)) * np.exp(1j * turns), []
        for across, down in np.ndindex(_ZONES_ACROSS, _ZONES_ACROSS):
            ring = outline + complex(_WEST + (across + 0.5) * step, _NORTH - (down + 0.5) * step)
            corners = ",".join(f"{point.real:.0f} {point.imag:.0f}" for point in ring)
            shapes.append(f"POLYGON (({corners}))")
        return self._layer("zones", "POLYGON", shapes, {"name": _named(range(len(shapes)))})

    def _layer(self, name: str, kind: str, shapes: list[str], columns: Mapping[str, Any]) -> Path:
        text, path = self._folder / f"{name}.csv", self._folder / f"{name}.gpkg"
        with open(text, "w", newline="") as file:
            csv.writer(file).writerows([["WKT", "id", *columns]])
            csv.writer(file).writerows(zip(shapes, range(len(shapes)), *columns.values()))
        typed = ["AUTODETECT_TYPE=YES", "KEEP_GEOM_COLUMNS=NO"]
        source = gdal.OpenEx(str(text), open_options=typed)
        gdal.VectorTranslate(str(path), source, options=f"-a_srs EPSG:{_EPSG} -nlt {kind}")
        return path


def _fetched_area(folder: Path) -> Path:
    path = folder / "area.geojson"
    path.write_text(
        '{"type": "Polygon", "coordinates": [[[14,46],[17,46],[17,49],[14,49],[14,46]]]}'
    )
    return path


def _named(numbers: Any) -> list[str]:
    return [f"name {number}" for number in numbers]
