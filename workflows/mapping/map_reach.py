"""The reach of records, as a map of a wider area carries it in its metadata.

Habitat, change, zones, richness and survey sites count only the land inside it.
"""

from __future__ import annotations

import base64
import zlib
from collections.abc import Mapping
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.messages import InputError, tr
from ...geodata.earth.grid import Grid
from ...geodata.source import RasterSource, metadata_of
from ...geodata.vectors.shapes import Footprint, Shapes, lines_of, multipolygon_of
from .tags import REACH_CRS_TAG, REACH_TAG

_MOST_CHARACTERS = 24_000  # GDAL 3.4 keeps no more than 32,000 of metadata in a GeoTIFF.


def reach_tags(reach: Footprint, grid: Grid) -> dict[str, str]:
    """Pack an outline in a grid's CRS. Only a very intricate one is simplified."""
    outline = multipolygon_of(reach.parts)
    corners = sum(line.GetPointCount() for part in reach.parts for line in lines_of(part))
    tolerance = outline.Boundary().Length() / corners / 4
    text = _packed(bytes(outline.ExportToWkb()))
    while len(text) > _MOST_CHARACTERS:
        simpler = outline.Buffer(tolerance, 1).Simplify(tolerance)  # Widened, so it loses no land.
        text = _packed(bytes(simpler.ExportToWkb()))
        tolerance *= 1.4
    return {REACH_TAG: text, REACH_CRS_TAG: grid.crs}


def reach_of(
    source: RasterSource, crs: str, tags: Optional[Mapping[str, str]] = None
) -> Optional[Footprint]:
    """Return a map's reach in a CRS, or None if all of the map counts."""
    if tags is None:
        tags = metadata_of(source)
    if not tags.get(REACH_TAG):
        return None
    try:
        wkb = zlib.decompress(base64.b64decode(tags[REACH_TAG]))
    except (ValueError, zlib.error) as error:
        message = tr("The metadata {tag} of “{name}” is damaged. Make the map again.")
        raise InputError(message.format(tag=REACH_TAG, name=source.name)) from error
    return Footprint(Shapes(source.name, [wkb], tags.get(REACH_CRS_TAG, "")), crs)


def in_reach(reach: Optional[Footprint], grid: Grid) -> Mask:
    return np.ones(grid.shape, bool) if reach is None else reach.covers(grid)


def _packed(wkb: bytes) -> str:
    return base64.b64encode(zlib.compress(wkb)).decode()
