"""Rules that judge records by their own columns, before any raster is read."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Indexes, Mask, dense_codes
from ...core.longitudes import wrap
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table, find_column
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.crs import in_degrees
from ...geodata.earth.grid import Grid
from ...geodata.vectors.shapes import envelope
from . import presence_column, species_names
from .checks import Checks
from .columns import in_any_form, mark_columns, marked
from .exports import Meaning
from .ledger import Ledger
from .records import Records
from .species_names import lost_letter_notes, names_in, tidy_name, written_species
from .uncertainty import uncertainty_columns

ALL_SPECIES = "*"
_CROWDED_ROWS = 5
_MOST_SPELLING_NOTES = 20  # The ledger has them all.


@dataclass(frozen=True)
class RecordRules:
    species_field: str = ""  # By default, a column with one of the usual names.
    species: str = ""  # Which one, where there are several; ALL_SPECIES pools them.
    group_field: str = ""  # Rows with one value in it are one observation.
    most_uncertainty_m: Optional[float] = None  # By default, set by the cell size.
    status_field: str = ""  # By default, any column with one of the usual names.
    checks: Checks = field(default_factory=Checks)

    @property
    def wanted(self) -> str:
        """The one species that was asked for, or nothing."""
        name = tidy_name(self.species)
        return "" if name == ALL_SPECIES else name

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
        found += species_names.species_candidates(head, self.wanted)
        found += in_any_form(columns, "role", *filter(None, others))
        found += mark_columns(columns) + uncertainty_columns(columns)
        if own := _own_column(head, self.wanted):
            found.append(own)
        else:
            found += presence_column.status_candidates(head)
        return list(dict.fromkeys(filter(None, found)))


def drop_unusable(
    records: Records, ledger: Ledger, default_crs: str = "", status_field: str = ""
) -> None:
    """Drop rows that are no sighting of a wild organism at a real place."""
    _drop_not_found(records, ledger, status_field)
    drop_not_wild(records, ledger)
    drop_unplaced(records, ledger, default_crs)


def _drop_not_found(records: Records, ledger: Ledger, status_field: str) -> None:
    absent, _, unknown = status_of(records, status_field)
    ledger.drop(absent, tr("absence"))
    ledger.drop(unknown, tr("blank where others say present or absent"))


def drop_not_wild(records: Records, ledger: Ledger) -> None:
    """Drop the rows that their own source says are no valid record of a wild population."""
    reasons = {
        Meaning.FOSSIL: tr("fossil"),
        Meaning.LIVING_COLLECTION: tr("living collection"),
        Meaning.CAPTIVE: tr("captive, cultivated or escaped"),
        Meaning.NOT_EXTANT: tr("extinct or not known to be there (IUCN presence 3 to 6)"),
        Meaning.NOT_NATIVE: tr("introduced, vagrant or of uncertain origin (IUCN origin 3 to 5)"),
        Meaning.INVALID: tr("marked as invalid by its source"),
        Meaning.DOUBTFUL: tr("identification marked as uncertain"),
    }
    for meaning, reason in reasons.items():
        if (rows := marked(records.table, len(records), meaning)).any():
            ledger.drop(rows, reason)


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
    species = tidy_name(species)
    asked = replace(rules, species=species) if is_named else rules
    if rules.species != ALL_SPECIES and (column := species_column(records.table, asked)):
        written = written_species(records.table, column)
        spellings = set(written) - {""}
        own = species_names.spellings_of(species, column, spellings)
        # Where the species was not found, none of its subspecies was.
        own |= spellings & {species_names.species_part(species)}
        if is_named or own or _are_several(species_names.keys_in(column, spellings).values()):
            ledger.drop(~_among(written, own | {""}), tr("another species"))
    status_field = _status_field(records.table, replace(rules, species=species))
    absent, present, unknown = status_of(records, status_field)
    ledger.drop(~absent if absent.any() else present | unknown, tr("not marked as an absence"))


def is_named(records: Records, rules: RecordRules) -> bool:
    """Tell whether the species has a name, other than that of its layer."""
    return bool(rules.species or species_column(records.table, rules))


def species_column(table: Table, rules: RecordRules) -> Optional[str]:
    if rules.species_field:
        return required_column(table, rules.species_field)
    if _own_column(table, rules.wanted):
        return None
    return species_names.find_species_column(table, rules.wanted)


def species_of(records: Records, rules: RecordRules) -> Optional[Array]:
    """Return each row's species in one spelling, if a column holds it."""
    if (column := species_column(records.table, rules)) is None:
        return None
    return _in_one_spelling(column, written_species(records.table, column))


