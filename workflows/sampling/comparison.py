"""Choosing what the records are compared with, and drawing it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

from ...core import defaults
from ...core.data.lattice import fills_lattice
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.crs import in_degrees, on_earth
from ...geodata.rasters.stack import Stack
from ..records.geometry import outlines
from .background import BackgroundSampler, CellSet
from .effort import effort_background
from .observed import Screened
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
    is_atlas = bool(count) and fills_lattice(presences.x, presences.y)
    # A survey or an atlas shows where the species is missing, whatever others were found there.
    if settings.searched and count and not (absences or is_atlas):
        trial = BackgroundSampler(area, taken, settings.seed)
        step = progress.part(0, 0.5)
        if rows := effort_background(trial, settings.searched, presences, count, step):
            return trial, rows
        progress = progress.part(0.5, 1)
    sampler = BackgroundSampler(area, taken, settings.seed)
    return sampler, _draw(sampler, screened, presences, is_atlas, settings, progress)


def _draw(
    sampler: BackgroundSampler,
    screened: Screened,
    presences: SampleRows,
    is_atlas: bool,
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
    elif (group := settings.screened_group) is not None:
        sampler.notes += group.notes
        cells = group.within(sampler.stack.grid)
        parts.append(sampler.from_target_group(count, cells, group.records.name, first))
    elif is_atlas and in_degrees(sampler.stack.grid.crs):
        parts.append(sampler.by_cell(count, first))
    elif count or not settings.wants_pseudo_absences:  # Even a draw of none counts the cells.
        parts.append(sampler.by_area(count, first))
    if settings.wants_pseudo_absences:
        count = settings.pseudo_absences or presences.size
        parts.append(_pseudo_absences(sampler, screened, count, settings.pseudo_absence_km, rest))
    return [part for part in parts if len(part)]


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
