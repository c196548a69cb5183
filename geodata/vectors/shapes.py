"""Vector shapes, and the cells that they cover."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Optional

import numpy as np
from osgeo import gdal, gdal_array, ogr

from ...core.arrays import Floats, Mask
from ...core.longitudes import unwrap, wrap
from ...core.messages import tr
from ..earth.crs import (
    default_transformation,
    in_degrees,
    may_fall_back,
    same_crs,
    transformation,
    turns,
)
from ..earth.grid import Bounds, Grid
from ..errors import check, failing_as, quiet

MEMORY_DRIVER = "MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory"


@dataclass(frozen=True)
class Shapes:
    """Geometries as well-known binary."""

    name: str
    wkb: Sequence[bytes]
    crs: str = ""


class Footprint:
    """Shapes in a grid's CRS, ready to be laid on its blocks from any thread."""

    def __init__(self, shapes: Shapes, crs: str, converter: Any = None) -> None:
        self.name = shapes.name
        self._crs = crs
        if converter is None and not same_crs(shapes.crs, crs):
            converter = transformation(shapes.crs, crs)
        may_cross_date_line = in_degrees(crs) and not in_degrees(shapes.crs)
        has_fallback = converter is not None and may_fall_back(shapes.crs, crs)
        fallback = None
        self.parts = []
        with quiet():
            geometries = map(ogr.CreateGeometryFromWkb, shapes.wkb)
            for part in (part for each in geometries for part in single_parts(each)):
                untouched = part.Clone() if has_fallback else None
                if converter is None or _reproject(part, converter, may_cross_date_line):
                    self.parts.append(part)
                elif untouched is not None:
                    fallback = fallback or default_transformation(shapes.crs, crs)
                    if _reproject(untouched, fallback, may_cross_date_line):
                        self.parts.append(untouched)
        # As OGR has them: west, east, south, north.
        self._envelopes = np.array([part.GetEnvelope() for part in self.parts]).reshape(-1, 4)
        self._lock = threading.Lock()

    @property
    def bounds(self) -> Optional[Bounds]:
        if not self.parts:
            return None
        west, east, south, north = self._envelopes.T
        shifts = unwrap((west + east) / 2) - (west + east) / 2 if in_degrees(self._crs) else 0
        west, east = west + np.round(shifts), east + np.round(shifts)
        return Bounds(*map(float, (west.min(), south.min(), east.max(), north.max())))

    @property
    def is_points(self) -> bool:
        return all(part.GetDimension() == 0 for part in self.parts)

    def inner_points(self) -> tuple[Floats, Floats]:
        """Return a point on each part."""
        points = []
        for part in self.parts:
            is_area = part.GetDimension() == 2
            with quiet():
                valid = is_area and part.IsValid()
            line = part.GetGeometryRef(0) if is_area else part
            points.append((part.PointOnSurface() if valid else line).GetPoint_2D(0))
        x, y = np.array(points).reshape(-1, 2).T
        return x, y

    def covers(self, grid: Grid) -> Mask:
        """Mark cells with their centre in a polygon, and cells under a line or point."""
        covered = np.zeros(grid.shape, np.uint8)
        west, east, south, north = self._envelopes.T
        message = tr("The shapes of “{name}” cannot be laid on the grid.")
        for turn in turns(self._crs):
            left, bottom, right, top = np.add(grid.bounds, (turn, 0, turn, 0))
            near = (west <= right) & (east >= left) & (south <= top) & (north >= bottom)
            if near.any():
                with failing_as(message.format(name=self.name)):
                    with self._lock:
                        store = _memory_dataset(self.parts[index] for index in np.flatnonzero(near))
                    raster = gdal_array.OpenArray(covered)
                    raster.SetGeoTransform(replace(grid, west=float(left)).geotransform)
                    check(not gdal.RasterizeLayer(raster, [1], store.GetLayer(0), burn_values=[1]))
                    raster.FlushCache()
        return covered > 0

    def contains(self, x: Floats, y: Floats) -> Mask:
        """Mark the points that lie in a shape, or on its edge."""
        found = np.zeros(len(x), bool)
        for part, (west, east, south, north) in zip(self.parts, self._envelopes):
            moved = wrap(x, (west + east) / 2 - 180) if in_degrees(self._crs) else x
            in_envelope = (moved >= west) & (moved <= east) & (y >= south) & (y <= north)
            near = np.flatnonzero(~found & in_envelope)
            if len(near):
                with quiet():
                    store = _memory_dataset(
                        map(point_geometry, moved[near].tolist(), y[near].tolist())
                    )
                    layer = store.GetLayer(0)
                    layer.SetSpatialFilter(part)
                    found[near[[feature.GetFID() for feature in layer]]] = True
        return found

    def meets(self, other: Footprint) -> bool:
        """Tell whether a shape of one overlaps a shape of the other, in the same CRS."""
        west, east, south, north = other._envelopes.T
        for part, (left, right, bottom, top) in zip(self.parts, self._envelopes):
            near = (west <= right) & (east >= left) & (south <= top) & (north >= bottom)
            with quiet():
                if any(part.Intersects(other.parts[index]) for index in np.flatnonzero(near)):
                    return True
        return False