def note_spellings(records: Records, rules: RecordRules, names: Array, ledger: Ledger) -> None:
    """Tell the ledger which spellings `species_of` gave these names."""
    if column := species_column(records.table, rules):
        ledger.note_names(written_species(records.table, column), names)


def _in_one_spelling(column: str, written: Array) -> Array:
    names = species_names.one_name_each(column, set(written))
    if all(spelling == name for spelling, name in names.items()):
        return written
    return np.array([names[spelling] for spelling in written], object)


def _among(names: Array, chosen: set[str]) -> Mask:
    return np.fromiter(map(chosen.__contains__, names), bool, len(names))


def _own_column(table: Table, species: str) -> str:
    """Return the column of a species in a wide survey, or nothing."""
    column = presence_column.column_of_species(table, species)
    return column if column and not species_names.has_named_species(table) else ""


def _status_field(table: Table, rules: RecordRules) -> str:
    """Return the column that the user picked, or else the species' own in a wide survey."""
    if rules.status_field or rules.species_field or tidy_name(rules.species) == ALL_SPECIES:
        return rules.status_field
    if own := _own_column(table, rules.wanted):
        return own
    columns = presence_column.species_named_columns(table)
    is_alone = len(columns) == 1 and not rules.wanted
    return columns[0] if is_alone and species_column(table, rules) is None else ""


def sites_of(records: Records, rules: RecordRules) -> list[str]:
    """Return the name of each row's site, empty where it has none."""
    if not rules.group_field:
        return [""] * len(records)
    return list(names_in(records.table, required_column(records.table, rules.group_field)))


def reading_notes(records: Records, rules: RecordRules) -> list[str]:
    """Say what the user should check about the way in which the columns were read."""
    table = records.table
    rules = rules.where_found(table)
    species = species_column(table, rules)
    columns = species, rules.group_field and table.find(rules.group_field)
    notes = lost_letter_notes(table, list(filter(None, columns)))
    if species and rules.species != ALL_SPECIES:
        notes += _spelling_notes(table, species, rules.wanted)
    if not _status_field(table, rules):
        notes += _status_notes(table)
    return notes


def _spelling_notes(table: Table, column: str, wanted: str) -> list[str]:
    spellings = set(written_species(table, column))
    merged = defaultdict(set)
    if wanted:
        own = species_names.spellings_of(wanted, column, spellings)
        merged[species_names.name_for(wanted, own)] = own
    else:
        for spelling, name in species_names.one_name_each(column, spellings).items():
            merged[name].add(spelling)
    message = tr("In “{layer}”, these names count as “{name}”: {spellings}.")
    return [
        message.format(layer=table.name, name=name, spellings=listing(sorted(own - {name}), 12))
        for name, own in sorted(merged.items())
        if len(own) > 1
    ][:_MOST_SPELLING_NOTES]


def _status_notes(table: Table) -> list[str]:
    if worded := presence_column.worded_columns(table):
        message = tr(
            "Column “{column}” of “{layer}” is taken to say whether the species was found. If it "
            "means something else, add a column “presence” that holds 1."
        )
        return [message.format(column=worded[0], layer=table.name)] if len(worded) == 1 else []
    message = tr(
        "In “{layer}”, the yes or no (1 or 0) in {columns} is not used. If it says whether the "
        "species was found, pick that column (STATUS_FIELD), or absences will count as records."
    )
    species = presence_column.species_named_columns(table)
    unclear = [c for c in presence_column.two_valued_columns(table) if c not in species]
    return [message.format(layer=table.name, columns=listing(unclear))] if unclear else []


