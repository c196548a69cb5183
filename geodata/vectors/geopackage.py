"""Writing points and polygons to a GeoPackage, without QGIS."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ...core.arrays import Floats
from ...core.messages import Progress
from ..earth.crs import reference
from ..errors import cancellable, check, writing
from ..source import open_dataset
from .shapes import point_geometry


def _create(path: Path, name: str, crs: Any, kind: int, fields: dict[str, int]) -> tuple[Any, Any]:
    """Return a new file and its layer, in an open transaction. Deleting both closes the file."""
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    check(store is not None)
    layer = store.CreateLayer(name, crs, kind)
    layer.CreateFields([ogr.FieldDefn(*field) for field in fields.items()])
    layer.StartTransaction()
    return store, layer


def write_points(path: Path, x: Floats, y: Floats, crs: str, labels: Mapping[str, str]) -> None:
    """Write points that all share the same text fields."""
    with writing(path):
        fields = dict.fromkeys(labels, ogr.OFTString)
        store, layer = _create(path, path.stem, reference(crs), ogr.wkbPoint, fields)
        for east, north in zip(x.tolist(), y.tolist()):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(point_geometry(east, north))
            for name, text in labels.items():
                feature.SetField(name, text)
            check(layer.CreateFeature(feature) == 0)
        check(layer.CommitTransaction() == 0)
        del layer, store


def write_polygons(raster: Path, path: Path, progress: Progress) -> None:
    """Outline every patch of a class above 0."""
    dataset = open_dataset(str(raster), raster.name)
    band = dataset.GetRasterBand(1)
    with writing(path):
        fields = {"class": ogr.OFTInteger}
        store, layer = _create(path, "habitat", dataset.GetSpatialRef(), ogr.wkbPolygon, fields)
        with cancellable(progress) as callback:
            gdal.Polygonize(band, band, layer, 0, [], callback)
        check(layer.CommitTransaction() == 0)
        # 255 is the writer's CLASS_NODATA. The plugin repository refuses SQL that is put together.
        store.ExecuteSQL('DELETE FROM habitat WHERE "class" = 255')
        del layer, store
