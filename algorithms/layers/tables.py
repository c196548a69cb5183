"""Vector layers as plain tables."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, Optional

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ...core.messages import InputError, Progress, tr
from ...core.table import Cells, Table
from ...geodata.csvtable import csv_batches
from ..run import Run
from .quotes import stray_quote_error, swallowing_line

_BATCH = 4096
_PLAIN = frozenset({str, float, int, bool, type(None)})


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    return (
        str(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL))
        if crs.isValid()
        else ""
    )


def open_source(run: Run, name: str) -> QgsProcessingFeatureSource:
    """Return a parameter's features, with any selection and filter applied."""
    source = run.algorithm.parameterAsSource(run.parameters, name, run.context)
    layer = layer_of(run, name)
    if source is None or layer is None:
        message = tr(
            "QGIS cannot open “{value}” ({name}) as a vector layer or table. If it is a text "
            "table, end its name in .csv, or add it as a delimited text layer."
        )
        raise InputError(message.format(value=run.raw(name) or "", name=name))
    source.is_selection = getattr(run.raw(name), "selectedFeaturesOnly", False)
    run.tables_read.add(table_of(layer))
    if path := file_of(layer):
        run.staging.protect(path)
        if line := swallowing_line(layer, path):
            raise stray_quote_error(layer, line)
        # A path that is not in the project has no filter, edit, join or encoding of its own.
        project = run.context.project()
        if path == run.raw(name) and not (project and project.mapLayer(layer.id())):
            source.whole_file = path
    return source


def table_of(layer: QgsVectorLayer) -> tuple[str, str]:
    """Return the database and the table that a layer shows."""
    if layer.providerType() != "ogr":
        return table_in(layer.source())
    name = QgsProviderRegistry.instance().decodeUri("ogr", layer.source()).get("layerName")
    if not name and file_of(layer).lower().endswith((".gpkg", ".sqlite")):
        name = (
            layer.dataProvider().subLayers()[0].split(layer.dataProvider().sublayerSeparator())[1]
        )
    return os.path.realpath(file_of(layer)), str(name).casefold()


def table_in(address: str) -> tuple[str, str]:
    """Return the database and the table in an address such as dbname='a.gpkg' table="b"."""
    parts = QgsDataSourceUri(address)
    return os.path.realpath(parts.database()), f"{parts.schema()}.{parts.table()}".lstrip(
        "."
    ).casefold()


def layer_of(run: Run, name: str) -> Optional[QgsVectorLayer]:
    value = run.raw(name)
    value = (
        run.evaluated(getattr(value, "source", None))
        if hasattr(value, "selectedFeaturesOnly")
        else value
    )
    return run.algorithm.parameterAsVectorLayer({name: value}, name, run.context)


def file_of(layer: Optional[QgsVectorLayer]) -> str:
    if layer is None:
        return ""
    return str(
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
        or ""
    )


def batches(
    source: Any, progress: Progress, columns: Optional[Sequence[str]] = None, geometry: bool = True
) -> Iterator[list[QgsFeature]]:
    """Yield all features in order, a few thousand at a time."""
    request = QgsFeatureRequest()
    if not geometry:
        request.setFlags(QgsFeatureRequest.Flag.NoGeometry)
    if columns is not None:
        request.setSubsetOfAttributes(list(columns), source.fields())
    if getattr(source, "is_selection", False):  # QGIS would give it in no fixed order.
        request.addOrderBy("$id")
    if isinstance(source, QgsProcessingFeatureSource):  # An untidy polygon is still a record.
        skip = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        features = source.getFeatures(request, skip)
    else:
        features = source.getFeatures(request)
    while batch := list(islice(features, _BATCH)):
        progress.check()
        yield batch


class TableBuilder:
    """Collects some columns from batches of features.

    Those in `numeric` are kept as floats wherever a batch allows, which spares most of
    the memory that text would take.
    """

    def __init__(self, source: Any, columns: Sequence[str], numeric: Collection[str] = ()) -> None:
        self._name, self._numeric = source.sourceName(), numeric
        names = source.fields().names()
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
    source: Any, columns: Sequence[str], progress: Progress, numeric: Collection[str] = ()
) -> Table:
    builder = TableBuilder(source, columns, numeric)
    whole_file = csv_batches(getattr(source, "whole_file", ""), source.fields().names())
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
