"""An area: a layer of polygons, or in scripts also an extent."""

from __future__ import annotations

import re
from typing import Any, Optional

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsProcessingParameterFeatureSource,
    QgsRectangle,
    QgsReferencedRectangle,
)

from ...core.invariants import required
from ...core.messages import InputError, tr
from ...geodata.vectors.shapes import Shapes
from ..layers.shapes import read_shapes
from ..layers.snapshots import crs_text
from ..run import Run
from .basic import POLYGONS

_NUMBER = r"\s*([-+]?\d+\.?\d*(?:e[-+]?\d+)?)\s*"
_EXTENT = re.compile(",".join([_NUMBER] * 4) + r"(?:\[(.*)\]\s*)?", re.I)


class Area(QgsProcessingParameterFeatureSource):
    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, [POLYGONS])

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return bool(_extent(value) or super().checkValueIsAcceptable(value, context))


def read_area(run: Run, name: str) -> Shapes:
    if not run.has(name):
        raise InputError(tr("Choose a layer of polygons for {name}.").format(name=name))
    extent = _extent(run.raw(name))
    if extent is None:
        return required(read_shapes(run, name))
    (west, east, south, north), crs = extent
    if crs.isGeographic() and east < west:  # It crosses the date line.
        east += 360
    if not (west < east and south < north):
        message = tr("Write the extent in {name} as west,east,south,north [EPSG:4326].")
        raise InputError(message.format(name=name))
    box = QgsGeometry.fromRect(QgsRectangle(west, south, east, north))
    return Shapes(name, [bytes(box.asWkb())], crs_text(crs))


def _extent(value: Any) -> Optional[tuple[list[float], QgsCoordinateReferenceSystem]]:
    """Return west, east, south and north, and their CRS. With none given, they are degrees."""
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    if isinstance(value, QgsRectangle):
        sides = [value.xMinimum(), value.xMaximum(), value.yMinimum(), value.yMaximum()]
        return sides, value.crs() if isinstance(value, QgsReferencedRectangle) else degrees
    if found := isinstance(value, str) and _EXTENT.fullmatch(value):
        crs = QgsCoordinateReferenceSystem(found[5]) if found[5] else degrees
        return [float(side) for side in found.groups()[:4]], crs
    return None
