"""The least time that a job could take: reading its inputs, and writing what it wrote."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from jobs import Job
from matplotlib.figure import Figure
from measure import seconds
from osgeo import gdal
from qgis.core import QgsCoordinateTransformContext, QgsVectorFileWriter, QgsVectorLayer


def plain_work(job: Job, outputs: Path, scratch: Path) -> float:
    """Return the seconds that GDAL, QGIS and matplotlib need, on one thread, with no thought."""
    inputs = [path for path in set(_files_named(job)) if outputs not in path.parents]
    written = [path for path in outputs.rglob("*") if path.is_file()]
    reading = sum(seconds(partial(_read, path), 1) for path in inputs)
    return reading + sum(_writing(path, scratch / f"floor{path.suffix}") for path in written)


def write_deflated(path: Path, values: Any, kind: int = gdal.GDT_Float32) -> None:
    """Write with Nichecast's own compression."""
    bands = values.reshape(-1, *values.shape[-2:])
    options = ["TILED=YES", "INTERLEAVE=BAND", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *bands.shape[::-1], kind, options)
    for number, band in enumerate(bands, start=1):
        dataset.GetRasterBand(number).WriteArray(band)
    dataset.FlushCache()


def _files_named(job: Job) -> Iterator[Path]:
    for name, value in job.items():
        for item in value if isinstance(value, list) else [value]:
            if name == "FOLDER":  # Of a batch, only one map of each species is needed.
                yield from Path(item).rglob("suitability.tif")
            elif isinstance(item, str) and Path(item).is_file():
                yield Path(item)


def _read(path: Path) -> Any:
    if path.suffix == ".tif":
        return gdal.Open(str(path)).ReadAsArray()
    if path.suffix == ".gpkg":
        return [feature.attributes() for feature in QgsVectorLayer(str(path)).getFeatures()]
    return path.read_bytes()


def _writing(path: Path, copy: Path) -> float:
    copy.unlink(missing_ok=True)
    if path.suffix == ".tif":
        dataset = gdal.Open(str(path))
        kind = dataset.GetRasterBand(1).DataType
        return seconds(partial(write_deflated, copy, dataset.ReadAsArray(), kind), 1)
    if path.suffix == ".gpkg":
        layer = QgsVectorLayer(str(path))
        return seconds(partial(_write_features, copy, layer, list(layer.getFeatures())), 1)
    content = path.read_bytes()
    charts = 1 if path.suffix == ".png" else content.count(b"<img")
    return seconds(partial(copy.write_bytes, content), 1) + charts * _bare_chart()


def _write_features(path: Path, layer: Any, features: list[Any]) -> None:
    schema = layer.fields(), layer.wkbType(), layer.crs()
    options = QgsCoordinateTransformContext(), QgsVectorFileWriter.SaveVectorOptions()
    assert QgsVectorFileWriter.create(str(path), *schema, *options).addFeatures(features)


@cache
def _bare_chart() -> float:
    def draw() -> None:
        figure = Figure()
        figure.subplots().plot([0, 1])
        figure.savefig(io.BytesIO(), format="svg")

    return seconds(draw)
