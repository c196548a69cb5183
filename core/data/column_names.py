"""Names of columns and classes in a samples table."""

from __future__ import annotations

import hashlib
import math
import re
import unicodedata
from typing import Optional
from urllib.parse import unquote

RESERVED = frozenset(
    {"presence", "role", "group", "weight", "fold"}
    | {"lon", "lat", "x", "y", "species", "prediction", "fid", "id", "siteid"}
)
CLASS_PREFIX = "class "
_ESCAPE = "var_"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
SHAPEFILE_BYTES = 10


def composed(text: str) -> str:
    r"""Make texts that look alike equal. An accent may be stored apart from its letter.

    >>> composed("Isoe\u0308tes") == "Iso\u00ebtes"
    True
    """
    return unicodedata.normalize("NFC", text)


def folded(text: str) -> str:
    """Make texts equal that differ only in case, in spaces or in how accents are stored."""
    return composed(" ".join(text.split()).casefold())


def is_reserved(column: str) -> bool:
    return column.strip().lower() in RESERVED or column.startswith("_")


def column_for(predictor: str) -> str:
    """Return the column that holds a predictor. `predictor_for` reverses it.

    >>> column_for("bio1"), column_for("Weight"), column_for("a;b")
    ('bio1', 'var_Weight', 'var_a%3Bb')
    """
    if not _needs_escape(predictor):
        return predictor
    return _ESCAPE + predictor.replace("%", "%25").replace(";", "%3B")


def predictor_for(column: str) -> str:
    if column.startswith(_ESCAPE):
        predictor = unquote(column[len(_ESCAPE) :])
        if column_for(predictor) == column:
            return predictor
    return column


def _needs_escape(name: str) -> bool:
    return (
        is_reserved(name)
        or name.lower() in ("geom", "geometry", "wkt")
        or name.startswith(_FORMULA_STARTS)
        or ";" in name  # It separates names in a list of fields.
        or predictor_for(name) != name
    )


def short_column(column: str) -> str:
    """Fit a name into a shapefile, in a way that still pairs with the full name.

    >>> short_column("bio1"), short_column("annual_rainfall")
    ('bio1', 'annua_6168')
    """
    if len(column) <= SHAPEFILE_BYTES and re.fullmatch(r"\w+", column, re.ASCII):
        return column
    stem = re.sub(r"\W", "", column, flags=re.ASCII)[:5] or "v"
    return f"{stem}_{hashlib.sha256(column.encode()).hexdigest()[:4]}"


def spellings(predictor: str) -> set[str]:
    """Return the ways in which a table may name a predictor, in folded case."""
    column = column_for(predictor)
    return {name.casefold() for name in (predictor, column, short_column(column))}


def class_label(value: object) -> str:
    """Return the one spelling of a class.

    >>> [class_label(value) for value in ("class 10", "10.0", 10, " peat ")]
    ['10', '10', '10', 'peat']
    """
    text = composed(str(value).strip())
    code = class_code(text.removeprefix(CLASS_PREFIX))
    if code is None:
        return text
    return str(int(code)) if code.is_integer() else repr(code)


def class_code(label: str) -> Optional[float]:
    """Return the raster code that a class stands for, if it is a number."""
    if label.lower() in ("true", "false"):
        return float(label.lower() == "true")
    if not re.fullmatch(r"[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?", label):
        return None
    code = float(label.replace(",", "."))
    return code if math.isfinite(code) else None


def class_word(label: str) -> str:
    """Spell a class so that no reader takes it for a number."""
    return label if class_code(label) is None else CLASS_PREFIX + label


def inert(text: str) -> str:
    """Keep a spreadsheet from running text as a formula. `plain` reverses it."""
    risky = text.startswith(_FORMULA_STARTS) and class_code(text) is None
    return "'" + text if risky else text


def plain(text: str) -> str:
    return text[1:] if text[:1] == "'" and text[1:].startswith(_FORMULA_STARTS) else text
