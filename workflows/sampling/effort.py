"""Sampling effort, as the other species of a layer show it: a target group that no one gave."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Indexes, dense_codes
from ...core.messages import InputError, Progress
from ...geodata.earth.crs import transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.source import RasterSource
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.geometry import every_point
from ..records.gross_errors import screen_records
from ..records.records import Records
from .background import BackgroundSampler, CellSet
from .table import SampleRows

_LARGEST_SHARE = 0.5  # Of the cells, for one species. With more, they show its niche.
_AREA_AS_SPECIES = 2.5  # The cells drawn by area weigh as much as this many species.
_NEAR = 0.1  # Of the study area's diagonal.
_LEAST_NEAR_SHARE = 0.8  # Of the records, with a searched cell near them.


@dataclass(frozen=True)
class SearchedCells:
    """The cells where any species of a layer was recorded, each once, in reading order."""

    name: str  # The layer's.
    grid: Grid
    cells: Indexes
    species: Indexes  # A number for the rarest species of each cell.

    def within(self, area: Grid) -> CellSet:
        """Look only at the area's own rows, so that a small range costs little."""
        ends = area.y_of(np.array([0, area.rows - 1]))
        top, bottom = self.grid.row_position(ends).astype(np.intp)
        first, last = self.cells.searchsorted(np.array([top, bottom + 1]) * self.grid.columns)
        rows, columns = np.divmod(self.cells[first:last], self.grid.columns)
        return CellSet(area, self.grid.x_of(columns), self.grid.y_of(rows))

    def species_at(self, drawn: SampleRows) -> Indexes:
        return self.species[self.cells.searchsorted(self.grid.cell_numbers(drawn.x, drawn.y))]


def searched_cells(
    records: Records,
    sources: Sequence[RasterSource],
    rules: filters.RecordRules,
    template: Optional[Grid],
) -> Optional[SearchedCells]:
    """Reduce a layer to its cells, if it has enough species. One result serves all of them."""
    names = None if rules.species == filters.ALL_SPECIES else filters.species_of(records, rules)
    if names is None or len(set(names) - {""}) <= defaults.FEWEST_EFFORT_SPECIES:
        return None
    sources, records = with_one_crs(prepare_sources(sources), records)
    grid = common_grid(sources, template)
    ledger = CheckedLedger(len(records))
    checks = rules.checks.for_many_species()
    group_rules = filters.RecordRules(status_field=rules.status_field, checks=checks)
    try:
        screen_records(records, ledger, group_rules, grid.crs)
    except InputError:  # Each species is told of the faults in its own rows.
        return None
    filters.drop_uncertain(records, ledger, rules.uncertainty_limit(grid))
    rows, x, y = every_point(records, ledger.used & (names != ""))
    cells = grid.cell_numbers(*transform(x, y, records.crs, grid.crs))
    # Numbered by name, so that the order of the rows changes nothing.
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    species = np.array([numbers[name] for name in names[rows[cells >= 0]]], np.intp)
    return SearchedCells(records.name, grid, *_rarest_in_each(cells[cells >= 0], species))


def _rarest_in_each(cells: Indexes, species: Indexes) -> tuple[Indexes, Indexes]:
    order = np.lexsort((species, np.bincount(species)[species], cells))
    distinct, firsts = np.unique(cells[order], return_index=True)
    return distinct, species[order[firsts]]


def effort_background(
    sampler: BackgroundSampler,
    searched: SearchedCells,
    presences: SampleRows,
    count: int,
    progress: Progress,
) -> list[SampleRows]:
    """Draw the searched cells of the study area, or none if they cannot stand for effort."""
    grid = sampler.stack.grid
    most = round(count / (1 + _AREA_AS_SPECIES / defaults.FEWEST_EFFORT_SPECIES))
    cells = searched.within(grid)
    try:
        drawn = sampler.from_target_group(most, cells, searched.name, progress.part(0, 0.5))
    except InputError:  # Too few cells. Any other fault comes up again in the draw by area.
        return []
    if len(drawn) < max(defaults.FEWEST_EFFORT_CELLS, min(most, presences.size)):
        return []
    shares = np.bincount(dense_codes(searched.species_at(drawn))) / len(drawn)
    if len(shares) < defaults.FEWEST_EFFORT_SPECIES or shares.max() > _LARGEST_SHARE:
        return []
    if _share_near(presences, drawn, grid) < _LEAST_NEAR_SHARE:
        return []
    # The fewer the species, the more their cells show niches. Cells drawn by area offset that.
    extra = min(round(len(drawn) * _AREA_AS_SPECIES / len(shares)), count - len(drawn))
    try:
        return [drawn, sampler.by_area(extra, progress.part(0.5, 1))]
    except InputError:  # Every cell was searched.
        return [drawn]


def _share_near(presences: SampleRows, drawn: SampleRows, grid: Grid) -> float:
    """Species of another region say nothing of the search for this one."""
    from scipy.spatial import cKDTree

    tree = cKDTree(np.column_stack(grid.cells_of(drawn.x, drawn.y)))
    gaps = tree.query(np.column_stack(grid.cells_of(presences.x, presences.y)))[0]
    return float(np.mean(gaps <= _NEAR * np.hypot(grid.rows, grid.columns)))
