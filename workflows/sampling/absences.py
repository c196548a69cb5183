"""A species' absences: choosing their rows, and placing them on the grid."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional

from ...core.messages import Progress, tr
from ...geodata.rasters.stack import StackReader
from ...geodata.vectors.shapes import Footprint
from ..records import filters
from ..records.ledger import Ledger
from ..records.records import Records
from .place_records import Sites, place_records


@dataclass(frozen=True)
class Absences:
    records: Records
    ledger: Ledger
    sites: Sites
    expected: int  # The ledger's first outcomes, such as presences, which need no note.

    @classmethod
    def placed(
        cls,
        records: Records,
        ledger: Ledger,
        rules: filters.RecordRules,
        reader: StackReader,
        area: Optional[Footprint],
        progress: Progress,
        *,
        keep_repeats: bool,
    ) -> Absences:
        """Place the rows that the ledger still uses."""
        grid = reader.stack.grid
        expected = len(ledger.outcomes())
        filters.drop_unplaced(records, ledger, grid.crs)
        filters.drop_uncertain(records, ledger, rules.uncertainty_limit(grid))
        sites = place_records(records, ledger, reader, area, progress, keep_repeats)
        return cls(records, ledger, sites, expected)

    def notes(self) -> list[str]:
        removed = self.ledger.summary(self.expected)
        message = tr("Rows of “{layer}” not used as absences: {reasons}.")
        return [message.format(layer=self.records.name, reasons=removed)] if removed else []


def absent_rows(
    absences: Records, records: Records, species: str, rules: filters.RecordRules
) -> Ledger:
    """Find the rows of `absences` that say that a species of `records` was not found."""
    ledger = Ledger(len(absences))
    filters.keep_absences(absences, rules, species, filters.is_named(records, rules), ledger)
    return ledger
