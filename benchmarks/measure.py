"""Timing, memory, and the files that several benchmarks need."""

from __future__ import annotations

import csv
import statistics
import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Callable

import numpy as np
from jobs import run
from osgeo import gdal
from scipy.ndimage import gaussian_filter, zoom

from nichecast.geodata.earth.crs import reference

CELL, WEST, NORTH, CRS = 100.0, 3_500_000.0, 3_200_000.0, "EPSG:3035"


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """Return the median time of several runs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def show(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table."""
    print(f"\n## {title}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        cells = (
            f"{cell:.3g}"
            if isinstance(cell, float) and cell < 100
            else f"{cell:.0f}"
            if isinstance(cell, float)
            else str(cell)
            for cell in row
        )
        print("| " + " | ".join(cells) + " |", flush=True)


def write_csv(path: Path, columns: Mapping[str, Any], rows: Any = slice(None)) -> Path:
    texts = (
        [f"{v:.10g}" if isinstance(v, float) else v for v in np.asarray(c)[rows].tolist()]
        for c in columns.values()
    )
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([list(columns), *zip(*texts)])
    return path


def write_landscape(
    folder: Path, side: int, layers: int = 8, tiled: bool = True
) -> tuple[list[Path], Path]:
    """Write compressed float32 rasters with a tenth of sea, and 300 records on them."""
    folder.mkdir(exist_ok=True)
    random = np.random.default_rng(0)

    def field() -> Any:
        coarse = gaussian_filter(random.normal(size=(128, 128)), 4).astype(np.float32)
        return zoom(coarse / coarse.std(), side / 128, order=1)

    sea, link, paths = field() < -1.28, np.zeros((side, side), np.float32), []
    for index in range(layers):
        values = field() + 0.05 * random.standard_normal((side, side), np.float32)
        link += (values, -(values**2), np.maximum(values, 0), 0 * values)[index % 4] * 0.8
        paths.append(folder / f"layer{index}.tif")
        options = ["COMPRESS=DEFLATE", f"TILED={tiled}", "NUM_THREADS=ALL_CPUS"]
        dataset = gdal.GetDriverByName("GTiff").Create(
            str(paths[-1]), side, side, 1, gdal.GDT_Float32, options
        )
        dataset.SetGeoTransform((WEST, CELL, 0, NORTH, 0, -CELL))
        dataset.SetSpatialRef(reference(CRS))
        dataset.GetRasterBand(1).SetNoDataValue(-9999)
        dataset.GetRasterBand(1).SetDescription(paths[-1].stem)
        dataset.GetRasterBand(1).WriteArray(np.where(sea, np.float32(-9999), 20 + 5 * values))
        del dataset
    tried = random.choice(side * side, 100_000)
    chance = np.exp(link.ravel()[tried].astype(float)) * ~sea.ravel()[tried]
    rows, columns = np.divmod(random.choice(tried, 300, False, chance / chance.sum()), side)
    records = {"x": WEST + (columns + 0.5) * CELL, "y": NORTH - (rows + 0.5) * CELL}
    return paths, write_csv(folder / "records.csv", records)


def write_swd(folder: Path, columns: Mapping[str, Any]) -> tuple[Path, Path]:
    """Write samples as Maxent's pair of files: records, and background."""
    presence = np.asarray(columns["presence"]) == 1
    rest = {name: cells for name, cells in columns.items() if name != "presence"}
    table = {"species": ["species"] * len(presence), **rest}
    return write_csv(folder / "swd_records.csv", table, presence), write_csv(
        folder / "swd_background.csv", table, ~presence
    )


def sample_columns(rasters: Sequence[Path], **inputs: Any) -> dict[str, list[Any]]:
    """Return Nichecast's samples as the peers take them: numbers only."""
    features = list(run("samples", OUTPUT="memory:", **inputs)["OUTPUT"].getFeatures())
    return {
        name: [float(str(feature[name]).removeprefix("class ")) for feature in features]
        for name in ("presence", "x", "y", *(path.stem for path in rasters))
    }
