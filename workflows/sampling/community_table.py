"""From a long list of sites and species to a table with a column for each species."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.data.column_names import column_for
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.tables.table import Table
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.crs import transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.columns import matching
from ..records.gross_errors import drop_gross_errors
from ..records.ledger import Ledger
from ..records.records import Records
from .place_records import none_usable, place_records
from .settings import SamplingSettings
from .table import RECORD, SampleRows, samples_table

_NO_SPECIES = r"none|nothing( found)?|nil|empty|absent|no (species|catch|records?)|0|-+"
_WIDEST_SITE_KM = 1.0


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
    """A species is present if any visit found it. A row with no species only records a visit."""
    sources, records = with_one_crs(prepare_sources(sources), records)
    names = filters.species_of(records, settings.records)
    if names is None:
        message = tr(
            "“{layer}” has no column of species. Pick it in “Species field” (SPECIES_FIELD)."
        )
        raise InputError(message.format(layer=records.name))
    whole = common_grid(sources, settings.grid)
    ledger = CheckedLedger(len(records))
    filters.note_spellings(records, settings.records, names, ledger)
    sites, labels = _sites(records, settings.records)
    is_wild, is_uncertain = _screen(records, settings.records, names, labels, ledger, whole)
    has_point = ledger.used & ~np.isnan(records.x)
    with Stack(sources, whole).open() as reader:
        area = cut_to_shapes(whole, settings.study_area)[1]
        placed = place_records(records, ledger, reader, area, progress, keep_repeats=True)
        notes = ledger.check_notes(records.name) + reader.notes()
    if not len(placed.record):
        raise none_usable(records, ledger, whole)
    # A site takes the place of its first row that has one, or the middle cell of that row's shape.
    order = np.argsort(placed.record, kind="stable")
    rows, firsts, cells = np.unique(placed.record[order], return_index=True, return_counts=True)
    kept, first_rows = np.unique(sites[rows], return_index=True)
    placed = placed.take(order[firsts + cells // 2][first_rows])
    at_site = np.isin(sites, kept)
    counted = at_site & is_wild & ~is_uncertain
    ledger.use(counted)
    ordered = np.append(placed.record, np.setdiff1d(np.flatnonzero(counted), placed.record))
    ledger.merge(ordered, sites[ordered], tr("same site as another row"))
    numbers = np.where(at_site & is_wild, kept.searchsorted(sites), -1)
    species = _species_cells(records, settings.records, names, numbers, len(kept), is_uncertain)
    notes += _spread_notes(records, labels, np.where(has_point, numbers, -1), placed.record, whole)
    notes += _odd_name_notes(sorted(set(names[counted])))
    part = SampleRows(RECORD, placed.x, placed.y, placed.values)
    columns = dict(samples_table("", Stack(sources, whole), [part]).columns)
    for name in ("species", "presence", "role"):
        del columns[name]
    _refuse_same_names([*species, *columns])
    if any(labels):
        columns = {"siteid": [labels[row] for row in placed.record], **columns}
    return CommunityTable(
        table=Table(records.name, {**columns, **species}),
        species_columns=list(species),
        predictor_columns=[column_for(source.name) for source in sources],
        presences=int(sum(np.nansum(cells) for cells in species.values())),
        ledger=ledger,
        crs=whole.crs,
        notes=notes,
    )


def _screen(
    records: Records,
    rules: filters.RecordRules,
    names: Array,
    labels: Sequence[str],
    ledger: CheckedLedger,
    grid: Grid,
) -> tuple[Mask, Mask]:
    """Drop the rows that cannot place a site. Return which are wild, and which too uncertain."""
    filters.drop_not_wild(records, ledger)
    is_wild = ledger.used
    filters.drop_unplaced(records, ledger, grid.crs)
    is_placed = ledger.used
    absent = filters.status_of(records, rules.status_field)[0]
    lost = is_wild & ~is_placed & ~absent & (names != "") & (np.array(labels, object) == "")
    if lost.any() and is_placed.any():
        message = tr(
            "{count:,} rows of “{layer}” name a species but have no site or usable coordinates, "
            "such as row {row}. Leaving them out would make false absences. Fill in the "
            "coordinates on every row, or name each row's site in “Site field” (GROUP_FIELD)."
        ).format(count=lost.sum(), layer=records.name, row=lost.argmax() + 1)
        raise InputError(message)
    drop_gross_errors(records, ledger, rules.checks.for_many_species(), grid.crs)
    filters.drop_uncertain(records, ledger, rules.uncertainty_limit(grid))
    return is_wild, is_placed & ~ledger.used


def _odd_name_notes(species: Sequence[str]) -> list[str]:
    odd = list(compress(species, matching(species, _NO_SPECIES)))
    message = tr(
        "{names} is taken for a species. Where nothing was found, leave the species blank."
    )
    return [message.format(names=listing(odd))] if odd else []


def _refuse_same_names(columns: Sequence[str]) -> None:
    if alike := [name for name, count in Counter(map(str.casefold, columns)).items() if count > 1]:
        message = tr(
            "Species or predictors share the names {names}, but for letter case. "
            "Spell each in one way."
        )
        raise InputError(message.format(names=listing(alike)))


def _spread_notes(
    records: Records, labels: Sequence[str], sites: Indexes, first_rows: Indexes, grid: Grid
) -> list[str]:
    """Warn of site names whose rows lie far from the row that places their site."""
    rows = np.flatnonzero(sites >= 0)
    x, y = transform(records.x, records.y, records.crs or grid.crs, grid.crs)
    cells = grid.column_position(x) + 1j * grid.row_position(y)
    distances = np.abs(cells[rows] - cells[first_rows[sites[rows]]])
    side_km = cell_side_km(grid)
    far = rows[distances > (_WIDEST_SITE_KM / side_km if side_km else 1)]
    names = list(dict.fromkeys(labels[row] for row in far))
    message = tr(
        "Rows that lie far apart share the site names {names}, and are merged. If they are "
        "different sites, give each its own name."
    )
    return [message.format(names=listing(names))] if names else []


def _sites(records: Records, rules: filters.RecordRules) -> tuple[Indexes, list[str]]:
    """Number each row's site: by its name if it has one, and otherwise by its exact place."""
    labels = filters.sites_of(records, rules)
    points = zip(records.x.tolist(), records.y.tolist())
    places = [records.shapes.get(row) or point for row, point in enumerate(points)]
    # A row with no name takes the last name above it at its place, or else the first below it.
    named = {place: label for place, label in zip(places[::-1], labels[::-1]) if label}
    for row, place in enumerate(places):
        if labels[row]:
            named[place] = labels[row]
        elif place != (0, 0):
            labels[row] = named.get(place, "")
    keys = [label or place for label, place in zip(labels, places)]
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp), labels


