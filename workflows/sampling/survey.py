"""Telling a real survey from records with a few absences among them."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...core.data.samples import BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import SILENT, Progress
from ...core.tables.table import Table
from ...geodata.rasters.stack import Stack
from ...geodata.vectors.shapes import Footprint
from ..records import filters
from ..records.columns import mark_columns
from ..records.ledger import Ledger
from ..records.records import Records
from .place_records import Sites, place_records
from .table import TARGET_GROUP

FEWEST_ABSENT_CELLS = 10
_LEAST_ABSENT_SHARE = 0.1
_LEAST_ABSENT_SHARE_OF_EXPORT = 1 / 3  # A portal mixes surveys with casual sightings.
_LEAST_SPREAD = 0.5  # Of the absences, against that of the presences.


def is_real_survey(
    records: Records,
    rules: filters.RecordRules,
    stack: Stack,
    area: Optional[Footprint],
    progress: Progress = SILENT,
) -> bool:
    """Tell whether the layer's absences are many and widespread enough to set a probability."""
    if not filters.is_survey(records, rules) or _has_drawn_zeros(records.table):
        return False
    present = Ledger(len(records))
    species = filters.keep_one_species(records, rules, present)
    filters.drop_unusable(records, present, stack.grid.crs, rules.status_field)
    absent = Ledger(len(records))
    filters.keep_absences(records, rules, species, filters.is_named(records, rules), absent)
    filters.drop_unplaced(records, absent, stack.grid.crs)
    filters.drop_uncertain(records, absent, rules.uncertainty_limit(stack.grid))
    if absent.used.sum() < FEWEST_ABSENT_CELLS or not present.used.any():
        return False
    with stack.open() as reader:
        found = place_records(records, present, reader, area, progress, keep_repeats=True)
        missed = place_records(records, absent, reader, area, progress, keep_repeats=True)
    cells = np.unique(stack.grid.cell_numbers(missed.x, missed.y))
    if len(cells) < FEWEST_ABSENT_CELLS or not len(found.record):
        return False
    is_export = bool(mark_columns(list(records.table.columns)))
    least = _LEAST_ABSENT_SHARE_OF_EXPORT if is_export else _LEAST_ABSENT_SHARE
    share = absent.used.sum() / (absent.used | present.used).sum()
    return bool(share >= least and _spread(missed) >= _LEAST_SPREAD * _spread(found))


def _has_drawn_zeros(table: Table) -> bool:
    """In a samples table, or under “pb” for presence and background, no one searched at a 0."""
    role = table.find("role")
    roles = {word.lower() for word in table.words(role)} if role else set()
    return bool(table.find("pb") or roles & {BACKGROUND, PSEUDO_ABSENCE, TARGET_GROUP})


def _spread(sites: Sites) -> float:
    """Return the diagonal of the box that holds most of the sites."""
    low, high = np.quantile([sites.x, sites.y], [0.05, 0.95], axis=1)
    return float(np.hypot(*(high - low)))
