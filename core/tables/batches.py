"""Gathering a large table from batches of rows."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, Callable

import numpy as np

from .table import Cells, Table

BATCH_ROWS = 4096
_PLAIN = frozenset({str, float, int, bool, type(None)})


def cell_text(value: Any) -> str:
    return value.decode("utf-8", "replace") if isinstance(value, (bytes, bytearray)) else str(value)


def table_from_batches(
    name: str,
    columns: Sequence[str],
    batches: Iterable[Sequence[Any]],
    numeric: Collection[str],
    convert: Callable[[Any], Any] = cell_text,
) -> Table:
    """Each batch has the cells of each column. `convert` gets those of no plain Python type.

    The `numeric` columns are kept as floats wherever a batch allows, which spares most of the
    memory that text would take.
    """

    def packed(column: str, cells: Sequence[Any]) -> Cells:
        if column in numeric:
            with suppress(ValueError, TypeError):
                return np.fromiter(map(float, cells), np.float64, len(cells))
        if _PLAIN.issuperset(map(type, cells)):
            return list(cells)
        return [cell if type(cell) in _PLAIN else convert(cell) for cell in cells]

    parts = [list(map(packed, columns, batch)) for batch in batches]
    joined = {column: _joined([part[i] for part in parts]) for i, column in enumerate(columns)}
    return Table(name, joined)


def _joined(parts: Sequence[Cells]) -> Cells:
    if parts and all(isinstance(part, np.ndarray) for part in parts):
        return np.concatenate(parts)
    return list(chain.from_iterable(p.tolist() if isinstance(p, np.ndarray) else p for p in parts))