def envelope(wkb: bytes) -> tuple[float, ...]:
    """Return west, east, south and north."""
    return tuple(ogr.CreateGeometryFromWkb(wkb).GetEnvelope())


def vertices(part: Any, step: float) -> Floats:
    """Return points at most a step apart along a shape's outline, with shape (points, 2)."""
    dense = part.Clone()
    dense.Segmentize(step)
    return np.vstack([np.array(line.GetPoints())[:, :2] for line in lines_of(dense)])


def point_geometry(x: float, y: float) -> Any:
    point = ogr.Geometry(ogr.wkbPoint)
    point.AddPoint_2D(x, y)
    return point


def _memory_dataset(geometries: Iterable[Any]) -> Any:
    """Return a dataset with one layer of copies, numbered from zero."""
    store = ogr.GetDriverByName(MEMORY_DRIVER).CreateDataSource("")
    layer = store.CreateLayer("shapes")
    feature = ogr.Feature(layer.GetLayerDefn())
    for number, geometry in enumerate(geometries):
        feature.SetFID(number)
        feature.SetGeometry(geometry)
        layer.CreateFeature(feature)
    return store


def single_parts(geometry: Any) -> Iterator[Any]:
    if geometry is None or geometry.IsEmpty():
        return
    geometry = geometry.GetLinearGeometry()
    geometry.FlattenTo2D()
    if geometry.GetGeometryType() in (ogr.wkbPoint, ogr.wkbLineString, ogr.wkbPolygon):
        yield geometry
    else:
        for index in range(geometry.GetGeometryCount()):
            yield from single_parts(geometry.GetGeometryRef(index))


def polygons_in(geometries: Iterable[Any]) -> list[Any]:
    return [part for each in geometries for part in single_parts(each) if part.GetDimension() == 2]


def multipolygon_of(geometries: Iterable[Any]) -> Any:
    """Gather the polygons among some geometries, without merging them."""
    whole = ogr.Geometry(ogr.wkbMultiPolygon)
    for polygon in polygons_in(geometries):
        whole.AddGeometry(polygon)
    return whole


def merged_boxes(boxes: Floats) -> bytes:
    """Merge rows of west, south, east and north into one shape, as well-known binary."""
    whole = ogr.Geometry(ogr.wkbMultiPolygon)
    for west, south, east, north in boxes.tolist():
        ring = ogr.Geometry(ogr.wkbLinearRing)
        for corner in ((west, south), (east, south), (east, north), (west, north), (west, south)):
            ring.AddPoint_2D(*corner)
        polygon = ogr.Geometry(ogr.wkbPolygon)
        polygon.AddGeometry(ring)
        whole.AddGeometry(polygon)
    return bytes(whole.UnionCascaded().ExportToWkb())


def lines_of(part: Any) -> list[Any]:
    """Return a polygon's rings, the outer one first, or else the line or point itself."""
    return [part.GetGeometryRef(i) for i in range(part.GetGeometryCount())] or [part]


def _reproject(part: Any, converter: Any, may_cross_date_line: bool) -> bool:
    """Transform a shape in place, and tell whether it has a place in the new CRS."""
    west, east, south, north = part.GetEnvelope()
    if span := max(east - west, north - south):
        part.Segmentize(span / 64)  # Straight edges bend in another CRS.
    try:
        if part.Transform(converter) != 0:
            return False
    except RuntimeError:
        return False
    west, east, _, _ = part.GetEnvelope()
    if may_cross_date_line and east - west > 180:
        for line in lines_of(part):
            x, y = np.array(line.GetPoints()).T[:2]
            if np.abs(np.diff(x)).max() > 180:
                for index in np.flatnonzero(x < 0).tolist():
                    line.SetPoint_2D(index, x[index] + 360, y[index])
    return True
