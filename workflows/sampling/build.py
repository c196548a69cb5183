"""From records and rasters to a samples table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Array
from ...core.data.samples import ABSENCE, Samples
from ...core.messages import SILENT, InputError, Progress, grouped, tr
from ...core.tables.read_samples import read_samples
from ...core.tables.table import Table
from ...geodata.earth.crs import on_earth, transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Stack, StackReader
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Footprint, Shapes
from ...reports.parts.wording import extent
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.geometry import every_point, outlines
from ..records.ledger import Ledger
from ..records.records import Records
from .background import CellSet, Drawer
from .place_records import Sites, none_usable, place_records, refuse_swapped
from .priority_draw import Census
from .study_area import box_around
from .table import RECORD, SampleRows, role_title, samples_table


@dataclass(frozen=True)
class SamplingSettings:
    records: filters.RecordRules = field(default_factory=filters.RecordRules)
    study_area: Optional[Shapes] = None
    grid: Optional[Grid] = None
    background_size: Optional[int] = None  # By default, none where there are absences.
    seed: int = defaults.SEED
    bias: Optional[RasterSource] = None
    target_group: Optional[Records] = None
    absences: Optional[Records] = None
    pseudo_absence_km: Optional[float] = None
    pseudo_absences: Optional[int] = None  # By default, as many as there are records.
    keep_repeats: bool = False  # For tests: every site counts, even several in one cell.
    whole_area: bool = False  # Without a study area, take all that the rasters cover.

    def __post_init__(self) -> None:
        if self.bias is not None and self.target_group is not None:
            raise InputError(
                tr("Give a bias raster or a target group: both correct for the same bias.")
            )
        least = 0 if self._needs_no_background else 1
        if not least <= self.background_count <= defaults.MOST_BACKGROUND:
            message = tr("The background size must be from {least} to {most:,}.")
            raise InputError(message.format(least=least, most=defaults.MOST_BACKGROUND))

    @property
    def wants_pseudo_absences(self) -> bool:
        return bool(self.pseudo_absences) or (
            self.pseudo_absences is None and self.pseudo_absence_km is not None
        )

    @property
    def background_count(self) -> int:
        default = 0 if self._needs_no_background else defaults.BACKGROUND_SIZE
        return default if self.background_size is None else self.background_size

    @property
    def _needs_no_background(self) -> bool:
        has_absences = self.absences is not None or self.wants_pseudo_absences
        return has_absences and self.bias is None and self.target_group is None


@dataclass(frozen=True)
class Sampling:
    table: Table
    record: Array  # The input row behind each row of the table, or -1.
    absence_rows: Array  # The rows of the absences that were used.
    sizes: dict[str, int]  # Observations, by role.
    ledger: Ledger
    stack: Stack  # The predictors on the study area.
    whole_grid: Grid  # All that the predictors cover.
    margin: Optional[float]  # Of the default study area, in the grid's units.
    uncertainty_limit_m: Optional[float]
    census: Census
    notes: Sequence[str]

    @property
    def size(self) -> int:
        return self.sizes[RECORD]

    @property
    def places(self) -> tuple[Array, Array]:
        """The x and y of the records that were used, in the grid's CRS."""
        x, y = (np.asarray(self.table.columns[name], float)[self.record >= 0] for name in "xy")
        return x, y

    def samples(self) -> Samples:
        """Read the table back, just as a fit in a later step would."""
        return read_samples(self.table, grid=self.stack.grid)[0]

    def log_lines(self) -> list[str]:
        roles = {role_title(role): count for role, count in self.sizes.items()}
        counts = "; ".join(f"{role}: {grouped(count)}" for role, count in roles.items())
        lines = [tr("Observations by role: {counts}.").format(counts=counts)]
        lines.append(tr("The study area spans {extent}.").format(extent=extent(self.stack.grid)))
        pairs = zip(self.stack.sources, self.census.missing)
        lacking = "; ".join(f"{source.name}: {grouped(count)}" for source, count in pairs if count)
        if lacking:
            lines.append(tr("Its cells with no data, by layer: {counts}.").format(counts=lacking))
        return lines


