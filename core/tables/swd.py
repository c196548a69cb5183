"""Maxent's pair of “samples with data” tables."""

from __future__ import annotations

import numpy as np

from ..data.column_names import column_for, composed
from ..messages import InputError, listing, tr
from .table import MAXENT_MISSING, Cells, Table


def join_swd(records: Table, background: Table, species: str = "") -> Table:
    """Return one samples table. In both files, the first three columns are species, x and y."""
    for table in (records, background):
        if len(table.columns) < 4 or table.find("presence") or not len(table):
            message = tr(
                "“{table}” is not an SWD file: that has rows of species, x, y and then the "
                "predictors. For a table with a column “presence”, leave “SWD background” empty."
            )
            raise InputError(message.format(table=table.name))
    own = list(records.columns)
    others = list(background.columns)
    names = np.array(records.labels(own[0]), object)
    known = sorted(set(names) - {""})
    species = composed(species)
    is_chosen = species in known if species else len(known) <= 1
    if not is_chosen:
        message = tr(
            "“{table}” holds the species {names}. Type one of them in “Species” (SPECIES)."
        )
        raise InputError(message.format(table=records.name, names=listing(known)))
    rows = np.flatnonzero(names == species) if species else np.arange(len(names))
    partners = {name: background.find(name) for name in own[3:]}
    if missing := [name for name, partner in partners.items() if partner is None]:
        message = tr("The background “{table}” lacks the predictors {names}.")
        raise InputError(message.format(table=background.name, names=listing(missing)))

    def joined(first: str, second: str) -> Cells:
        cells = records.columns[first]
        return [
            None if str(c).strip() in MAXENT_MISSING else c
            for c in (*(cells[r] for r in rows), *background.columns[second])
        ]

    columns = {
        "species": [*names[rows], *[""] * len(background)],
        "presence": np.repeat([1, 0], [len(rows), len(background)]),
        "x": joined(own[1], others[1]),
        "y": joined(own[2], others[2]),
        **{column_for(name): joined(name, str(partner)) for name, partner in partners.items()},
    }
    return Table(records.name, columns)
