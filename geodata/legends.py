"""Whether a raster says of itself that its values are classes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Optional

from osgeo import gdal, ogr

from ..core.messages import tr
from .errors import check, failing_as

# Any integer raster may have a table of counts and colours. A legend has a column of labels.
_COLOURS = {"red", "green", "blue", "alpha", "opacity"}
_NO_LABELS = {"value", "count", "histogram", "area", "oid", "objectid", "rowid", *_COLOURS}


def table_beside(path: str) -> Optional[str]:
    """Return the attribute table that ArcGIS keeps beside a raster, if there is one."""
    names = (f"{path}.vat.dbf", f"{path}.VAT.DBF")
    return next((name for name in names if gdal.VSIStatL(name) is not None), None)


def is_thematic(band: Any) -> bool:
    if band.GetMetadataItem("LAYER_TYPE") == "thematic" or any(band.GetCategoryNames() or ()):
        return True
    table = band.GetDefaultRAT()
    return any(
        _are_labels(
            table.GetNameOfCol(column),
            (table.GetValueAsString(row, column) for row in range(table.GetRowCount())),
        )
        for column in range(table.GetColumnCount() if table else 0)
        if table.GetTypeOfCol(column) == gdal.GFT_String
    )


def has_legend_beside(path: str) -> bool:
    """Read ArcGIS's table, which GDAL does by itself only in new versions and for some formats."""
    sidecar = table_beside(path)
    if sidecar is None:
        return False
    message = tr("The attribute table “{path}” cannot be read. Build it again, or delete it.")
    with failing_as(message.format(path=sidecar)):
        dataset = gdal.OpenEx(sidecar, gdal.OF_VECTOR, ["ESRI Shapefile"])
        check(dataset is not None and dataset.GetLayerCount() > 0)
        table = dataset.GetLayer(0)
        if table.GetLayerDefn().GetFieldIndex("value") < 0:  # Its rows are ranges of a measure.
            return False
        return any(
            _are_labels(field.GetName(), (row.GetFieldAsString(column) for row in table))
            for column, field in enumerate(table.schema)
            if field.GetType() == ogr.OFTString
        )


def _are_labels(column: str, texts: Iterable[str]) -> bool:
    return column.casefold().rstrip("_") not in _NO_LABELS and any(t.strip() for t in texts)
