"""An extent, which a script may give in place of a layer of polygons."""

from __future__ import annotations

import re
from typing import Any, Optional

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsRectangle,
    QgsReferencedRectangle,
)

from ...core.messages import InputError, tr
from ...geodata.vectors.shapes import Shapes
from .snapshots import crs_text

_NUMBER = r"\s*([-+]?\d+\.?\d*(?:e[-+]?\d+)?)\s*"
_EXTENT = re.compile(",".join([_NUMBER] * 4) + r"(?:\[(.*)\]\s*)?", re.I)

Extent = tuple[list[float], QgsCoordinateReferenceSystem]


def extent_in(value: Any) -> Optional[Extent]:
    """Return west, east, south and north, and their CRS. With none given, they are degrees."""
    if isinstance(value, QgsRectangle):
        sides = [value.xMinimum(), value.xMaximum(), value.yMinimum(), value.yMaximum()]
        is_referenced = isinstance(value, QgsReferencedRectangle)
        return sides, value.crs() if is_referenced else QgsCoordinateReferenceSystem("EPSG:4326")
    if found := isinstance(value, str) and _EXTENT.fullmatch(value):
        crs = QgsCoordinateReferenceSystem(found[5] or "EPSG:4326")
        return [float(side) for side in found.groups()[:4]], crs
    return None


def extent_shapes(extent: Extent, name: str) -> Shapes:
    (west, east, south, north), crs = extent
    if crs.isGeographic() and east < west:  # It crosses the date line.
        east += 360
    if not (west < east and south < north):
        message = tr("Write the extent in {name} as west,east,south,north [EPSG:4326].")
        raise InputError(message.format(name=name))
    box = QgsGeometry.fromRect(QgsRectangle(west, south, east, north))
    return Shapes(name, [bytes(box.asWkb())], crs_text(crs))