def build_samples(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings = SamplingSettings(),
    progress: Progress = SILENT,
) -> Sampling:
    sources, records = with_one_crs(prepare_sources(sources), records)
    whole = common_grid(sources, settings.grid)
    if (
        settings.absences is not None
        and not settings.background_count
        and filters.is_survey(records, settings.records)
    ):
        # Merging a survey's sites would raise its prevalence, and every probability with it.
        settings = replace(settings, keep_repeats=True)
    grid, footprint = cut_to_shapes(whole, settings.study_area)
    ledger, limit = Ledger(len(records)), settings.records.uncertainty_limit(whole)
    name = filters.keep_one_species(records, settings.records, ledger)
    filters.drop_unusable(records, ledger, whole.crs, settings.records.status_field)
    sightings = ledger.used
    filters.drop_uncertain(records, ledger, limit)
    if not ledger.used.any():
        raise none_usable(records, ledger, whole, were_placed=False)
    with Stack(sources, whole).open() as reader:
        sites = place_records(
            records, ledger, reader, footprint, progress.part(0, 0.25), settings.keep_repeats
        )
        if not len(sites.record):
            raise none_usable(records, ledger, whole)
        groups = filters.observations(records, settings.records, sites.record)
        parts = [SampleRows(RECORD, sites.x, sites.y, sites.values, groups)]
        notes: list[str] = []
        if settings.absences is not None:
            is_named = bool(
                settings.records.species or filters.species_column(records.table, settings.records)
            )
            surveyed = Ledger(len(settings.absences))
            filters.keep_absences(settings.absences, settings.records, name, is_named, surveyed)
            step = progress.part(0.25, 0.3)
            absent, notes = _absences(
                settings.absences, surveyed, sites, reader, footprint, settings, step
            )
            parts.append(absent)
        notes += reader.notes()
    x, y = np.concatenate([p.x for p in parts]), np.concatenate([p.y for p in parts])
    grid, margin = (
        box_around(x, y, whole) if footprint is None and not settings.whole_area else (grid, None)
    )
    stack = Stack(sources, grid, footprint)
    drawer = Drawer(stack, [CellSet(grid, x, y, records, ledger.used)], settings.seed)
    split = 0.65 if settings.wants_pseudo_absences and settings.background_count else 1
    if settings.background_count or not settings.wants_pseudo_absences:
        parts.append(_background(drawer, stack, sites, settings, limit, progress.part(0.3, split)))
    if settings.wants_pseudo_absences:
        count = settings.pseudo_absences or parts[0].size
        rest = progress.part(split if settings.background_count else 0.3, 1)
        parts.append(_pseudo_absences(drawer, records, sightings, grid, count, settings, rest))
    parts = [part for part in parts if len(part)]
    table = samples_table(name, stack, parts)
    return Sampling(
        table,
        np.append(sites.record, np.full(len(table) - len(sites.record), -1)),
        next((part.source for part in parts if part.source is not None), np.zeros(0, np.intp)),
        {part.role: part.size for part in parts},
        ledger,
        stack,
        whole,
        margin,
        limit,
        drawer.census,
        list(dict.fromkeys(notes + drawer.notes)),
    )


def _background(
    drawer: Drawer,
    stack: Stack,
    sites: Sites,
    settings: SamplingSettings,
    limit: Optional[float],
    progress: Progress,
) -> SampleRows:
    count, group, grid = settings.background_count, settings.target_group, stack.grid
    if settings.bias is not None:
        return drawer.by_bias(count, settings.bias, sites.x, sites.y, progress)
    if group is None:
        return drawer.by_area(count, progress)
    ledger = Ledger(len(group))
    filters.drop_unusable(group, ledger, grid.crs)
    filters.drop_uncertain(group, ledger, limit)
    _, x, y = every_point(group, ledger.used)
    x, y = transform(x, y, group.crs, grid.crs)
    cells = CellSet(grid, x, y, group, ledger.used)
    if removed := ledger.summary():
        drawer.notes.append(
            tr("Rows of “{layer}” not used: {reasons}.").format(layer=group.name, reasons=removed)
        )
    with Stack(stack.sources, common_grid(stack.sources)).open() as reader:
        inside = np.count_nonzero(grid.cell_numbers(x, y) >= 0)
        refuse_swapped(group, np.flatnonzero(ledger.used), inside, reader, progress.part(0, 0))
    return drawer.from_target_group(count, cells, group.name, progress)


def _pseudo_absences(
    drawer: Drawer,
    records: Records,
    sightings: Array,
    grid: Grid,
    count: int,
    settings: SamplingSettings,
    progress: Progress,
) -> SampleRows:
    """Keep away from every sighting, even one that was merged or could not be used."""
    if not on_earth(grid.crs):
        raise InputError(
            tr(
                "The rasters have no CRS, and the distance to pseudo-absences needs "
                "one. Assign it to them."
            )
        )
    km = (
        defaults.PSEUDO_ABSENCE_KM
        if settings.pseudo_absence_km is None
        else settings.pseudo_absence_km
    )
    lon, lat, _ = outlines(records, sightings, records.crs or grid.crs, max(km, 0.1) / 10)
    return drawer.beyond(count, lon, lat, km, progress)


def _absences(
    absences: Records,
    ledger: Ledger,
    found: Sites,
    reader: StackReader,
    area: Optional[Footprint],
    settings: SamplingSettings,
    progress: Progress,
) -> tuple[SampleRows, list[str]]:
    """Place the rows that the ledger still uses. Return them, and notes."""
    grid = reader.stack.grid
    if not ledger.used.any():
        raise none_usable(absences, ledger, grid, were_placed=False)
    others = len(ledger.outcomes())  # Presences and other species are no surprise.
    filters.drop_unplaced(absences, ledger, grid.crs)
    filters.drop_uncertain(absences, ledger, settings.records.uncertainty_limit(grid))
    sites = place_records(absences, ledger, reader, area, progress, settings.keep_repeats)
    clash = np.isin(grid.cell_numbers(sites.x, sites.y), grid.cell_numbers(found.x, found.y))
    clash &= not settings.keep_repeats
    ledger.drop(np.setdiff1d(sites.record, sites.record[~clash]), tr("in the cell of a record"))
    sites = sites.take(~clash)
    if not len(sites.record):
        raise none_usable(absences, ledger, grid)
    groups = filters.observations(
        absences, settings.records.where_found(absences.table), sites.record
    )
    rows = SampleRows(ABSENCE, sites.x, sites.y, sites.values, groups, source=sites.record)
    message = tr("Rows of “{layer}” not used as absences: {reasons}.")
    removed = ledger.summary(others)
    return rows, [message.format(layer=absences.name, reasons=removed)] if removed else []
