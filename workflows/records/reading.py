"""From any source of rows to records: which columns are read, and where each row is."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ...core.messages import SILENT, Progress
from ...core.tables.axes import position_columns, read_position_columns
from ...core.tables.table import Table, find_column
from ...geodata.vectors.vector_files import VectorFile, single_point
from .citation import SOURCE_COLUMN, citation_columns, with_source
from .columns import named
from .coordinates import companion_columns, named_in_degrees, read_coordinates
from .countries import COUNTRY_COLUMNS
from .filters import RecordRules
from .gbif import Download
from .quotes import QUOTED_SUFFIXES, stray_quote_error, stray_quote_line
from .records import Records, coordinate_columns

HEAD_ROWS = 1000  # Enough to tell what a column holds.


class RowSource(Protocol):
    """A QGIS layer, a file that GDAL opens, a GBIF download, or a data frame."""

    name: str
    columns: Sequence[str]
    has_geometry: bool
    crs: str  # Of the geometry, or empty.

    def head(self, count: int) -> Table:
        """Return the first rows of all columns."""

    def read(
        self, columns: Sequence[str], progress: Progress, numeric: Collection[str], geometry: bool
    ) -> tuple[Table, list[bytes]]:
        """Return some columns and, if asked for, each row's WKB (empty where it has none).

        The `numeric` columns may come as floats, which take less memory than text.
        """


class Coordinates(NamedTuple):
    """Where a table has its coordinates. What is empty takes its default."""

    x_field: str = ""
    y_field: str = ""
    crs: str = ""

    def are_in_columns(self, source: RowSource) -> bool:
        return bool(self.x_field or self.y_field) or not source.has_geometry

    def columns_in(self, source: RowSource) -> tuple[str, str]:
        return coordinate_columns(source.name, source.columns, self.x_field, self.y_field)

    def shared_with(self, other: RowSource) -> Coordinates:
        """Return the settings for a second layer. They apply only if it has the same fields."""
        fields = filter(None, (self.x_field, self.y_field))
        if other.has_geometry or not all(find_column(other.columns, name) for name in fields):
            return Coordinates()
        return self._replace(crs="") if named_in_degrees(*self.columns_in(other)) else self


def open_file(address: str, polygons: bool = False) -> RowSource:
    """Open a download, table or vector file without QGIS."""
    if download := Download.open(address):
        return download
    source = VectorFile(address, polygons)
    is_quoted = source.file.suffix.lower() in QUOTED_SUFFIXES
    if is_quoted and (line := stray_quote_line(source.file, source.count_rows)):
        raise stray_quote_error(source.name, line)
    return source


def read_with_places(
    source: RowSource, columns: Sequence[str], progress: Progress, numeric: Collection[str]
) -> Table:
    """Read columns of samples or a survey. Any zones and hemispheres go into the coordinates."""
    table = source.read(columns, progress, numeric, geometry=False)[0]
    pair = next(position_columns(table), None)
    # A layer with geometry may have been given new coordinates, beside its old zones.
    if pair is None or source.has_geometry:
        return table
    if not (companions := companion_columns(source.head(HEAD_ROWS))):
        return table
    more = source.read(list(dict.fromkeys(companions)), progress, (), geometry=False)[0]
    whole = Table(table.name, {**table.columns, **more.columns})
    if any(axis.is_word.any() for axis in read_position_columns(whole, *pair)):
        return table  # Such tables need no coordinates, so a word among them is no error.
    x, y, _ = read_coordinates(whole, *pair, crs="")
    return Table(table.name, {**table.columns, **dict(zip(pair, (x, y)))})


def records_in(
    source: RowSource,
    rules: RecordRules,
    coordinates: Coordinates,
    extra_columns: Sequence[str] = (),
    progress: Progress = SILENT,
) -> Records:
    """Read every row's place, and the columns that the rules look at."""
    head = source.head(HEAD_ROWS)
    columns = rules.columns_among(head, [*extra_columns, *COUNTRY_COLUMNS])
    cited = citation_columns(source.columns)
    records = _read(source, head, list(dict.fromkeys(columns + cited)), coordinates, progress)
    citation = source.citation if isinstance(source, Download) else ""
    if citation or (cited and not named(cited, SOURCE_COLUMN)):
        return with_source(records, citation)
    return records


def _read(
    source: RowSource, head: Table, columns: list[str], coordinates: Coordinates, progress: Progress
) -> Records:
    if coordinates.are_in_columns(source):
        fields = coordinates.columns_in(source)
        columns = list(dict.fromkeys([*fields, *companion_columns(head), *columns]))
        table, _ = source.read(columns, progress, numeric=fields, geometry=False)
        return Records.from_table(table, *fields, coordinates.crs)
    table, geometries = source.read(columns, progress, numeric=(), geometry=True)
    points = list(map(single_point, geometries))
    shapes = {row: geometries[row] for row, point in enumerate(points) if point is None}
    x, y = np.array([point or (np.nan, np.nan) for point in points], np.float64).reshape(-1, 2).T
    return Records(table, x, y, source.crs or coordinates.crs, shapes)
