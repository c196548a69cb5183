"""From records and rasters to a samples table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Callable, Optional

import numpy as np

from ..core import defaults
from ..core.arrays import Array, dense_codes
from ..core.longitudes import wrap
from ..core.messages import SILENT, InputError, Progress, tr
from ..core.names import class_label, class_word, column_for
from ..core.samples import Samples
from ..core.sampletable import read_samples
from ..core.table import Cells, Table
from ..geodata.area import cell_side_km
from ..geodata.crs import WGS84, in_degrees, on_earth, transform
from ..geodata.grid import Grid
from ..geodata.layout import common_grid
from ..geodata.shapes import Footprint, Shapes
from ..geodata.source import RasterSource
from ..geodata.stack import Block, Stack
from ..reports.wording import extent
from . import rules
from .background import Background, Census, draw_background
from .coverage import cut_to_shapes, require_shared_cell
from .ledger import Ledger
from .placing import Sites, none_usable, place_records
from .predictors import prepare_sources
from .records import Records
from .studyarea import box_around


@dataclass(frozen=True)
class SamplingSettings:
    records: rules.RecordRules = field(default_factory=rules.RecordRules)
    study_area: Optional[Shapes] = None
    grid: Optional[Grid] = None
    background_size: int = defaults.BACKGROUND_SIZE
    seed: int = defaults.SEED

    def __post_init__(self) -> None:
        if not 1 <= self.background_size <= defaults.MOST_BACKGROUND:
            message = tr("The background size must be from 1 to {most:,}.")
            raise InputError(message.format(most=defaults.MOST_BACKGROUND))


@dataclass(frozen=True)
class Sampling:
    table: Table
    record: Array  # The input row behind each row of the table, or -1.
    size: int  # Presence observations.
    ledger: Ledger
    stack: Stack  # The predictors on the study area.
    whole_grid: Grid  # All that the predictors cover.
    margin: Optional[float]  # Of the default study area, in the grid's units.
    uncertainty_limit_m: Optional[float]
    census: Census
    notes: Sequence[str]

    def samples(self) -> Samples:
        """Read the table back, just as a fit in a later step would."""
        return replace(read_samples(self.table)[0], grid=self.stack.grid)

    def log_lines(self) -> list[str]:
        lines = [
            tr("{count:,} records and {background:,} background cells are used.").format(
                count=self.size, background=int(np.count_nonzero(self.record < 0))
            )
        ]
        if removed := self.ledger.summary():
            lines.append(tr("Rows merged or dropped: {reasons}.").format(reasons=removed))
        lines.append(tr("The study area spans {extent}.").format(extent=extent(self.stack.grid)))
        pairs = zip(self.stack.sources, self.census.missing)
        if lacking := "; ".join(f"{source.name}: {count:,}" for source, count in pairs if count):
            lines.append(tr("Its cells with no data, by layer: {counts}.").format(counts=lacking))
        return lines


def build_samples(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings = SamplingSettings(),
    progress: Progress = SILENT,
) -> Sampling:
    sources = prepare_sources(sources)
    whole = common_grid(sources, settings.grid)
    grid, footprint = cut_to_shapes(whole, settings.study_area)
    ledger = Ledger(len(records))
    name = rules.keep_one_species(records, settings.records, ledger)
    rules.drop_unusable(records, ledger, whole.crs)
    limit = _uncertainty_limit(settings.records, whole)
    if limit is not None:
        rules.drop_uncertain(records, ledger, limit)
    with Stack(sources, whole).open() as reader:
        sites = place_records(records, ledger, reader, footprint, progress.part(0, 0.3))
        notes = reader.notes()
    if not len(sites.record):
        raise none_usable(records, ledger, whole)
    margin = None
    if footprint is None:
        grid, margin = box_around(sites.x, sites.y, whole)
    stack = Stack(sources, grid, footprint)
    with stack.open() as reader:
        free = _free_of_records(records, sites, grid)
        background = draw_background(
            reader, settings.background_size, settings.seed, free, progress.part(0.3, 1)
        )
        notes += reader.notes()
        if not len(background.rows):
            require_shared_cell(reader, progress.part(1, 1))
            raise InputError(
                tr("Every cell of the study area holds a record. Choose a wider study area.")
            )
    groups = dense_codes(rules.observations(records, settings.records)[sites.record])
    return Sampling(
        _table(name, stack, sites, groups, background),
        np.append(sites.record, np.full(len(background.rows), -1)),
        int(groups.max()) + 1,
        ledger,
        stack,
        whole,
        margin,
        limit,
        background.census,
        list(dict.fromkeys(notes)),
    )


def _uncertainty_limit(record_rules: rules.RecordRules, grid: Grid) -> Optional[float]:
    side = cell_side_km(grid)
    if record_rules.most_uncertainty_m is not None or side is None:
        return record_rules.most_uncertainty_m
    return max(defaults.UNCERTAINTY_CELLS * side * 1000, defaults.LEAST_UNCERTAINTY_LIMIT_M)


def _free_of_records(records: Records, sites: Sites, grid: Grid) -> Callable[[Block], Array]:
    """Return a function that marks the cells of a block that no record lies in."""
    rows, columns = grid.cells_of(sites.x, sites.y)
    wkb = [records.shapes[row] for row in set(sites.record.tolist()) if row in records.shapes]
    shapes = Footprint(Shapes(records.name, wkb, records.crs), grid.crs) if wkb else None

    def free(block: Block) -> Array:
        window = block.window
        taken = np.zeros(block.complete.shape, bool)
        if shapes is not None:
            taken = shapes.covers(grid.cut(window))
        down, across = rows - window.row, columns - window.column
        here = (down >= 0) & (down < window.rows) & (across >= 0) & (across < window.columns)
        taken[down[here], across[here]] = True
        return ~taken

    return free


def _table(name: str, stack: Stack, sites: Sites, groups: Array, background: Background) -> Table:
    grid, found, drawn = stack.grid, len(sites.record), len(background.rows)
    x = np.append(sites.x, grid.x_of(background.columns))
    y = np.append(sites.y, grid.y_of(background.rows))
    columns: dict[str, Cells] = {
        "species": [name] * (found + drawn),
        "presence": np.repeat([1, 0], [found, drawn]),
        "role": ["record"] * found + ["background"] * drawn,
    }
    rows_in_group = np.bincount(groups)[groups]
    if rows_in_group.max() > 1:
        columns["group"] = np.append(groups, groups.max() + 1 + np.arange(drawn)) + 1
    weights = np.append(1 / rows_in_group, (background.weights / background.weights.mean()))
    if np.abs(weights - 1).max() > 0.01:
        columns["weight"] = weights
    if in_degrees(grid.crs):  # Keep x continuous across the study area.
        x = wrap(x, (grid.bounds.west + grid.bounds.east) / 2 - 180)
    if on_earth(grid.crs):
        lon, lat = transform(x, y, grid.crs, WGS84)
        columns.update(lon=wrap(lon, -180), lat=lat)
    columns.update(x=x, y=y)
    for source, values in zip(stack.sources, np.hstack([sites.values, background.values])):
        columns[column_for(source.name)] = _words(values) if source.categorical else values
    return Table(name, columns)


def _words(codes: Array) -> list[str]:
    spelt = {code: class_word(class_label(code)) for code in set(codes.tolist())}
    return [spelt[code] for code in codes.tolist()]
