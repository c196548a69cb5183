"""The rows that someone observed: the usable records, and any absences."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.data.samples import ABSENCE
from ...core.messages import Progress, tr
from ...geodata.earth.grid import Grid
from ...geodata.rasters.stack import StackReader
from ...geodata.vectors.shapes import Footprint
from ..records import filters
from ..records.checks import STRAYS, CheckedLedger
from ..records.gross_errors import screen_records
from ..records.ledger import Ledger
from ..records.records import Records
from .absences import Absences, absent_rows
from .place_records import Sites, none_usable, place_records
from .settings import SamplingSettings
from .table import RECORD, SampleRows


@dataclass(frozen=True)
class Screened:
    """The records of one species, after the checks that need no raster values."""

    records: Records
    species: str
    ledger: CheckedLedger
    sightings: Mask  # The usable rows, including those whose place is too uncertain.
    uncertainty_limit_m: Optional[float]


def screen(records: Records, settings: SamplingSettings, grid: Grid) -> Screened:
    rules = settings.records
    if settings.absences is not None and filters.is_survey(records, rules):
        # The survey chose its sites. Dropping only the remote presences would bias it.
        rules = replace(rules, checks=rules.checks.without(STRAYS))
    ledger = CheckedLedger(len(records))
    limit = rules.uncertainty_limit(grid)
    species = filters.keep_one_species(records, rules, ledger)
    screen_records(records, ledger, rules, grid.crs)
    sightings = ledger.used
    filters.drop_uncertain(records, ledger, limit)
    if not ledger.used.any():
        raise none_usable(records, ledger, grid, were_placed=False)
    return Screened(records, species, ledger, sightings, limit)


def place(
    screened: Screened,
    reader: StackReader,
    area: Optional[Footprint],
    settings: SamplingSettings,
    progress: Progress,
    placed: Optional[Absences] = None,
) -> tuple[list[SampleRows], list[str]]:
    """Read the predictors at the records, and at absences not yet placed. Add notes."""
    records, absences = screened.records, settings.absences
    rules = settings.records
    grid = reader.stack.grid
    # Merging a survey's sites would raise its prevalence, and every probability with it.
    keep_repeats = settings.keep_repeats or (
        absences is not None and not settings.background_count and filters.is_survey(records, rules)
    )
    found = place_records(
        records, screened.ledger, reader, area, progress.part(0, 0.8), keep_repeats
    )
    presences = _observed(RECORD, records, rules, screened.ledger, found, grid)
    if absences is None:
        return [presences], reader.notes()

    if placed is None:
        ledger = absent_rows(absences, records, screened.species, rules)
        if not ledger.used.any():
            raise none_usable(absences, ledger, grid, were_placed=False)
        step = progress.part(0.8, 1)
        placed = Absences.placed(
            absences, ledger, rules, reader, area, step, keep_repeats=keep_repeats
        )
    ledger = placed.ledger
    sites = placed.sites
    if not keep_repeats:
        clash = np.isin(grid.cell_numbers(sites.x, sites.y), grid.cell_numbers(found.x, found.y))
        ledger.drop(np.setdiff1d(sites.record, sites.record[~clash]), tr("in the cell of a record"))
        sites = sites.take(~clash)
    absent = _observed(ABSENCE, absences, rules, ledger, sites, grid)
    return [presences, absent], placed.notes() + reader.notes()


def _observed(
    role: str,
    records: Records,
    rules: filters.RecordRules,
    ledger: Ledger,
    sites: Sites,
    grid: Grid,
) -> SampleRows:
    if not len(sites.record):
        raise none_usable(records, ledger, grid)
    if role == ABSENCE:
        rules = rules.where_found(records.table)
    groups = filters.observations(records, rules, sites.record)
    return SampleRows(role, sites.x, sites.y, sites.values, groups, input_rows=sites.record)
