"""Vector layers as plain tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Optional

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ...core.messages import InputError, Progress, tr
from ...core.table import Table
from ..run import Run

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
    if source is None:
        message = tr("QGIS cannot open “{value}” ({name}) as a vector layer or table.")
        raise InputError(message.format(value=run.raw(name) or "", name=name))
    if path := file_of(layer_of(run, name)):
        run.staging.protect(path)
    return source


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
    if isinstance(source, QgsProcessingFeatureSource):  # An untidy polygon is still a record.
        skip = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        features = source.getFeatures(request, skip)
    else:
        features = source.getFeatures(request)
    while batch := list(islice(features, _BATCH)):
        progress.check()
        yield batch


class TableBuilder:
    """Collects some columns from batches of features."""

    def __init__(self, source: Any, columns: Sequence[str]) -> None:
        self._name = source.sourceName()
        names = source.fields().names()
        self._places = {column: names.index(column) for column in columns}
        self._columns: dict[str, list[Any]] = {column: [] for column in columns}
        self._sparse = len(columns) * 4 < len(names)

    def add(self, batch: Sequence[QgsFeature]) -> None:
        if self._sparse:
            cells: Any = {place: [f[place] for f in batch] for place in self._places.values()}
        else:
            cells = list(zip(*[feature.attributes() for feature in batch]))
        for column, place in self._places.items():
            values = cells[place]
            self._columns[column] += (
                values if _PLAIN.issuperset(map(type, values)) else map(_plain, values)
            )

    def table(self) -> Table:
        return Table(self._name, self._columns)


def read_table(source: Any, columns: Sequence[str], progress: Progress) -> Table:
    builder = TableBuilder(source, columns)
    for batch in batches(source, progress, columns, geometry=False):
        builder.add(batch)
    return builder.table()


def _plain(value: Any) -> Any:
    if isinstance(value, QVariant):
        return None
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate)
    return value if type(value) in _PLAIN else str(value)
