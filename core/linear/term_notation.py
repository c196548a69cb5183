"""How users name derived variables: “HF(rain, 1200)”, or “L(heat) * C(soil, peat)”."""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from ..messages import InputError, tr

_CALL = r'\s*(\w+)\s*\(((?:"[^"]*"|[^"()])*)\)\s*'


class Call(NamedTuple):
    code: str
    arguments: tuple[str, ...]  # A predictor comes first.

    @property
    def predictors(self) -> tuple[str, ...]:
        return self.arguments[: 2 if self.code in ("P", "O") else 1]


def split_terms(text: str) -> list[str]:
    """Split a list of terms at semicolons, plus signs, commas and line ends between them.

    >>> split_terms('L(a); HF("b;c", 1e+3) + L(a)*L(d), Q(e)')
    ['L(a)', 'HF("b;c", 1e+3)', 'L(a)*L(d)', 'Q(e)']
    """
    items = re.findall(r'(?:\((?:"[^"]*"|[^"()])*\)|[^;+,\n])+', text)
    return [item.strip() for item in items if item.strip()]


def parse_term(text: str) -> list[Call]:
    """Return a term's one factor, or the two of an interaction."""
    match = re.fullmatch(rf"{_CALL}(?:\*{_CALL})?", text)
    if match is None or not match[2].strip() or (match[3] and not match[4].strip()):
        message = tr(
            "“{text}” is not a term. Write a code and then its predictor, as in L(heat) or "
            "HF(rain, 1200). Put a name with commas or brackets in double quotes."
        )
        raise InputError(message.format(text=text))
    calls = []
    for code, inside in (match.group(1, 2), match.group(3, 4)):
        if code:
            cells = next(csv.reader([" ".join(inside.splitlines())], skipinitialspace=True))
            calls.append(Call(code.upper(), tuple(cell.strip() for cell in cells)))
    return calls


def spelled(code: str, *arguments: object) -> str:
    """Write what `parse_term` reads.

    >>> spelled("HF", "rain (mm)", 1200.0)
    'HF("rain (mm)", 1200)'
    """
    words = [f"{a:.8g}" if isinstance(a, float) else str(a) for a in arguments]
    quoted = ['"' + w.replace('"', '""') + '"' if set(w) & set('",()') else w for w in words]
    return f"{code}({', '.join(quoted)})"
