"""What a user chooses about the samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

from ...core import defaults
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.records import Records
from .effort import SearchedCells, searched_cells
from .target_group import ScreenedGroup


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
    screened_group: Optional[ScreenedGroup] = None  # What is usable of `target_group`.

    def __post_init__(self) -> None:
        if self.bias is not None and self.target_group is not None:
            raise InputError(
                tr("Give a bias raster or a target group: both correct for the same bias.")
            )
        least = 0 if self._needs_no_background else 1
        if not least <= self.background_count <= defaults.MOST_BACKGROUND:
            message = tr("The background size must be from {least} to {most:,}.")
            raise InputError(message.format(least=least, most=defaults.MOST_BACKGROUND))

    def with_group_screened(
        self, records: Records, sources: Sequence[RasterSource], progress: Progress = SILENT
    ) -> SamplingSettings:
        """Screen any target group. One result serves every species of the records."""
        if self.target_group is None or self.screened_group is not None:
            return self
        sources = with_one_crs(prepare_sources(sources), records)[0]
        whole = Stack(sources, common_grid(sources, self.grid))
        group = ScreenedGroup.of(self.target_group, self.records, whole, progress)
        return replace(self, screened_group=group)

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
