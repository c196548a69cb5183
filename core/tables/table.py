"""A plain table, and the reading of its cells as numbers, words and classes."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Callable, Optional, Union

import numpy as np

from ..arrays import Array, Floats, Mask
from ..data.column_names import CLASS_PREFIX, class_label, composed, plain
from ..data.predictors import Variable
from ..defaults import MOST_CLASSES
from ..messages import InputError, tr
from .numbers import (
    COMMA_THOUSANDS,
    POINT_THOUSANDS,
    SPACED_THOUSANDS,
    decimal_marks,
    has_three_decimals,
    number_in,
)

Cells = Union[Sequence[Any], Array]

MAXENT_MISSING = frozenset({"-9999", "-9999.0"})
_MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null"})
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


@dataclass(frozen=True)
class Table:
    """Named columns of equal length. A cell is a number, text, or None."""

    name: str
    columns: Mapping[str, Cells]

    @classmethod
    def of_rows(cls, name: str, header: Sequence[str], rows: Sequence[Sequence[Any]]) -> Table:
        """Columns of numbers become arrays."""
        columns = ([row[place] for row in rows] for place in range(len(header)))
        typed = (c if not c or isinstance(c[0], str) else np.array(c) for c in columns)
        return cls(name, dict(zip(header, typed)))

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def find(self, *names: str) -> Optional[str]:
        """Return the column with the first of these names that exists, in any case."""
        return find_column(list(self.columns), *names)

    def usual(self, *names: str) -> Optional[str]:
        """Return the first column with one of these customary names, however it is spelt."""
        return find_usual(list(self.columns), *names)

    def words(self, column: str) -> list[str]:
        """Return each cell as trimmed text, empty where it is missing."""
        cells = self.columns[column]
        cells = cells.tolist() if isinstance(cells, np.ndarray) else cells
        spelt = {cell: _word(cell) for cell in set(cells)}
        return [spelt.get(cell, "") for cell in cells]

    def labels(self, column: str, spell: Callable[[str], str] = composed) -> list[str]:
        """Return words that tell rows apart, such as species, sites or classes."""
        words = self.legible_words(column)
        spelt = {word: spell(word) for word in set(words)}
        return [spelt[word] for word in words]

    def legible_words(self, column: str) -> list[str]:
        """Return words as they are stored. One that a wrong encoding has destroyed is an error."""
        words = self.words(column)
        if lost := set(filter(_is_unreadable, set(words))):
            message = tr(
                "In column “{column}” of “{table}”, the name in row {row} cannot be read, so "
                "different names may look alike. Save the table as UTF-8, or set the layer's "
                "encoding in its properties."
            )
            raise self.cell_error(
                message, column, next(i for i, w in enumerate(words) if w in lost)
            )
        return words

    def numbers(self, column: str, degrees: bool = False) -> Floats:
        """Return a column as floats, with NaN for missing. A word is an error."""
        values, is_word = self.parse(column, degrees)
        if is_word.any():
            message = tr(
                "Column “{column}” of “{table}” must hold numbers, but row {row} has "
                "“{text}”. Correct it, or leave it blank."
            )
            raise self.cell_error(message, column, int(is_word.argmax()))
        return values

    def classes(self, column: str) -> Variable:
        words = self.legible_words(column)
        spelt = {word: class_label(word) for word in set(words) - {"", *MAXENT_MISSING}}
        spelt = _without_slips(spelt)
        labels = tuple(sorted(set(spelt.values()), key=lambda label: (len(label), label)))
        index = {label: position for position, label in enumerate(labels)}
        codes = {word: index[label] for word, label in spelt.items()}
        return Variable(column, np.array([codes.get(w, np.nan) for w in words], float), labels)

    def variable(self, column: str, categorical: bool = False) -> Variable:
        """Read a predictor. It has classes if told so, or if its values are words."""
        if not categorical:
            first = _word(next(iter(self.columns[column]), None))
            if not first.startswith(CLASS_PREFIX):
                values, is_word = self.parse(column)
                if not is_word.any():
                    return Variable(column, values)
                self._refuse_mixture(column, is_word, ~np.isnan(values))
        variable = self.classes(column)
        if len(variable.labels or ()) > MOST_CLASSES:
            message = tr(
                "Column “{column}” of “{table}” has over {most} classes. Merge "
                "them, or name the predictors in “Predictor fields” (FIELDS)."
            )
            raise InputError(message.format(column=column, table=self.name, most=MOST_CLASSES))
        return variable

    def parse(self, column: str, degrees: bool = False) -> tuple[Floats, Mask]:
        """Return a column as floats, and where it holds words instead."""
        cells = self.columns[column]
        is_word = np.zeros(len(cells), bool)
        try:
            values = np.array(cells, np.float64)
            if not degrees:
                self._refuse_thousands_points(column, values)
        except (ValueError, TypeError):
            words = self.words(column)
            distinct = {SPACED_THOUSANDS.sub("", word): None for word in set(words)}
            comma = degrees or self._has_decimal_comma(column, words, list(distinct))
            parsed = {word: number_in(word, comma) for word in set(words)}
            values = np.array([parsed[word] for word in words], np.float64)
            if None in parsed.values():
                is_word = np.array([parsed[word] is None for word in words])
        values[np.isinf(values)] = np.nan
        return values, is_word

    def _refuse_thousands_points(self, column: str, values: Floats) -> None:
        """Where other columns have decimal commas, 1.108 may mean 1108."""
        with np.errstate(invalid="ignore"):
            first = values[:200]
            if not has_three_decimals(first[first % 1 > 0]) or self._marks_of_table != {","}:
                return
            pointed = values % 1 > 0
        if has_three_decimals(values[pointed]):
            raise self._ambiguous(column, int(pointed.argmax()))

    def _ambiguous(self, column: str, row: int) -> InputError:
        message = tr(
            "In column “{column}” of “{table}”, “{text}” in row {row} could hold a "
            "decimal mark or a thousands separator. Save the table with decimal "
            "points and no thousands separators."
        )
        return self.cell_error(message, column, row)

    def _has_decimal_comma(self, column: str, words: list[str], distinct: list[str]) -> bool:
        """Decide what a comma means. 1,234 alone is ambiguous, so other cells decide."""
        marks = decimal_marks(distinct)
        grouped = [w for w in distinct if COMMA_THOUSANDS.fullmatch(w)]
        if grouped and not marks:
            marks = self._marks_of_table
        if "," in marks:
            # Beside decimal commas, 1.234 may have been meant either way.
            grouped = [w for w in distinct if POINT_THOUSANDS.fullmatch(w)]
        if grouped and marks != {"."}:
            row = next(i for i, w in enumerate(words) if SPACED_THOUSANDS.sub("", w) in grouped)
            raise self._ambiguous(column, row)
        return "," in marks

    @cached_property
    def _marks_of_table(self) -> set[str]:
        worded = (cells for cells in self.columns.values() if not isinstance(cells, np.ndarray))
        texts = {c for cells in worded for c in cells if isinstance(c, str)}
        return decimal_marks(list(texts))

    def _refuse_mixture(self, column: str, is_word: Mask, numeric: Mask) -> None:
        words = self.words(column)
        foreign = is_word & [not word.startswith(CLASS_PREFIX) for word in words]
        if foreign.any() and numeric.any():
            odd = foreign if foreign.sum() <= numeric.sum() else numeric
            message = tr(
                "Column “{column}” of “{table}” mixes numbers and words: row {row} has "
                "“{text}”. Correct it, leave it blank, or name the column in "
                "“Categorical fields” (CATEGORICAL_FIELDS)."
            )
            raise self.cell_error(message, column, int(odd.argmax()))

    def cell_error(self, message: str, column: str, row: int) -> InputError:
        """Fill in any of {column}, {table}, {row} and {text}."""
        text = self.columns[column][row]
        return InputError(message.format(column=column, table=self.name, row=row + 1, text=text))


def find_column(columns: Sequence[str], *names: str) -> Optional[str]:
    """Return the first of `names` among the columns: as spelt, or else in any case."""
    folded = {_folded(column): column for column in reversed(columns)}
    for name in names:
        if name in columns:
            return name
        if _folded(name) in folded:
            return folded[_folded(name)]
    return None


def _folded(name: str) -> str:
    return composed(name.strip().lower())


def bare_name(column: str) -> str:
    """Drop case, spaces, marks and a unit in brackets. A name that starts with `_` is kept.

    >>> bare_name("Scientific Name"), bare_name("Latitude (°N)"), bare_name("_species")
    ('scientificname', 'latitude', '_species')
    """
    return column if column.startswith("_") else re.sub(r"\(.*\)|[\W_]", "", column).lower()


def find_usual(columns: Sequence[str], *names: str) -> Optional[str]:
    """Return the first column that has one of some customary names, however it is spelt."""
    bare = {bare_name(column): column for column in reversed(columns)}
    found = (find_column(columns, n) or bare[bare_name(n)] for n in names if bare_name(n) in bare)
    return next(found, None)


def _without_slips(spelt: Mapping[str, str]) -> dict[str, str]:
    """Merge a class into its twin that has no final full stop, or no full-width letters."""
    labels = set(spelt.values())
    twins = {label: label.translate(_NARROW).removesuffix(".") for label in labels}
    return {
        word: twins[label] if twins[label] in labels else label for word, label in spelt.items()
    }


def _word(cell: Any) -> str:
    text = "" if cell is None else plain(str(cell).strip())
    return "" if text.lower() in _MISSING else text


def _is_unreadable(word: str) -> bool:
    """Tell whether a wrong encoding took most of a word. A lost accent leaves it legible."""
    return "\ufffd" in word and word.count("\ufffd") > sum(map(str.isalnum, word))
