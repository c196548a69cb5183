"""The classes of a map as polygons, in a GeoPackage."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal, ogr

from ..core.messages import Progress
from .errors import cancellable, check, writing
from .source import open_dataset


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
