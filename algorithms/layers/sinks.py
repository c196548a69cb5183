"""Writing vector outputs. Files are staged, so a failed run leaves none half-written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import chain, compress, islice, repeat
from pathlib import Path
from typing import Any, Optional

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType, QVariant

from ...core.arrays import Mask
from ...core.data.column_names import inert, short_column
from ...core.messages import InputError, tr
from ...core.tables.batches import BATCH_ROWS
from ...core.tables.table import Cells, Table
from ...geodata.errors import unwritable, writing
from ..run import Run
from .snapshots import Features
from .stored import as_table_address
from .tables import batches

_TYPES: Any = QMetaType.Type if Qgis.QGIS_VERSION_INT >= 33800 else QVariant
_TEXT = _TYPES.String if _TYPES is QVariant else _TYPES.QString

Row = tuple[list[Any], Optional[QgsGeometry]]


def new_field(name: str, cells: Cells) -> QgsField:
    kind = cells.dtype.kind if isinstance(cells, np.ndarray) else "O"
    return QgsField(name, {"f": _TYPES.Double, "i": _TYPES.Int}.get(kind, _TEXT))


def python_cells(cells: Cells) -> Sequence[Any]:
    """Return plain Python values, with None for NaN. QGIS refuses numpy's numbers."""
    if not isinstance(cells, np.ndarray):
        return cells
    if cells.dtype.kind == "f" and np.isnan(cells).any():
        cells = np.where(np.isnan(cells), np.array(None), cells)
    return list(cells.tolist())


