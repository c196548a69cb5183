"""Records whose environment is unlike that of the others. They are flagged, and kept."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.messages import SILENT, Progress, tr
from ...core.stats.outliers import extreme_values
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ..predictors.at_points import values_at
from ..predictors.prepare import prepare_sources, with_one_crs
from ..records import filters
from ..records.checks import ENVIRONMENT, CheckedLedger, Flag
from ..records.cleaning import species_numbers
from ..records.ledger import Ledger
from ..records.records import Records


def flag_unusual(
    ledger: CheckedLedger,
    sources: Sequence[RasterSource],
    rows: Indexes,
    values: Floats,
    groups: Sequence[Indexes],
) -> None:
    """`values` has shape (layers, rows). Each group lists one species' positions in `rows`."""
    is_flagged = np.zeros(len(rows), bool)
    for source, layer in zip(sources, values):
        if not source.categorical:
            is_extreme = np.zeros(len(rows), bool)
            for group in groups:
                is_extreme[group] = extreme_values(layer[group])
            reason = tr("unusual value of “{name}”").format(name=source.name)
            ledger.flag(Flag(ENVIRONMENT, reason, np.unique(rows[is_extreme & ~is_flagged]), False))
            is_flagged |= is_extreme


def review_environment(
    records: Records,
    ledger: CheckedLedger,
    sources: Sequence[RasterSource],
    rules: filters.RecordRules,
    progress: Progress = SILENT,
) -> None:
    """Read the predictors at the points that cleaning kept, and flag the unusual ones."""
    if not sources or ENVIRONMENT not in rules.checks.names:
        return
    sources, records = with_one_crs(prepare_sources(sources), records)
    rows = np.flatnonzero(ledger.used & ~np.isnan(records.x))
    stack = Stack(sources, common_grid(sources))
    values = values_at(stack, records.x[rows], records.y[rows], records.crs, progress)
    species = species_numbers(records, rules, Ledger(len(records)))[rows]
    groups = np.split(np.argsort(species), np.cumsum(np.bincount(species)))
    flag_unusual(ledger, sources, rows, values, groups)
