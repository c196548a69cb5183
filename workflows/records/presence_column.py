"""Columns that say whether the species was found."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Mask
from ...core.messages import InputError, tr
from ...core.tables.table import Table, bare_name

_ABSENT_WORDS = r"absen(t|ce)|(not|un|non)[ _-]?(detect(ed|ion)|found|observed|present|seen)"
_ABSENT_CODES = r"a|(0|-1)([.,]0*)?"
_NO = r"no?|f(alse)?|excluded"
_ABSENT = f"{_ABSENT_WORDS}|{_ABSENT_CODES}|{_NO}"
_PRESENT = (
    r"presen(t|ce)|detect(ed|ion)|found|observed|seen|p|y(es)?|t(rue)?|\d+([.,]\d*)?"
    r"|common|rare|irregular|doubtful"
)
# A column of these names can mean nothing else, so each of its values must be understood.
_CERTAIN = r"occurrencestatus|presence|pres(ence|ent)?abs(ence|ent)?"
# These may be something else, so only some values count: “PA” is also a protected area.
_LIKELY = {
    r"pres|present|pb|occurrence|occ|detected|detection|found|observed": _ABSENT,
    r"pa": f"{_ABSENT_WORDS}|{_ABSENT_CODES}",
    r"status": _ABSENT_WORDS,
}
_COUNT = "individualcount|organismquantity|count|abundance"


def status_columns(columns: Sequence[str]) -> list[str]:
    names = "|".join([_CERTAIN, *_LIKELY, _COUNT])
    return [column for column in columns if re.fullmatch(names, bare_name(column))]


def read_status(table: Table, rows: int, chosen: str = "") -> tuple[Mask, Mask, Mask]:
    """Mark the rows that say the species was not found, those that say it was, and blanks."""
    absent, present, blank, none_counted = np.zeros((4, rows), bool)
    for column in [chosen] if chosen else status_columns(list(table.columns)):
        name = bare_name(column)
        cells = table.words(column)
        if re.fullmatch(_COUNT, name) and not chosen:
            none_counted |= matching(cells, r"0([.,]0*)?")
            continue
        likely = [words for key, words in _LIKELY.items() if re.fullmatch(key, name)]
        is_certain = bool(chosen) or not likely
        missing = matching(cells, _ABSENT if is_certain else likely[0])
        found = matching(cells, _PRESENT) & ~missing
        if is_certain:
            _refuse_unknown(table, column, missing | found | matching(cells, ""))
        absent |= missing
        if is_certain or missing.any():
            present |= found
            # Darwin Core leaves the status of a sighting blank, but a survey does not.
            if "status" not in name and (missing | found).any():
                blank |= matching(cells, "")
    # A count of 0 is an absence only where no other column says “present”.
    absent |= none_counted & ~present
    return absent, present & ~absent, blank & ~present & ~absent


def matching(words: Sequence[str], pattern: str) -> Mask:
    matches = {word for word in set(words) if re.fullmatch(pattern, word, re.I)}
    return np.array([word in matches for word in words], bool)


def _refuse_unknown(table: Table, column: str, understood: Mask) -> None:
    if not understood.all():
        row = int(understood.argmin())
        raise InputError(
            tr(
                "Column “{column}” of “{layer}” should say whether the species was found, but row "
                "{row:,} has “{text}”. Write present or absent, or 1 or 0. If the column means "
                "something else, rename it."
            ).format(column=column, layer=table.name, row=row + 1, text=table.words(column)[row])
        )
