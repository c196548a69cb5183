"""Writing points to a GeoPackage, for jobs that run without QGIS."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from osgeo import ogr

from ..core.arrays import Array
from .crs import reference
from .errors import check, writing
from .shapes import point_geometry


def write_points(path: Path, x: Array, y: Array, crs: str, labels: Mapping[str, str]) -> None:
    """Write points that all share the same text fields."""
    with writing(path):
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        check(store is not None)
        layer = store.CreateLayer(path.stem, reference(crs), ogr.wkbPoint)
        layer.CreateFields([ogr.FieldDefn(name, ogr.OFTString) for name in labels])
        layer.StartTransaction()
        for east, north in zip(x.tolist(), y.tolist()):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(point_geometry(east, north))
            for name, text in labels.items():
                feature.SetField(name, text)
            check(layer.CreateFeature(feature) == 0)
        check(layer.CommitTransaction() == 0)
        del layer, store
