"""A target group that the user gave, screened once for every species that uses it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.messages import Progress, tr
from ...geodata.earth.crs import transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.stack import Stack
from ..records import filters
from ..records.geometry import every_point
from ..records.gross_errors import screen_target_group
from ..records.records import Records
from .background import CellSet
from .place_records import refuse_swapped


@dataclass(frozen=True)
class ScreenedGroup:
    records: Records
    used: Mask
    x: Floats  # Of every point of the used rows, in the rasters' CRS.
    y: Floats
    notes: Sequence[str]

    @classmethod
    def of(
        cls, group: Records, rules: filters.RecordRules, stack: Stack, progress: Progress
    ) -> ScreenedGroup:
        grid = stack.grid
        ledger = screen_target_group(group, rules.checks, grid.crs)
        notes = ledger.check_notes(group.name)
        filters.drop_uncertain(group, ledger, rules.uncertainty_limit(grid))
        _, x, y = every_point(group, ledger.used)
        x, y = transform(x, y, group.crs, grid.crs)
        if removed := ledger.summary():
            message = tr("Rows of “{layer}” not used: {reasons}.")
            notes.append(message.format(layer=group.name, reasons=removed))
        with Stack(stack.sources, common_grid(stack.sources)).open() as reader:
            rows = np.flatnonzero(ledger.used)
            refuse_swapped(group, rows, used=0, reader=reader, progress=progress)
        return cls(group, ledger.used, x, y, notes)

    def within(self, area: Grid) -> CellSet:
        return CellSet(area, self.x, self.y, self.records, self.used)
