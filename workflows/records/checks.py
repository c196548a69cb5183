"""The choice of checks for gross errors of position, and what they found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Optional

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table
from ...geodata.vectors.world import World
from .ledger import DROPPED, Ledger

COUNTRY = "country"
ZERO = "zero"
EQUAL = "equal"
CENTROID = "centroid"
SEA = "sea"
STRAYS = "strays"
ENVIRONMENT = "environment"
ALL = (COUNTRY, ZERO, EQUAL, CENTROID, SEA, STRAYS, ENVIRONMENT)
NONE = "none"
_MOST_ROWS_NAMED = 20


@dataclass(frozen=True)
class Checks:
    """What a user decides about the checks."""

    names: tuple[str, ...] = ALL
    world: Optional[World] = None  # By default, the map of the QGIS beside this Python.

    def without(self, *names: str) -> Checks:
        return Checks(tuple(name for name in self.names if name not in names), self.world)

    def for_many_species(self) -> Checks:
        """A target group has no one range or habitat."""
        return self.without(SEA, STRAYS, ENVIRONMENT)


def checks_named(words: Sequence[str]) -> tuple[str, ...]:
    wanted = {word.lower() for word in words}
    if wanted == {NONE}:
        return ()
    if unknown := wanted - {*ALL, "all"}:
        message = tr("“Checks” (CHECKS) has {unknown}. Give any of {names}, or else “none” alone.")
        raise InputError(message.format(unknown=listing(sorted(unknown)), names=listing(ALL)))
    return tuple(name for name in ALL if name in wanted or "all" in wanted)


class Flag(NamedTuple):
    """The rows that one check marked for one reason."""

    check: str
    reason: str
    rows: Indexes
    is_dropped: bool
    proposed: Optional[Floats] = None  # Longitude and latitude, as (rows, 2). NaN for none.


class CheckedLedger(Ledger):
    """A ledger that also holds what the checks flagged, for a person to review."""

    def __init__(self, row_count: int) -> None:
        super().__init__(row_count)
        self.flags: list[Flag] = []
        self.lacks_borders = False

    def flag(self, flag: Flag) -> None:
        if len(flag.rows):
            self.flags.append(flag)
            if flag.is_dropped:
                self.drop(flag.rows, flag.reason)

    def check_notes(self, layer: str) -> list[str]:
        """Name the flagged rows by number. A note must never give a site away."""
        notes = []
        for flag in self.flags:
            if flag.is_dropped:
                message = tr("Rows of “{layer}” dropped as likely errors ({reason}): {rows}.")
            else:
                message = tr("Rows of “{layer}” kept, but worth a look ({reason}): {rows}.")
            notes.append(message.format(layer=layer, reason=flag.reason, rows=_numbers(flag.rows)))
        if any(flag.is_dropped for flag in self.flags):
            notes.append(
                tr(
                    "“Clean records” lists the flagged rows for review. If they are right, tick "
                    "“Keep strays and other likely errors” (KEEP_STRAYS) where you use them."
                )
            )
        if self.lacks_borders:
            notes.append(
                tr(
                    "QGIS's map of countries was not found, so records were not checked against "
                    "countries, centroids or the sea. Set QGIS_PREFIX_PATH to QGIS's folder."
                )
            )
        return notes

    def review(self) -> tuple[Indexes, Table]:
        """Return the flagged rows in order, and a table with the first flag of each."""
        flags = self.flags
        every = np.concatenate([np.zeros(0, np.intp), *(flag.rows for flag in flags)])
        rows, firsts = np.unique(every, return_index=True)
        owners = np.repeat(np.arange(len(flags)), [len(flag.rows) for flag in flags])[firsts]
        places = [
            np.full((len(flag.rows), 2), np.nan) if flag.proposed is None else flag.proposed
            for flag in flags
        ]
        lon, lat = np.vstack([np.zeros((0, 2)), *places])[firsts].T
        columns = {
            "row": rows + 1,
            "status": [DROPPED if flags[owner].is_dropped else "kept" for owner in owners],
            "check": [flags[owner].check for owner in owners],
            "reason": [flags[owner].reason for owner in owners],
        }
        return rows, Table("review", {**columns, "proposed_lon": lon, "proposed_lat": lat})


def _numbers(rows: Indexes) -> str:
    shown = ", ".join(map(str, np.sort(rows)[:_MOST_ROWS_NAMED] + 1))
    if len(rows) <= _MOST_ROWS_NAMED:
        return shown
    return tr("{rows} and {count:,} more").format(rows=shown, count=len(rows) - _MOST_ROWS_NAMED)
