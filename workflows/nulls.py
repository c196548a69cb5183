"""What null models take from rasters and records: sampling effort, and a scenario."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..core import defaults
from ..core.arrays import Array
from ..core.messages import InputError, Progress, tr
from ..core.model import Model
from ..core.nulls import Scenario
from ..core.samples import Samples
from ..core.sitetable import check_units, class_notes
from ..core.table import Table
from ..geodata.crs import WGS84, on_earth, transform
from ..geodata.distance import earth_centred
from ..geodata.source import RasterSource
from ..geodata.stack import Stack
from . import rules
from .contrast import as_effort, effort_in
from .ledger import Ledger
from .locations import every_point
from .modelcells import MapSettings, paired_stack
from .points import as_variables, values_at
from .records import Records


def places_of(samples: Samples, table: Table, crs: str) -> Records:
    """Return the place of each row of the samples. `crs` is that of their columns x and y."""
    if samples.position is None:
        raise InputError(
            tr(
                "A bias raster, a target group or a scenario needs samples with x "
                "and y, or lon and lat."
            )
        )
    whole = Records.from_table(table)
    x, y = transform(whole.x[samples.row], whole.y[samples.row], whole.crs, crs)
    return Records.from_points(table.name, x, y, crs or whole.crs)


def effort_from_raster(places: Records, bias: RasterSource, progress: Progress) -> Array:
    stack = Stack([as_effort(bias, bias.grid)], bias.grid)
    effort = effort_in(values_at(stack, places.x, places.y, places.crs, progress)[0], bias)
    if np.isnan(effort).mean() > 0.25:
        message = tr(
            "The bias raster “{name}” has no value at {share:.0%} of the samples. Widen it."
        )
        raise InputError(message.format(name=bias.name, share=np.isnan(effort).mean()))
    return np.nan_to_num(effort)


def effort_from_group(places: Records, samples: Samples, group: Records) -> Array:
    """Credit each site of a target group, once, to the row that is nearest to it."""
    from scipy.spatial import cKDTree

    ledger = Ledger(len(group))
    rules.drop_unusable(group, ledger, places.crs)
    _, x, y = every_point(group, ledger.used)
    rows, sites = (
        _in_space(places.x, places.y, places.crs),
        _in_space(*transform(x, y, group.crs, places.crs), places.crs),
    )
    usable = np.flatnonzero(
        np.isfinite(rows).all(axis=1) & (samples.has_absences | ~samples.presence)
    )
    tree, sites = cKDTree(rows[usable]), np.unique(sites[np.isfinite(sites).all(axis=1)], axis=0)
    # A site further from every row than the rows are from each other is outside the study area.
    reach = 1.5 * np.quantile(tree.query(rows[usable], 2)[0][:, 1], 0.99)
    distances, nearest = tree.query(sites)
    effort = np.bincount(usable[nearest[distances <= reach]], minlength=len(samples))
    if np.count_nonzero(effort) < defaults.FEWEST_TARGET_CELLS:
        message = tr("The target group “{name}” has under {fewest} sites in the study area.")
        raise InputError(message.format(name=group.name, fewest=defaults.FEWEST_TARGET_CELLS))
    return effort / samples.weights


def read_scenario(
    model: Model,
    samples: Samples,
    places: Records,
    sources: Sequence[RasterSource],
    settings: MapSettings,
    progress: Progress,
) -> Scenario:
    """Read the scenario at the samples' places, which stand for the study area."""
    stack = paired_stack(model, sources, settings)
    values = values_at(stack, places.x, places.y, places.crs, progress)
    known = np.flatnonzero(~np.isnan(values).any(axis=0))
    if len(known) < len(samples) / 2:
        message = tr(
            "The scenario has values at only {share:.0%} of the samples. It must cover their area."
        )
        raise InputError(message.format(share=len(known) / len(samples)))
    named = [replace(source, name=p.name) for source, p in zip(stack.sources, model.predictors)]
    changed = as_variables(named, values[:, known])
    class_notes(model.predictors, changed)
    if settings.check_units:
        check_units(model.predictors, changed)
    return Scenario(samples.take(known).variables, changed, samples.weights[known])


def _in_space(x: Array, y: Array, crs: str) -> Array:
    if on_earth(crs):
        return earth_centred(*transform(x, y, crs, WGS84))
    return np.column_stack([x, y])