class Destination:
    """A vector output. Make it before the work, so that a bad path fails at once."""

    def __init__(self, run: Run, name: str, required: bool = False) -> None:
        self._run = run
        self._name = name
        self.progress = run.progress
        value = run.raw(name)
        self._value = "TEMPORARY_OUTPUT" if value is None and required else value
        self.staged: Optional[Path] = None
        is_definition = isinstance(value, QgsProcessingOutputLayerDefinition)
        text = run.evaluated(value.sink) if is_definition else self._value
        appends = is_definition and value.useRemapping()
        self.is_wanted = text is not None
        if self.is_wanted and not appends and (address := as_table_address(str(text))):
            text = address
            self._value = _renamed(value, address)
        in_file = self.is_wanted and not appends and text != "TEMPORARY_OUTPUT"
        if in_file and not re.match(r"\w{2,}:", str(text)):  # That names a data provider.
            if not Path(text).suffix:
                self._value = _renamed(value, f"{text}.gpkg")
            path = run.algorithm.parameterAsOutputLayer({name: self._value}, name, run.context)
            self.staged = run.staging.path(path)
            run.outputs[name] = path
        provider, _, address = str(text).partition(":")
        self._in_memory = text == "TEMPORARY_OUTPUT" or provider == "memory"
        self._in_database = bool(address) and not (self.staged or self._in_memory)
        self._suffix = self.staged.suffix.lower() if self.staged else ""

    @property
    def drops_geometry(self) -> bool:
        return self._suffix in (".csv", ".tsv", ".xlsx", ".ods", ".dbf")

    def require_geometry(self) -> None:
        if self.drops_geometry:
            message = tr(
                "A {suffix} file cannot hold lines or polygons. End the output's name in .gpkg."
            )
            raise InputError(message.format(suffix=self._suffix))

    def write_table(
        self,
        table: Table,
        points: Optional[Sequence[Cells]] = None,
        crs: str = "",
        carried: Optional[tuple[Sequence[QgsField], Iterable[list[Any]]]] = None,
    ) -> None:
        """Write a table, with points if given, and after it the `carried` columns of the input."""
        if not self.is_wanted:
            return
        rename = short_column if self._suffix == ".shp" else str
        fields = [new_field(rename(name), cells) for name, cells in table.columns.items()]
        more_fields, more_rows = carried or ([], repeat([]))
        cells = zip(*map(python_cells, table.columns.values()))
        values = ([*own, *more] for own, more in zip(cells, more_rows))
        kind = QgsWkbTypes.Type.NoGeometry if points is None else QgsWkbTypes.Type.Point
        geometries = repeat(None) if points is None else point_geometries(*points)
        rows = zip(values, geometries)
        self.write([*fields, *more_fields], rows, kind, QgsCoordinateReferenceSystem(crs))

    def copy_features(
        self, source: Features, kept: Optional[Mask] = None, added: Mapping[str, Cells] = {}
    ) -> None:
        """Copy a layer's rows, or the `kept` ones. An added column replaces one of its name."""
        replaced = {name.casefold() for name in added}
        indexes = [i for i, f in enumerate(source.fields) if f.name().casefold() not in replaced]
        fields = [source.fields[index] for index in indexes]
        fields += [new_field(name, cells) for name, cells in added.items()]
        columns = [python_cells(cells) for cells in added.values()]
        kind = self._geometry_type(source, kept)
        is_multi = QgsWkbTypes.isMultiType(kind)

        def rows() -> Iterator[Row]:
            features = chain.from_iterable(batches(source, self.progress))
            for row, feature in enumerate(features):
                if kept is None or kept[row]:
                    own = feature.attributes()
                    if len(indexes) < len(own):
                        own = [own[index] for index in indexes]
                    geometry = feature.geometry()
                    if is_multi:
                        geometry.convertToMultiType()
                    yield own + [column[row] for column in columns], geometry

        self.write(fields, rows(), kind, source.crs)

    def _geometry_type(self, source: Features, kept: Optional[Mask]) -> Any:
        """Return a type that holds the geometries. QGIS gives a mixed layer that of its first."""
        declared = source.geometry_type
        if self.drops_geometry or declared == QgsWkbTypes.Type.NoGeometry:
            return declared
        features = chain.from_iterable(batches(source, self.progress, []))
        chosen = features if kept is None else compress(features, kept.tolist())
        kinds = {feature.geometry().wkbType() for feature in chosen if feature.hasGeometry()}
        if len(kinds) < 2:
            return kinds.pop() if kinds else declared
        if len(set(map(QgsWkbTypes.geometryType, kinds))) == 1:
            if any(map(QgsWkbTypes.isMultiType, kinds)):
                kinds = set(map(QgsWkbTypes.multiType, kinds))
            return max(kinds)  # Types with curves or Z come later.
        if self._suffix == ".shp":
            message = tr(
                "“{layer}” mixes points, lines or polygons, and a shapefile holds one kind. End "
                "the output's name in .gpkg."
            )
            raise InputError(message.format(layer=source.name))
        if self._in_memory:  # A memory layer holds one kind too.
            path = QgsProcessingUtils.generateTempFilename(f"{self._name}.gpkg")
            self._value = _renamed(self._value, path)
            self._suffix = ".gpkg"
        return QgsWkbTypes.Type.Unknown

    def write(
        self,
        fields: Sequence[QgsField],
        rows: Iterable[Row],
        kind: Any,
        crs: QgsCoordinateReferenceSystem,
    ) -> None:
        schema = QgsFields()
        taken = set()
        for field in map(QgsField, fields):
            while field.name().casefold() in taken:  # Most formats ignore letter case.
                field.setName(field.name() + "_")
            taken.add(field.name().casefold())
            schema.append(field)
        if self._in_database:  # It cannot be staged, so nothing may fail once it is opened.
            rows = list(rows)
            self.progress.check()
        texts = [i for i, field in enumerate(fields) if field.type() == _TEXT]
        features = _features(rows, texts if self._suffix in (".csv", ".tsv") else [])
        sink, identifier = self._open(schema, kind, crs)
        try:
            while batch := list(islice(features, BATCH_ROWS)):
                if not self._in_database:
                    self.progress.check()
                if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
                    raise self._failure(sink.lastError())
            # Most of a file is written as it closes, and QGIS says nothing if that fails.
            with writing(self.staged) if self.staged else nullcontext():
                sink = None
        finally:
            del sink  # Closes the file, even while a traceback holds this frame.
        self._run.outputs.setdefault(self._name, identifier)

    def _failure(self, cause: str) -> InputError:
        return unwritable(self._run.outputs.get(self._name, self._name), cause)

    def _open(
        self, schema: QgsFields, kind: Any, crs: QgsCoordinateReferenceSystem
    ) -> tuple[Any, str]:
        options = []
        if self._suffix == ".gpkg" and schema.lookupField("fid") >= 0:
            # The rows' own “fid” need be neither unique nor in order.
            names = (f"fid_{number}" for number in range(1, len(schema) + 2))
            options = ["FID=" + next(name for name in names if schema.lookupField(name) < 0)]
        parameters = {self._name: str(self.staged) if self.staged else self._value}
        try:
            return self._run.algorithm.parameterAsSink(
                parameters, self._name, self._run.context, schema, kind, crs, layerOptions=options
            )
        except QgsProcessingException as error:
            raise self._failure(str(error)) from error


def _renamed(value: Any, path: str) -> Any:
    if not isinstance(value, QgsProcessingOutputLayerDefinition):
        return path
    renamed = QgsProcessingOutputLayerDefinition(path, value.destinationProject)
    renamed.destinationName = value.destinationName
    return renamed


def point_geometries(x: Cells, y: Cells) -> Iterator[Optional[QgsGeometry]]:
    for east, north in zip(python_cells(x), python_cells(y)):
        yield None if east is None or north is None else QgsGeometry(QgsPoint(east, north))


def _features(rows: Iterable[Row], spreadsheet_texts: Sequence[int]) -> Iterator[QgsFeature]:
    for values, geometry in rows:
        for index in spreadsheet_texts:
            if isinstance(values[index], str):
                values[index] = inert(values[index])
        feature = QgsFeature()
        feature.setAttributes(values)
        if geometry is not None:
            feature.setGeometry(geometry)
        yield feature
