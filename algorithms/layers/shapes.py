"""Polygon layers as plain shapes."""

from __future__ import annotations

from itertools import compress
from typing import Optional

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsWkbTypes

from ...core.arrays import Mask
from ...core.messages import InputError, Progress, tr
from ...geodata.vectors.shapes import Footprint, Shapes
from ..run import Run
from .sinks import Destination, Row, new_field
from .snapshots import Features, crs_text
from .tables import batches, open_source


def read_shapes(run: Run, name: str) -> Optional[Shapes]:
    """Return the polygons of a parameter, or None if it is unset."""
    if run.raw(name) is None:
        return None
    return shapes_of(open_source(run, name), name, run.progress)[0]


def shapes_of(source: Features, name: str, progress: Progress) -> tuple[Shapes, Mask]:
    """Return a source's polygons, and which of its rows have one."""
    geometries = [row.geometry() for batch in batches(source, progress, []) for row in batch]
    is_polygon = [g.type() == QgsWkbTypes.GeometryType.PolygonGeometry for g in geometries]
    if not any(is_polygon):
        message = tr("“{layer}” ({name}) has no polygon. Check its type, selection and filter.")
        raise InputError(message.format(layer=source.name, name=name))
    wkb = [bytes(polygon.asWkb()) for polygon in compress(geometries, is_polygon)]
    return Shapes(source.name, wkb, crs_text(source.crs)), np.array(is_polygon)


def write_footprint(output: Destination, footprint: Footprint, crs: str) -> None:
    """Write a row for each polygon."""
    rows: list[Row] = []
    for number, part in enumerate(footprint.parts, 1):
        geometry = QgsGeometry()
        geometry.fromWkb(bytes(part.ExportToWkb()))
        rows.append(([number], geometry))
    fields = [new_field("part", np.zeros(0, int))]
    output.write(fields, rows, QgsWkbTypes.Type.Polygon, QgsCoordinateReferenceSystem(crs))
