"""Telling a real survey from records with a few absences among them."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.data.samples import BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import SILENT, Progress
from ...core.tables.table import Table
from ...geodata.rasters.stack import StackReader
from ...geodata.vectors.shapes import Footprint
from ..records import filters
from ..records.columns import mark_columns
from ..records.ledger import Ledger
from ..records.records import Records
from .absences import Absences, absent_rows
from .place_records import locate_records
from .table import TARGET_GROUP

FEWEST_ABSENT_CELLS = 10
_LEAST_ABSENT_SHARE = 0.1
_LEAST_ABSENT_SHARE_OF_EXPORT = 1 / 3  # A portal mixes surveys with casual sightings.
_LEAST_SPREAD = 0.5  # Of the absences, against that of the presences.


def surveyed_absences(
    records: Records,
    rules: filters.RecordRules,
    reader: StackReader,
    area: Optional[Footprint],
    progress: Progress = SILENT,
) -> Optional[Absences]:
    """Return the layer's absences, if they are many and widespread enough to set a probability."""
    if not filters.is_survey(records, rules) or _has_drawn_zeros(records.table):
        return None
    grid = reader.stack.grid
    present = Ledger(len(records))
    species = filters.keep_one_species(records, rules, present)
    filters.drop_unusable(records, present, grid.crs, rules.status_field)
    absent = absent_rows(records, records, species, rules)
    if absent.used.sum() < FEWEST_ABSENT_CELLS or not present.used.any():
        return None
    _, x, y = locate_records(records, present, grid, area, progress.part(0, 0))
    absences = Absences.placed(records, absent, rules, reader, area, progress, keep_repeats=True)
    missed = absences.sites
    if len(np.unique(grid.cell_numbers(missed.x, missed.y))) < FEWEST_ABSENT_CELLS or not len(x):
        return None
    is_export = bool(mark_columns(list(records.table.columns)))
    least = _LEAST_ABSENT_SHARE_OF_EXPORT if is_export else _LEAST_ABSENT_SHARE
    share = absent.used.sum() / (absent.used | present.used).sum()
    is_widespread = _spread(missed.x, missed.y) >= _LEAST_SPREAD * _spread(x, y)
    return absences if share >= least and is_widespread else None


def _has_drawn_zeros(table: Table) -> bool:
    """In a samples table, or under “pb” for presence and background, no one searched at a 0."""
    role = table.find("role")
    roles = {word.lower() for word in table.words(role)} if role else set()
    return bool(table.find("pb") or roles & {BACKGROUND, PSEUDO_ABSENCE, TARGET_GROUP})


def _spread(x: Floats, y: Floats) -> float:
    """Return the diagonal of the box that holds most of the sites."""
    low, high = np.quantile([x, y], [0.05, 0.95], axis=1)
    return float(np.hypot(*(high - low)))
