"""Finding the header of a table, below any title, notes and blank rows."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median_low
from typing import Optional

from ..data.column_names import RESERVED
from .numbers import number_in
from .table import bare_name

TOP_ROWS = 100  # The header is looked for among these.
SPECIES_NAMES = frozenset({"species", "scientificname", "taxon", "taxonname", "especie", "art"})
_EAST_NAMES = frozenset({"x", "lon", "long", "lng", "longitude", "decimallongitude", "easting"})
_NORTH_NAMES = frozenset({"y", "lat", "latitude", "decimallatitude", "northing"})
_USUAL_NAMES = RESERVED | SPECIES_NAMES | _EAST_NAMES | _NORTH_NAMES


def header_row(rows: Sequence[Sequence[str]]) -> Optional[int]:
    """Return which of the top rows names the columns, or None if none does.

    >>> header_row([["Pond survey", ""], [], ["presence", "depth"], ["1", "0.5"]])
    2
    """
    filled = [[cell for cell in map(str.strip, row) if cell] for row in rows]
    widths = [len(cells) for cells in filled if len(cells) > 1]
    if not widths:
        return None
    width = median_low(widths[len(widths) // 2 :])
    first = None
    data_rows = 0
    for place, cells in enumerate(filled):
        usual = usual_names(cells)
        numbers = sum(number_in(cell, decimal_comma=True) is not None for cell in cells)
        if usual > 1 and not (numbers and first is not None):
            return place
        # R and pandas leave the first column without a name, and a last one may hold remarks.
        is_wide = len(cells) >= max(2, width - 1 if len(rows[place]) >= width > 2 else width)
        # A header may also leave many columns without a name. A note's label ends in a colon.
        is_wide |= place == 0 and usual > 0 and len(cells) > 1 and not cells[0].endswith(":")
        if is_wide and numbers:
            data_rows += 1
            if first is not None or data_rows > 1:  # One such row could be a title with a year.
                break
        elif is_wide and (first is None or _is_fuller(cells, filled[first], width)):
            first = place
    return first


def _is_fuller(cells: Sequence[str], earlier: Sequence[str], width: int) -> bool:
    """Tell whether an earlier row was only a note, such as “Observer:” and a name."""
    return len(earlier) < width <= len(cells) and usual_names(cells) > usual_names(earlier)


def usual_names(header: Sequence[str]) -> int:
    return len(_USUAL_NAMES.intersection(map(bare_name, header)))


def names_observations(header: Sequence[str]) -> bool:
    """Tell whether a header is one of records, samples or a survey."""
    names = set(map(bare_name, header))
    return "presence" in names or bool(names & _EAST_NAMES and names & _NORTH_NAMES)


def is_known_by(header: Sequence[str], columns: Sequence[str]) -> bool:
    """Tell whether a reader that gives these columns has found this header."""
    # Other letters depend on the encoding.
    names = {bare_name(name) for name in header if name.isascii()} - {""}
    return 2 * len(names.intersection(map(bare_name, columns))) > len(names) or not names