def missing_uncertainty_notes(records: Records, rules: RecordRules) -> list[str]:
    message = tr(
        "“{layer}” has no column such as coordinateUncertaintyInMeters, so no "
        "record is too uncertain."
    )
    is_idle = rules.most_uncertainty_m is not None and records.uncertainty_m is None
    return [message.format(layer=records.name)] if is_idle else []


def keep_each_species(records: Records, rules: RecordRules, ledger: Ledger) -> Array:
    """Return each row's species, after dropping any that were not asked for or have no name."""
    if not rules.species and (column := species_column(records.table, rules)):
        written = written_species(records.table, column)
        names = _in_one_spelling(column, written)
        if _are_several(names):
            ledger.note_names(written, names)
            ledger.drop(names == "", tr("no species named"))
            return names
    return np.full(len(records), keep_one_species(records, rules, ledger), object)


def _are_several(names: Iterable[str]) -> bool:
    return len(set(names) - {""}) > 1


def keep_one_species(records: Records, rules: RecordRules, ledger: Ledger) -> str:
    """Drop the rows of other species, and return the name of the one that is left."""
    column = species_column(records.table, rules)
    if tidy_name(rules.species) == ALL_SPECIES:
        return records.name
    if column is None:
        return _keep_from_wide_survey(records, rules, ledger)
    written = written_species(records.table, column)
    spellings = set(written) - {""}
    names = species_names.one_name_each(column, spellings)
    counts: Counter[str] = Counter()
    for spelling, count in Counter(written[ledger.used & (written != "")]).items():
        counts[names[spelling]] += count
    found = [name for name, _ in counts.most_common()]
    if rules.wanted:
        own = species_names.spellings_of(rules.wanted, column, spellings)
        if not own:
            raise _choice_error(records, rules, found)
        name = species_names.name_for(rules.wanted, own)
    elif len(found) > 1:
        raise _choice_error(records, rules, found)
    elif not found:
        return records.name
    else:
        name = found[0]
        own = {spelling for spelling in spellings if names[spelling] == name}
    is_own = _among(written, own)
    ledger.note_names(written, np.where(is_own, np.array(name, object), written))
    # In a layer of one species, a blank only means that its name was not repeated.
    # In a GBIF download, it means that the record was identified only to its genus.
    if own != spellings or in_any_form(records.table.columns, "basisOfRecord", "scientificName"):
        ledger.drop(~is_own, tr("another species, or none named"))
    return name


def _keep_from_wide_survey(records: Records, rules: RecordRules, ledger: Ledger) -> str:
    """With no column of names, each species may have a column of its own."""
    if not rules.status_field:
        if column := _status_field(records.table, rules):
            _drop_not_found(records, ledger, column)
        elif columns := presence_column.species_named_columns(records.table):
            raise _choice_error(records, rules, columns)
    return rules.wanted or records.name


def _choice_error(records: Records, rules: RecordRules, names: Sequence[str]) -> InputError:
    if rules.wanted:
        message = tr("“{layer}” has no record of “{wanted}”. Its species are {names}.")
    else:
        message = tr(
            "“{layer}” holds several species: {names}. Type one of them in “Species” "
            "(SPECIES), or select or filter its rows. Type * to model them all as one."
        )
    return InputError(
        message.format(layer=records.name, wanted=rules.wanted, names=listing(names, 8))
    )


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
    return bool(status_of(records, _status_field(records.table, rules))[0].any())


def status_of(records: Records, status_field: str) -> tuple[Mask, Mask, Mask]:
    chosen = required_column(records.table, status_field) if status_field else ""
    return presence_column.read_status(records.table, len(records), chosen)
