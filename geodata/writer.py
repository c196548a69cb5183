"""Writing a raster from blocks, as a tiled and compressed float32 GeoTIFF."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..core.arrays import Array
from ..core.messages import InputError, tr
from .crs import reference
from .errors import check, failing_as
from .grid import Grid, Window

NODATA = -9999.0
_TILE_SIDE = 256
# Deflate opens everywhere. On floats, its fastest level packs as tightly as the others.
_OPTIONS = (
    *("TILED=YES", "INTERLEAVE=BAND", "COMPRESS=DEFLATE", "ZLEVEL=1"),
    *("BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"),
)


def write_raster(
    path: Path,
    grid: Grid,
    blocks: Iterable[tuple[Window, Array]],
    names: Sequence[str],
    metadata: Mapping[str, str] = {},
    nodata: float = NODATA,
    thematic: Sequence[str] = (),
) -> None:
    """Write blocks that come in reading order, with `nodata` already in place.

    Each has the shape (rows, columns), or (bands, rows, columns).
    """
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(
            tr("Rasters are written as GeoTIFFs: end “{name}” in .tif.").format(name=path.name)
        )
    # A row of tiles waits in memory until it is whole, so many bands get flatter tiles.
    tile_height = max(16, _TILE_SIDE // len(names) // 16 * 16)
    options = [*_OPTIONS, f"BLOCKYSIZE={tile_height}"]
    failure = tr("“{name}” cannot be written. Is the disk full?").format(name=path.name)
    with failing_as(failure):
        dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), grid.columns, grid.rows, len(names), gdal.GDT_Float32, options
        )
        check(dataset is not None)
    try:
        with failing_as(failure):
            dataset.SetGeoTransform(grid.geotransform)
            if grid.crs:
                dataset.SetSpatialRef(reference(grid.crs))
            dataset.SetMetadata(dict(metadata))
            for number, name in enumerate(names, start=1):
                dataset.GetRasterBand(number).SetNoDataValue(nodata)
                dataset.GetRasterBand(number).SetDescription(name)
                if name in thematic:
                    dataset.GetRasterBand(number).SetMetadataItem("LAYER_TYPE", "thematic")
        for row, stripe in _tile_rows(blocks, grid, len(names), tile_height):
            with failing_as(failure):
                for number, values in enumerate(stripe, start=1):
                    check(not dataset.GetRasterBand(number).WriteArray(values, 0, row))
                    check(not dataset.GetRasterBand(number).FlushCache())
        with failing_as(failure):
            dataset.FlushCache()
            check()
            dataset = None
    finally:
        dataset = None  # Closes the file, even while a traceback holds this frame.


def _tile_rows(
    blocks: Iterable[tuple[Window, Array]], grid: Grid, bands: int, tile: int
) -> Iterator[tuple[int, Array]]:
    """Regroup blocks into whole rows of tiles, so that each tile is compressed once."""
    stripes: dict[int, Array] = {}
    for window, values in blocks:
        values = values.reshape(bands, window.rows, window.columns)
        bottom, columns = window.row + window.rows, window.slices[1]
        for top in range(window.row // tile * tile, bottom, tile):
            height = min(tile, grid.rows - top)
            if top not in stripes:
                stripes[top] = np.empty((bands, height, grid.columns), np.float32)
            first, last = max(top, window.row), min(top + height, bottom)
            part = values[:, first - window.row : last - window.row]
            stripes[top][:, first - top : last - top, columns] = part
            if last == top + height and columns.stop == grid.columns:
                yield top, stripes.pop(top)
