"""The names of species and sites in records, each in one spelling."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Array
from ...core.data.column_names import composed
from ...core.messages import listing, tr
from ...core.tables.table import Table

SPECIES_COLUMNS = (
    *("species", "scientificName", "speciesName", "sciName", "binomial", "genusSpecies", "taxon"),
    *("taxonName", "speciesCode", "spid", "sp", "spp", "commonName"),
)
_LOST = "\ufffd"  # What QGIS reads for a letter that is not UTF-8.


def single_spaced(name: str) -> str:
    return " ".join(name.split())


def tidy_name(name: str) -> str:
    return composed(single_spaced(name))


def names_in(table: Table, column: str, spell: Callable[[str], str] = tidy_name) -> Array:
    """Return each row's name, empty where it has none."""
    return np.array(table.labels(column, spell), object)


def usual_species_column(table: Table) -> Optional[str]:
    """Return the first column that has a customary name, and names a species."""
    columns = filter(None, map(table.usual, SPECIES_COLUMNS))
    return next((column for column in columns if any(table.words(column))), None)


def lost_letter_notes(table: Table, columns: Sequence[str]) -> list[str]:
    """Warn of names that a wrong encoding has damaged, as several may have become one."""
    message = tr(
        "“{table}” is not in UTF-8, so letters of {names} in column “{column}” are lost. Names "
        "that differ only in those letters count as one. Save the table as UTF-8, or set the "
        "layer's encoding in its properties."
    )
    return [
        message.format(table=table.name, names=listing(lost), column=column)
        for column in columns
        if (lost := sorted(word for word in set(table.words(column)) if _LOST in word))
    ]
