"""The rows of a text table that GDAL would misread: a .txt, or one with lines above its header."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, Optional

from ...core.messages import InputError, tr
from ...core.tables.headers import TOP_ROWS, header_row, usual_names

TEXT_SUFFIXES = (".csv", ".tsv", ".psv", ".txt")
KEEP_BYTES = "surrogateescape"  # Text in another encoding reaches the copy as it is.
_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)


class TextTable(NamedTuple):
    file: Path
    delimiter: str
    lines_above: int
    header: list[str]

    def rows(self) -> Iterator[list[str]]:
        """Yield the rows below the header."""
        quoting = csv.QUOTE_MINIMAL
        if line := self._stray_quote_line():
            if self.delimiter != "\t":
                message = tr(
                    "“{layer}” has a stray quotation mark in line {line:,} of its file. Remove it."
                )
                raise InputError(message.format(layer=self.file.stem, line=line))
            quoting = csv.QUOTE_NONE  # As in the exports of eBird, GBIF and databases.
        with _text(self.file) as text:
            lines = islice(text, self.lines_above, None)
            yield from islice(_reader(lines, self.delimiter, quoting), 1, None)

    def _stray_quote_line(self) -> Optional[int]:
        """Return the line of a mark that is never closed, or that takes in whole rows."""
        with _text(self.file) as text:
            reader = _reader(islice(text, self.lines_above, None), self.delimiter, strict=True)
            done = 0
            try:
                for row in reader:
                    spans_lines = reader.line_num > done + 1
                    if spans_lines and "".join(row).count(self.delimiter) >= len(self.header) - 1:
                        return self.lines_above + done + 1
                    done = reader.line_num
            except csv.Error:
                return self.lines_above + done + 1
        return None


def text_table(file: Path) -> Optional[TextTable]:
    """Return how a file is laid out, or None if it shows no header."""
    with _text(file) as text:
        lines = list(islice(text, TOP_ROWS))
    if lines and "\0" in lines[0]:
        message = tr(
            "“{layer}” cannot be read as text. The likely cause is its encoding, such as UTF-16 "
            "(“Unicode text”). Save it as “CSV UTF-8”."
        )
        raise InputError(message.format(layer=file.stem))
    if lines and (stated := _SEP_LINE.fullmatch(lines[0])):
        lines[0] = "\n"
        return _best(file, lines, stated[1])
    is_free = file.suffix.lower() == ".txt"
    return _best(file, lines, _DELIMITERS) or (_best(file, lines, " ") if is_free else None)


def _best(file: Path, lines: list[str], delimiters: str) -> Optional[TextTable]:
    scored = []
    for delimiter in delimiters:
        reader = _reader((line.replace("\0", "") for line in lines), delimiter)
        rows = []
        starts = [0]
        try:
            for row in reader:
                rows.append(row)
                starts.append(reader.line_num)
        except csv.Error:  # A cell is too long. The rows above it must do.
            pass
        if (place := header_row(rows)) is not None:
            header = rows[place]
            alike = sum(len(row) == len(header) for row in rows[place:])
            score = usual_names(header), alike, len(header)
            scored.append((score, TextTable(file, delimiter, starts[place], header)))
    return max(scored, key=lambda pair: pair[0])[1] if scored else None


def _reader(
    lines: Iterable[str], delimiter: str, quoting: Any = csv.QUOTE_MINIMAL, strict: bool = False
) -> Any:
    return csv.reader(
        lines, delimiter=delimiter, quoting=quoting, strict=strict, skipinitialspace=True
    )


def _text(file: Path) -> IO[str]:
    return file.open(encoding="utf-8-sig", errors=KEEP_BYTES, newline="")
