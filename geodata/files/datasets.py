"""The files on disk that GDAL reads for a raster or a vector layer."""

from __future__ import annotations

import html
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Optional

from osgeo import gdal

from ..errors import quiet

_ARCHIVE = re.compile(r"(?:/vsi(?:zip|gzip|tar|7z|rar)/\{?)+")
_ON_A_SERVER = re.compile(r"https?://|ftp://|/vsi(?!mem|zip|gzip|tar|7z|rar|subfile)\w+/")
_DRIVER_PREFIX = re.compile(r"\w{2,}:")
# In NETCDF:"f.nc":v or GPKG:C:\f.gpkg:t, each part that could be the file.
_PART = re.compile(r'(?<=")[^"]+(?=")|(?:[A-Za-z]:[\\/])?[^:"?]+')
_VRT_SOURCE = re.compile(r"<Source(?:Filename|Dataset)\b([^>]*)>([^<]+)<")
# For these drivers, GDAL lists only the file that points to the data, and not the data.
_UNLISTED = frozenset(
    {"DAAS", "EEDAI", "KMLSUPEROVERLAY", "OGCAPI", "STACIT", "STACTA", "WCS", "WMS", "WMTS", "Zarr"}
)


class Files(NamedTuple):
    paths: list[Path]
    hold_all_data: bool  # False if some comes from a server, a database or memory.


def files_behind(address: str) -> Files:
    """Follow virtual rasters, archives and subdatasets down to ordinary files."""
    paths: dict[Path, None] = {}
    hold_all_data = True
    seen = {address}
    waiting = [address]
    while waiting:
        current = waiting.pop()
        file = file_named_in(current)
        if file is not None:
            paths[file] = None
        elif not os.path.isdir(current):
            hold_all_data = False
            if _ON_A_SERVER.search(current):  # A mosaic may have thousands of tiles there.
                continue
        if (dataset := _open(current)) is None:
            hold_all_data &= file is not None
            continue
        if dataset.GetDriver().ShortName in _UNLISTED:
            hold_all_data = False
        for part in _parts(dataset, current, file):
            if part not in seen:
                seen.add(part)
                waiting.append(part)
    return Files(list(paths), hold_all_data)


def file_named_in(address: str) -> Optional[Path]:
    """Return the file that an address is, or lies in."""
    if os.path.isfile(address):
        return Path(address)
    if _ON_A_SERVER.search(address):
        return None
    if archive := _ARCHIVE.match(address):
        member = Path(address[archive.end() :].replace("}", ""))
        return next(filter(os.path.isfile, (member, *member.parents)), None)
    if prefix := _DRIVER_PREFIX.match(address):
        parts = _PART.findall(address, prefix.end())
        return next(filter(None, map(file_named_in, parts)), None)
    return None


def _open(address: str, kind: int = 0) -> Any:
    with quiet(), suppress(RuntimeError):
        return gdal.OpenEx(address, kind)
    return None


def _parts(dataset: Any, address: str, file: Optional[Path]) -> Iterator[str]:
    """Yield the addresses that a dataset reads directly."""
    folder = os.path.dirname(file or address)
    with quiet(), suppress(RuntimeError):
        yield from map(_normal, dataset.GetFileList() or ())
    driver = dataset.GetDriver().ShortName
    if driver == "VRT":  # Its own list leaves out subdatasets, and what is not on this disk.
        text = "".join(dataset.GetMetadata("xml:VRT") or ())
        for attributes, escaped in _VRT_SOURCE.findall(text):
            source = html.unescape(escaped)
            is_relative = 'relativeToVRT="1"' in attributes
            yield _within(os.path.dirname(address), source) if is_relative else source
    if driver == "GTI":
        yield from (_within(folder, tile) for tile in _tiles(address))


def _tiles(address: str) -> Iterator[str]:
    """Yield a tile index's own table, if that is another file, and the tiles that it lists."""
    index = address.removeprefix("GTI:")
    column = "location"
    if index.lower().endswith(".gti"):
        text = Path(index).read_text("utf-8", "replace")
        tags = {tag: html.unescape(value) for tag, value in re.findall(r"<(\w+)>([^<]+)", text)}
        column = tags.get("LocationField", column)
        index = _within(os.path.dirname(index), tags.get("IndexDataset", ""))
        yield index
    for layer in _layers(_open(index, gdal.OF_VECTOR)):
        field = layer.GetMetadataItem("LOCATION_FIELD") or column
        place = layer.GetLayerDefn().GetFieldIndex(field)
        if place >= 0:
            yield from (row.GetFieldAsString(place) for row in layer)


def _layers(dataset: Any) -> Iterator[Any]:
    for number in range(dataset.GetLayerCount() if dataset else 0):
        yield dataset.GetLayer(number)


def _within(folder: str, address: str) -> str:
    """Resolve a relative address against a folder."""
    if not (prefix := _DRIVER_PREFIX.match(address)):
        return _normal(os.path.join(folder, address))
    for part in _PART.finditer(address, prefix.end()):
        whole = os.path.join(folder, part[0])
        if file_named_in(whole):
            return address[: part.start()] + whole + address[part.end() :]
    return address


def _normal(address: str) -> str:
    """Give a file one spelling, so that a virtual raster that names itself is followed once."""
    return os.path.abspath(address) if os.path.exists(address) else address
