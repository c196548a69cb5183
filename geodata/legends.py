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
    return bool(_own_labels(band))


def has_legend_beside(path: str) -> bool:
    return bool(_labels_beside(path))


def class_names(band: Any, path: str) -> dict[float, str]:
    """Return the name of each code that a legend names."""
    band.GetMetadata()  # Only then does a GeoTIFF load the names from its .aux.xml file.
    columns = [*_own_labels(band), *_labels_beside(path)]
    columns.append(dict(enumerate(band.GetCategoryNames() or ())))
    named = [{code: text.strip() for code, text in c.items() if text.strip()} for c in columns]

    def merit(labels: dict[float, str]) -> tuple[int, int]:
        """A legend may also have columns of broader groups, and of codes as text."""
        words = {text for text in labels.values() if any(map(str.isalpha, text))}
        return len(words), len(labels)

    return max(named, key=merit)


def _own_labels(band: Any) -> list[dict[float, str]]:
    """Return the columns of labels in a band's attribute table, by code."""
    table = band.GetDefaultRAT()
    columns = range(table.GetColumnCount() if table else 0)
    rows = range(table.GetRowCount() if table else 0)
    keys = [
        column
        for column in columns
        if table.GetUsageOfCol(column) in (gdal.GFU_MinMax, gdal.GFU_Min)
        or table.GetNameOfCol(column).casefold() == "value"
    ]
    found = []
    for column in columns:
        if table.GetTypeOfCol(column) == gdal.GFT_String:
            texts = [table.GetValueAsString(row, column) for row in rows]
            if _are_labels(table.GetNameOfCol(column), texts):
                codes = [table.GetValueAsDouble(row, keys[0]) if keys else row for row in rows]
                found.append(dict(zip(codes, texts)))
    return found


def _labels_beside(path: str) -> list[dict[float, str]]:
    """Read ArcGIS's table, which GDAL does by itself only in new versions and for some formats."""
    sidecar = table_beside(path)
    if sidecar is None:
        return []
    message = tr("The attribute table “{path}” cannot be read. Build it again, or delete it.")
    with failing_as(message.format(path=sidecar)):
        dataset = gdal.OpenEx(sidecar, gdal.OF_VECTOR, ["ESRI Shapefile"])
        check(dataset is not None and dataset.GetLayerCount() > 0)
        table = dataset.GetLayer(0)
        key = table.GetLayerDefn().GetFieldIndex("value")
        if key < 0:  # Its rows are ranges of a measure.
            return []
        return [
            {row.GetFieldAsDouble(key): row.GetFieldAsString(column) for row in table}
            for column, field in enumerate(table.schema)
            if field.GetType() == ogr.OFTString
            and _are_labels(field.GetName(), (row.GetFieldAsString(column) for row in table))
        ]


def _are_labels(column: str, texts: Iterable[str]) -> bool:
    return column.casefold().rstrip("_") not in _NO_LABELS and any(t.strip() for t in texts)
