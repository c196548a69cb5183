"""Rules that judge records by their own columns, before any raster is read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Indexes, Mask, dense_codes
from ...core.longitudes import wrap
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table, find_column, find_usual
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.crs import in_degrees
from ...geodata.earth.grid import Grid
from ...geodata.vectors.shapes import envelope
from .checks import Checks
from .ledger import Ledger
from .presence_column import matching, read_status, status_columns
from .records import UNCERTAINTY_COLUMNS, Records
from .species_names import (
    SPECIES_COLUMNS,
    lost_letter_notes,
    names_in,
    tidy_name,
    usual_species_column,
)

ALL_SPECIES = "*"
_CROWDED_ROWS = 5
_BASIS = ("basisOfRecord", "basisOfRec")


@dataclass(frozen=True)
class RecordRules:
    species_field: str = ""  # By default, a column with one of the usual names.
    species: str = ""  # Which one, where there are several; ALL_SPECIES pools them.
    group_field: str = ""  # Rows with one value in it are one observation.
    most_uncertainty_m: Optional[float] = None  # By default, set by the cell size.
    status_field: str = ""  # By default, any column with one of the usual names.
    checks: Checks = field(default_factory=Checks)

    def uncertainty_limit(self, grid: Optional[Grid]) -> Optional[float]:
        """Return metres, or None where neither the user nor a grid sets a limit."""
        side_km = None if grid is None else cell_side_km(grid)
        if self.most_uncertainty_m is not None or side_km is None:
            return self.most_uncertainty_m
        return max(defaults.UNCERTAINTY_CELLS * side_km * 1000, defaults.LEAST_UNCERTAINTY_LIMIT_M)

    def where_found(self, table: Table) -> RecordRules:
        """Return the rules for a second layer, which may lack the fields that were picked."""
        picked = self.species_field, self.group_field, self.status_field
        species, group, status = (name if name and table.find(name) else "" for name in picked)
        return replace(self, species_field=species, group_field=group, status_field=status)

    def columns_among(self, head: Table, others: Sequence[str] = ()) -> list[str]:
        """Return the columns that the rules look at, given the first rows of all columns."""
        columns = list(head.columns)
        chosen = (self.species_field, self.group_field, self.status_field)
        found = [find_column(columns, name) for name in chosen if name]
        found += [
            find_usual(columns, name)
            for name in (*SPECIES_COLUMNS, *_BASIS, *UNCERTAINTY_COLUMNS, "coordinate", *others)
            if name
        ]
        return list(dict.fromkeys(filter(None, found + status_columns(columns))))


def drop_unusable(
    records: Records, ledger: Ledger, default_crs: str = "", status_field: str = ""
) -> None:
    """Drop rows that are no sighting of a wild organism at a real place."""
    absent, _, unknown = status_of(records, status_field)
    ledger.drop(absent, tr("absence"))
    ledger.drop(unknown, tr("blank where others say present or absent"))
    drop_not_wild(records, ledger)
    drop_unplaced(records, ledger, default_crs)


def drop_not_wild(records: Records, ledger: Ledger) -> None:
    if column := records.table.usual(*_BASIS):
        basis = records.table.words(column)
        ledger.drop(matching(basis, r"fossil.*"), tr("fossil"))
        ledger.drop(matching(basis, r"living.?specimen"), tr("living collection"))


def drop_unplaced(records: Records, ledger: Ledger, default_crs: str = "") -> None:
    unplaced = np.isnan(records.x) | np.isnan(records.y)
    unplaced[list(records.shapes)] = False
    ledger.drop(unplaced, tr("no coordinates"))
    if in_degrees(records.crs or default_crs):
        ledger.drop((records.x == 0) & (records.y == 0), tr("coordinates are 0, 0"))
        x, y = np.abs(records.x), np.abs(records.y)
        _refuse_swapped(records, ledger.used & (x <= 90) & (y > 90) & (y <= 360), ledger.used)
        for row, wkb in records.shapes.items():
            x[row], y[row] = np.abs(np.reshape(envelope(wkb), (2, 2))).max(axis=1)
        ledger.drop((x > 361) | (y > 90.001), tr("not a longitude and latitude, so check the CRS"))


def _refuse_swapped(records: Records, swapped: Mask, placed: Mask) -> None:
    """Many latitudes over 90° mean that the others are longitudes too."""
    if swapped.sum() >= max(2, placed.sum() / 10):
        message = tr(
            "{count:,} records of “{layer}” have a latitude over 90°, so x and y seem swapped."
        )
        raise swapped_error(message.format(count=int(swapped.sum()), layer=records.name))


def none_left(records: Records, ledger: Ledger) -> InputError:
    message = tr("No record of “{layer}” can be used ({reasons}).")
    reasons = ledger.summary() or tr("it is empty")
    return InputError(message.format(layer=records.name, reasons=reasons))


def swapped_error(evidence: str) -> InputError:
    remedy = tr(
        "Exchange “X field” and “Y field” (X_FIELD, Y_FIELD), or run “Swap X and Y "
        "coordinates” on the layer."
    )
    return InputError(f"{evidence} {remedy}")


def best_first(records: Records, rows: Indexes) -> Indexes:
    """Order rows so that, of several at one place, the most precise is the one kept."""
    metres = records.uncertainty_m
    return rows if metres is None else rows[np.argsort(metres[rows], kind="stable")]


def drop_uncertain(records: Records, ledger: Ledger, limit_m: Optional[float]) -> None:
    """Drop rows whose stated uncertainty is over the limit. Blanks stay."""
    if limit_m is not None and (metres := records.uncertainty_m) is not None:
        reason = tr("coordinate uncertainty over {limit:,.0f} m").format(limit=limit_m)
        ledger.drop(metres > limit_m, reason)


def merge_duplicates(records: Records, ledger: Ledger, species: Optional[Indexes] = None) -> None:
    """Keep the first of the rows at one place, or the first of each numbered species."""
    species = np.zeros(len(records), np.intp) if species is None else species
    points = best_first(records, np.flatnonzero(ledger.used & ~np.isnan(records.x)))
    x = wrap(records.x[points], -180) if in_degrees(records.crs) else records.x[points]
    places = dense_codes(x + 1j * records.y[points]) + len(records) * species[points]
    ledger.merge(points, places, tr("same coordinates as another record"))
    if records.shapes:
        rows = np.array(list(records.shapes))
        outlines = dense_codes(np.array(list(records.shapes.values()), object))
        keys = outlines + len(records) * species[rows]
        ledger.merge(rows, keys, tr("same shape as another record"))


def crowded_places(records: Records, ledger: Ledger) -> list[str]:
    """List the coordinates that many rows share. They are often a region's centroid."""
    rows, counts = ledger.largest_merges(tr("same coordinates as another record"))
    message = tr("{count:,} rows lie at {x:.8g}, {y:.8g}, and count once. Is it a centroid?")
    return [
        message.format(count=count, x=records.x[row], y=records.y[row])
        for row, count in zip(rows[:10], counts)
        if count >= _CROWDED_ROWS
    ]


