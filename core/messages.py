"""How the lower layers talk to users: text, input errors, progress and cancelling."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Callable, Optional

_translator: Optional[Callable[[str], str]] = None


def tr(text: str) -> str:
    """Translate a literal. It is the identity until a translator is installed."""
    return _translator(text) if _translator else text


def install_translator(translator: Optional[Callable[[str], str]]) -> None:
    global _translator
    _translator = translator


def listing(names: Iterable[object], most: int = 12) -> str:
    """Quote names for a message, and cut a long list short.

    >>> listing(["a", "b", "c"], most=2)
    '“a”, “b” and 1 more'
    """
    quoted = [f"“{name}”" for name in names]
    shown = ", ".join(quoted[:most])
    if len(quoted) <= most:
        return shown
    return tr("{names} and {count} more").format(names=shown, count=len(quoted) - most)


class InputError(Exception):
    """A fault that the user can mend. The message names its cause and remedy."""


class Cancelled(Exception):
    """The user stopped the run."""


@dataclass(frozen=True)
class Progress:
    """One stretch of a progress bar. Every update is also a chance to cancel."""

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

    @property
    def unreported(self) -> Progress:
        """For a step too small to show, which can still be cancelled."""
        return Progress(is_cancelled=self.is_cancelled)

    def _position(self, share: float) -> float:
        return self.start + share * (self.stop - self.start)


SILENT = Progress()
