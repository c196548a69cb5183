"""From records and rasters to a samples table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Indexes, Mask
from ...core.data.samples import ABSENCE, Samples
from ...core.messages import SILENT, InputError, Progress, grouped, tr
from ...core.stats.lattice import fills_lattice
from ...core.tables.read_samples import read_samples
from ...core.tables.table import Table
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.crs import in_degrees, on_earth, transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Stack, StackReader
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Footprint, Shapes
from ...reports.parts.wording import extent
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.checks import ENVIRONMENT, STRAYS, CheckedLedger, Checks
from ..records.geometry import every_point, outlines
from ..records.gross_errors import screen_records, screen_target_group
from ..records.ledger import Ledger
from ..records.records import Records
from .background import BackgroundSampler, CellSet
from .effort import SearchedCells, effort_background, searched_cells
from .place_records import Sites, none_usable, place_records, refuse_swapped
from .priority_draw import Census
from .study_area import default_area
from .survey import FEWEST_ABSENT_CELLS, is_real_survey
from .table import RECORD, TARGET_GROUP, SampleRows, positions, role_title, samples_table
from .unusual_sites import flag_unusual

_LOCAL_SURVEY_KM = 1_000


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
    keep_repeats: bool = False  # For test data: every site counts, even several in one cell.
    whole_area: bool = False  # Without a study area, take all that the rasters cover.
    finds_survey: bool = True  # Whether the records' own absences may replace the background.
    searched: Optional[SearchedCells] = None  # The target group, where it is enough for one.

    def __post_init__(self) -> None:
        if self.bias is not None and self.target_group is not None:
            raise InputError(
                tr("Give a bias raster or a target group: both correct for the same bias.")
            )
        least = 0 if self._needs_no_background else 1
        if not least <= self.background_count <= defaults.MOST_BACKGROUND:
            message = tr("The background size must be from {least} to {most:,}.")
            raise InputError(message.format(least=least, most=defaults.MOST_BACKGROUND))

    def with_effort_from(
        self, records: Records, sources: Sequence[RasterSource]
    ) -> SamplingSettings:
        """Let a layer's species stand for effort, unless the user has given something better."""
        given = (self.bias, self.target_group, self.absences, self.searched)
        if self.wants_pseudo_absences or any(each is not None for each in given):
            return self
        return replace(self, searched=searched_cells(records, sources, self.records, self.grid))

    @property
    def wants_pseudo_absences(self) -> bool:
        return bool(self.pseudo_absences) or (
            self.pseudo_absences is None and self.pseudo_absence_km is not None
        )

    @property
    def accepts_survey(self) -> bool:
        """Whatever the user chose to compare the records with comes before their own absences."""
        chosen = (self.absences, self.bias, self.target_group)
        is_open = all(each is None for each in chosen) and not self.wants_pseudo_absences
        return self.finds_survey and is_open and self.background_size is None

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
    record: Indexes  # The input row behind each row of the table, or -1.
    absence_rows: Indexes  # The rows of the absences that were used.
    sizes: dict[str, int]  # Observations, by role.
    ledger: Ledger
    stack: Stack  # The predictors on the study area.
    whole_grid: Grid  # All that the predictors cover.
    margin: Optional[float]  # Of the default study area: km, or map units with no CRS.
    uncertainty_limit_m: Optional[float]
    census: Census
    is_by_cell: bool  # Whether the background was drawn with no regard to the cells' areas.
    notes: Sequence[str]
    is_effort_known: bool  # From a bias raster, a target group or surveyed absences.

    @property
    def size(self) -> int:
        return self.sizes[RECORD]

    @property
    def places(self) -> tuple[Floats, Floats]:
        """The x and y of the records that were used, in the grid's CRS."""
        x, y = (np.asarray(self.table.columns[name], float)[self.record >= 0] for name in "xy")
        return x, y

    def samples(self) -> Samples:
        """Read the table back, just as a fit in a later step would."""
        return read_samples(self.table, grid=self.stack.grid)[0]

    def log_lines(self) -> list[str]:
        counts = "; ".join(f"{role_title(role)}: {grouped(n)}" for role, n in self.sizes.items())
        lines = [tr("Observations by role: {counts}.").format(counts=counts)]
        lines.append(tr("The study area spans {extent}.").format(extent=extent(self.stack.grid)))
        pairs = zip(self.stack.sources, self.census.missing)
        lacking = "; ".join(f"{source.name}: {grouped(count)}" for source, count in pairs if count)
        if lacking:
            lines.append(tr("Its cells with no data, by layer: {counts}.").format(counts=lacking))
        return lines


@dataclass(frozen=True)
class _Screened:
    """The records of one species, after the checks that need no raster values."""

    records: Records
    species: str
    ledger: CheckedLedger
    sightings: Mask  # The usable rows, including those whose place is too uncertain.
    uncertainty_limit_m: Optional[float]


