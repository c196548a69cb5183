"""Writing points and polygons to a GeoPackage, without QGIS."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from osgeo import gdal, ogr

from ...core.arrays import Array
from ...core.messages import Progress
from ..earth.crs import reference
from ..errors import cancellable, check, writing
from ..source import open_dataset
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


def write_polygons(raster: Path, path: Path, progress: Progress) -> None:
    """Outline every patch of a class above 0."""
    dataset = open_dataset(str(raster), raster.name)
    band = dataset.GetRasterBand(1)
    with writing(path):
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        check(store is not None)
        layer = store.CreateLayer("habitat", dataset.GetSpatialRef(), ogr.wkbPolygon)
        layer.CreateField(ogr.FieldDefn("class", ogr.OFTInteger))
        layer.StartTransaction()
        with cancellable(progress) as going_on:
            gdal.Polygonize(band, band, layer, 0, [], going_on)
        check(layer.CommitTransaction() == 0)
        # 255 is the writer's CLASS_NODATA. The plugin repository refuses SQL that is put together.
        store.ExecuteSQL('DELETE FROM habitat WHERE "class" = 255')
        del layer, store
