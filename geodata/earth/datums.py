"""The datum transformations that a user chose, for the length of one run.

They are held in a context variable, so two runs at once do not mix. A new thread starts
without them: give it `contextvars.copy_context().run`, or call `using` there.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class DatumChoice:
    """How to go from one CRS to another, and back."""

    source: str
    target: str
    operation: str  # A PROJ string, with east before north at both ends.
    allows_fallback: bool = True  # To the default, where the operation does not reach.

    def reversed(self) -> DatumChoice:
        return DatumChoice(self.target, self.source, inverse(self.operation), self.allows_fallback)


_CHOICES: ContextVar[tuple[DatumChoice, ...]] = ContextVar("datum_choices", default=())
_OPPOSITES = {"+omit_fwd": "+omit_inv", "+omit_inv": "+omit_fwd"}


def current_choices() -> tuple[DatumChoice, ...]:
    return _CHOICES.get()


@contextmanager
def using(choices: Iterable[DatumChoice]) -> Iterator[None]:
    before = _CHOICES.set(tuple(sorted(choices)))
    try:
        yield
    finally:
        _CHOICES.reset(before)


def inverse(operation: str) -> str:
    """Return the operation that goes the other way. Older GDALs cannot do this for Python.

    >>> inverse("+proj=pipeline +step +inv +proj=utm +zone=30 +step +proj=cart")
    '+proj=pipeline +step +inv +proj=cart +step +proj=utm +zone=30'
    >>> inverse("+proj=affine +xoff=5")
    '+proj=pipeline +step +inv +proj=affine +xoff=5'
    """
    start, *steps = re.split(r"\s\+step\s", operation)
    if not steps:
        start, steps = "+proj=pipeline", [operation]
    return " +step ".join([start, *map(_inverse_step, reversed(steps))])


def _inverse_step(step: str) -> str:
    words = step.split()
    others = [_OPPOSITES.get(word, word) for word in words if word != "+inv"]
    return " ".join(others if "+inv" in words else ["+inv", *others])