def build_samples(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings = SamplingSettings(),
    progress: Progress = SILENT,
) -> Sampling:
    """Screen the records, place them on the grid, choose the study area and draw background."""
    sources, records = with_one_crs(prepare_sources(sources), records)
    whole = common_grid(sources, settings.grid)
    area = Stack(sources, *cut_to_shapes(whole, settings.study_area))
    is_survey = settings.accepts_survey and is_real_survey(
        records, settings.records, Stack(sources, whole), area.footprint, progress.part(0, 0)
    )
    if is_survey:
        settings = replace(settings, absences=records)
    screened = _screen(records, settings, whole)
    with Stack(sources, whole).open() as reader:
        observed, notes = _place(screened, reader, area.footprint, settings, progress.part(0, 0.3))
    if ENVIRONMENT in settings.records.checks.names:
        rows = observed[0].input_rows
        flag_unusual(screened.ledger, sources, rows, observed[0].values, [np.arange(len(rows))])
    notes = screened.ledger.check_notes(records.name) + notes
    area, margin = _study_area(area, observed, settings)
    if is_survey and margin is not None and (near := _cut_to_reach(area, whole, *observed)):
        area, margin, absences = near
        notes.append(_far_absences_note(len(observed[1]) - len(absences)))
        observed = [observed[0], absences]
    taken = CellSet(area.grid, *positions(observed), records, screened.ledger.used)
    sampler, drawn = _background(area, taken, screened, observed, settings, progress.part(0.3, 1))
    parts = observed + drawn
    if is_survey:
        screened.ledger.use(observed[1].input_rows)
    table = samples_table(screened.species, area, parts)
    return Sampling(
        table=table,
        record=np.append(parts[0].input_rows, np.full(len(table) - len(parts[0]), -1)),
        absence_rows=observed[1].input_rows if len(observed) > 1 else np.zeros(0, np.intp),
        sizes={part.role: part.size for part in parts},
        ledger=screened.ledger,
        stack=area,
        whole_grid=whole,
        margin=margin,
        uncertainty_limit_m=screened.uncertainty_limit_m,
        census=sampler.census,
        is_by_cell=sampler.is_by_cell,
        notes=list(dict.fromkeys(notes + sampler.notes)),
        is_effort_known=settings.bias is not None
        or any(part.role in (TARGET_GROUP, ABSENCE) for part in parts),
    )


def _screen(records: Records, settings: SamplingSettings, grid: Grid) -> _Screened:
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
    return _Screened(records, species, ledger, sightings, limit)


def _place(
    screened: _Screened,
    reader: StackReader,
    area: Optional[Footprint],
    settings: SamplingSettings,
    progress: Progress,
) -> tuple[list[SampleRows], list[str]]:
    """Read the predictors at the records, and then at any absences. Return both, and notes."""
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

    ledger = Ledger(len(absences))
    is_named = filters.is_named(records, rules)
    filters.keep_absences(absences, rules, screened.species, is_named, ledger)
    if not ledger.used.any():
        raise none_usable(absences, ledger, grid, were_placed=False)
    expected = len(ledger.outcomes())  # Dropping presences and other species needs no note.
    filters.drop_unplaced(absences, ledger, grid.crs)
    filters.drop_uncertain(absences, ledger, screened.uncertainty_limit_m)
    sites = place_records(absences, ledger, reader, area, progress.part(0.8, 1), keep_repeats)
    if not keep_repeats:
        clash = np.isin(grid.cell_numbers(sites.x, sites.y), grid.cell_numbers(found.x, found.y))
        ledger.drop(np.setdiff1d(sites.record, sites.record[~clash]), tr("in the cell of a record"))
        sites = sites.take(~clash)
    absent = _observed(ABSENCE, absences, rules, ledger, sites, grid)
    notes = reader.notes()
    if removed := ledger.summary(expected):
        message = tr("Rows of “{layer}” not used as absences: {reasons}.")
        notes.insert(0, message.format(layer=absences.name, reasons=removed))
    return [presences, absent], notes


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


def _study_area(
    area: Stack, observed: Sequence[SampleRows], settings: SamplingSettings
) -> tuple[Stack, Optional[float]]:
    """Keep the user's study area, or else make the default one. Return its margin too."""
    if area.footprint is not None or settings.whole_area:
        return area, None
    grid, footprint, margin = default_area(*positions(observed), area.grid)
    return replace(area, grid=grid, footprint=footprint), margin


def _cut_to_reach(
    area: Stack, whole: Grid, presences: SampleRows, absences: SampleRows
) -> Optional[tuple[Stack, float, SampleRows]]:
    """Return the area near a survey's presences, its margin and its absences, or None to keep all.

    A local survey is used whole. In a wide one, absences in land that the species never reached
    would lower its probability where it lives.
    """
    if max(area.grid.shape) * (cell_side_km(area.grid) or 0) <= _LOCAL_SURVEY_KM:
        return None
    grid, footprint, margin = default_area(presences.x, presences.y, whole)
    cells = grid.cell_numbers(absences.x, absences.y)
    is_near = cells >= 0
    if footprint is not None:
        is_near &= footprint.contains(absences.x, absences.y)
    if is_near.mean() >= 0.5 or len(np.unique(cells[is_near])) < FEWEST_ABSENT_CELLS:
        return None
    near = replace(area, grid=grid, footprint=footprint)
    return near, margin, absences.take(np.flatnonzero(is_near))


def _far_absences_note(count: int) -> str:
    return tr(
        "{count:,} absences are beyond reach of the presences, and are not used. To use "
        "them, give a study area (STUDY_AREA) that holds them."
    ).format(count=count)


def _background(
    area: Stack,
    taken: CellSet,
    screened: _Screened,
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
    screened: _Screened,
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
    screened: _Screened,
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
