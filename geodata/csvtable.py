"""Reading a CSV file by columns, which is four times as fast as feature by feature."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Optional

from osgeo import gdal, ogr

from ..core.arrays import Array
from ..core.messages import tr
from .errors import failing_as, quiet

_BATCH = 8192


def csv_batches(path: str, names: Sequence[str]) -> Optional[Iterator[list[Array]]]:
    """Return batches of columns of bytes, if GDAL can and sees exactly these text columns."""
    if not (path.lower().endswith(".csv") and hasattr(ogr.Layer, "GetArrowStreamAsNumPy")):
        return None
    with quiet():
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR, ["CSV"])
    fields = [] if dataset is None else dataset.GetLayer(0).schema
    if [(field.name, field.type) for field in fields] != [(name, ogr.OFTString) for name in names]:
        return None
    return _batches(dataset, names)


def _batches(dataset: Any, names: Sequence[str]) -> Iterator[list[Array]]:
    options = [f"MAX_FEATURES_IN_BATCH={_BATCH}", "INCLUDE_FID=NO", "USE_MASKED_ARRAYS=NO"]
    message = tr("“{name}” cannot be read as a CSV file.").format(name=dataset.GetDescription())
    with failing_as(message):
        for batch in dataset.GetLayer(0).GetArrowStreamAsNumPy(options):
            yield [batch[name] for name in names]
