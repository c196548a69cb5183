"""Finding columns by their name in any of its forms, and by what they hold."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ...core.arrays import Mask
from ...core.data.column_names import SHAPEFILE_BYTES
from ...core.tables.table import Table, bare_name, find_column
from . import exports

_SAMPLE_ROWS = 2_000
# Columns that describe something other than the species, whatever they hold.
_OTHER_SUBJECT = re.compile(
    r"local|locat|lugar|lieu|place|site|sitio|station|region|provin|county|municip|observer"
    r"|observador|observateur|collect|colect|record(er|edby)|author|habitat|vegeta|host|hosped"
    r"|ecos[iy]st|ambiente|biom[ae]|biotop|cover|cobertura|forest|tree|arbol|arvore|behav|comport"
    r"|diet|food|flower|fruit|fruto|nest|nido|egg|young|season|disease|infect|parasit|^(bd|flor)"
    r"|substrat|prey|associat|^(sexo?e?|age|edad|stage|ort|fundort)$"
)
_DATES = ("event_year", "year", "eventDate", "date", "observed_on", *exports.DATES)
DATE_COLUMNS = (*_DATES, "año", "année", "Jahr", "jaar", "anno", "fecha", "Datum")


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def plain_name(column: str) -> str:
    """Drop case, accents, marks, and the `_` behind which our outputs carry a column.

    >>> plain_name("_Présence"), plain_name("Coordinate uncertainty (m)")
    ('presence', 'coordinateuncertainty')
    """
    return bare_name(unaccented(column).lstrip("_"))


def named(columns: Iterable[str], *names: str) -> list[str]:
    """Return the columns with these names, in the order of the names. Carried ones come last."""
    columns = list(columns)
    found = []
    for name in names:
        alike = [column for column in columns if plain_name(column) == plain_name(name)]
        if exact := find_column(alike, name):
            found.append(exact)
        found += alike
    return sorted(dict.fromkeys(found), key=lambda column: column.startswith("_"))


def shortened(columns: Iterable[str], *names: str) -> list[str]:
    """Return the columns that may be these names, as a shapefile cuts and numbers them.

    Several names are cut to the same letters, so only its values tell which a column was.

    >>> shortened(["occurrence", "occurren_1", "_occurre_2", "occur"], "occurrenceStatus")
    ['occurrence', 'occurren_1', '_occurre_2']
    """
    columns = list(columns)
    found = (column for name in names for column in columns if _is_cut_from(column, name))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=65536)
def _is_cut_from(column: str, name: str) -> bool:
    stem = column.lstrip("_")
    # The cut came before or after the column was carried. A last space is lost in it.
    for room in range(SHAPEFILE_BYTES - (len(column) - len(stem)), SHAPEFILE_BYTES + 1):
        if len(name.encode()) <= room or room < SHAPEFILE_BYTES - 2:
            continue
        numbered = re.fullmatch(r"(.*)[_\d]\d", stem)
        kept, length = (numbered[1], room - 2) if numbered else (stem, room)
        for cut in (name[:length], name.encode()[:length].decode(errors="ignore")):
            is_as_long = len(kept) in (len(cut), len(cut.rstrip()))
            if is_as_long and plain_name(kept) == plain_name(cut):
                return True
    return False


def in_any_form(columns: Iterable[str], *names: str) -> list[str]:
    columns = list(columns)
    return list(dict.fromkeys(named(columns, *names) + shortened(columns, *names)))


def has_other_subject(column: str) -> bool:
    return bool(_OTHER_SUBJECT.search(plain_name(column)))


def sample_words(table: Table, column: str) -> list[str]:
    """Return the filled cells among some rows from all over the table."""
    cells = table.columns[column]
    sample = Table("", {column: cells[:: max(1, len(cells) // _SAMPLE_ROWS)]})
    return list(filter(None, sample.words(column)))


def distinct_words(table: Table, column: str) -> set[str]:
    cells = table.columns[column]
    distinct = list(set(cells.tolist() if isinstance(cells, np.ndarray) else cells))
    return set(Table("", {column: distinct}).words(column)) - {""}


def fits(word: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, unaccented(word), re.I | re.S))


def holds_only(table: Table, column: str, pattern: str) -> bool:
    if pattern == ".*":
        return True
    if not all(fits(word, pattern) for word in set(sample_words(table, column))):
        return False
    return all(fits(word, pattern) for word in distinct_words(table, column))


def matching(words: Sequence[str], pattern: str) -> Mask:
    matches = {word for word in set(words) if fits(word, pattern)}
    if not matches:
        return np.zeros(len(words), bool)
    return np.fromiter(map(matches.__contains__, words), bool, len(words))


def mark_columns(columns: Sequence[str]) -> list[str]:
    """Return the columns that `marked` may need."""
    found = []
    for mark in exports.MARKS:
        own = in_any_form(columns, mark.column)
        beside = in_any_form(columns, *mark.beside)
        if own and (beside or not mark.beside):
            found += own + beside
    return found


def marks_in(table: Table, meaning: exports.Meaning) -> list[tuple[str, str]]:
    """Return each column that can give rows a meaning, with the values that do."""
    return list(
        dict.fromkeys(
            (column, mark.values)
            for mark in exports.MARKS
            if mark.meaning is meaning
            for column in in_any_form(table.columns, mark.column)
            if holds_only(table, column, mark.only) and _has_company(table, mark)
        )
    )


def _has_company(table: Table, mark: exports.Mark) -> bool:
    return not mark.beside or any(
        holds_only(table, column, pattern)
        for name, pattern in mark.beside.items()
        for column in in_any_form(table.columns, name)
    )


def marked(table: Table, rows: int, meaning: exports.Meaning) -> Mask:
    found = np.zeros(rows, bool)
    for column, values in marks_in(table, meaning):
        if any(fits(word, values) for word in distinct_words(table, column)):
            found |= matching(table.words(column), values)
    return found


def date_columns(table: Table) -> list[str]:
    """Return the columns that date the records, the best first."""
    cut = shortened(table.columns, *DATE_COLUMNS)
    dated = [column for column in cut if holds_only(table, column, r".*(1[5-9]|20)\d\d.*")]
    return list(dict.fromkeys(named(table.columns, *DATE_COLUMNS) + dated))
