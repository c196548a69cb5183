"""An invented island with a known species, to try the tools on."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Floats
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...geodata.earth.grid import Grid
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ...geodata.source import raster_sources
from ...geodata.vectors.geopackage import write_points
from .virtual_species import VirtualSettings, VirtualSpecies

SPECIES = "Example cloud frog"
CATEGORICAL = "landcover"
_GRID = Grid("EPSG:32626", 400_000.0, 3_400_000.0, 250.0, 250.0, 480, 360)  # Open ocean.
_FOREST, _SCRUB, _FARMLAND, _ROCK = 1, 2, 3, 4
RESPONSES = (
    "gaussian(temperature, 16, 2.2)",
    "logistic(rainfall, 1700, 220)",
    f"classes({CATEGORICAL}, {_FOREST}=1, *=0.3)",
)


@dataclass(frozen=True)
class Example:
    records: Path
    predictors: list[Path]
    truth: Path  # The suitability from which the records were drawn.


def write_example(
    folder: PathLike,
    record_count: int = 200,
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Example:
    """Write the island's rasters, and draw records of a frog of cool, wet forest."""
    layers = _landscape(np.random.default_rng(seed))
    land = layers["elevation"] > 0
    paths = {name: Path(folder) / f"{name}.tif" for name in (*layers, "true_suitability")}
    records = Path(folder) / "records.gpkg"
    others = [path.name for path in (records, *paths.values()) if path.exists()]
    if others and not paths["true_suitability"].exists():  # That file marks an earlier example.
        message = tr("The folder “{folder}” already holds {names}. Choose an empty folder.")
        raise InputError(message.format(folder=folder, names=listing(others)))
    with Staging() as staging:
        sources = []
        for name, values in layers.items():
            block = _GRID.whole, np.where(land, values, NODATA)
            staged = staging.path(paths[name])
            write_raster(RasterFile(staged, [name], thematic=[CATEGORICAL]), _GRID, [block])
            sources += raster_sources(staged)
        frog = VirtualSpecies(sources, VirtualSettings(RESPONSES, seed=seed))
        frog.write_truth(staging.path(paths["true_suitability"]))
        drawn = frog.draw_records(record_count)
        write_points(staging.path(records), drawn.x, drawn.y, _GRID.crs, {"species": SPECIES})
        progress.check()
    return Example(records, [paths[name] for name in layers], paths["true_suitability"])


def _landscape(random: np.random.Generator) -> dict[str, Array]:
    south, east = np.ogrid[-1 : 1 : _GRID.rows * 1j, -1 : 1 : _GRID.columns * 1j]
    relief = 0.8 - 1.25 * (east**2 + south**2) + 0.24 * _terrain(random, 1.8)
    elevation = 2600 * np.sign(relief) * np.abs(relief / relief.max()) ** 1.5
    slope = np.degrees(np.arctan(np.hypot(*np.gradient(elevation, _GRID.cell_width))))
    rainfall = 1250 * np.exp(0.55 * east + elevation / 4500 + 0.2 * _terrain(random, 2.2))
    cover = np.where(rainfall + 450 * _terrain(random, 1.3) > 1250, _FOREST, _SCRUB)
    cover[elevation + 450 * _terrain(random, 1.3) < 250] = _FARMLAND
    cover[elevation > 2150] = _ROCK
    return {
        "temperature": 24 - 0.006 * elevation + 1.5 * south + 0.7 * _terrain(random, 2.2),
        "rainfall": rainfall,
        "elevation": elevation,
        "slope": slope,
        CATEGORICAL: cover,
    }


def _terrain(random: np.random.Generator, smoothness: float) -> Floats:
    """Return fractal noise with mean 0 and standard deviation 1."""
    rows, columns = _GRID.shape
    frequency = np.hypot(np.fft.fftfreq(rows, 1.0)[:, None], np.fft.rfftfreq(columns, 1.0))
    spectrum = np.fft.rfft2(random.normal(size=_GRID.shape)) / (frequency + 0.004) ** smoothness
    noise = np.fft.irfft2(spectrum, _GRID.shape)
    return (noise - noise.mean()) / noise.std()
