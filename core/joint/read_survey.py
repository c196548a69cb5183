"""Reading a table with a row for each site and a column for each species."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import defaults
from ..arrays import Indexes, Mask
from ..data.column_names import class_code, predictor_for
from ..data.predictors import Variable
from ..data.samples import Samples
from ..messages import InputError, listing, tr
from ..stats import fold_schemes
from ..stats.folds import folds_of
from ..tables.read_samples import read_groups, read_position
from ..tables.read_sites import predictor_column
from ..tables.table import Table
from .model import Community

_WORDS = {
    **dict.fromkeys(("present", "presence", "yes", "y", "p"), 1),
    **dict.fromkeys(("absent", "absence", "no", "n", "a"), -1),
    "": 0,
}


def species_columns(table_name: str, columns: Sequence[str], species: Sequence[str]) -> list[str]:
    found = {name: predictor_column(columns, name) for name in species}
    if missing := [name for name, column in found.items() if column is None]:
        message = tr("“{table}” has no column for the species {names}.")
        raise InputError(message.format(table=table_name, names=listing(missing)))
    return list(dict.fromkeys(map(str, found.values())))


def read_signs(table: Table, column: str) -> Indexes:
    """Return 1 for present or a count above 0, -1 for absent, and 0 for a blank."""
    words = table.words(column)
    signs = {word: _sign(word) for word in set(words)}
    if wrong := {word for word, sign in signs.items() if sign is None}:
        row = next(row for row, word in enumerate(words) if word in wrong)
        message = tr(
            "Column “{column}” of “{table}” must hold 1, 0, a count or a blank, but "
            "row {row} has “{text}”."
        )
        text = words[row]
        raise InputError(message.format(column=column, table=table.name, row=row + 1, text=text))
    return np.array([signs[word] for word in words], np.int8)


def _sign(word: str) -> int | None:
    code = class_code(word)
    if code is None:
        return _WORDS.get(word.lower())
    return (1 if code else -1) if code >= 0 and code.is_integer() else None


def read_community(
    table: Table, species: Sequence[str], variables: Sequence[Variable]
) -> tuple[Community, list[str]]:
    """Return the sites that have every predictor and some known species, and notes on the rest."""
    columns = species_columns(table.name, list(table.columns), species)
    if len(columns) < len(set(species)):
        message = tr("Two species of the model match one column of “{table}”. Give each its own.")
        raise InputError(message.format(table=table.name))
    signs = np.array([read_signs(table, column) for column in columns]).reshape(len(columns), -1)
    usable = signs.any(axis=0) & ~np.isnan([variable.values for variable in variables]).any(axis=0)
    if np.count_nonzero(usable) < defaults.FEWEST_SITES:
        message = tr(
            "A joint model needs at least {fewest} sites with every predictor and some species "
            "filled in, but “{table}” has {count}."
        )
        fewest = defaults.FEWEST_SITES
        raise InputError(message.format(fewest=fewest, table=table.name, count=usable.sum()))
    fold = table.find("fold")
    sites = Samples(
        tuple(variables),
        np.ones(len(usable), bool),
        group=read_groups(table),
        name=table.name,
        fold=table.classes(fold) if fold else None,
        row=np.arange(len(usable)),
    )
    names = tuple(predictor_for(column).strip() for column in columns)
    community = Community(sites, names, signs).take(np.flatnonzero(usable))
    placed = replace(community.sites, position=read_position(table, usable))
    message = tr(
        "{count:,} of {total:,} sites are left out: a predictor is missing, or "
        "every species is blank."
    )
    notes = [] if usable.all() else [message.format(count=(~usable).sum(), total=len(usable))]
    return replace(community, sites=placed), notes


def informative(community: Community) -> tuple[Community, list[str]]:
    """Leave out the species that were never, or always, found. Nothing can be learnt of them."""
    found, absent = (community.signs > 0).any(axis=1), (community.signs < 0).any(axis=1)
    varies = found & absent
    names = np.array(community.species, object)
    notes = []
    if not varies.all():
        message = tr("Left out, as never or always found: {names}.")
        notes.append(message.format(names=listing(names[~varies], 40)))
    only_ones = found & ~absent & (community.signs == 0).any(axis=1)
    if only_ones.any():
        message = tr(
            "{names}: only presences and blanks. A blank is unknown, so write 0 where a "
            "species was not found."
        )
        notes.append(message.format(names=listing(names[only_ones])))
    if np.count_nonzero(varies) < 2:
        message = tr(
            "A joint model needs two or more species that have both presences and absences."
        )
        raise InputError(" ".join([message, *notes]))
    return community.with_species(varies), notes


def site_folds(sites: Samples, count: int, is_spatial: bool, seed: int) -> tuple[list[Mask], str]:
    """Return a mark on each fold's sites, and how they were chosen."""
    if sites.has_folds:
        folds = folds_of(sites, seed)
        return list(folds.held), folds.description
    if is_spatial and sites.position is not None:
        numbers = fold_schemes.geographic_bins(sites, count, masked=True)
        text = tr("The sites were cut from west to east into {count} folds.")
    else:
        numbers = fold_schemes.random_folds(sites, seed, count)
        text = tr(
            "The sites were dealt into {count} random folds, which flatters a model "
            "if neighbours are alike."
        )
    held = [numbers == number for number in np.unique(numbers)]
    return held, text.format(count=len(held))