def keep_absences(
    records: Records, rules: RecordRules, species: str, is_named: bool, ledger: Ledger
) -> None:
    """Drop the rows of a survey that say the species was found, or name another one.

    If not `is_named`, `species` is only a layer's name, and any survey of one species is accepted.
    """
    rules = rules.where_found(records.table)
    if rules.species != ALL_SPECIES and (names := species_of(records, rules)) is not None:
        species = tidy_name(species)
        if is_named or species in names or _are_several(names):
            ledger.drop((names != species) & (names != ""), tr("another species"))
    absent, present, unknown = status_of(records, rules.status_field)
    ledger.drop(~absent if absent.any() else present | unknown, tr("not marked as an absence"))


def species_column(table: Table, rules: RecordRules) -> Optional[str]:
    if rules.species_field:
        return required_column(table, rules.species_field)
    return usual_species_column(table)


def species_of(records: Records, rules: RecordRules) -> Optional[Array]:
    """Return each row's species, if a column holds it."""
    column = species_column(records.table, rules)
    return None if column is None else names_in(records.table, column)


def sites_of(records: Records, rules: RecordRules) -> list[str]:
    """Return the name of each row's site, empty where it has none."""
    if not rules.group_field:
        return [""] * len(records)
    return list(names_in(records.table, required_column(records.table, rules.group_field)))


