"""Reading the rows of a vector file or table with GDAL, as QGIS would open it."""

from __future__ import annotations

import struct
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, Optional

import numpy as np
from osgeo import gdal, ogr

from ...core.messages import InputError, Progress, listing, tr
from ...core.tables.batches import BATCH_ROWS, cell_text, table_from_batches
from ...core.tables.table import Table
from ..errors import check, failing_as
from .csv_files import csv_batches
from .shapes import lines_of, polygons_in, single_parts
from .tidy_copies import tidied

_ARCHIVES = {".zip": "/vsizip/", ".gz": "/vsigzip/"}
# How the little-endian WKB of a point starts: plain, with Z (in two ways), with M, with both.
_POINT_HEADERS = {struct.pack("<BI", 1, kind) for kind in (1, 1001, 0x80000001, 2001, 3001)}
_LONGEST_POINT = 100  # Bytes of WKB, even inside collections.


class VectorFile:
    """One layer of a file: the one after |layername=, or else what `tidied` makes of it."""

    def __init__(self, address: str, polygons: bool = False) -> None:
        path, *parts = address.split("|")
        options = {key: value for key, _, value in (part.partition("=") for part in parts)}
        self.file = Path(path)
        self.name = self.file.stem
        self._failure = tr("GDAL cannot read “{path}” as a vector layer or table.").format(
            path=path
        )
        self._copy, self.notes = tidied(self.file, options.get("layername", ""), polygons=polygons)
        if self._copy:
            self.file = self._copy.file
            options.pop("layername", None)
        with failing_as(self._failure):
            self._dataset = _open(str(self.file) if self._copy else path)
            layers = map(self._dataset.GetLayer, range(self._dataset.GetLayerCount()))
            named = {layer.GetName(): layer for layer in layers}
            wanted = options.pop("layername", next(iter(named)))
            if wanted not in named or options:
                message = tr("“{path}” names no layer. Write file|layername= and one of {names}.")
                raise InputError(message.format(path=address, names=listing(named)))
            self._layer = named[wanted]
            self.columns: Sequence[str] = [cell_text(field.name) for field in self._layer.schema]
            self.has_geometry: bool = self._layer.GetGeomType() != ogr.wkbNone
            system = self._layer.GetSpatialRef()
            self.crs: str = system.ExportToWkt(["FORMAT=WKT2_2018"]) if system else ""

    def count_rows(self) -> int:
        """Return 0 where GDAL gives up, as later versions do at an unpaired quotation mark."""
        with suppress(InputError), failing_as(self._failure):
            return int(self._layer.GetFeatureCount())
        return 0

    def head(self, count: int) -> Table:
        with failing_as(self._failure):
            self._layer.ResetReading()
            rows = list(islice(iter(self._layer.GetNextFeature, None), count))
            fields = enumerate(self._layer.schema)
            cells = [_cells(rows, index, field.type == ogr.OFTString) for index, field in fields]
        return table_from_batches(self.name, self.columns, [cells], numeric=())

    def read(
        self, columns: Sequence[str], progress: Progress, numeric: Collection[str], geometry: bool
    ) -> tuple[Table, list[bytes]]:
        indexes = [self.columns.index(column) for column in columns]
        is_text = [field.type == ogr.OFTString for field in self._layer.schema]
        geometries: list[bytes] = []

        def batches() -> Iterator[list[list[Any]]]:
            self._layer.ResetReading()
            while rows := list(islice(iter(self._layer.GetNextFeature, None), BATCH_ROWS)):
                progress.check()
                if geometry:
                    shapes = (row.GetGeometryRef() for row in rows)
                    geometries.extend(
                        bytes(s.ExportToIsoWkb(ogr.wkbNDR)) if s else b"" for s in shapes
                    )
                yield [_cells(rows, index, is_text[index]) for index in indexes]

        quick = None if geometry else csv_batches(str(self.file), self.columns, columns, progress)
        with failing_as(self._failure):
            return table_from_batches(self.name, columns, quick or batches(), numeric), geometries


def _open(path: str) -> Any:
    prefix = "" if path.startswith("/vsi") else _ARCHIVES.get(Path(path).suffix.lower(), "")
    dataset = gdal.OpenEx(prefix + path, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
    check(dataset is not None and dataset.GetLayerCount() > 0)
    # In its own process, QGIS tells GDAL to ignore the encoding that a shapefile declares.
    declared = dataset.GetLayer(0).GetMetadata("SHAPEFILE") or {}
    if encoding := declared.get("ENCODING_FROM_CPG") or declared.get("ENCODING_FROM_LDID"):
        return gdal.OpenEx(prefix + path, gdal.OF_VECTOR, open_options=[f"ENCODING={encoding}"])
    return dataset


def _cells(rows: Sequence[Any], index: int, is_text: bool) -> list[Any]:
    # Text is taken as bytes, because each version of GDAL treats a wrong encoding differently.
    read = ogr.Feature.GetFieldAsBinary if is_text else ogr.Feature.GetField
    return [read(row, index) if row.IsFieldSetAndNotNull(index) else None for row in rows]


def single_point(wkb: bytes) -> Optional[tuple[float, ...]]:
    """Return the x and y of a geometry with one vertex, NaNs if it has none, and else None."""
    if wkb[:5] in _POINT_HEADERS:
        return struct.unpack_from("<dd", wkb, 5)
    if len(wkb) > _LONGEST_POINT:
        return None
    parts = single_parts(ogr.CreateGeometryFromWkb(wkb) if wkb else None)
    points = [point for part in parts for line in lines_of(part) for point in line.GetPoints()]
    return None if len(points) > 1 else next(iter(points), (np.nan, np.nan))


def is_polygon(wkb: bytes) -> bool:
    return bool(wkb and polygons_in([ogr.CreateGeometryFromWkb(wkb)]))
