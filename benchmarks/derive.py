"""Derived predictors on 16 million cells, beside terra and dismo."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import peers
from interfaces import in_new_process
from measure import show
from osgeo import gdal
from scipy.ndimage import gaussian_filter, zoom

from nichecast.geodata.earth.crs import WGS84
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.rasters.writer import NODATA, RasterFile, write_raster

_SIDE = 4000
_PART_SIDE = 150  # R works cell by cell, and would take about half an hour for all of them.
_GRIDS = {
    "degrees": Grid(WGS84, 10, 48, 1 / 1200, 1 / 1200, _SIDE, _SIDE),
    "UTM": Grid("EPSG:32633", 440_000, 5_300_000, 30, 30, _SIDE, _SIDE),
}


def terrain(folder: Path) -> None:
    rng = np.random.default_rng(0)
    heights = 1500 + 400 * _field(rng, 128) + 40 * _field(rng, 1000)
    heights[_field(rng, 128) < -1.28] = NODATA
    ours, theirs = folder / "ours.tif", folder / "theirs.tif"
    rows = []
    for name, grid in _GRIDS.items():
        dem = _write(folder / "dem.tif", heights, grid)
        time, memory = in_new_process("terrain", INPUT=dem, OUTPUT=ours)
        five, four = (peers.terra(job, theirs, dem) for job in ("five", "four"))
        slope, north, east, ruggedness, position = _read(ours)
        other = _read(theirs)
        turn = (np.degrees(np.arctan2(east, north)) - other[1] + 180) % 360 - 180
        gaps = slope - other[0], turn[slope > 1], ruggedness - other[2], position - other[3]
        rows.append(
            [name, time, memory, five, five / time, four, four / time, *map(_largest, gaps)]
        )
    others = ["terra, the same five bands", "÷ ours", "terra, four with aspect", "÷ ours"]
    differences = ["slope, °", "aspect, °", "ruggedness, m", "position, m"]
    show(
        "`terrain` on 16 million cells, and its largest differences from terra",
        ["CRS", "seconds", "MB", *others, *differences],
        rows,
    )


def bioclim(folder: Path) -> None:
    inputs = _monthly_climate(folder)
    ours, theirs = folder / "ours.tif", folder / "theirs.tif"
    time, memory = in_new_process("bioclim", **inputs, OUTPUT=ours)
    window = [(_SIDE - _PART_SIDE) // 2] * 2 + [_PART_SIDE] * 2

    def part_of(path: Path) -> Path:
        part = path.with_name(f"part_{path.name}")
        gdal.Translate(str(part), str(path), srcWin=window)
        return part

    parts = [part_of(path) for paths in inputs.values() for path in paths]
    found = _read(part_of(ours))
    rows = []
    for job, label in (("predicts", "terra with predicts"), ("dismo", "dismo")):
        peer = peers.terra(job, theirs, *parts) * (_SIDE / _PART_SIDE) ** 2
        other = _read(theirs)
        assert (np.isnan(found) == np.isnan(other)).all()
        rows.append([label, time, memory, peer, peer / time, _largest(found - other)])
    show(
        f"`bioclim` on 16 million cells. The peers are timed on {_PART_SIDE**2:,}, and scaled up",
        ["peer", "our seconds", "our MB", "its seconds", "÷ ours", "largest difference"],
        rows,
    )


def _monthly_climate(folder: Path) -> dict[str, list[Path]]:
    """Temperatures are floats, and rain is whole mm with rainless months, as in WorldClim 2."""
    rng = np.random.default_rng(0)
    heat, swing, day, wet, monsoon, sea = (_field(rng, 128) for _ in range(6))
    inputs: dict[str, list[Path]] = {"TMIN": [], "TMAX": [], "PRECIPITATION": []}
    for month in range(1, 13):
        angle = month * np.pi / 6
        noise = 0.2 * rng.standard_normal(heat.shape, np.float32)
        low = 3 * heat - (8 + swing) * np.cos(angle - 0.6) + noise
        rain = (50 + 15 * wet + 60 * np.cos(angle + monsoon) + 10 * noise).clip(0).round()
        for name, values in zip(inputs, (low, low + 10 + day - noise / 2, rain)):
            cells = np.where(sea < -1.28, NODATA, values)
            path = folder / f"{name.lower()}_{month}.tif"
            inputs[name].append(_write(path, cells, _GRIDS["degrees"]))
    return inputs


def _field(rng: np.random.Generator, detail: int) -> Any:
    coarse = gaussian_filter(rng.normal(size=(detail, detail)), 4).astype(np.float32)
    return zoom(coarse / coarse.std(), _SIDE / detail, order=1)


def _write(path: Path, values: Any, grid: Grid) -> Path:
    write_raster(RasterFile(path, [path.stem]), grid, [(grid.whole, values)])
    return path


def _read(path: Path) -> Any:
    values = gdal.Open(str(path)).ReadAsArray()
    return np.where(values == NODATA, np.nan, values)


def _largest(gaps: Any) -> float:
    return float(np.nanmax(np.abs(gaps)))