def encoding_notes(records: Records, rules: RecordRules) -> list[str]:
    table = records.table
    rules = rules.where_found(table)
    columns = species_column(table, rules), rules.group_field and table.find(rules.group_field)
    return lost_letter_notes(table, list(filter(None, columns)))


def missing_uncertainty_notes(records: Records, rules: RecordRules) -> list[str]:
    message = tr(
        "“{layer}” has no column such as coordinateUncertaintyInMeters, so no "
        "record is too uncertain."
    )
    is_idle = rules.most_uncertainty_m is not None and records.uncertainty_m is None
    return [message.format(layer=records.name)] if is_idle else []


def keep_each_species(records: Records, rules: RecordRules, ledger: Ledger) -> Array:
    """Return each row's species, after dropping any that were not asked for or have no name."""
    names = species_of(records, rules)
    if rules.species or names is None or not _are_several(names):
        return np.full(len(records), keep_one_species(records, rules, ledger), object)
    ledger.drop(names == "", tr("no species named"))
    return names


def _are_several(names: Array) -> bool:
    return len(set(names) - {""}) > 1


def keep_one_species(records: Records, rules: RecordRules, ledger: Ledger) -> str:
    """Drop the rows of other species, and return the name of the one that is left."""
    wanted = tidy_name(rules.species)
    species = species_of(records, rules)
    if wanted == ALL_SPECIES:
        return records.name
    if species is None:
        return wanted or records.name
    counts = Counter(species[ledger.used])
    names = [name for name, _ in counts.most_common() if name]
    if wanted and wanted not in set(species):
        message = tr("“{layer}” has no record of “{wanted}”. Its species are {names}.")
    elif not wanted and len(names) > 1:
        message = tr(
            "“{layer}” holds several species: {names}. Type one of them in “Species” "
            "(SPECIES), or select or filter its rows. Type * to model them all as one."
        )
    else:
        name = wanted or (names[0] if names else records.name)
        # In a layer of one species, a blank only means that its name was not repeated.
        # In a GBIF download, it means that the record was identified only to its genus.
        pure = set(species) <= {name, ""} and not records.table.usual(*_BASIS, "scientificName")
        if not pure and name in set(species):
            ledger.drop(species != name, tr("another species, or none named"))
        return name
    raise InputError(message.format(layer=records.name, wanted=wanted, names=listing(names, 8)))


def observations(records: Records, rules: RecordRules, rows: Indexes) -> list[Hashable]:
    """Name the observation of some rows: its site if it has one, or else its own number."""
    sites = sites_of(records, rules)
    return [sites[row] or row for row in rows.tolist()]


def required_column(table: Table, name: str) -> str:
    if (column := table.find(name)) is None:
        message = tr("“{layer}” has no column “{name}”.")
        raise InputError(message.format(layer=table.name, name=name))
    return column


def is_survey(records: Records, rules: RecordRules) -> bool:
    """Tell whether a layer has absences as well."""
    return bool(status_of(records, rules.status_field)[0].any())


def status_of(records: Records, status_field: str) -> tuple[Mask, Mask, Mask]:
    chosen = required_column(records.table, status_field) if status_field else ""
    return read_status(records.table, len(records), chosen)
