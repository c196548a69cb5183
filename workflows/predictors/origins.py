"""The metadata that names the archives which a raster came from."""

from __future__ import annotations

from collections.abc import Iterable

from ...geodata.source import RasterSource, metadata_of

SOURCE_TAG = "SOURCE"
_SEPARATOR = "; "


def origins_of(rasters: Iterable[RasterSource]) -> list[str]:
    files = {raster.path: raster for raster in rasters}
    texts = (metadata_of(raster).get(SOURCE_TAG, "") for raster in files.values())
    return sorted({title for text in texts for title in text.split(_SEPARATOR) if title})


def origin_tags(rasters: Iterable[RasterSource]) -> dict[str, str]:
    """Return the metadata for a file that is made from these rasters."""
    titles = origins_of(rasters)
    return {SOURCE_TAG: _SEPARATOR.join(titles)} if titles else {}