def _species_cells(
    records: Records,
    rules: filters.RecordRules,
    names: Array,
    sites: Indexes,
    count: int,
    is_uncertain: Mask,
) -> dict[str, Floats]:
    """Return 1, 0, or NaN where all of a species' rows have no status or an uncertain place."""
    absent, _, unknown = filters.status_of(records, rules.status_field)
    absent = absent & ~is_uncertain
    unknown = unknown | is_uncertain
    species = sorted(set(names[(sites >= 0) & ~is_uncertain]) - {""})
    most, values = defaults.MOST_JOINT_SPECIES, defaults.MOST_JOINT_VALUES
    if len(species) > most or len(species) * count > values:
        message = tr(
            "The list has {species:,} species at {sites:,} sites. The limit is {most:,} "
            "species, and {values:,} species × sites."
        ).format(species=len(species), sites=count, most=most, values=values)
        raise InputError(message)
    numbers = {name: number for number, name in enumerate(species)}
    own = np.array([numbers.get(name, -1) for name in names])
    cells = np.zeros((len(species), count))
    for marks, value in ((unknown, np.nan), (absent, 0), (~absent & ~unknown, 1)):
        chosen = marks & (own >= 0) & (sites >= 0)
        cells[own[chosen], sites[chosen]] = value
    return dict(zip(map(column_for, species), cells))
