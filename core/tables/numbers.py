"""Reading numbers as people write them, with either decimal mark."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Optional

import numpy as np

from ..arrays import Floats

SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '\u00a0\u202f\u2019](?=\d{3}(\D|$))")
_COMMA_DECIMAL = re.compile(r"[+-]?(\d*|\d{1,3}(\.\d{3})+),\d+([eE][+-]?\d+)?")
COMMA_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
POINT_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+")
# The minus of typesetting, and the signs and digits of East Asian keyboards.
_PLAIN_SIGNS = {0x2212: "-", **{wide: chr(wide - 0xFEE0) for wide in range(0xFF0B, 0xFF1A)}}


def has_three_decimals(values: Floats) -> bool:
    """Tell whether all could be written as 1.234, and some need all three digits."""
    thousandths = np.abs(values) * 1000
    whole = np.abs(thousandths - thousandths.round()) < 1e-6
    in_range = (thousandths >= 1e3) & (thousandths < 1e6)
    return bool((whole & in_range).all() and (thousandths.round() % 10).any())


def decimal_marks(words: Sequence[str]) -> set[str]:
    """Return the marks that some number can only be using as its decimal mark."""
    marks = set()
    for word in words:
        if _COMMA_DECIMAL.fullmatch(word) and not COMMA_THOUSANDS.fullmatch(word):
            marks.add(",")
        elif re.fullmatch(r"[+-]?[\d,]*\.\d+", word) and not POINT_THOUSANDS.fullmatch(word):
            marks.add(".")
    return marks


def number_in(word: str, decimal_comma: bool) -> Optional[float]:
    """Return NaN for a missing cell, and None for a word."""
    text = SPACED_THOUSANDS.sub("", word).translate(_PLAIN_SIGNS)
    if decimal_comma and _COMMA_DECIMAL.fullmatch(text):
        text = text.replace(".", "").replace(",", ".")
    elif COMMA_THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    try:
        return float(text) if text else np.nan
    except ValueError:
        return None
