"""Layers of occurrences as plain records, and tables written beside their own columns."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any, Optional, Union

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsField,
    QgsProcessingParameterFeatureSource,
    QgsWkbTypes,
)

from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import Progress
from ...core.tables.table import Cells, Table
from ...geodata.earth.crs import WGS84, on_earth, transform
from ...workflows.records.citation import SOURCE_COLUMN, with_source
from ...workflows.records.filters import RecordRules, reading_notes
from ...workflows.records.gbif import Download
from ...workflows.records.ledger import Ledger
from ...workflows.records.reading import Coordinates, records_in
from ...workflows.records.records import Records
from ..run import Run
from .sinks import Destination, new_field, point_geometries, python_cells
from .snapshots import Features, FileWatch, layer_reference
from .tables import LayerRows, batches, line_that_loses_rows, open_source


class RecordsParameter(QgsProcessingParameterFeatureSource):
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        # QGIS would refuse a .txt file, and scan a large download for nothing.
        if isinstance(value, str) and os.path.isfile(value):
            return True
        return bool(super().checkValueIsAcceptable(value, context))


@dataclass(frozen=True)
class RecordLayer:
    records: Records
    # A layer's source or a GBIF download, read again for the columns that no rule needs.
    source: Union[Features, Download]
    is_from_columns: bool
    watch: FileWatch
    citation: str = ""  # Of a download. Its rows get it as a column, as they leave the file.

    def write_rows(self, destination: Destination, kept: Mask) -> None:
        """Copy some rows. Those that were placed by their columns become points."""
        cited = {SOURCE_COLUMN: [self.citation] * len(kept)} if self.citation else {}
        if isinstance(self.source, Features) and not self.is_from_columns:
            added: dict[str, Cells] = {**self._coordinates_for(destination), **cited}
            destination.copy_features(self.source, kept, added)
            return
        points = point_geometries(self.records.x[kept], self.records.y[kept])
        own = self.own_rows(destination.progress, kept)
        rows = zip(([*row, self.citation] for row in own) if cited else own, points)
        fields = [*self.own_fields(""), *(new_field(name, ()) for name in cited)]
        crs = QgsCoordinateReferenceSystem(self.records.crs)
        destination.write(fields, rows, QgsWkbTypes.Type.Point, crs)

    def _coordinates_for(self, destination: Destination) -> dict[str, Floats]:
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

    def own_rows(self, progress: Progress, kept: Optional[Mask] = None) -> Iterator[list[Any]]:
        self.watch.require_unchanged()
        if isinstance(self.source, Download):
            return self.source.rows(kept, progress)
        features = chain.from_iterable(batches(self.source, progress, geometry=False))
        chosen = features if kept is None else compress(features, kept.tolist())
        return (feature.attributes() for feature in chosen)

    def write_ledger(self, destination: Destination, ledger: Ledger, default_crs: str = "") -> None:
        if destination.is_wanted:
            points = self.records.x, self.records.y
            carried = self.own_fields(), self.own_rows(destination.progress)
            destination.write_table(
                ledger.table(), points, self.records.crs or default_crs, carried
            )


def write_records(destination: Destination, records: Records) -> None:
    """Keep the columns' own names. The checks know them as a shapefile cuts them, too."""
    columns = records.table.columns
    fields = [new_field(name, cells) for name, cells in columns.items()]
    values = map(list, zip(*map(python_cells, columns.values())))
    rows = zip(values, point_geometries(records.x, records.y))
    crs = QgsCoordinateReferenceSystem(records.crs)
    destination.write(fields, rows, QgsWkbTypes.Type.Point, crs)


def write_beside_records(
    destination: Destination,
    table: Table,
    points: Sequence[Cells],
    crs: str,
    layer: RecordLayer,
    record: Indexes,
) -> None:
    """Write a table, with the columns of the input row that `record` gives for each row."""
    if not destination.is_wanted:
        return
    wanted = np.isin(np.arange(len(layer.records)), record)
    rows = dict(zip(np.flatnonzero(wanted).tolist(), layer.own_rows(destination.progress, wanted)))
    fields = layer.own_fields()
    blank = [None] * len(fields)
    carried = (rows.get(row, blank) for row in record.tolist())
    destination.write_table(table, points, crs, (fields, carried))


def read_records(
    run: Run,
    name: str,
    rules: RecordRules,
    coordinates: Coordinates,
    extra_columns: Sequence[str] = (),
    borrowed: bool = False,
) -> RecordLayer:
    """With `borrowed`, `coordinates` were picked for another layer, and may not fit this one."""
    download = _download_behind(run, name)
    source = _open(run, name, download)
    rows = source if isinstance(source, Download) else LayerRows(source)
    watch = FileWatch(rows.name, str(source.file)) if isinstance(source, Download) else source.watch
    if borrowed:
        coordinates = coordinates.shared_with(rows)
    records = records_in(rows, rules, coordinates, extra_columns, run.progress)
    run.warn(reading_notes(records, rules))
    citation = download.citation if download else ""
    if citation and source is not download:
        records = with_source(records, citation)
    return RecordLayer(records, source, coordinates.are_in_columns(rows), watch, citation)


def _download_behind(run: Run, name: str) -> Optional[Download]:
    value = run.raw(name)
    path = value.file if isinstance(value, Features) else layer_reference(value, run.context)
    return Download.open(path) if path and isinstance(path, str) else None


def _open(run: Run, name: str, download: Optional[Download]) -> Union[Features, Download]:
    value = run.raw(name)
    source = value if isinstance(value, Features) else None
    if download is None:
        return open_source(run, name)
    run.staging.protect_file(download.file)
    # The user's own layer is used if it has a selection or filter, or has lost no rows.
    if source and (source.is_subset or not (download.member or line_that_loses_rows(source))):
        return open_source(run, name)
    if not source and not isinstance(value, str):  # It has a limit or a filter of its own.
        return open_source(run, name)
    return download
