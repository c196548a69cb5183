"""Files, dicts and data frames as sources of rows. pandas is never imported."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np

from ..core.messages import SILENT, InputError, Progress, listing, tr
from ..core.tables.batches import cell_text
from ..core.tables.table import Cells, Table
from ..geodata.vectors.vector_files import VectorFile
from ..workflows.records.reading import RowSource, open_file, read_with_places
from .arguments import as_crs, as_path, is_path, warn, wrong


def open_table(name: str, value: Any, polygons: bool = False) -> RowSource:
    """Open the argument `name`, which is a path, or columns in memory."""
    if not is_path(value):
        return MemoryTable(name, value)
    source = open_file(as_path(name, value), polygons)
    if isinstance(source, VectorFile):
        warn(source.notes)
    return source


def read_columns(source: RowSource, columns: Sequence[str], numeric: Collection[str]) -> Table:
    return read_with_places(source, columns, SILENT, numeric)


def has_categories(column: Any) -> bool:
    """Tell whether a column has the categorical type of pandas."""
    return str(getattr(column, "dtype", "")) == "category"


class MemoryTable:
    """A dict of columns, a data frame or a structured array, as a `RowSource`."""

    def __init__(self, name: str, data: Any) -> None:
        keys = getattr(getattr(data, "dtype", None), "names", None)
        keys = data if isinstance(data, Mapping) else getattr(data, "columns", keys)
        if keys is None or not hasattr(data, "__getitem__"):
            raise wrong(name, data, tr("a dict of named columns, a data frame or a path"))
        self.name = name
        self.values = {str(key): data[key] for key in keys}
        counts = Counter(map(str, keys))
        self._repeated = {column for column, count in counts.items() if count > 1}
        # The active geometry of a GeoDataFrame.
        self._geometry = getattr(data, "geometry", None)
        self.has_geometry = hasattr(self._geometry, "to_wkb")
        self.crs = ""
        if self._geometry is not None and self.has_geometry:
            self.crs = as_crs(self._geometry.crs)
            del self.values[str(self._geometry.name)]
        self.columns: Sequence[str] = list(self.values)

    def head(self, count: int) -> Table:
        """A column that cannot be read is blank here. It is an error only if it is needed."""
        cells: dict[str, Any] = dict.fromkeys(self.columns)
        for column in set(self.columns) - self._repeated:
            with suppress(InputError):
                cells[column] = cells_of(column, _first(self.values[column], count))
        lengths = [len(c) for c in cells.values() if isinstance(c, (list, np.ndarray))]
        rows = min(lengths, default=1)
        return Table(self.name, _of_one_length({c: _first(v, rows) for c, v in cells.items()}))

    def read(
        self, columns: Sequence[str], progress: Progress, numeric: Collection[str], geometry: bool
    ) -> tuple[Table, list[bytes]]:
        if repeated := self._repeated.intersection(columns):
            message = tr("“{table}” has several columns named {names}. Keep one of each.")
            raise InputError(message.format(table=self.name, names=listing(sorted(repeated))))
        cells = {column: cells_of(column, self.values[column]) for column in columns}
        table = Table(self.name, _of_one_length(cells))
        if self._geometry is None or not geometry:
            return table, []
        return table, [wkb or b"" for wkb in self._geometry.to_wkb()]


def _first(column: Any, count: int) -> Any:
    if isinstance(column, (list, tuple)) or getattr(column, "shape", None):
        return getattr(column, "iloc", column)[:count]
    return column if np.ndim(column) == 0 else np.asarray(column)[:count]


def cells_of(name: str, column: Any) -> Any:
    """Return a column as a numeric array or a list of plain cells. One value stays as it is."""
    is_list = isinstance(column, (list, tuple))  # numpy would make text of the numbers among words.
    array = np.array(column, object) if is_list else np.asarray(column)
    if array.ndim > 1:
        raise wrong(name, array.shape, tr("one column of values"))
    if array.ndim == 0:
        return _plain_cell(name, array.item())
    if np.ma.isMaskedArray(column):
        array = np.where(np.ma.getmaskarray(column), np.array(None), array)
    if array.dtype.kind in "iuf":
        return array
    if array.dtype.kind in "mM":
        return [None if text == "NaT" else text for text in array.astype(str).tolist()]
    return [_plain_cell(name, cell) for cell in array.tolist()]


def _plain_cell(name: str, cell: Any) -> Any:
    cell = cell.item() if isinstance(cell, np.generic) else cell
    if cell is None or type(cell).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        return None
    if isinstance(cell, bool):
        return int(cell)
    if isinstance(cell, (str, Real)):
        return cell
    if hasattr(cell, "__iter__") and not isinstance(cell, bytes):
        raise wrong(name, cell, tr("one column of values"))
    return cell_text(cell)


def _of_one_length(columns: Mapping[str, Any]) -> dict[str, Cells]:
    """Repeat each single value down the rows, and refuse columns of different lengths."""
    lengths = {name: len(c) for name, c in columns.items() if isinstance(c, (list, np.ndarray))}
    require_one_length(lengths)
    rows = next(iter(lengths.values()), 1)
    return {name: cells if name in lengths else [cells] * rows for name, cells in columns.items()}


def require_one_length(lengths: Mapping[str, int]) -> None:
    examples = {length: name for name, length in reversed(list(lengths.items()))}
    if len(examples) > 1:
        found = ", ".join(f"“{name}” {length:,}" for length, name in sorted(examples.items()))
        message = tr("The columns must have the same length, but their lengths differ: {lengths}.")
        raise InputError(message.format(lengths=found))
