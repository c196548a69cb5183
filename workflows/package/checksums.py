"""Checksums of input rasters, which tell whether a run can be repeated, or must be."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from typing import Optional

from ...core.messages import Progress
from ...geodata.source import RasterSource, open_dataset

_MOST_BYTES = 2 << 30


def checksums_of(sources: Iterable[RasterSource], progress: Progress) -> dict[str, str]:
    """Return the SHA-256 of the files behind each path. A huge file goes by its size and date."""
    found = {}
    for path, name in {source.path: source.name for source in sources}.items():
        files = open_dataset(path, name).GetFileList() or ()
        # QGIS writes statistics and overviews beside a raster, which change no value.
        files = [f for f in files if os.path.isfile(f) and not f.endswith((".aux.xml", ".ovr"))]
        if sum(map(os.path.getsize, files)) > _MOST_BYTES or not files:
            stats = map(os.stat, files)
            found[path] = (
                "; ".join(f"size {s.st_size}, time {s.st_mtime:.0f}" for s in stats) or "–"
            )
            continue
        digest = hashlib.sha256()
        for file in files:
            with open(file, "rb") as stream:
                while chunk := stream.read(1 << 22):
                    progress.check()
                    digest.update(chunk)
        found[path] = digest.hexdigest()
    return found


def declared_nodata(sources: Iterable[RasterSource]) -> list[Optional[float]]:
    """A sidecar file can set these, and the checksums leave it out."""
    opened = ((open_dataset(source.path, source.name), source.band) for source in sources)
    return [dataset.GetRasterBand(band).GetNoDataValue() for dataset, band in opened]
