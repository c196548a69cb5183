"""Noticing that a text table has lost rows to a stray quotation mark. QGIS and GDAL do not say."""

from __future__ import annotations

import csv
from contextlib import suppress
from pathlib import Path
from typing import Callable, Optional

from ...core.messages import InputError, tr

QUOTED_SUFFIXES = (".csv", ".tsv")  # The files that GDAL reads with quoting on.


def stray_quote_line(file: Path, count_rows: Callable[[], int]) -> Optional[int]:
    """Return the line of an unpaired mark, if the reader counts fewer rows than the file has."""
    if not file.is_file():
        return None
    with file.open("rb") as raw:
        if not any(b'"' in line and line.count(b'"') % 2 for line in raw):
            return None
    with file.open(encoding="latin-1", newline="") as text:
        header, *lines = text
    if count_rows() >= sum(not line.isspace() for line in lines):
        return None
    # A quoted field may rightly span lines, so the file is parsed strictly.
    reader = csv.reader(lines, delimiter=max(",;\t", key=header.count), strict=True)
    start = 0
    with suppress(csv.Error):
        for _ in reader:
            if "".join(lines[start : reader.line_num]).count('"') % 2:
                break
            start = reader.line_num
    return start + 2 if start < len(lines) else None


def stray_quote_error(layer: str, line: int) -> InputError:
    message = tr(
        "“{layer}” has lost rows, because of a stray quotation mark in line {line:,} of its "
        "file. Remove that mark, or add the file as delimited text with the Quote and Escape "
        "boxes empty."
    )
    return InputError(message.format(layer=layer, line=line))
