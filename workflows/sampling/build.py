"""From records and rasters to a samples table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.data.samples import ABSENCE, Samples
from ...core.messages import SILENT, Progress, grouped, tr
from ...core.tables.read_samples import read_samples
from ...core.tables.table import Table
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ...reports.parts.wording import extent
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records.checks import ENVIRONMENT
from ..records.ledger import Ledger
from ..records.records import Records
from .background import CellSet
from .comparison import draw_comparison
from .observed import place, screen
from .priority_draw import Census
from .settings import SamplingSettings
from .study_area import default_area
from .survey import surveyed_absences
from .table import RECORD, TARGET_GROUP, SampleRows, positions, role_title, samples_table
from .unusual_sites import flag_unusual
from .wide_survey import is_wide, split_by_reach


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
    distant_sites: Optional[Samples] = None  # A survey's absences beyond reach, fitted or not.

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
    with Stack(sources, whole).open() as reader:
        surveyed = None
        if settings.accepts_survey:
            step = progress.part(0, 0.1)
            surveyed = surveyed_absences(records, settings.records, reader, area.footprint, step)
        if is_survey := surveyed is not None:
            settings = replace(settings, absences=records)
        screened = screen(records, settings, whole)
        step = progress.part(0.1, 0.3)
        observed, notes = place(screened, reader, area.footprint, settings, step, surveyed)
    settings = settings.with_group_screened(records, sources, progress.part(0.3, 0.3))
    if ENVIRONMENT in settings.records.checks.names:
        rows = observed[0].input_rows
        flag_unusual(screened.ledger, sources, rows, observed[0].values, [np.arange(len(rows))])
    notes = screened.ledger.check_notes(records.name) + notes
    area, margin = _study_area(area, observed, settings)
    wide = None
    if is_survey and margin is not None and is_wide(area):
        reach, reach_margin = _study_area(Stack(sources, whole), observed[:1], settings)
        if wide := split_by_reach(reach, observed[0], observed[1], progress.part(0.3, 0.3)):
            area = reach
            margin = reach_margin
            observed = wide.fitted
            notes.append(wide.note())
    taken = CellSet(area.grid, *positions(observed), records, screened.ledger.used)
    sampler, drawn = draw_comparison(
        area, taken, screened, observed, settings, progress.part(0.3, 1)
    )
    parts = observed + drawn
    absence_rows = np.concatenate([part.input_rows for part in observed])[len(observed[0]) :]
    if is_survey:
        screened.ledger.use(absence_rows)
    if wide and not wide.fits_distant:
        unfitted = np.setdiff1d(wide.distant.input_rows, absence_rows)
        screened.ledger.use(unfitted)
        screened.ledger.drop(unfitted, tr("absence beyond reach of the presences"))
    table = samples_table(screened.species, area, parts)
    return Sampling(
        table=table,
        record=np.append(parts[0].input_rows, np.full(len(table) - len(parts[0]), -1)),
        absence_rows=absence_rows,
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
        distant_sites=wide.distant_sites if wide else None,
    )


def _study_area(
    area: Stack, observed: Sequence[SampleRows], settings: SamplingSettings
) -> tuple[Stack, Optional[float]]:
    """Keep the user's study area, or else make the default one. Return its margin too."""
    if area.footprint is not None or settings.whole_area:
        return area, None
    grid, footprint, margin = default_area(*positions(observed), area.grid)
    return replace(area, grid=grid, footprint=footprint), margin
