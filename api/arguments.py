"""Checking the plain arguments of a call, and warning its caller."""

from __future__ import annotations

import inspect
import os
import re
import reprlib
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import wraps
from numbers import Real
from typing import Any, Callable, Optional, TypeVar, Union, cast

import numpy as np
from osgeo import osr

from ..core.messages import InputError, listing, tr
from ..core.model.scales import Output, Scale
from ..geodata.earth.crs import reference
from ..geodata.errors import check, failing_as

FilePath = Union[str, "os.PathLike[str]"]
Names = Union[str, Iterable[str]]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_LARGEST_SEED = 2**31 - 1


class InputWarning(UserWarning):
    """The input could be used, but part of it was left out or looks suspect."""


def warn(notes: Iterable[str]) -> None:
    """Show each note at the caller's line, however deep in the API it arose."""
    frame = inspect.currentframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    for note in notes:
        warnings.warn(note, InputWarning, stacklevel=level)


def checks_keywords(function: _Function) -> _Function:
    """Make an unknown keyword an `InputError` that lists the known ones."""
    known = [name for name in inspect.signature(function).parameters if name != "self"]

    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        if unknown := [name for name in kwargs if name not in known]:
            message = tr("{function}() has no argument {names}. Its arguments are: {known}.")
            names = listing(unknown)
            raise InputError(
                message.format(function=function.__name__, names=names, known=", ".join(known))
            )
        return function(*args, **kwargs)

    return cast(_Function, checked)


def wrong(name: str, value: Any, expected: str) -> InputError:
    is_plain = value is None or isinstance(value, (str, Real, list, tuple))
    shown = reprlib.repr(value) if is_plain else type(value).__name__
    message = tr("“{name}” must be {expected}, but it is {value}.")
    return InputError(message.format(name=name, expected=expected, value=shown))


def is_path(value: Any) -> bool:
    return isinstance(value, (str, os.PathLike))


def as_path(name: str, value: Any) -> str:
    if not is_path(value) or not os.fspath(value):
        raise wrong(name, value, tr("a path"))
    return str(os.path.expanduser(value))


def as_list(value: Any) -> list[Any]:
    """Take one item, several, or None for none."""
    if value is None:
        return []
    is_several = isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping))
    return list(value) if is_several else [value]


def as_names(value: Any) -> list[str]:
    return [str(name) for name in as_list(value)]


def as_text(name: str, value: Any) -> str:
    """Take a name. It may be a number, as the code of a species may."""
    if value is not None and not isinstance(value, (str, int, np.integer)):
        raise wrong(name, value, tr("one name"))
    return "" if value is None else str(value).strip()


def as_flag(name: str, value: Any) -> bool:
    if not isinstance(value, (bool, np.bool_)):
        raise wrong(name, value, tr("True or False"))
    return bool(value)


def as_number(name: str, value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= float(value) <= high:
        expected = tr("a number from {low:,} to {high:,}").format(low=low, high=high)
        raise wrong(name, value, expected)
    return float(value)


def as_count(name: str, value: Any, most: int) -> int:
    if not as_number(name, value, 0, most).is_integer():
        raise wrong(name, value, tr("a whole number"))
    return int(value)


def as_seed(value: Any) -> int:
    return as_count("seed", value, _LARGEST_SEED)


def optional(convert: Callable[..., Any], name: str, value: Any, *more: Any) -> Optional[Any]:
    return None if value is None else convert(name, value, *more)


def as_crs(value: Any) -> str:
    """Return a CRS as the lower layers hold it: as an EPSG code, or as WKT."""
    text = value.to_wkt() if hasattr(value, "to_wkt") else as_text("crs", value)
    text = f"EPSG:{text}" if text.isdigit() else text
    if re.fullmatch(r"(?!EPSG:)[A-Z]+:\w+|\+proj=.*", text, re.IGNORECASE):
        system = osr.SpatialReference()
        with failing_as(tr("GDAL does not know the CRS “{crs}”.").format(crs=text)):
            check(system.SetFromUserInput(text) == 0)
        return str(system.ExportToWkt(["FORMAT=WKT2_2018"]))
    if text:
        reference(text)  # It refuses one that GDAL does not know.
    return str(text)


def as_output(scale: Any, clamp: Any, tau: Any) -> Output:
    keys = [known.value for known in Scale]
    if not isinstance(scale, str) or scale.lower() not in keys:
        raise wrong("scale", scale, tr("one of {names}").format(names=listing(keys)))
    return Output(Scale(scale.lower()), as_flag("clamp", clamp), as_number("tau", tau, 0, 1))


def short_list(names: Sequence[str], most: int = 8) -> str:
    """List names for a repr."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
