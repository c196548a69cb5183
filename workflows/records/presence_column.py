"""Columns that say whether the species was found."""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

from ...core.arrays import Mask
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table
from . import exports
from .columns import (
    distinct_words,
    fits,
    has_other_subject,
    holds_only,
    in_any_form,
    mark_columns,
    marked,
    marks_in,
    matching,
    named,
    plain_name,
    sample_words,
    shortened,
)
from .scientific_names import is_typical, parse

_FOUND = (
    r"presen(t|ce|te|cia|ca|za)|detect(ed|ion|ad[oa]|ee?)|found|observ(ed|ad[oa]|ee?)|seen|recorded"
    r"|encontrad[oa]|registrad[oa]|vist[oa]|trouvee?|(rilev|trov)at[oa]|vorhanden|anwesend"
    r"|nachgewiesen|gefunden|aanwezig|waargenomen|gevonden|narvarande|patraffad|(ater)?funnen"
    r"|funnet|til ?stede|obecn[ya]|occupied|positi(ve?|v[oa]|f)"
)
_ABSENT_WORDS = (
    r"a[bu]sen(t|ce|te|cia)|assen(te|za)|abwesend|fehlend|afwezig|franvarande|fravaerende"
    r"|negati(ve?|v[oa]|f)"
    rf"|(not?|un|non|nao|pas|nicht|niet|ej|inte|ikke|nie)[ _-]?({_FOUND})"
)
_WORDS = f"{_FOUND}|{_ABSENT_WORDS}"
_ABSENT_CODES = r"a|(0|-1)([.,]0*)?"
_ABSENT = f"{_ABSENT_WORDS}|{_ABSENT_CODES}|{exports.NO}|excluded"
_PRESENT = (
    rf"{_FOUND}|{exports.YES}|p|x|\d+([.,]\d*)?|common|rare|irregular|doubtful"
    r"|(probably |possibly )?ext(ant|inct).*|presence uncertain"  # `exports` judges these.
)
_ANY_STATUS = f"{_PRESENT}|{_ABSENT}"
_TWO_VALUED = f"{_WORDS}|{exports.YES}|{exports.NO}|p|a"
# A column of these names can mean nothing else, so each of its values must be understood.
_CERTAIN = "|".join(
    [
        r"presen(ce|cia|ca|za)|pres(en(ce|t|cia|te|ca|za))?a[bus]s(en(ce|t|cia|te|za))?",
        *map(plain_name, exports.STATUS),
    ]
)
# These may be something else, so only some values count: “PA” is also a protected area.
_LIKELY = {
    r"pres|present|pb|occurrence|occ|detected|detection|found|observed": _ABSENT,
    r"pa": f"{_ABSENT_WORDS}|{_ABSENT_CODES}",
    r"status": _ABSENT_WORDS,
}
# These count only where all values are yes or no, in some form.
_HINT = (
    rf"(is|was|species|sp|taxon)?({_FOUND}|occ(urs|upancy|urrence)|oc(o|u)rrencia|deteccion"
    r"|nachweis|vorkommen|prae?senz|aanwezigheid|forekomst|sighted)(yn|01|flag|code|status)?"
)
# These say how it was found, so a “no” in one of them is no absence.
_METHODS = r"recorded|heard|oid[oa]|escuchad[oa]|entendue?|gehort"
_COUNTS = (
    *exports.COUNTS,
    *("count", "abundance", "individuals", "n_individuals", "numberOfIndividuals"),
    *("abundancia", "individuos", "abondance", "Anzahl", "aantal"),
)
_LEAST_UNDERSTOOD_SHARE = 0.6


def status_candidates(head: Table) -> list[str]:
    """Return the columns that may say whether it was found. The first rows may all say yes."""
    columns = list(head.columns)
    found = [column for column in columns if _has_status_name(column)]
    found += in_any_form(columns, *exports.STATUS, *_COUNTS)
    found += [column for column in columns if is_typical(_as_name(column))]
    if not _has_certain_name(columns):
        # An export has many empty columns and flags, and its own names for those that matter.
        is_export = bool(mark_columns(columns))
        telling = _WORDS if is_export else _TWO_VALUED
        for column in columns:
            words = sample_words(head, column)
            if _are_mostly(words, telling) or not (words or is_export):
                found.append(column)
    return found


def read_status(table: Table, rows: int, chosen: str = "") -> tuple[Mask, Mask, Mask]:
    """Mark the rows that say the species was not found, those that say it was, and blanks."""
    absent, present, blank, none_counted = np.zeros((4, rows), bool)
    if chosen and (inverse := dict(marks_in(table, exports.Meaning.ABSENT)).get(chosen)):
        absent = matching(table.words(chosen), inverse)
        return absent, ~absent, blank
    by_words = [] if chosen else worded_columns(table)
    if len(by_words) > 1:
        raise _unclear_error(table, by_words)
    for column in [chosen] if chosen else _named_status(table) + by_words:
        name = plain_name(column)
        cells = table.words(column)
        likely = [words for key, words in _LIKELY.items() if re.fullmatch(key, name)]
        is_certain = bool(chosen) or not likely
        missing = matching(cells, _ABSENT if is_certain else likely[0])
        found = matching(cells, _PRESENT) & ~missing
        empty = matching(cells, "")
        if is_certain:
            _refuse_unknown(table, column, missing | found | empty)
        absent |= missing
        if is_certain or missing.any():
            present |= found
            # Darwin Core leaves the status of a sighting blank, but a survey does not.
            is_darwin_core = "status" in name or _is_cut_status(table, column)
            is_remark = column in by_words and (empty.mean() > 0.5 or not found.any())
            if not (is_darwin_core or is_remark) and (missing | found).any():
                blank |= empty
    if not chosen:
        absent |= marked(table, rows, exports.Meaning.ABSENT)
        for column in _count_columns(table):
            none_counted |= matching(table.words(column), r"0([.,]0*)?")
    # A count of 0 is an absence only where no other column says “present”.
    absent |= none_counted & ~present
    return absent, present & ~absent, blank & ~present & ~absent


