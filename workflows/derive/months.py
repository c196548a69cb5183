"""Putting twelve monthly layers in the order of the calendar, by their names."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from pathlib import PurePath
from typing import NamedTuple

from ...core.derive.bioclim import MONTHS
from ...core.messages import InputError, listing, tr
from ...geodata.rasters.labels import origin_of
from ...geodata.source import RasterSource, file_stem

# In English, Spanish, Portuguese, French, German and Italian, without accents.
_MONTH_WORDS = (
    "jan january ene enero janeiro janv janvier januar gen gennaio",
    "feb february febrero fev fevereiro fevr fevrier februar febbraio",
    "mar march marzo marco mars marz maerz mrz",
    "apr april abr abril avr avril aprile",
    "may mayo mai maio mag maggio",
    "jun june junio junho juin juni giu giugno",
    "jul july julio julho juil juillet juli lug luglio",
    "aug august ago agosto aout",
    "sep sept september septiembre set setembro septembre settembre",
    "oct october octubre out outubro octobre okt oktober ott ottobre",
    "nov november noviembre novembro novembre",
    "dec december dic diciembre dez dezembro decembre dezember dicembre",
)
_MONTH_OF = {word: n for n, words in enumerate(_MONTH_WORDS, start=1) for word in words.split()}
_VARIABLE_WORDS = {
    "TMIN": r"t(as|emp)?_?min|tmmn",
    "TMAX": r"t(as|emp)?_?max|tmmx",
    "PRECIPITATION": r"prec(ip(itation)?)?|prcp|ppt|rain(fall)?",
    "other": r"tavg|tmean|srad|vapr",
}
_RESOLUTION = re.compile(r"(?<![\d.])\d+(\.\d+)?(m|s|km|min|sec|arcmin|arcsec)(?![a-z])")
_PACKED_DATE = re.compile(r"(?:18|19|20|21|22)\d\d(\d\d)(?:\d\d)?")

_Months = list[set[int]]  # For each layer, the months that its name may mean.


class Year(NamedTuple):
    sources: list[RasterSource]  # January first.
    is_named: bool  # Or the order is only that of a file's bands.


def in_calendar_order(sources: Sequence[RasterSource], variable: str) -> Year:
    """`variable` is TMIN, TMAX or PRECIPITATION."""
    if len(sources) != MONTHS:
        message = tr(
            "{variable} has {count} bands, and needs 12: one for each month. Choose 12 rasters, "
            "or one with 12 bands."
        )
        raise InputError(message.format(variable=variable, count=len(sources)))
    is_stack = len({source.path for source in sources}) == 1
    readings = []
    for labels in _labels(sources, is_stack):
        _require_variable(labels, variable)
        readings.append((labels, _months_in(labels)))
    orders = [months for _, months in readings if _is_whole_year(months)]
    if orders:
        if any(months != orders[0] for months in orders):
            message = tr(
                "The names of the layers, files and bands in {variable} give different orders "
                "of the months: see {names}. Rename them so that they agree."
            )
            named = [labels for labels, months in readings if months in orders]
            place = next(n for n, told in enumerate(zip(*orders)) if len(set.union(*told)) > 1)
            names = listing(dict.fromkeys(labels[place] for labels in named))
            raise InputError(message.format(variable=variable, names=names))
        by_month = {min(months): source for months, source in zip(orders[0], sources)}
        return Year([by_month[month] for month in sorted(by_month)], is_named=True)
    for labels, months in readings:
        _refuse_repeats(labels, months, variable)
    is_each_band = len({source.band for source in sources}) == MONTHS
    if is_stack and is_each_band and all(_ascend(months) for _, months in readings):
        return Year(list(sources), is_named=False)
    labels, months = readings[0]
    unclear = [label for label, found in zip(labels, months) if len(found) != 1]
    message = tr(
        "In {variable}, the month of {names} is not clear. Put one month in each name, as a "
        "number from 1 to 12 or as a word."
    )
    raise InputError(message.format(variable=variable, names=listing(unclear or labels, 3)))


def _labels(sources: Sequence[RasterSource], is_stack: bool) -> list[list[str]]:
    """Return each kind of name that the layers have."""
    names = [source.name for source in sources]
    origins = [origin_of(source) for source in sources]
    if is_stack:
        return [["" if s.is_numbered_by_position else s.name for s in sources], origins]
    files = [file_stem(source.path) for source in sources]
    if any(source.is_numbered_by_position for source in sources):
        return [files]  # A band's number in one of several files is no month.
    layers = [source.aliases[0] if source.aliases else source.name for source in sources]
    if len(set(files)) == 1:  # Such as 01/tmin.tif, or ESRI's tmin_1/hdr.adf.
        files = [PurePath(source.path).parent.name for source in sources]
    return [names, layers, files, origins]


def _require_variable(labels: Sequence[str], variable: str) -> None:
    for label in labels:
        found = {
            key
            for key, words in _VARIABLE_WORDS.items()
            if re.search(rf"(?<![a-z])({words})(?![a-z])", label.lower())
        }
        if found and variable not in found:
            message = tr(
                "“{name}” is given as {variable}, but its name says that it is another "
                "variable. Check that the inputs are not swapped or mixed, or rename it."
            )
            raise InputError(message.format(name=label, variable=variable))


def _months_in(labels: Sequence[str]) -> _Months:
    by_word = _differences([_words_in(label) for label in labels])
    by_number = _differences([_numbers_in(label) for label in labels])
    return [word or number for word, number in zip(by_word, by_number)]


def _differences(found: Sequence[list[int]]) -> _Months:
    """Leave out what all the names share, such as the 2 and 1 of “wc2.1”."""
    counts = [Counter(months) for months in found]
    shared = reduce(operator.and_, counts)
    return [set(count - shared) for count in counts]


def _words_in(label: str) -> list[int]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower()
    plain = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode()
    words = re.findall("[a-z]+", re.sub("|".join(_VARIABLE_WORDS.values()), " ", plain))
    return [_MONTH_OF[word] for word in words if word in _MONTH_OF]


def _numbers_in(label: str) -> list[int]:
    numbers = []
    for digits in re.findall("[0-9]+", _RESOLUTION.sub(" ", label.lower())):
        date = _PACKED_DATE.fullmatch(digits)
        numbers.append(int(date[1] if date else digits))
    return [number for number in numbers if 1 <= number <= MONTHS]


def _is_whole_year(months: _Months) -> bool:
    return all(len(found) == 1 for found in months) and len(set.union(*months)) == MONTHS


def _ascend(months: _Months) -> bool:
    """Tell whether the names say nothing against the order that the layers are in."""
    known = [min(found) for found in months if found]
    return known == sorted(known)


def _refuse_repeats(labels: Sequence[str], months: _Months, variable: str) -> None:
    if not all(len(found) == 1 for found in months):
        return
    repeated = Counter(map(min, months)).most_common(1)[0][0]
    message = tr(
        "In {variable}, {names} are all for month {month}, and month {missing} is missing. "
        "Choose one layer for each month."
    )
    raise InputError(
        message.format(
            variable=variable,
            names=listing(label for label, found in zip(labels, months) if repeated in found),
            month=repeated,
            missing=min(set(range(1, MONTHS + 1)).difference(*months)),
        )
    )
