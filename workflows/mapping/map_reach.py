"""The reach of records, as a map of a wider area carries it in its metadata.

Habitat, change, zones, richness and survey sites count only the land inside it.
"""

from __future__ import annotations

import base64
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.grid import Grid
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource, as_continuous, metadata_of
from ...geodata.vectors.shapes import Footprint, Shapes, lines_of, multipolygon_of
from ..sampling.habitat_limits import EMPTY, REACH, outline_of_cells, pixels_of, shapes_of
from .tags import EMPTY_TAG, REACH_CRS_TAG, REACH_TAG

_TAGS = {REACH: REACH_TAG, EMPTY: EMPTY_TAG}
_MOST_CHARACTERS = 24_000  # GDAL 3.4 keeps no more than 32,000 of metadata in a GeoTIFF.


def reach_tags(limits: Mapping[str, Shapes]) -> dict[str, str]:
    """Pack what `habitat_limits` found."""
    if REACH not in limits:
        return {}
    room = _MOST_CHARACTERS // len(limits)
    tags = {_TAGS[kind]: _packed_outline(shapes, room) for kind, shapes in limits.items()}
    return {**tags, REACH_CRS_TAG: limits[REACH].crs}


def reach_of(
    source: RasterSource, crs: str, tags: Optional[Mapping[str, str]] = None, kind: str = REACH
) -> Optional[Footprint]:
    """Return a map's reach, or its surveyed empty land, in a CRS. None means that it has none."""
    if tags is None:
        tags = metadata_of(source)
    tag = _TAGS[kind]
    if not tags.get(tag):
        return None
    try:
        wkb = zlib.decompress(base64.b64decode(tags[tag]))
    except (ValueError, zlib.error) as error:
        message = tr("The metadata {tag} of “{name}” is damaged. Make the map again.")
        raise InputError(message.format(tag=tag, name=source.name)) from error
    return Footprint(Shapes(source.name, [wkb], tags.get(REACH_CRS_TAG, "")), crs)


def later_reach_tags(present: RasterSource, threshold: float, progress: Progress) -> dict[str, str]:
    """Return the tags that a scenario's map has in place of the present's.

    Surveyed empty land that is unsuitable today may yet be gained, so it joins the reach.
    """
    crs = present.grid.crs
    reach, empty = (reach_of(present, crs, kind=kind) for kind in (REACH, EMPTY))
    grid = empty and empty.bounds and present.grid.crop(empty.bounds)
    if not (reach and empty and grid):
        return {}
    today = pixels_of(Stack([as_continuous(present)], grid, empty), progress)
    is_open = today.values[0] < threshold
    if not is_open.any():
        return {}
    opened = outline_of_cells(is_open, today.grid)
    joined = replace(opened, wkb=[*opened.wkb, *shapes_of(reach, grid).wkb])
    return reach_tags({REACH: joined, EMPTY: shapes_of(empty, grid)})


def in_reach(reach: Optional[Footprint], grid: Grid) -> Mask:
    return np.ones(grid.shape, bool) if reach is None else reach.covers(grid)


def _packed_outline(shapes: Shapes, room: int) -> str:
    """Only an outline that is too intricate for the room is simplified."""
    parts = Footprint(shapes, shapes.crs).parts
    outline = multipolygon_of(parts)
    corners = sum(line.GetPointCount() for part in parts for line in lines_of(part))
    tolerance = outline.Boundary().Length() / corners / 4
    text = _packed(bytes(outline.ExportToWkb()))
    while len(text) > room:
        simpler = outline.Buffer(tolerance, 1).Simplify(tolerance)  # Widened, so it loses no land.
        text = _packed(bytes(simpler.ExportToWkb()))
        tolerance *= 1.4
    return text


def _packed(wkb: bytes) -> str:
    return base64.b64encode(zlib.compress(wkb)).decode()