def _has_certain_name(columns: Iterable[str]) -> bool:
    return any(re.fullmatch(_CERTAIN, plain_name(column)) for column in columns)


def _has_status_name(column: str) -> bool:
    return bool(re.fullmatch("|".join([_CERTAIN, *_LIKELY, _HINT]), plain_name(column)))


def _is_cut_status(table: Table, column: str) -> bool:
    """Alone, “occurrence” is a name of its own, unless it holds Darwin Core's words."""
    cut = shortened(table.columns, "occurrenceStatus")
    if column not in cut:
        return False
    return (
        len(cut) > 1
        or plain_name(column) != "occurrence"
        or holds_only(table, column, "present|absent")
    )


def _named_status(table: Table) -> list[str]:
    cut = shortened(table.columns, *exports.STATUS, "presence_absence")
    found = []
    for column in table.columns:
        name = plain_name(column)
        if re.fullmatch("|".join([_CERTAIN, *_LIKELY]), name) and not _is_cut_status(table, column):
            found.append(column)
        elif column in cut or (re.fullmatch(_HINT, name) and not _tells_method(table, name)):
            words = sample_words(table, column)
            if words and (_are_mostly(words, _WORDS) or holds_only(table, column, _TWO_VALUED)):
                found.append(column)
    # Beside a status in words, the 0 and 1 of a column that is cut alike are identifiers.
    alike = [column for column in found if _is_cut_status(table, column)]
    worded = [column for column in alike if _are_mostly(sample_words(table, column), _WORDS)]
    return [column for column in found if not worded or column in worded or column not in alike]


def _tells_method(table: Table, name: str) -> bool:
    """Beside a column “heard”, one named “seen” is only a way to find the species."""
    if name in ("seen", "visto", "vista"):
        return any(fits(plain_name(column), _METHODS) for column in table.columns)
    return fits(name, _METHODS)


def _count_columns(table: Table) -> list[str]:
    cut = shortened(table.columns, *_COUNTS)
    counted = [column for column in cut if holds_only(table, column, r"[\d.,]+|x")]
    return named(table.columns, *_COUNTS) + counted


def _other_columns(table: Table) -> list[str]:
    """Return the columns of unknown meaning, if no known one says what was found."""
    known = _named_status(table)
    if any(plain_name(c) != "status" or holds_only(table, c, _WORDS) for c in known):
        return []
    known += [*_count_columns(table), *mark_columns(list(table.columns))]
    return [c for c in table.columns if c not in known and not has_other_subject(c)]


def worded_columns(table: Table) -> list[str]:
    """Return the columns that only their words show to be about presence and absence."""
    found = []
    for column in _other_columns(table):
        words = sample_words(table, column)
        if words and not _are_mostly(words, f"{_WORDS}|p|a"):
            continue
        distinct = distinct_words(table, column)
        has_letters = {word.lower() for word in distinct} == {"p", "a"}
        if has_letters or (
            any(fits(word, _ABSENT_WORDS) for word in distinct)
            and _are_mostly(words or list(distinct), _WORDS)
        ):
            found.append(column)
    return found


def two_valued_columns(table: Table) -> list[str]:
    """Return the columns of unknown meaning that say yes or no in some form, and often no."""
    return [
        column
        for column in _other_columns(table)
        if holds_only(table, column, _TWO_VALUED)
        and any(fits(word, _ABSENT) for word in distinct_words(table, column))
        and not holds_only(table, column, "f|a|n")  # Females, adults or a hemisphere.
    ]


def species_named_columns(table: Table) -> list[str]:
    """Return the columns of a wide survey, which has one for each species."""
    paired = [column for column in table.columns if _as_name(column)]
    filled = [column for column in paired if sample_words(table, column)]
    binary = [column for column in filled if holds_only(table, column, _TWO_VALUED)]
    latin = [column for column in filled if is_typical(_as_name(column))]
    counted = [column for column in latin if holds_only(table, column, rf"{_TWO_VALUED}|\d+")]
    # One column of numbers with a Latin look may be a measurement.
    if len(counted) < 2 and not set(counted) & set(binary):
        return []
    return [column for column in paired if column in counted or column in binary]


def column_of_species(table: Table, species: str) -> str:
    """Return the column that is named as a species and says where it was found, or nothing."""
    name = parse(species)
    wanted = {plain_name(species), plain_name(name.species) if name and not name.below else ""}
    alike = (column for column in table.columns if plain_name(column) in wanted - {""})
    return next((c for c in alike if holds_only(table, c, _ANY_STATUS)), "")


def _as_name(column: str) -> str:
    """Write “GuloGulo” or “Gulo.gulo” as a name is written. “gulo_gulo” may be any two words."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", column).split()
    return " ".join(words).capitalize() if len(words) == 2 and words[0].istitle() else ""


def _are_mostly(words: list[str], pattern: str) -> bool:
    understood = matching(words, pattern).sum()
    return bool(words) and understood >= _LEAST_UNDERSTOOD_SHARE * len(words)


def _unclear_error(table: Table, columns: list[str]) -> InputError:
    message = tr(
        "Columns {columns} of “{layer}” all say present or absent. Pick the one that is about "
        "the species (STATUS_FIELD). If none is, add a column “presence” that holds 1."
    )
    return InputError(message.format(columns=listing(columns, 8), layer=table.name))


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
