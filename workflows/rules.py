"""Rules that judge records by their own columns, before any raster is read."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ..core.arrays import Array, dense_codes
from ..core.messages import InputError, listing, tr
from ..core.table import Table, find_column
from ..geodata.crs import in_degrees
from .ledger import Ledger
from .records import Records

ALL_SPECIES = "*"
_SPECIES = ("species", "scientificName", "scientific_name", "species_name", "taxon", "spid", "sp")
_STATUS = ("occurrenceStatus", "presence", "present", "occurrence", "occ", "pa", "presence-absence")
_BASIS = ("basisOfRecord",)
_UNCERTAINTY = ("coordinateUncertaintyInMeters", "public_positional_accuracy")


@dataclass(frozen=True)
class RecordRules:
    species_field: str = ""  # By default, a column with one of the usual names.
    species: str = ""  # Which one, where there are several; ALL_SPECIES pools them.
    group_field: str = ""  # Rows with one value in it are one observation.
    most_uncertainty_m: Optional[float] = None  # By default, set by the cell size.

    def columns_among(self, columns: Sequence[str], others: Sequence[str] = ()) -> list[str]:
        """Return the columns that the rules look at, so that no others need be read."""
        names = (
            self.species_field,
            self.group_field,
            *_SPECIES,
            *_STATUS,
            *_BASIS,
            *_UNCERTAINTY,
            *others,
        )
        found = (find_column(columns, name) for name in names if name)
        return list(dict.fromkeys(column for column in found if column))


def drop_unusable(records: Records, ledger: Ledger, default_crs: str = "") -> None:
    """Drop rows that are no sighting of a wild organism at a real place."""
    table = records.table
    for column in filter(None, map(table.find, _STATUS)):
        ledger.drop(_matching(table, column, r"absen(t|ce)|no|false|0([.,]0*)?"), tr("absence"))
    if basis := table.find(*_BASIS):
        ledger.drop(_matching(table, basis, r"fossil.*"), tr("fossil"))
        ledger.drop(_matching(table, basis, r"living.?specimen"), tr("living collection"))
    unplaced = np.isnan(records.x) | np.isnan(records.y)
    unplaced[list(records.shapes)] = False
    ledger.drop(unplaced, tr("no coordinates"))
    if in_degrees(records.crs or default_crs):
        ledger.drop((records.x == 0) & (records.y == 0), tr("coordinates are 0, 0"))


def drop_uncertain(records: Records, ledger: Ledger, limit_m: float) -> None:
    """Drop rows whose stated uncertainty is over the limit. Blanks stay."""
    if column := records.table.find(*_UNCERTAINTY):
        reason = tr("coordinate uncertainty over {limit:,.0f} m").format(limit=limit_m)
        ledger.drop(records.table.numbers(column) > limit_m, reason)


def species_of(records: Records, rules: RecordRules) -> Optional[Array]:
    """Return each row's species, trimmed, if a column holds it."""
    if rules.species_field:
        column: Optional[str] = required_column(records.table, rules.species_field)
    else:
        column = records.table.find(*_SPECIES)
    return None if column is None else np.array(records.table.words(column), dtype=object)


def keep_one_species(records: Records, rules: RecordRules, ledger: Ledger) -> str:
    """Drop the rows of other species, and return the name of the one that is left."""
    wanted, species = rules.species.strip(), species_of(records, rules)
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
        pure = set(species) <= {name, ""} and not records.table.find(*_BASIS, "scientificName")
        if not pure and name in set(species):
            ledger.drop(species != name, tr("another species, or none named"))
        return name
    raise InputError(message.format(layer=records.name, wanted=wanted, names=listing(names, 8)))


def observations(records: Records, rules: RecordRules) -> Array:
    """Number each row's observation: its site group if it has one, or else itself."""
    own = np.arange(len(records))
    if not rules.group_field:
        return own
    sites = np.array(records.table.words(required_column(records.table, rules.group_field)))
    return np.where(sites == "", own, len(own) + dense_codes(sites))


def required_column(table: Table, name: str) -> str:
    column = table.find(name)
    if column is None:
        raise InputError(
            tr("“{layer}” has no column “{name}”.").format(layer=table.name, name=name)
        )
    return column


def _matching(table: Table, column: str, pattern: str) -> Array:
    words = table.words(column)
    matches = {word for word in set(words) if re.fullmatch(pattern, word, re.I)}
    return np.array([word in matches for word in words], bool)
