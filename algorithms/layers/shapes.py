"""Polygon layers as plain shapes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any, Optional

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsWkbTypes

from ...core.arrays import Mask
from ...core.messages import InputError, Progress, tr
from ...geodata.vectors.shapes import Footprint, Shapes
from ..run import Run
from .extents import extent_in, extent_shapes
from .sinks import Destination, Row, new_field
from .snapshots import Features, crs_text
from .tables import batches, open_source

_KIND = "kind"


def read_shapes(run: Run, name: str) -> Optional[Shapes]:
    """Return the polygons of a parameter, or None if it is unset."""
    if run.raw(name) is None:
        return None
    if extent := extent_in(run.raw(name)):
        return extent_shapes(extent, name)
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


def read_any_shapes(run: Run, name: str) -> Shapes:
    """Return the points, lines and polygons of a parameter."""
    source = open_source(run, name)
    geometries = (row.geometry() for batch in batches(source, run.progress, []) for row in batch)
    wkb = [geometry.asWkb().data() for geometry in geometries if not geometry.isEmpty()]
    if not wkb:
        message = tr(
            "“{layer}” ({name}) has no point, line or polygon. Check its selection and filter. "
            "Turn a table into points with “Create points layer from table”."
        )
        raise InputError(message.format(layer=source.name, name=name))
    return Shapes(source.name, wkb, crs_text(source.crs))


def write_kinds(output: Destination, kinds: Mapping[str, Shapes], crs: str) -> None:
    """Write a row for each polygon, with its kind."""
    rows: list[Row] = [
        ([kind], _geometry(part))
        for kind, shapes in kinds.items()
        for part in Footprint(shapes, crs).parts
    ]
    fields = [new_field(_KIND, ["text"])]
    output.write(fields, rows, QgsWkbTypes.Type.Polygon, QgsCoordinateReferenceSystem(crs))


def read_kinds(run: Run, name: str, kinds: Sequence[str]) -> dict[str, Shapes]:
    """Read what `write_kinds` wrote. A polygon of no known kind is of the first."""
    if run.raw(name) is None:
        return {}
    source = open_source(run, name)
    found: dict[str, list[bytes]] = {}
    for row in (row for batch in batches(source, run.progress) for row in batch):
        if row.geometry().type() == QgsWkbTypes.GeometryType.PolygonGeometry:
            kind = str(row[_KIND]) if _KIND in row.fields().names() else ""
            own = found.setdefault(kind if kind in kinds else kinds[0], [])
            own.append(bytes(row.geometry().asWkb()))
    return {kind: Shapes(source.name, wkb, crs_text(source.crs)) for kind, wkb in found.items()}


def _geometry(part: Any) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(bytes(part.ExportToWkb()))
    return geometry


def write_footprint(output: Destination, footprint: Footprint, crs: str) -> None:
    """Write a row for each polygon."""
    rows: list[Row] = [([n], _geometry(part)) for n, part in enumerate(footprint.parts, 1)]
    fields = [new_field("part", np.zeros(0, int))]
    output.write(fields, rows, QgsWkbTypes.Type.Polygon, QgsCoordinateReferenceSystem(crs))
