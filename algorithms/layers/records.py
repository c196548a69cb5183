"""Layers of occurrences as plain records, and tables written beside their own columns."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any, NamedTuple, Optional, Union

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsField,
    QgsProcessingParameterFeatureSource,
    QgsWkbTypes,
)

from ...core.arrays import Array
from ...core.messages import Progress
from ...core.tables.table import Cells, Table, find_column
from ...geodata.earth.crs import WGS84, on_earth, transform
from ...workflows.records.filters import RecordRules, encoding_notes
from ...workflows.records.gbif import Download
from ...workflows.records.ledger import Ledger
from ...workflows.records.records import Records, coordinate_columns, named_in_degrees
from ..run import Run
from .quotes import swallowing_line
from .sinks import Destination, new_field, point_geometries
from .snapshots import Features, FileWatch, crs_text, layer_reference
from .tables import TableBuilder, batches, open_source, read_table


class RecordsParameter(QgsProcessingParameterFeatureSource):
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        # QGIS would refuse a GBIF occurrence.txt, and scan a large download for nothing.
        if isinstance(value, str) and os.path.isfile(value):
            return True
        return bool(super().checkValueIsAcceptable(value, context))


class Coordinates(NamedTuple):
    """Where a table has its coordinates. What is empty takes its default."""

    x_field: str = ""
    y_field: str = ""
    crs: str = ""


@dataclass(frozen=True)
class RecordLayer:
    records: Records
    # A layer's source or a GBIF download, read again for the columns that no rule needs.
    source: Union[Features, Download]
    is_from_columns: bool
    watch: FileWatch

    def write_rows(self, destination: Destination, kept: Array) -> None:
        """Copy some rows. Those that were placed by their columns become points."""
        if isinstance(self.source, Features) and not self.is_from_columns:
            destination.copy_features(self.source, kept, self._coordinates_for(destination))
            return
        points = point_geometries(self.records.x[kept], self.records.y[kept])
        rows = zip(self.own_rows(destination.progress, kept), points)
        crs = QgsCoordinateReferenceSystem(self.records.crs)
        destination.write(self.own_fields(""), rows, QgsWkbTypes.Type.Point, crs)

    def _coordinates_for(self, destination: Destination) -> dict[str, Array]:
        """Return the columns that a format without geometry needs, to keep the places."""
        records = self.records
        if not destination.drops_geometry:
            return {}
        if records.shapes:
            destination.require_geometry()
        if not on_earth(records.crs):
            return {"x": records.x, "y": records.y}
        return dict(zip(("lon", "lat"), transform(records.x, records.y, records.crs, WGS84)))

    def own_fields(self, prefix: str = "_") -> list[QgsField]:
        if isinstance(self.source, Download):
            return [new_field(prefix + name, ()) for name in self.source.columns]
        fields = [QgsField(field) for field in self.source.fields]
        for field in fields:
            field.setName(prefix + field.name())
            field.setAlias("")
        return fields

    def own_rows(self, progress: Progress, kept: Optional[Array] = None) -> Iterator[list[Any]]:
        self.watch.require_unchanged()
        if isinstance(self.source, Download):
            return self.source.rows(kept, progress)
        features = chain.from_iterable(batches(self.source, progress, geometry=False))
        chosen = features if kept is None else compress(features, kept.tolist())
        return (feature.attributes() for feature in chosen)

    def write_ledger(self, destination: Destination, ledger: Ledger, default_crs: str = "") -> None:
        if destination.is_wanted:
            records = self.records
            carried = self.own_fields(), self.own_rows(destination.progress)
            destination.write_table(
                ledger.table(), (records.x, records.y), records.crs or default_crs, carried
            )


def write_beside_records(
    destination: Destination,
    table: Table,
    points: Sequence[Cells],
    crs: str,
    layer: RecordLayer,
    record: Array,
) -> None:
    """Write a table, with the columns of the input row that `record` gives for each row."""
    if not destination.is_wanted:
        return
    fields, wanted = layer.own_fields(), np.isin(np.arange(len(layer.records)), record)
    rows = dict(zip(np.flatnonzero(wanted).tolist(), layer.own_rows(destination.progress, wanted)))
    blank = [None] * len(fields)
    destination.write_table(
        table, points, crs, (fields, (rows.get(n, blank) for n in record.tolist()))
    )


def read_records(
    run: Run,
    name: str,
    rules: RecordRules,
    coordinates: Coordinates,
    extra_columns: Sequence[str] = (),
    borrowed: bool = False,
) -> RecordLayer:
    """With `borrowed`, the coordinate fields are another layer's, which this one may lack."""
    layer = _read(run, name, rules, coordinates, extra_columns, borrowed)
    run.warn(encoding_notes(layer.records, rules))
    return layer


def _read(
    run: Run,
    name: str,
    rules: RecordRules,
    coordinates: Coordinates,
    extra_columns: Sequence[str],
    borrowed: bool,
) -> RecordLayer:
    source = _open(run, name)
    if isinstance(source, Download):
        label = source.file.stem
        names = source.columns
        watch = FileWatch(label, str(source.file))
        has_geometry = False
    else:
        label = source.name
        names = source.fields.names()
        watch = source.watch
        has_geometry = source.geometry_type != QgsWkbTypes.Type.NoGeometry
    columns = rules.columns_among(names, extra_columns)
    x_field, y_field, crs = coordinates
    if borrowed and (
        has_geometry or not all(find_column(names, f) for f in (x_field, y_field) if f)
    ):
        x_field, y_field, crs = Coordinates()
    if isinstance(source, Features) and has_geometry and not (x_field or y_field):
        records = _from_geometry(source, columns, crs_text(source.crs) or crs, run.progress)
        return RecordLayer(records, source, False, watch)
    fields = coordinate_columns(label, names, x_field, y_field)
    columns = list(dict.fromkeys([*fields, *columns]))
    table = (
        source.table(columns, run.progress)
        if isinstance(source, Download)
        else read_table(source, columns, run.progress, fields)
    )
    if borrowed and named_in_degrees(*fields):
        crs = ""
    return RecordLayer(Records.from_table(table, *fields, crs), source, True, watch)


def _open(run: Run, name: str) -> Union[Features, Download]:
    value = run.raw(name)
    source = value if isinstance(value, Features) else None
    path = source.file if source else layer_reference(value, run.context)
    download = Download.open(path) if path and isinstance(path, str) else None
    if download is None:
        return open_source(run, name)
    run.staging.protect_file(download.file)
    # The user's own layer is kept if it is whole, for the sake of its selection and filter.
    if source and (source.is_narrowed or not (download.member or swallowing_line(source))):
        return open_source(run, name)
    if not source and not isinstance(value, str):  # It has a limit or a filter of its own.
        return open_source(run, name)
    return download


def _from_geometry(
    source: Features, columns: Sequence[str], crs: str, progress: Progress
) -> Records:
    builder = TableBuilder(source, columns)
    points: list[tuple[float, float]] = []
    shapes = {}
    for batch in batches(source, progress, columns):
        builder.add(batch)
        for feature in batch:
            geometry = feature.geometry()
            count = 0 if geometry.isEmpty() else geometry.constGet().nCoordinates()
            if count == 1:
                vertex = geometry.vertexAt(0)
                points.append((vertex.x(), vertex.y()))
                continue
            if count:
                shapes[len(points)] = bytes(geometry.asWkb())
            points.append((np.nan, np.nan))
    x, y = np.array(points, np.float64).reshape(-1, 2).T
    return Records(builder.table(), x, y, crs, shapes)
