"""The names of species and sites in records, and the columns that hold them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Array
from ...core.data.column_names import composed
from ...core.messages import listing, tr
from ...core.tables.table import Table
from . import exports
from .columns import (
    distinct_words,
    fits,
    has_other_subject,
    in_any_form,
    named,
    sample_words,
    shortened,
)
from .scientific_names import is_typical, may_be_scientific, parse, shared_name, species_keys

_SPECIES = (
    *("species", "scientificName", "speciesName", "sciName", "binomial", "genusSpecies", "taxon"),
    *("taxonName", "speciesCode", "spid", "sp", "spp", "commonName"),
    *exports.SPECIES,
    *("nombre científico", "nome científico", "nome scientifico", "nom scientifique", "latin name"),
    *("wissenschaftlicher Name", "wetenschappelijke naam", "vitenskapelig navn"),
    *(
        "especie",
        "especies",
        "espèce",
        "specie",
        "Artname",
        "Art",
        "soort",
        "soortnaam",
        "gatunek",
        "laji",
    ),
    *("specificEpithet", "epithet", "vernacularName"),
)
_SCIENTIFIC = ("scientificName", "sciName", "binomial", "latin name", "Vetenskapligt namn")
_GENUS = ("genus", "gen", "genericName", "género", "genre", "Gattung", "genere")
# In several languages, one word means both genus and gender.
_SEX = r"[mfh]|(fe)?male|femelle|macho|hembra|femea|maschio|femmina|(mascul|femen|femin)ino?"
_LEAST_SCIENTIFIC_SHARE = 0.6
_NUMBER = r"[-+\d.,:/ e]+"
_LOST = "\ufffd"  # What QGIS reads for a letter that is not UTF-8.


def single_spaced(name: str) -> str:
    return " ".join(name.split())


def tidy_name(name: str) -> str:
    return composed(single_spaced(name))


def names_in(table: Table, column: str, spell: Callable[[str], str] = tidy_name) -> Array:
    """Return each row's name, empty where it has none."""
    return np.array(table.labels(column, spell), object)


def written_species(table: Table, column: str, spell: Callable[[str], str] = tidy_name) -> Array:
    """Return each row's species as it is written, with its genus if that has its own column."""
    names = names_in(table, column, spell)
    genus = next(iter(named(table.columns, *_GENUS)), column)
    if genus == column or all(map(_has_genus, set(names) - {""})):
        return names
    if any(fits(word, _SEX) for word in distinct_words(table, genus)):
        return names
    pairs = list(zip(names_in(table, genus, spell), names))
    joined = {pair: _with_genus(*pair) for pair in set(pairs)}
    return np.array([joined[pair] for pair in pairs], object)


def _has_genus(name: str) -> bool:
    return name[0].isupper() and parse(name) is not None


def _with_genus(genus: str, name: str) -> str:
    first, *rest = re.split(r"[ _]", name)
    is_epithet = fits(first, r"[a-z][a-z-]+\.?") and (first.islower() or not rest)
    # “bufo” in the genus Bufo is an epithet, but “Bufo” and “bufo spinosus” begin with the genus.
    has_genus = first.casefold() == genus.casefold() and name != genus.lower()
    return f"{genus} {name}" if genus and is_epithet and not has_genus else name


def keys_in(column: str, spellings: Iterable[str]) -> dict[str, str]:
    """Give the spellings of one species in a column the same key."""
    return species_keys(spellings, are_scientific=bool(named([column], *_SCIENTIFIC)))


def one_name_each(column: str, spellings: Iterable[str]) -> dict[str, str]:
    """Return the name of each spelling's species."""
    groups = defaultdict(list)
    for spelling, key in keys_in(column, spellings).items():
        groups[key].append(spelling)
    shared = {key: shared_name(group) for key, group in groups.items()}
    return {spelling: shared[key] for key, group in groups.items() for spelling in group}


