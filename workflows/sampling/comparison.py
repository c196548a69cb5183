"""Choosing what the records are compared with, and drawing it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.messages import InputError, Progress, tr
from ...core.stats.lattice import fills_lattice
from ...geodata.earth.crs import in_degrees, on_earth, transform
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.stack import Stack
from ..records import filters
from ..records.checks import Checks
from ..records.geometry import every_point, outlines
from ..records.gross_errors import screen_target_group
from ..records.records import Records
from .background import BackgroundSampler, CellSet
from .effort import effort_background
from .observed import Screened
from .place_records import refuse_swapped
from .settings import SamplingSettings
from .table import SampleRows


def draw_comparison(
    area: Stack,
    taken: CellSet,
    screened: Screened,
    observed: Sequence[SampleRows],
    settings: SamplingSettings,
    progress: Progress,
) -> tuple[BackgroundSampler, list[SampleRows]]:
    """Try the layer's other species first. A trial that fails leaves no trace on the draw."""
    presences, *absences = observed
    count = settings.background_count
    # A survey or an atlas shows where the species is missing, whatever others were found there.
    if settings.searched and count and not (absences or fills_lattice(presences.x, presences.y)):
        trial = BackgroundSampler(area, taken, settings.seed)
        step = progress.part(0, 0.5)
        if rows := effort_background(trial, settings.searched, presences, count, step):
            return trial, rows
        progress = progress.part(0.5, 1)
    sampler = BackgroundSampler(area, taken, settings.seed)
    return sampler, _draw(sampler, screened, presences, settings, progress)


def _draw(
    sampler: BackgroundSampler,
    screened: Screened,
    presences: SampleRows,
    settings: SamplingSettings,
    progress: Progress,
) -> list[SampleRows]:
    """Draw the background, and then any pseudo-absences."""
    count = settings.background_count
    split = 1.0
    if settings.wants_pseudo_absences:
        split = 0.5 if count else 0.0
    first, rest = progress.part(0, split), progress.part(split, 1)
    parts = []
    if settings.bias is not None:
        parts.append(sampler.by_bias(count, settings.bias, presences.x, presences.y, first))
    elif (group := settings.target_group) is not None:
        limit_m = screened.uncertainty_limit_m
        cells = _target_cells(sampler, group, settings.records.checks, limit_m, first.part(0, 0))
        parts.append(sampler.from_target_group(count, cells, group.name, first))
    elif count and in_degrees(sampler.stack.grid.crs) and fills_lattice(presences.x, presences.y):
        parts.append(sampler.by_cell(count, first))
    elif count or not settings.wants_pseudo_absences:  # Even a draw of none counts the cells.
        parts.append(sampler.by_area(count, first))
    if settings.wants_pseudo_absences:
        count = settings.pseudo_absences or presences.size
        parts.append(_pseudo_absences(sampler, screened, count, settings.pseudo_absence_km, rest))
    return [part for part in parts if len(part)]


def _target_cells(
    sampler: BackgroundSampler,
    group: Records,
    checks: Checks,
    limit_m: Optional[float],
    progress: Progress,
) -> CellSet:
    sources = sampler.stack.sources
    grid = sampler.stack.grid
    ledger = screen_target_group(group, checks, grid.crs)
    sampler.notes += ledger.check_notes(group.name)
    filters.drop_uncertain(group, ledger, limit_m)
    _, x, y = every_point(group, ledger.used)
    x, y = transform(x, y, group.crs, grid.crs)
    if removed := ledger.summary():
        message = tr("Rows of “{layer}” not used: {reasons}.")
        sampler.notes.append(message.format(layer=group.name, reasons=removed))
    with Stack(sources, common_grid(sources)).open() as reader:
        inside = np.count_nonzero(grid.cell_numbers(x, y) >= 0)
        refuse_swapped(group, np.flatnonzero(ledger.used), inside, reader, progress)
    return CellSet(grid, x, y, group, ledger.used)


def _pseudo_absences(
    sampler: BackgroundSampler,
    screened: Screened,
    count: int,
    km: Optional[float],
    progress: Progress,
) -> SampleRows:
    """Keep away from every sighting, even one that was merged or could not be used."""
    crs = sampler.stack.grid.crs
    if not on_earth(crs):
        message = tr(
            "The rasters have no CRS, and the distance to pseudo-absences needs one. "
            "Assign it to them."
        )
        raise InputError(message)
    km = defaults.PSEUDO_ABSENCE_KM if km is None else km
    records = screened.records
    lon, lat, _ = outlines(records, screened.sightings, records.crs or crs, max(km, 0.1) / 10)
    return sampler.beyond(count, lon, lat, km, progress)
