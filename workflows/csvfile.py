"""Writing a table as a CSV file, for jobs that run without QGIS."""

from __future__ import annotations

import csv
import math
from pathlib import Path
from typing import Any

import numpy as np

from ..core.names import inert
from ..core.table import Table


def write_csv(table: Table, path: Path) -> None:
    """The byte-order mark lets a spreadsheet see that the text is UTF-8."""
    columns = (c.tolist() if isinstance(c, np.ndarray) else c for c in table.columns.values())
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(map(_cell, row) for row in [table.columns, *zip(*columns)])


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.12g}"
    return inert(value) if isinstance(value, str) else value
