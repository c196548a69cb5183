"""Reading a GeoTIFF of which only some stretches of bytes are on the disk."""

from __future__ import annotations

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from html import escape
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal

from ...core.arrays import Floats
from ...core.messages import tr
from ...core.tables.nodata_values import HUGE
from ..earth.crs import WGS84
from ..earth.grid import Grid, Window
from ..errors import check, quiet

_FRAME = 4  # A cloud-optimised file has so many bytes of its own before and after each block.
_REGION = (
    '<SubfileRegion><Filename relative="0">{path}</Filename><SourceOffset>0</SourceOffset>'
    "<DestinationOffset>{start}</DestinationOffset><RegionLength>{size}</RegionLength>"
    "</SubfileRegion>"
)


class Stretch(NamedTuple):
    """A file that holds the bytes from `start` to `stop` of a larger one."""

    start: int
    stop: int
    path: Path


@dataclass(frozen=True)
class PartialTiff:
    """Its methods raise `ValueError` where the bytes are no readable GeoTIFF in degrees."""

    size: int
    stretches: Sequence[Stretch]

    def levels(self) -> list[Grid]:
        """Return the grid of the full image, and then of each overview."""
        with self._opened() as dataset:
            west, width, tilt, north, lean, step = dataset.GetGeoTransform()
            system = dataset.GetSpatialRef()
            if tilt or lean or width <= 0 or step >= 0 or not (system and system.IsGeographic()):
                raise ValueError(tr("it is not a north-up grid in degrees"))
            full = Grid(WGS84, west, north, width, -step, dataset.RasterXSize, dataset.RasterYSize)
            band = dataset.GetRasterBand(1)
            overviews = map(band.GetOverview, range(band.GetOverviewCount()))
            return [full, *(_coarser(full, each.XSize, each.YSize) for each in overviews)]

    def band_names(self) -> list[str]:
        with self._opened() as dataset:
            numbers = range(1, dataset.RasterCount + 1)
            return [dataset.GetRasterBand(number).GetDescription() for number in numbers]

    def block_spans(
        self, level: int, bands: Sequence[int], window: Window
    ) -> list[tuple[int, int]]:
        """Return the start and stop of the bytes of each block that a window touches."""
        spans = set()
        with self._opened() as dataset:
            for number in bands:
                band = _at_level(dataset.GetRasterBand(number), level)
                width, height = band.GetBlockSize()
                rows, columns = window.slices
                across = range(columns.start // width, (columns.stop - 1) // width + 1)
                down = range(rows.start // height, (rows.stop - 1) // height + 1)
                for column, row in product(across, down):
                    start = band.GetMetadataItem(f"BLOCK_OFFSET_{column}_{row}", "TIFF")
                    size = band.GetMetadataItem(f"BLOCK_SIZE_{column}_{row}", "TIFF")
                    if start and size:  # A block of no data may be left out of the file.
                        spans.add((int(start), int(start) + int(size)))
        if any(stop > self.size for _, stop in spans):
            raise ValueError(tr("it is empty or cut short"))
        return [(max(a - _FRAME, 0), min(b + _FRAME, self.size)) for a, b in sorted(spans)]

    def read(self, level: int, bands: Sequence[int], window: Window) -> Floats:
        """Return (bands, rows, columns) after each band's scale and offset, with NaN for none."""
        values = np.empty((len(bands), window.rows, window.columns), np.float32)
        with self._opened() as dataset:
            for layer, number in zip(values, bands):
                band = dataset.GetRasterBand(number)
                stored = _at_level(band, level).ReadAsArray(*window)
                check(stored is not None)
                scale = band.GetScale() or 1
                offset = band.GetOffset() or 0
                with np.errstate(over="ignore", invalid="ignore"):
                    is_plain = scale == 1 and not offset
                    layer[:] = stored if is_plain else stored.astype(float) * scale + offset
                    if (nodata := band.GetNoDataValue()) is not None:
                        layer[stored == nodata] = np.nan
                    if stored.dtype.kind == "f":
                        layer[np.abs(stored) > HUGE] = np.nan
        return values

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """Only GeoTIFF's driver may look: other formats can point to further files and hosts."""
        regions = "".join(
            _REGION.format(path=escape(str(path), quote=False), start=start, size=stop - start)
            for start, stop, path in self.stretches
        )
        name = f"/vsimem/{uuid.uuid4().hex}"
        text = f"<VSISparseFile><Length>{self.size}</Length>{regions}</VSISparseFile>"
        gdal.FileFromMemBuffer(name, text.encode())
        try:
            with quiet():
                dataset = gdal.OpenEx(
                    f"/vsisparse/{name}", gdal.OF_RASTER, ["GTiff"], sibling_files=[Path(name).name]
                )
                check(dataset is not None)
                gdal.ErrorReset()
                # A tag of the file could name any other file as its overviews.
                if dataset.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS"):
                    raise ValueError(tr("it points to another file"))
                yield dataset
        except RuntimeError as error:
            raise ValueError(str(error).replace(f"/vsisparse/{name}", "")) from None
        finally:
            gdal.Unlink(name)


def _at_level(band: Any, level: int) -> Any:
    return band.GetOverview(level - 1) if level else band


def _coarser(grid: Grid, columns: int, rows: int) -> Grid:
    width = grid.cell_width * grid.columns / columns
    height = grid.cell_height * grid.rows / rows
    return replace(grid, cell_width=width, cell_height=height, columns=columns, rows=rows)
