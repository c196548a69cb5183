"""One coordinate as a person types it: with minutes and seconds, a hemisphere or a unit."""

from __future__ import annotations

import re
from typing import NamedTuple, Optional

from .numbers import number_in

# “O” is west in Spanish and French, and east in German and Dutch, so it stays undecided.
_SIDES = {
    "N": "n north norte nord noord",
    "S": "s z south sur sul sud süd zuid",
    "E": "e l ö ø east este est leste ost oost öst øst",
    "W": "w v west oeste ouest ovest väst vest",
    "O": "o",
}
SIDE_OF = {word: side for side, words in _SIDES.items() for word in words.split()}

_SIDE = "|".join(sorted(SIDE_OF, key=len, reverse=True))
_MARKS = str.maketrans(
    {
        **dict.fromkeys("º˚⁰*\ufffd", "°"),  # The last is a degree sign in another encoding.
        **dict.fromkeys("′’‘´`ʹʼ", "'"),
        **dict.fromkeys("″”“ʺ˝", '"'),
        **dict.fromkeys("\u2212\u2013\u2014", "-"),
        ",": ".",
    }
)
_NUMBER = r"\d+(?:\.\d+)?"
_ANGLE = re.compile(
    rf"""(?P<before>{_SIDE})?\.?\s*(?P<sign>[+-])?\s*
    (?P<degrees>{_NUMBER})\s*(?:°|degrees?|deg|d|o(?=\s*\d)|[:-](?=\d))?\s*
    (?:(?<![\d.])(?P<minutes>{_NUMBER})\s*(?:['°]|min|m|[:-](?=\d))?\s*
    (?:(?<![\d.])(?P<seconds>{_NUMBER})\s*(?:["°]|''?|sec)?)?)?
    \s*(?P<after>{_SIDE})?\.?""",
    re.VERBOSE,
)
_SECONDS_LETTER = re.compile(rf"(m\s*{_NUMBER})s")
_METRES = re.compile(r"(.*\d)\s*(?:m|meters?|metres?)\.?\s*[en]?")


class Typed(NamedTuple):
    value: float  # With its own minus sign, if it has one. `side` is not applied.
    side: str  # N, S, E, W, O, or empty.
    is_angle: bool


def typed_coordinate(word: str) -> Optional[Typed]:
    """Read a coordinate, or return None if the word is none.

    >>> typed_coordinate("-0° 30'"), typed_coordinate("10 15 00 W").side
    (Typed(value=-0.5, side='', is_angle=True), 'W')
    """
    if (number := number_in(word, decimal_comma=True)) is not None:
        return Typed(number, "", False)
    text = word.lower()
    if (metres := _METRES.fullmatch(text)) and (number := number_in(metres[1], True)) is not None:
        return Typed(number, "", False)
    text = _SECONDS_LETTER.sub(r'\1"', text.translate(_MARKS))
    found = _ANGLE.fullmatch(text)
    if found is None or (found["before"] and found["after"]):
        return None
    side = SIDE_OF.get(found["before"] or found["after"], "")
    parts = list(filter(None, found.group("degrees", "minutes", "seconds")))
    degrees, *smaller = map(float, parts)
    if degrees > 360 or any(part > 60 for part in smaller) or "." in "".join(parts[:-1]):
        return None
    if not side and re.search(r"\d-\d", text):  # A date, or a range.
        return None
    value = degrees + sum(part / 60**place for place, part in enumerate(smaller, start=1))
    return Typed(-value if found["sign"] == "-" else value, side, True)
