"""How the lower layers talk to users: text, input errors, progress and cancelling."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from string import Formatter
from typing import Any, Callable, Optional

_GROUPED_FIELD = re.compile(r"\{[^{}]*:[^{}]*,[^{}]*\}")
_texts: Mapping[str, str] = {}


def tr(text: str) -> str:
    """Translate a literal. It is the identity until a translation is installed."""
    if not _texts:
        return text
    text = _texts.get(text, text)
    # Only a text that is sure to be formatted is special: Qt cannot store a subclass of str.
    return _Template(text) if _GROUPED_FIELD.search(text) else text


def install_translator(texts: Optional[Mapping[str, str]]) -> None:
    """Take a translation for each English text, or None for English."""
    global _texts
    _texts = texts or {}


def installed_texts() -> Mapping[str, str]:
    return _texts


def grouped(value: Any, spec: str = ",") -> str:
    """Format a value with the language's thousands separator, where `spec` asks for one.

    >>> grouped(1260), grouped(1260.54, ",.1f")
    ('1,260', '1,260.5')
    """
    text = format(value, spec)
    return text.replace(",", tr("1,000").strip("10")) if "," in spec else text


def formatted(template: str, *args: Any, **kwargs: Any) -> str:
    """Fill a template as `str.format` does, with each field through `grouped`."""
    return _GroupingFormatter().vformat(template, args, kwargs)


class _GroupingFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return grouped(value, format_spec)


class _Template(str):
    def format(self, *args: Any, **kwargs: Any) -> str:
        return formatted(self, *args, **kwargs)


def listing(names: Iterable[object], most: int = 12) -> str:
    """Quote names for a message, and cut a long list short.

    >>> listing(["a", "b", "c"], most=2)
    '“a”, “b” and 1 more'
    """
    quoted = [tr("“{name}”").format(name=name) for name in names]
    shown = ", ".join(quoted[:most])
    if len(quoted) <= most:
        return shown
    return tr("{names} and {count} more").format(names=shown, count=len(quoted) - most)


class InputError(Exception):
    """A fault that the user can fix. The message names its cause and remedy."""


class Cancelled(Exception):
    """The user stopped the run."""


@dataclass(frozen=True)
class Progress:
    """One stretch of a progress bar. Every update also checks for cancelling."""

    report: Callable[[float], None] = lambda share: None
    is_cancelled: Callable[[], bool] = lambda: False
    start: float = 0.0
    stop: float = 1.0

    def check(self) -> None:
        if self.is_cancelled():
            raise Cancelled

    def update(self, share: float) -> None:
        self.check()
        self.report(self._position(share))

    def part(self, start: float, stop: float) -> Progress:
        """Return the stretch between two shares of this one, for a step of the job."""
        return replace(self, start=self._position(start), stop=self._position(stop))

    def step(self, done: int, count: int) -> Progress:
        """Return the stretch for one of `count` equal steps."""
        return self.part(done / count, (done + 1) / count)

    @property
    def unreported(self) -> Progress:
        """For a step too small to show, which can still be cancelled."""
        return Progress(is_cancelled=self.is_cancelled)

    def _position(self, share: float) -> float:
        return self.start + share * (self.stop - self.start)


SILENT = Progress()
