"""Turning a survey with a column for each species into a row for each site and species."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.tables.table import Table
from . import filters, presence_column
from .records import Records


def as_long_records(records: Records, rules: filters.RecordRules) -> Records:
    """Return any other layer as it is. A blank cell is a site that was not searched."""
    if rules.status_field or filters.species_column(records.table, rules):
        return records
    names = presence_column.species_named_columns(records.table)
    if not names:
        return records
    rows = []
    found = []
    for name in names:
        absent, present, _ = filters.status_of(records, name)
        rows.append(np.flatnonzero(absent | present))
        found.append(present[rows[-1]])
    shared = {name: cells for name, cells in records.table.columns.items() if name not in names}
    long = replace(records, table=Table(records.name, shared)).take(np.concatenate(rows))
    columns = {
        **long.table.columns,
        "species": [name for name, own in zip(names, rows) for _ in own],
        "presence": np.where(np.concatenate(found), "1", "0").tolist(),
    }
    return replace(long, table=Table(records.name, columns))
