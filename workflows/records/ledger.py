"""The ledger: what became of each input row, and why."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...core.arrays import Array, Indexes, Mask
from ...core.messages import grouped
from ...core.tables.table import Table

USED = "used"
MERGED = "merged"
DROPPED = "dropped"


class Outcome(NamedTuple):
    status: str
    reason: str
    rows: int


class Ledger:
    """Every row starts as used, and keeps the first reason that removes it."""

    def __init__(self, row_count: int) -> None:
        self._reasons = [(USED, "")]
        self._codes = np.zeros(row_count, np.intp)
        self._merged_into = np.full(row_count, np.nan)
        self._names: dict[str, Array] = {}

    @property
    def used(self) -> Mask:
        return self._codes == 0

    def use(self, rows: Array) -> None:
        """Mark rows as used again."""
        self._codes[rows] = 0

    def drop(self, rows: Array, reason: str) -> None:
        """Drop rows, given as a mask or as indexes."""
        self._remove(rows, DROPPED, reason)

    def merge(self, rows: Indexes, keys: Array, reason: str) -> None:
        """Of the used rows among these indexes, keep the first with each key."""
        used = self.used[rows]
        rows = rows[used]
        _, firsts, inverse = np.unique(keys[used], return_index=True, return_inverse=True)
        keepers = rows[firsts[inverse.reshape(-1)]]
        repeats = keepers != rows
        self._merged_into[rows[repeats]] = keepers[repeats] + 1
        self._remove(rows[repeats], MERGED, reason)

    def note_names(self, written: Array, counted: Array) -> None:
        """Record each row's species as it is written, and as it counts, if any differ."""
        if (written != counted).any():
            self._names = {"written_as": written, "counted_as": counted}

    def largest_merges(self, reason: str) -> tuple[Indexes, Indexes]:
        """Return the rows that others were merged into, and how many each stands for."""
        code = self._reasons.index((MERGED, reason)) if (MERGED, reason) in self._reasons else -1
        rows, counts = np.unique(self._merged_into[self._codes == code], return_counts=True)
        order = np.argsort(-counts, kind="stable")
        return rows[order].astype(np.intp) - 1, counts[order] + 1

    def outcomes(self) -> list[Outcome]:
        """Count the rows with each outcome, the used ones first."""
        counts = np.bincount(self._codes, minlength=len(self._reasons)).tolist()
        fates = [Outcome(*fate, count) for fate, count in zip(self._reasons, counts)]
        return [fate for fate in fates if fate.rows or fate.status == USED]

    def removed(self) -> dict[str, int]:
        """Count the rows that were merged or dropped, by reason."""
        return {fate.reason: fate.rows for fate in self.outcomes()[1:]}

    def summary(self, first: int = 1) -> str:
        """List what removed rows, for a message. It skips the `first` outcomes."""
        return "; ".join(f"{fate.reason}: {grouped(fate.rows)}" for fate in self.outcomes()[first:])

    def table(self) -> Table:
        statuses, reasons = np.array(self._reasons, dtype=object)[self._codes].T
        columns = {"row": np.arange(len(self._codes)) + 1, "status": statuses, "reason": reasons}
        return Table("ledger", {**columns, "merged_into": self._merged_into, **self._names})

    def _remove(self, rows: Array, status: str, reason: str) -> None:
        if (status, reason) not in self._reasons:
            self._reasons.append((status, reason))
        codes = self._codes[rows]
        self._codes[rows] = np.where(codes == 0, self._reasons.index((status, reason)), codes)
