"""The sheets of a workbook: where each has its header, and which of them make one table."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ...core.messages import InputError, listing, tr
from ...core.tables.headers import SPECIES_NAMES, TOP_ROWS, header_row, names_observations
from ...core.tables.table import bare_name

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_UNNAMED = re.compile(r"Field\d+")  # What GDAL calls a column whose name it did not find.
# Names of sheets and folders whose rows are not more of the same.
_SET_APART = re.compile(
    r"absen|ausen|abwes|not.?(found|seen|detected)|negativ|background|pseudo|random"
    r"|\b(train|test|valid|reject|exclu|remov|delet|doubt|raw\b|clean|old\b|backup|copy)",
    re.IGNORECASE,
)


class Sheet:
    def __init__(self, layer: Any) -> None:
        self._layer = layer
        self.name: str = layer.GetName()
        self.columns: list[str] = [field.name for field in layer.schema]
        top = list(islice(self._cells(), TOP_ROWS))
        self._place = header_row(top)
        self.header = [] if self._place is None else top[self._place]
        self.names = set(map(bare_name, self.header)) - {""}

    def rows(self) -> Iterator[list[str]]:
        """Yield the rows below the header."""
        return islice(self._cells(), (self._place or 0) + 1, None)

    def _cells(self) -> Iterator[list[str]]:
        yield ["" if _UNNAMED.fullmatch(name) else name for name in self.columns]
        self._layer.ResetReading()
        for row in iter(self._layer.GetNextFeature, None):
            cells = map(row.GetField, range(len(self.columns)))
            yield ["" if cell is None else str(cell) for cell in cells]


def sheets_to_read(file_name: str, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Return the first sheet of observations, and those that continue it."""
    tables = [sheet for sheet in sheets if sheet.header and any(map(any, sheet.rows()))]
    tables = [sheet for sheet in tables if names_observations(sheet.header)] or tables
    if not tables:
        return []
    first = tables[0].names
    alike = [sheet for sheet in tables if sheet.names <= first or first <= sheet.names]
    names = [sheet.name for sheet in alike]
    require_one_kind(file_name, names)
    # Without a column for it, a sheet's name may be all that tells two species apart.
    are_numbered = len({re.sub(r"\d+", "", name) for name in names}) == 1
    if not are_numbered and not all(sheet.names & SPECIES_NAMES for sheet in alike):
        raise _choice_error(file_name, names)
    return alike


def require_one_kind(file_name: str, names: Sequence[str]) -> None:
    """Refuse to join parts such as “Presences” and “Absences”."""
    if len(names) > 1 and any(_SET_APART.search(name.replace("_", " ")) for name in names):
        raise _choice_error(file_name, names)


def _choice_error(file_name: str, names: Sequence[str]) -> InputError:
    message = tr(
        "“{layer}” has the sheets, folders or layers {names}, which may not belong together. Add "
        "the right one to QGIS as a layer, end the path in |layername=name, or merge them."
    )
    return InputError(message.format(layer=file_name, names=listing(names)))
