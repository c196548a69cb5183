"""Checksums of input rasters, which show whether the inputs of a run have changed."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Optional

from ...core.messages import Progress
from ...geodata.files.datasets import file_named_in, files_behind
from ...geodata.legends import table_beside
from ...geodata.source import RasterSource, open_dataset

UNKNOWN = "–"  # For data on a server, which can change without notice.
_MOST_BYTES = 2 << 30


def checksums_of(sources: Iterable[RasterSource], progress: Progress) -> dict[str, str]:
    """Return the SHA-256 of the data at each address, or of a huge file's size and date."""
    found = {}
    known: dict[Path, str] = {}  # One archive may hold all the rasters.
    for address in dict.fromkeys(source.path for source in sources):
        progress.check()
        behind = files_behind(address)
        files = [file for file in behind.paths if not _is_cache(file, address)]
        legend = table_beside(address)
        if legend and os.path.isfile(legend):  # Only new versions of GDAL list it.
            files = [file for file in files if not file.samefile(legend)] + [Path(legend)]
        if not (files and behind.hold_all_data):
            found[address] = UNKNOWN
            continue
        if sum(map(os.path.getsize, files)) > _MOST_BYTES:
            parts = [f"size {s.st_size}, time {s.st_mtime_ns}" for s in map(os.stat, files)]
        else:
            known.update((file, _sha256(file, progress)) for file in files if file not in known)
            parts = [known[file] for file in files]
        found[address] = _joined([*parts, *_place_in_file(address)])
    return found


def _is_cache(file: Path, address: str) -> bool:
    """QGIS writes statistics and overviews. Only a virtual raster reads its members' overviews."""
    return file.name.endswith(".aux.xml") or file.name == f"{Path(address).name}.ovr"


def _sha256(file: Path, progress: Progress) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while chunk := stream.read(1 << 22):
            progress.check()
            digest.update(chunk)
    return digest.hexdigest()


def _place_in_file(address: str) -> list[str]:
    """Return what names one member of an archive, or one variable or table of a file."""
    file = file_named_in(address)
    if file is None or os.path.isfile(address):
        return []
    return [address.split(file.name, 1)[-1]]


def _joined(parts: Sequence[str]) -> str:
    """A single file keeps the checksum that any other program gives it."""
    if len(parts) == 1:
        return parts[0]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def declared_nodata(sources: Iterable[RasterSource]) -> list[Optional[float]]:
    """Return each no-data value. An .aux.xml file can set it, and the checksums skip those."""
    opened = ((open_dataset(source.path, source.name), source.band) for source in sources)
    return [dataset.GetRasterBand(band).GetNoDataValue() for dataset, band in opened]
