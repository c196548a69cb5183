"""Noticing that a text layer has lost rows to a stray quotation mark. QGIS does not say."""

from __future__ import annotations

import csv
import re
from contextlib import suppress
from pathlib import Path
from typing import Optional

from qgis.core import QgsVectorLayer

from ...core.messages import InputError, tr
from .snapshots import Features


def swallowing_line(source: Features) -> Optional[int]:
    """Return the line of an unpaired mark, if the layer has fewer rows than its file."""
    file = Path(source.file)
    if source.provider == "delimitedtext":
        is_quoted = not re.search(r"[?&]quote=?(&|$)", source.address)
    else:
        is_quoted = file.suffix.lower() in (".csv", ".tsv")
    if not (is_quoted and file.is_file()):
        return None
    with file.open("rb") as lines:
        if not any(b'"' in line and line.count(b'"') % 2 for line in lines):
            return None
    whole = QgsVectorLayer(source.address, source.name, source.provider)
    whole.setSubsetString("")
    with file.open(encoding="latin-1", newline="") as text:
        lines_of_data = sum(not line.isspace() for line in text) - 1
    return _unpaired_mark(file) if whole.featureCount() < lines_of_data else None


def stray_quote_error(source: Features, line: int) -> InputError:
    return InputError(
        tr(
            "“{layer}” has lost rows, because of a stray quotation mark in line {line:,} of its "
            "file. Remove that mark, or add the file as delimited text with the Quote and Escape "
            "boxes empty."
        ).format(layer=source.name, line=line)
    )


def _unpaired_mark(file: Path) -> Optional[int]:
    """A quoted field may rightly span lines, so the file is parsed strictly."""
    with file.open(encoding="latin-1", newline="") as text:
        header, *lines = text
    reader, start = csv.reader(lines, delimiter=max(",;\t", key=header.count), strict=True), 0
    with suppress(csv.Error):
        for _ in reader:
            if "".join(lines[start : reader.line_num]).count('"') % 2:
                break
            start = reader.line_num
    return start + 2 if start < len(lines) else None
