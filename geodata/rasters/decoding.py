"""Uncompressed copies of rasters that many jobs will read."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

from osgeo import gdal

from ...core.messages import Progress
from ..errors import cancellable, check, require_room, writing
from ..source import RasterSource, open_dataset

_MOST_BYTES = 16 << 30


def decoded_copies(
    sources: Sequence[RasterSource], folder: Path, progress: Progress
) -> dict[str, str]:
    """Return each copy by its original's path. Those that the disk has no room for get none."""
    room = min(shutil.disk_usage(folder).free // 4, _MOST_BYTES)
    copies = {}
    names = {source.path: source.name for source in sources}
    for done, (path, name) in enumerate(names.items()):
        progress.update(done / len(names))
        dataset = open_dataset(path, name)
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        values = dataset.RasterXSize * dataset.RasterYSize * len(bands)
        size = values * gdal.GetDataTypeSize(bands[0].DataType) // 8
        # A GeoTIFF has one type and one no-data value, and reads the same only if they are shared.
        is_alike = len({(band.DataType, repr(band.GetNoDataValue())) for band in bands}) == 1
        if size <= room and is_alike and dataset.GetDriver().ShortName in ("GTiff", "AAIGrid"):
            copy = folder / f"{done}.tif"
            room -= size
            options = ["TILED=YES", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
            with writing(copy), cancellable(progress) as callback:
                driver = gdal.GetDriverByName("GTiff")
                check(driver.CreateCopy(str(copy), dataset, 0, options, callback) is not None)
            require_room(copy)
            copies[path] = str(copy)
    return copies
