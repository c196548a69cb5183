"""The land of the map that QGIS ships, on any grid in degrees."""

from __future__ import annotations

import zlib
from dataclasses import replace

import numpy as np
from osgeo import gdal, gdal_array

from ...core.arrays import Mask
from ...core.messages import tr
from ..earth.crs import turns
from ..earth.grid import Grid
from ..errors import check, failing_as
from .world import SEA, cells_at, read_world

ANTARCTIC = -60  # South of this latitude, many data sets have nothing.
_MOST_PROBES = 200  # Along a side.
_INLAND_KM = 25


class Land:
    def __init__(self, path: str) -> None:
        self._path = path
        self._packed: dict[Grid, bytes] = {}  # Each scenario asks for the same blocks.

    def touches(self, grid: Grid) -> Mask:
        """Mark the cells that hold any land."""
        if grid not in self._packed:
            self._packed[grid] = zlib.compress(self._drawn(grid).tobytes(), 1)
        return np.frombuffer(zlib.decompress(self._packed[grid]), bool).reshape(grid.shape)

    def has_inland(self, grid: Grid) -> bool:
        """Tell whether a grid holds land so far from the sea that every map agrees on it."""
        lon = grid.x_of(np.linspace(0, grid.columns - 1, _MOST_PROBES))
        lat = grid.y_of(np.linspace(0, grid.rows - 1, _MOST_PROBES))
        cells = np.unique(cells_at(lon[None], lat[lat > ANTARCTIC, None]))
        return not read_world(self._path).is_near(cells, [SEA], _INLAND_KM).all()

    def _drawn(self, grid: Grid) -> Mask:
        drawn = np.zeros(grid.shape, np.uint8)
        message = tr("The map of countries, “{path}”, cannot be read.")
        with failing_as(message.format(path=self._path)):
            source = gdal.OpenEx(self._path, gdal.OF_VECTOR)
            check(source is not None)
            layer = source.GetLayerByName("countries")
            for turn in turns(grid.crs):
                turned = replace(grid, west=grid.west + turn)
                layer.SetSpatialFilterRect(*turned.bounds)
                raster = gdal_array.OpenArray(drawn)
                raster.SetGeoTransform(turned.geotransform)
                raster.SetSpatialRef(layer.GetSpatialRef())
                options = ["ALL_TOUCHED=TRUE"]
                check(not gdal.RasterizeLayer(raster, [1], layer, burn_values=[1], options=options))
                raster.FlushCache()
        return drawn > 0
