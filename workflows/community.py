"""From a long list of sites and species to a table with a column for each species."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core import defaults
from ..core.arrays import Array
from ..core.messages import SILENT, InputError, Progress, listing, tr
from ..core.names import column_for
from ..core.table import Cells, Table
from ..geodata.layout import common_grid
from ..geodata.source import RasterSource
from ..geodata.stack import Stack
from . import rules, samplerows
from .coverage import cut_to_shapes
from .ledger import Ledger
from .placing import none_usable, place_records
from .predictors import prepare_sources, with_one_crs
from .records import Records
from .sampling import SamplingSettings


@dataclass(frozen=True)
class CommunityTable:
    table: Table
    species_columns: Sequence[str]
    predictor_columns: Sequence[str]
    presences: int
    ledger: Ledger
    crs: str
    notes: Sequence[str]


def build_community(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    progress: Progress = SILENT,
) -> CommunityTable:
    """A species is present if any visit found it. A row with no species is a bare visit."""
    sources, records = with_one_crs(prepare_sources(sources), records)
    names = rules.species_of(records, settings.records)
    if names is None:
        message = tr(
            "“{layer}” has no column of species. Pick it in “Species field” (SPECIES_FIELD)."
        )
        raise InputError(message.format(layer=records.name))
    whole, ledger = common_grid(sources, settings.grid), Ledger(len(records))
    rules.drop_unplaced(records, ledger, whole.crs)
    with Stack(sources, whole).open() as reader:
        area = cut_to_shapes(whole, settings.study_area)[1]
        placed = place_records(records, ledger, reader, area, progress, keep_repeats=True)
        notes = reader.notes()
    if not len(placed.record):
        raise none_usable(records, ledger, whole)
    sites, labels = _sites(records, settings.records)
    # A site takes the place of its first row that has one, or the middle cell of that row's shape.
    order = np.argsort(placed.record, kind="stable")
    rows, firsts, cells = np.unique(placed.record[order], return_index=True, return_counts=True)
    kept, leaders = np.unique(sites[rows], return_index=True)
    placed, counted = placed.take(order[firsts + cells // 2][leaders]), np.isin(sites, kept)
    ledger.use(counted)
    ordered = np.append(placed.record, np.setdiff1d(np.flatnonzero(counted), placed.record))
    ledger.merge(ordered, sites[ordered], tr("same site as another row"))
    species = _species_cells(
        records, settings.records, names, np.where(counted, kept.searchsorted(sites), -1), len(kept)
    )
    part = samplerows.SampleRows(samplerows.RECORD, placed.x, placed.y, placed.values)
    columns = dict(samplerows.samples_table("", Stack(sources, whole), [part]).columns)
    for name in ("species", "presence", "role"):
        del columns[name]
    if alike := [
        n for n, count in Counter(c.casefold() for c in [*species, *columns]).items() if count > 1
    ]:
        message = tr(
            "Species or predictors share the names {names}, but for letter case. "
            "Spell each in one way."
        )
        raise InputError(message.format(names=listing(alike)))
    named: dict[str, Cells] = (
        {"siteid": [labels[row] for row in placed.record]} if any(labels) else {}
    )
    return CommunityTable(
        Table(records.name, {**named, **columns, **species}),
        list(species),
        [column_for(source.name) for source in sources],
        int(sum(np.nansum(cells) for cells in species.values())),
        ledger,
        whole.crs,
        notes,
    )


def _sites(records: Records, settings: rules.RecordRules) -> tuple[Array, list[str]]:
    """Number each row's site: by its name if it has one, and otherwise by its very place."""
    labels = [""] * len(records)
    if settings.group_field:
        labels = records.table.labels(rules.required_column(records.table, settings.group_field))
    places = zip(labels, records.x.tolist(), records.y.tolist())
    keys = [label or records.shapes.get(row) or (x, y) for row, (label, x, y) in enumerate(places)]
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp), labels


def _species_cells(
    records: Records, settings: rules.RecordRules, names: Array, sites: Array, count: int
) -> dict[str, Array]:
    """Return 1, 0, or NaN where a species' only rows leave its status blank."""
    absent, _, unknown = rules.status_of(records, settings.status_field)
    species = sorted(set(names[sites >= 0]) - {""})
    if (
        len(species) > defaults.MOST_JOINT_SPECIES
        or len(species) * count > defaults.MOST_JOINT_VALUES
    ):
        message = tr(
            "The list has {species:,} species at {sites:,} sites. The limit is {most:,} "
            "species, and {values:,} species × sites."
        )
        limits = {"most": defaults.MOST_JOINT_SPECIES, "values": defaults.MOST_JOINT_VALUES}
        raise InputError(message.format(species=len(species), sites=count, **limits))
    numbers = {name: number for number, name in enumerate(species)}
    own, cells = (
        np.array([numbers.get(name, -1) for name in names]),
        np.zeros((len(species), count)),
    )
    for marks, value in ((unknown, np.nan), (absent, 0), (~absent & ~unknown, 1)):
        chosen = marks & (own >= 0) & (sites >= 0)
        cells[own[chosen], sites[chosen]] = value
    return dict(zip(map(column_for, species), cells))
