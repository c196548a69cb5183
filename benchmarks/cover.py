"""Shares, distances and densities on 16 million cells, beside terra."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import peers
from interfaces import in_new_process
from measure import CELL, CRS, NORTH, WEST, show, write_landscape
from osgeo import gdal, ogr

from nichecast.geodata.earth.crs import reference

SIDE, CLASSES, RADIUS_KM = 4_000, 8, 1


def cover(folder: Path) -> None:
    rows = []
    for name, (algorithm, job, peer) in cases(folder).items():
        output = folder / "output.tif"
        ours, memory = in_new_process(algorithm, **job, OUTPUT=output)
        source, scale = job["INPUT"], 1
        if peer == "discs":  # terra would take over a minute, so it gets a quarter of the cells.
            source, scale = folder / "middle.tif", 4
            window = [SIDE // 4] * 2 + [SIDE // 2] * 2
            gdal.Translate(str(source), str(job["INPUT"]), srcWin=window)
        theirs = scale * peers.terra_cover(peer, source, job["GRID"], str(RADIUS_KM), output)
        label = name if scale == 1 else f"{name} (terra scaled)"
        rows.append([label, ours, memory, theirs, theirs / ours])
        if name == "distance to 2,000 points":  # terra's exact method, on a hundredth of the cells.
            exact = 100 * peers.terra_cover(
                "exact", job["INPUT"], folder / "coarse.tif", "0", output
            )
            rows.append(
                ["the same, by terra's exact method (scaled)", ours, memory, exact, exact / ours]
            )
    header = ["product", "seconds", "MB", "terra", "terra ÷ Nichecast"]
    show("Shares and distances on 16 million cells", header, rows)


def cases(folder: Path) -> dict[str, tuple[str, dict[str, Any], str]]:
    """Write the inputs. Return each case's algorithm, its parameters and terra's job."""
    rng = np.random.default_rng(0)
    (grid,), _ = write_landscape(folder, SIDE, layers=1)
    values = gdal.Open(str(grid)).ReadAsArray()
    codes = np.digitize(values, np.linspace(13, 27, CLASSES - 1)) + 1
    classes, coarse = folder / "classes.tif", folder / "coarse.tif"
    options = "-ot Byte -a_nodata 0 -co TILED=YES -co COMPRESS=DEFLATE"
    in_memory = gdal.GetDriverByName("MEM").CreateCopy("", gdal.Open(str(grid)))
    in_memory.GetRasterBand(1).WriteArray(np.where(values < -9_000, 0, codes))
    gdal.Translate(str(classes), in_memory, options=options)
    gdal.Translate(str(coarse), str(grid), width=SIDE // 10, height=SIDE // 10)
    places = np.array([WEST, NORTH - SIDE * CELL]) + rng.uniform(0, SIDE * CELL, (300_000, 1, 2))
    headings = rng.uniform(0, 7, (len(places), 1)) + rng.normal(0, 0.3, (len(places), 6)).cumsum(1)
    lines = places + CELL * np.stack([np.cos(headings), np.sin(headings)], axis=2).cumsum(axis=1)
    line_start = struct.pack("<BII", 1, ogr.wkbLineString, 6)
    roads = _layer(folder / "roads.gpkg", line_start, lines)
    towns = _layer(folder / "towns.gpkg", struct.pack("<BI", 1, ogr.wkbPoint), places[:2_000])
    on_grid = {"GRID": grid}
    radius = {**on_grid, "RADIUS_KM": RADIUS_KM}
    density = {**radius, "DENSITY": folder / "density.tif"}
    return {
        "8 shares of 1 km cells": ("covershares", {"INPUT": classes, "GRID": coarse}, "cells"),
        "8 shares within 1 km": ("covershares", {"INPUT": classes, **radius}, "discs"),
        "distance to 2,000 points": ("distanceto", {"INPUT": towns, **on_grid}, "distance"),
        "distance and density of 2,000 points": (
            "distanceto",
            {"INPUT": towns, **density},
            "density",
        ),
        "distance to 300,000 lines": ("distanceto", {"INPUT": roads, **on_grid}, "distance"),
    }


def _layer(path: Path, header: bytes, shapes: Iterable[Any]) -> Path:
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    kind = struct.unpack_from("<BI", header)[1]
    layer = store.CreateLayer(path.stem, reference(CRS), kind, ["SPATIAL_INDEX=NO"])
    layer.StartTransaction()
    for points in shapes:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkb(header + points.astype("<f8").tobytes()))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return path
