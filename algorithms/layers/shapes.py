"""Polygon layers as plain shapes."""

from __future__ import annotations

from typing import Optional

from qgis.core import QgsWkbTypes

from ...core.messages import InputError, tr
from ...geodata.shapes import Shapes
from ..run import Run
from .tables import batches, crs_text, open_source


def read_shapes(run: Run, name: str) -> Optional[Shapes]:
    """Return the polygons of a parameter, or None if it is unset."""
    if run.raw(name) is None:
        return None
    source = open_source(run, name)
    geometries = [f.geometry() for batch in batches(source, run.progress, []) for f in batch]
    polygons = [g for g in geometries if g.type() == QgsWkbTypes.GeometryType.PolygonGeometry]
    if not polygons:
        message = tr("“{layer}” ({name}) has no polygon. Check its type, selection and filter.")
        raise InputError(message.format(layer=source.sourceName(), name=name))
    wkb = [bytes(polygon.asWkb()) for polygon in polygons]
    return Shapes(source.sourceName(), wkb, crs_text(source.sourceCrs()))
