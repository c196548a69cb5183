"""Vector layers as plain tables."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Optional

from qgis.core import QgsFeature, QgsFeatureRequest, QgsVectorLayer, QgsWkbTypes
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ...core.messages import InputError, Progress, tr
from ...core.tables.batches import BATCH_ROWS, table_from_batches
from ...core.tables.table import Table
from ...geodata.vectors.csv_files import csv_batches
from ...workflows.records.quotes import QUOTED_SUFFIXES, stray_quote_error, stray_quote_line
from ...workflows.records.reading import read_with_places
from ..run import Run
from .snapshots import Features, crs_text, layer_reference
from .untidy import is_plain_path, tidy_layer, tidy_path

_LAYER_ID = re.compile(r"_[0-9a-f]{8}(_[0-9a-f]{4}){3}_[0-9a-f]{12}$")


def open_source(run: Run, name: str) -> Features:
    """Return a parameter's features, with any selection and filter applied."""
    if not isinstance(run.raw(name), Features):
        run.parameters[name] = tidy_path(run, name) or _opened(run, name)
    run.parameters[name] = tidy_layer(run, name)
    source: Features = run.raw(name)
    for table in source.stored:
        run.staging.protect(table.file)
    if line := line_that_loses_rows(source):
        raise stray_quote_error(source.name, line)
    return source


def line_that_loses_rows(source: Features) -> Optional[int]:
    """Return the line of a stray quotation mark, if QGIS reads the layer with quoting on."""

    def count_rows() -> int:
        whole = QgsVectorLayer(source.address, source.name, source.provider)
        whole.setSubsetString("")
        return int(whole.featureCount())

    if source.provider == "delimitedtext":
        is_quoted = not re.search(r"[?&]quote=?(&|$)", source.address)
    else:
        is_quoted = source.file.lower().endswith(QUOTED_SUFFIXES)
    return stray_quote_line(Path(source.file), count_rows) if is_quoted else None


def _opened(run: Run, name: str) -> Features:
    value = run.raw(name)
    reference = layer_reference(value, run.context)
    layer = run.algorithm.parameterAsVectorLayer({name: reference}, name, run.context)
    if layer is None and _LAYER_ID.search(str(reference)):
        message = tr("The layer of {name} is no longer in the project. Add it, and run again.")
        raise InputError(message.format(name=name))
    if layer is None or not layer.isValid():
        message = tr(
            "QGIS cannot open “{value}” ({name}) as a vector layer or table. If it is a text "
            "table, end its name in .csv, or add it as a delimited text layer."
        )
        raise InputError(message.format(value=reference or "", name=name))
    source = Features(layer, value)
    source.is_whole_file = isinstance(value, str) and source.file == value
    source.is_tidy = is_plain_path(value)
    return source


def batches(
    source: Features,
    progress: Progress,
    columns: Optional[Sequence[str]] = None,
    geometry: bool = True,
) -> Iterator[list[QgsFeature]]:
    """Yield all features in order, a few thousand at a time."""
    request = QgsFeatureRequest()
    if not geometry:
        request.setFlags(QgsFeatureRequest.Flag.NoGeometry)
    if columns is not None:
        request.setSubsetOfAttributes(list(columns), source.fields)
    features = source.read(request)
    while batch := list(islice(features, BATCH_ROWS)):
        progress.check()
        yield batch


class LayerRows:
    """A layer as a `RowSource`."""

    def __init__(self, features: Features) -> None:
        self._features = features
        self.name = features.name
        self.columns: Sequence[str] = features.fields.names()
        self.has_geometry: bool = features.geometry_type != QgsWkbTypes.Type.NoGeometry
        self.crs = crs_text(features.crs)

    def head(self, count: int) -> Table:
        rows = [feature.attributes() for feature in self._features.first(count)]
        cells = [[row[index] for row in rows] for index in range(len(self.columns))]
        return table_from_batches(self.name, self.columns, [cells], (), _from_qt)

    def read(
        self, columns: Sequence[str], progress: Progress, numeric: Collection[str], geometry: bool
    ) -> tuple[Table, list[bytes]]:
        indexes = [self.columns.index(column) for column in columns]
        geometries: list[bytes] = []

        def cells_of(batch: Sequence[QgsFeature]) -> Sequence[Any]:
            if geometry:
                geometries.extend([feature.geometry().asWkb().data() for feature in batch])
            if len(columns) * 4 < len(self.columns):  # Few columns are quicker to read singly.
                return [[feature[index] for feature in batch] for index in indexes]
            cells = list(zip(*[feature.attributes() for feature in batch]))
            return [cells[index] for index in indexes]

        source = self._features
        parts: Iterator[Sequence[Any]] = map(cells_of, batches(source, progress, columns, geometry))
        if source.is_whole_file and not geometry:
            parts = csv_batches(source.file, self.columns, columns, progress) or parts
        return table_from_batches(self.name, columns, parts, numeric, _from_qt), geometries


def read_table(
    source: Features, columns: Sequence[str], progress: Progress, numeric: Collection[str] = ()
) -> Table:
    return LayerRows(source).read(columns, progress, numeric, geometry=False)[0]


def read_sites_table(
    source: Features, columns: Sequence[str], progress: Progress, numeric: Collection[str]
) -> Table:
    return read_with_places(LayerRows(source), columns, progress, numeric)


def _from_qt(value: Any) -> Optional[str]:
    if isinstance(value, bytes):  # First, as every cell of a CSV file comes this way.
        return value.decode("utf-8", "replace")
    if isinstance(value, (QDate, QDateTime, QTime)):
        return str(value.toString(Qt.DateFormat.ISODate))
    return None if isinstance(value, QVariant) else str(value)