def spellings_of(wanted: str, column: str, spellings: Collection[str]) -> set[str]:
    """Return the spellings of a species, or only those of a subspecies if that is wanted."""
    keys = keys_in(column, [wanted, *spellings])
    own = {spelling for spelling in spellings if keys[spelling] == keys[wanted]}
    if not (below := _below(wanted)):
        return own
    return {spelling for spelling in own if _below(spelling)[: len(below)] == below}


def _below(text: str) -> tuple[str, ...]:
    name = parse(text)
    return name.below if name else ()


def species_part(text: str) -> str:
    name = parse(text)
    return name.species.capitalize() if name and name.is_certain else text


def name_for(wanted: str, spellings: Collection[str]) -> str:
    """Name the rows that were asked for."""
    return wanted if _below(wanted) else shared_name([wanted, *spellings])


def species_candidates(head: Table, wanted: str) -> list[str]:
    """Return the columns that may name the species. The first rows may not show all names."""
    columns = list(head.columns)
    found = in_any_form(columns, *_SPECIES, *(exports.OTHER_NAMES if wanted else ()))
    if not _named_columns(head):
        for column in columns:
            is_latin = any(map(may_be_scientific, set(sample_words(head, column))))
            if is_latin or (wanted and _is_text(head, column)):
                found.append(column)
    return found + named(columns, *_GENUS)


def find_species_column(table: Table, wanted: str = "") -> Optional[str]:
    """Return the column of species: by its name, by the wanted name in it, or by its Latin."""
    usual = _named_columns(table)
    if wanted:
        others = in_any_form(table.columns, *_SPECIES, *exports.OTHER_NAMES)
        if not usual:
            others = [column for column in table.columns if _is_text(table, column)]
        for column in dict.fromkeys(usual + others):
            if _holds(table, column, wanted):
                return column
    if usual:
        return usual[0]
    latin = (column for column in table.columns if _holds_scientific_names(table, column))
    found = next(latin, None)
    if found and wanted and not may_be_scientific(wanted):
        # The user only gives the one species of the layer another name.
        is_one = len(set(keys_in(found, distinct_words(table, found)).values())) == 1
        return None if is_one else found
    return found


def has_named_species(table: Table) -> bool:
    return bool(_named_columns(table))


def _named_columns(table: Table) -> list[str]:
    """Return the columns that have a customary name, and name a species. The best is first."""
    found = []
    for name in _SPECIES:
        found += named(table.columns, name)
        # Authors, identifiers and single animals are cut to the same letters as species.
        cut = shortened(table.columns, name)
        found += [column for column in cut if _holds_scientific_names(table, column)]
    found += shortened(table.columns, "scientificName", "common_name", "species_name")[:1]
    ordered = sorted(dict.fromkeys(found), key=lambda column: column.startswith("_"))
    return [c for c in ordered if sample_words(table, c) or distinct_words(table, c)]


def _is_text(table: Table, column: str) -> bool:
    return any(not fits(word, _NUMBER) for word in set(sample_words(table, column)))


def _holds(table: Table, column: str, wanted: str) -> bool:
    if named(table.columns, *_GENUS) and named([column], *_SPECIES):
        spellings = set(written_species(table, column))
    else:
        spellings = set(map(tidy_name, distinct_words(table, column)))
    start = wanted[:2].casefold()  # Free text is long, and little of it is worth parsing.
    alike = [spelling for spelling in spellings if spelling[:2].casefold() == start]
    return bool(spellings_of(wanted, column, alike))


def _holds_scientific_names(table: Table, column: str) -> bool:
    if has_other_subject(column):
        return False
    words = sample_words(table, column)
    latin = set(filter(may_be_scientific, set(words)))
    count = sum(word in latin for word in words)
    return count >= _LEAST_SCIENTIFIC_SHARE * len(words) and any(map(is_typical, latin))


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
        if (lost := sorted(word for word in distinct_words(table, column) if _LOST in word))
    ]
