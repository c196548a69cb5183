"""Reading and writing CSV files, without QGIS."""

from __future__ import annotations

import csv
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np
from osgeo import gdal, ogr

from ...core.arrays import Array
from ...core.data.column_names import inert
from ...core.messages import Progress, tr
from ...core.tables.table import Table
from ..errors import failing_as, quiet

_BATCH = 8192


def csv_batches(
    path: str, header: Sequence[str], columns: Sequence[str], progress: Progress
) -> Optional[Iterator[list[Array]]]:
    """Return batches of some columns as bytes, if GDAL can, and sees just this header of text."""
    if not (path.lower().endswith(".csv") and hasattr(ogr.Layer, "GetArrowStreamAsNumPy")):
        return None
    with quiet():
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR, ["CSV"])
    fields = [] if dataset is None else dataset.GetLayer(0).schema
    if [(field.name, field.type) for field in fields] != [(name, ogr.OFTString) for name in header]:
        return None
    return _batches(dataset, columns, progress)


def _batches(dataset: Any, columns: Sequence[str], progress: Progress) -> Iterator[list[Array]]:
    options = [f"MAX_FEATURES_IN_BATCH={_BATCH}", "INCLUDE_FID=NO", "USE_MASKED_ARRAYS=NO"]
    message = tr("“{name}” cannot be read as a CSV file.").format(name=dataset.GetDescription())
    with failing_as(message):
        for batch in dataset.GetLayer(0).GetArrowStreamAsNumPy(options):
            progress.check()
            yield [batch[column] for column in columns]


def write_csv(table: Table, path: Path) -> None:
    """The byte-order mark lets a spreadsheet see that the text is UTF-8."""
    columns = (c.tolist() if isinstance(c, np.ndarray) else c for c in table.columns.values())
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(map(_cell, row) for row in [table.columns, *zip(*columns)])


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.12g}"
    return inert(value) if isinstance(value, str) else value
