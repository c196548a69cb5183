"""Vector layers as plain tables."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, Optional

import numpy as np
from qgis.core import QgsFeature, QgsFeatureRequest
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ...core.messages import InputError, Progress, tr
from ...core.tables.table import Cells, Table
from ...geodata.vectors.csv_files import csv_batches
from ..run import Run
from .quotes import stray_quote_error, swallowing_line
from .snapshots import Features, layer_reference

_BATCH = 4096
_LAYER_ID = re.compile(r"_[0-9a-f]{8}(_[0-9a-f]{4}){3}_[0-9a-f]{12}$")
_PLAIN = frozenset({str, float, int, bool, type(None)})


def open_source(run: Run, name: str) -> Features:
    """Return a parameter's features, with any selection and filter applied."""
    if not isinstance(run.raw(name), Features):
        run.parameters[name] = _opened(run, name)
    source: Features = run.raw(name)
    for table in source.stored:
        run.staging.protect(table.file)
    if source.file and (line := swallowing_line(source)):
        raise stray_quote_error(source, line)
    return source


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
    while batch := list(islice(features, _BATCH)):
        progress.check()
        yield batch


class TableBuilder:
    """Collects some columns from batches of features.

    Those in `numeric` are kept as floats wherever a batch allows, which spares most of
    the memory that text would take.
    """

    def __init__(
        self, source: Features, columns: Sequence[str], numeric: Collection[str] = ()
    ) -> None:
        self._name, self._numeric = source.name, numeric
        names = source.fields.names()
        self._places = {column: names.index(column) for column in columns}
        self._parts: dict[str, list[Cells]] = {column: [] for column in columns}
        self._sparse = len(columns) * 4 < len(names)

    def add(self, batch: Sequence[QgsFeature]) -> None:
        if self._sparse:
            cells: Any = {place: [f[place] for f in batch] for place in self._places.values()}
        else:
            cells = list(zip(*[feature.attributes() for feature in batch]))
        self.add_columns(cells)

    def add_columns(self, cells: Any) -> None:
        for column, place in self._places.items():
            self._parts[column].append(_packed(cells[place], column in self._numeric))

    def table(self) -> Table:
        return Table(self._name, {name: _joined(parts) for name, parts in self._parts.items()})


def read_table(
    source: Features, columns: Sequence[str], progress: Progress, numeric: Collection[str] = ()
) -> Table:
    builder = TableBuilder(source, columns, numeric)
    whole_file = csv_batches(source.file, source.fields.names()) if source.is_whole_file else None
    if whole_file is None:
        for batch in batches(source, progress, columns, geometry=False):
            builder.add(batch)
    for cells in whole_file or ():
        progress.check()
        builder.add_columns(cells)
    return builder.table()


def _packed(values: Sequence[Any], numeric: bool) -> Cells:
    if numeric:
        with suppress(ValueError, TypeError):
            return np.fromiter(map(float, values), np.float64, len(values))
    return list(values) if _PLAIN.issuperset(map(type, values)) else list(map(_plain, values))


def _joined(parts: Sequence[Cells]) -> Cells:
    if parts and all(isinstance(part, np.ndarray) for part in parts):
        return np.concatenate(parts)
    return list(chain.from_iterable(p.tolist() if isinstance(p, np.ndarray) else p for p in parts))


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, QVariant):
        return None
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate)
    return value if type(value) in _PLAIN else str(value)
