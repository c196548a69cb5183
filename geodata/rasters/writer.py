"""Writing a raster from blocks, as a tiled and compressed GeoTIFF."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array

from ...core.arrays import Array
from ...core.messages import InputError, tr
from ..earth.crs import reference
from ..earth.grid import Grid, Window
from ..errors import check, writing

NODATA = -9999.0
LOWEST_NODATA = float(np.finfo(np.float32).min)  # For layers in which -9999 could be real.
CLASS_NODATA = 255
_TILE_SIDE = 256
_STRIPE_VALUES = 1 << 23
# Deflate opens everywhere. On floats, its fastest level packs as tightly as the others.
_OPTIONS = (
    *("TILED=YES", "INTERLEAVE=BAND", "COMPRESS=DEFLATE", "ZLEVEL=1"),
    *("BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"),
)


@dataclass(frozen=True)
class RasterFile:
    path: Path
    names: Sequence[str]  # Of its bands.
    metadata: Mapping[str, str] = field(default_factory=dict)
    nodata: float = NODATA
    thematic: Sequence[str] = ()
    dtype: Any = np.float32
    units: Sequence[str] = ()  # Of its bands, in their order. Empty text means no unit.
    is_smooth: bool = False  # Floats that are near their neighbours pack faster as differences.

    @classmethod
    def of_classes(cls, path: Path, name: str, metadata: Mapping[str, str] = {}) -> RasterFile:
        return cls(path, [name], metadata, CLASS_NODATA, [name], np.uint8)


def write_rasters(
    files: Sequence[RasterFile], grid: Grid, blocks: Iterable[tuple[Window, Sequence[Array]]]
) -> None:
    """Write blocks that come in reading order, each with an array for every file.

    An array has the shape (rows, columns) or (bands, rows, columns), with nodata in place.
    """
    writers: list[_Writer] = []
    try:
        writers += (_Writer(file, grid) for file in files)
        for window, arrays in blocks:
            for writer, values in zip(writers, arrays):
                writer.write(window, values)
        for writer in writers:
            writer.finish()
    finally:
        for writer in writers:
            writer.dataset = None  # Closes the file, even while a traceback holds this frame.


def write_raster(file: RasterFile, grid: Grid, blocks: Iterable[tuple[Window, Array]]) -> None:
    write_rasters([file], grid, ((window, [values]) for window, values in blocks))


def require_geotiff(path: Path) -> None:
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(
            tr("Rasters are written as GeoTIFFs: end “{name}” in .tif.").format(name=path.name)
        )


class _Writer:
    def __init__(self, file: RasterFile, grid: Grid) -> None:
        self._file = file
        self._grid = grid
        require_geotiff(file.path)
        # A row of tiles waits in memory until it is whole, so many bands get flatter tiles.
        rows = max(_TILE_SIDE, _STRIPE_VALUES // grid.columns) // len(file.names)
        self._tile = min(max(16, rows // 16 * 16), _TILE_SIDE)
        self._stripes: dict[int, Array] = {}
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(file.dtype)
        size = (grid.columns, grid.rows, len(file.names))
        options = [*_OPTIONS, f"BLOCKYSIZE={self._tile}"]
        if file.is_smooth:
            options.append("PREDICTOR=3")
        with writing(self._file.path):
            driver = gdal.GetDriverByName("GTiff")
            self.dataset = driver.Create(str(file.path), *size, kind, options)
            check(self.dataset is not None)
            self.dataset.SetGeoTransform(grid.geotransform)
            if grid.crs:
                self.dataset.SetSpatialRef(reference(grid.crs))
            self.dataset.SetMetadata(dict(file.metadata))
            for number, label in enumerate(file.names, start=1):
                band = self.dataset.GetRasterBand(number)
                band.SetNoDataValue(file.nodata)
                band.SetDescription(label)
                if file.units:
                    band.SetUnitType(file.units[number - 1])
                if label in file.thematic:
                    band.SetMetadataItem("LAYER_TYPE", "thematic")

    def write(self, window: Window, values: Array) -> None:
        bands = values.reshape(-1, window.rows, window.columns)
        for row, stripe in self._whole_stripes(window, bands):
            with writing(self._file.path):
                for number, cells in enumerate(stripe, start=1):
                    check(not self.dataset.GetRasterBand(number).WriteArray(cells, 0, row))
                    check(not self.dataset.GetRasterBand(number).FlushCache())

    def finish(self) -> None:
        with writing(self._file.path):
            self.dataset.FlushCache()
            check()
            self.dataset = None

    def _whole_stripes(self, window: Window, values: Array) -> Iterator[tuple[int, Array]]:
        """Gather blocks into whole rows of tiles, so that each tile is compressed once."""
        grid = self._grid
        stripes = self._stripes
        tile = self._tile
        bottom = window.row + window.rows
        columns = window.slices[1]
        for top in range(window.row // tile * tile, bottom, tile):
            height = min(tile, grid.rows - top)
            if top not in stripes:
                stripes[top] = np.empty((len(values), height, grid.columns), self._file.dtype)
            first, last = max(top, window.row), min(top + height, bottom)
            part = values[:, first - window.row : last - window.row]
            stripes[top][:, first - top : last - top, columns] = part
            if last == top + height and columns.stop == grid.columns:
                yield top, stripes.pop(top)
