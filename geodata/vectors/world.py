"""The countries of the map that QGIS ships, as a coarse grid."""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Optional

import numpy as np
from osgeo import gdal, gdal_array, ogr

from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import tr
from ..errors import check, failing_as
from .shapes import MEMORY_DRIVER, single_parts

SEA = 0
FILE = "resources/data/world_map.gpkg"  # In QGIS's folder of data.
_PER_DEGREE = 10
_ROWS = 180 * _PER_DEGREE
_COLUMNS = 360 * _PER_DEGREE
_CELL_KM = 111.2 / _PER_DEGREE
_LEAST_SQUARE_DEGREES = 0.2  # In a smaller country, every place is near the centroid.


@dataclass(frozen=True)
class World:
    """A plain value: a batch's workers need no file, and its fingerprint follows the borders."""

    names: tuple[tuple[str, ...], ...] = field(repr=False)  # Of country 1, 2…: ISO codes, name.
    centroids: tuple[tuple[float, float], ...] = field(repr=False)
    packed: bytes = field(repr=False)  # Each cell's country. A cell that touches land is land.

    def country_in(self, cells: Indexes) -> Indexes:
        return _unpacked(self.packed)[cells]

    def is_near(self, cells: Indexes, countries: Sequence[int], km: float) -> Mask:
        """Mark the cells that have one of some countries, or the sea, within about `km`."""
        grid = _unpacked(self.packed)
        is_wanted = np.zeros(256, bool)
        is_wanted[list(countries)] = True
        found = is_wanted[grid[cells]]
        if found.all():
            return found
        asked, inverse = np.unique(cells[~found], return_inverse=True)
        starts, ends = _runs(self.packed)
        kept = is_wanted[grid[starts]]
        found[~found] = _meets_runs(asked, starts[kept], ends[kept], km)[inverse.reshape(-1)]
        return found

    def is_inland(self, cells: Indexes) -> Mask:
        """Mark the cells that have land on all four sides."""
        around = cells[:, None] + np.array([0, -1, 1, -_COLUMNS, _COLUMNS])
        return np.asarray(_unpacked(self.packed).take(around, mode="clip").all(axis=1))

    @property
    def land(self) -> range:
        return range(1, len(self.names) + 1)

    def may_be_centroid(self, cells: Indexes) -> Mask:
        """Mark the cells that hold a centroid, or are beside one."""
        steps = np.arange(-1, 2)
        around = (steps[:, None] * _COLUMNS + steps).ravel()
        is_marked = np.zeros(_ROWS * _COLUMNS, bool)
        is_marked[cells_at(*np.transpose(self.centroids))[:, None] + around] = True
        return is_marked[cells]


def cells_at(lon: Floats, lat: Floats) -> Indexes:
    rows = np.clip((90 - lat) * _PER_DEGREE, 0, _ROWS - 1).astype(np.intp)
    return rows * _COLUMNS + np.floor((lon + 180) * _PER_DEGREE).astype(np.intp) % _COLUMNS


def installed_world() -> Optional[World]:
    """Find the map without QGIS running: by QGIS_PREFIX_PATH, this Python, or the system."""
    given = os.environ.get("QGIS_PREFIX_PATH")
    prefixes = filter(None, (given, sys.prefix, sys.base_prefix, "/usr"))
    folders = ("", "share/qgis", "Library", "../Resources", "../qgis", "../qgis-ltr")
    paths = (Path(prefix, folder, FILE) for prefix in prefixes for folder in folders)
    return next((read_world(str(path)) for path in paths if path.is_file()), None)


@lru_cache(maxsize=2)
def read_world(path: str) -> World:
    grid = np.zeros((_ROWS, _COLUMNS), np.uint8)
    names = []
    centroids = []
    with failing_as(tr("The map of countries, “{path}”, cannot be read.").format(path=path)):
        source = gdal.OpenEx(path, gdal.OF_VECTOR)
        check(source is not None)
        layer = source.GetLayerByName("countries")
        raster = gdal_array.OpenArray(grid)
        raster.SetGeoTransform((-180, 1 / _PER_DEGREE, 0, 90, 0, -1 / _PER_DEGREE))
        raster.SetProjection(layer.GetSpatialRef().ExportToWkt())
        store = ogr.GetDriverByName(MEMORY_DRIVER).CreateDataSource("")
        numbered = store.CreateLayer("", layer.GetSpatialRef())
        numbered.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
        # The smallest are drawn last, so that no neighbour covers them.
        countries = sorted(layer, key=lambda country: -country.GetGeometryRef().GetArea())
        for number, country in enumerate(countries, 1):
            feature = ogr.Feature(numbered.GetLayerDefn())
            feature.SetField("number", number)
            feature.SetGeometry(country.GetGeometryRef())
            numbered.CreateFeature(feature)
            names.append(tuple(country[name] or "" for name in ("iso_a2", "ISO_A3", "NAME")))
            whole = country.GetGeometryRef()
            mainland = max(single_parts(whole), key=lambda part: part.GetArea())
            if mainland.GetArea() >= _LEAST_SQUARE_DEGREES:
                centroids += [part.Centroid().GetPoint_2D() for part in (whole, mainland)]
        options = ["ATTRIBUTE=number", "ALL_TOUCHED=TRUE"]
        check(not gdal.RasterizeLayer(raster, [1], numbered, options=options))
        raster.FlushCache()
    return World(tuple(names), tuple(sorted(set(centroids))), zlib.compress(grid.tobytes(), 1))


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Indexes:
    return np.frombuffer(zlib.decompress(packed), np.uint8)


@lru_cache(maxsize=1)
def _runs(packed: bytes) -> tuple[Indexes, Indexes]:
    """Return the first and last cell of each run of cells that have one country."""
    grid = _unpacked(packed)
    changes = np.flatnonzero(grid[1:] != grid[:-1])
    return np.append(0, changes + 1), np.append(changes, len(grid) - 1)


def _meets_runs(cells: Indexes, starts: Indexes, ends: Indexes, km: float) -> Mask:
    """Search a disc around each cell, one row of the grid at a time."""
    starts = np.append(starts, _ROWS * _COLUMNS)
    rows, columns = np.divmod(cells, _COLUMNS)
    widths = np.cos(np.radians(90 - (rows + 0.5) / _PER_DEGREE))
    radius = int(np.ceil(km / _CELL_KM))
    found = np.zeros(len(cells), bool)
    for step in range(-radius, radius + 1):
        half = np.ceil(np.sqrt(radius**2 - step**2) / widths).astype(np.intp)
        first = np.clip(rows + step, 0, _ROWS - 1) * _COLUMNS
        for turn in (0, -_COLUMNS, _COLUMNS):  # A disc may cross the date line.
            west = np.maximum(columns - half + turn, 0)
            east = np.minimum(columns + half + turn, _COLUMNS - 1)
            some = np.flatnonzero((west <= east) & ~found)
            following = ends.searchsorted(first[some] + west[some])
            found[some] = starts[following] <= first[some] + east[some]
    return found
