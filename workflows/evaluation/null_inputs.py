"""What null models take from rasters and records: sampling effort, and a scenario."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace

import numpy as np

from ...core import defaults
from ...core.analysis.null_models import Scenario
from ...core.arrays import Floats
from ...core.data.samples import Samples
from ...core.messages import InputError, Progress, tr
from ...core.model.model import Model
from ...core.tables.read_sites import check_units, class_notes
from ...core.tables.table import Table
from ...geodata.earth.crs import transform
from ...geodata.earth.distance import cartesian
from ...geodata.earth.grid import Grid
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ..mapping.model_inputs import MapSettings, paired_stack
from ..predictors.at_points import as_variables, values_at
from ..records.checks import Checks
from ..records.geometry import every_point
from ..records.gross_errors import screen_target_group
from ..records.records import Records
from ..sampling.background import as_effort, effort_in
from ..sampling.priority_draw import draw_background


def places_of(samples: Samples, table: Table, crs: str) -> Records:
    """Return the place of each row of the samples. `crs` is that of their columns x and y."""
    if samples.position is None:
        raise InputError(
            tr("A bias raster or a target group needs samples with x and y, or lon and lat.")
        )
    whole = Records.from_table(table)
    x, y = transform(whole.x[samples.row], whole.y[samples.row], whole.crs, crs)
    return Records.from_points(table.name, x, y, crs or whole.crs)


def effort_from_raster(places: Records, bias: RasterSource, progress: Progress) -> Floats:
    stack = Stack([as_effort(bias, bias.grid)], bias.grid)
    effort = effort_in(values_at(stack, places.x, places.y, places.crs, progress)[0], bias)
    if np.isnan(effort).mean() > 0.25:
        message = tr(
            "The bias raster “{name}” has no value at {share:.0%} of the samples. Widen it."
        )
        raise InputError(message.format(name=bias.name, share=np.isnan(effort).mean()))
    return np.nan_to_num(effort)


def effort_from_group(
    places: Records, samples: Samples, group: Records, checks: Checks = Checks()
) -> tuple[Floats, list[str]]:
    """Credit each site of a target group, once, to the row that is nearest to it. Add notes."""
    from scipy.spatial import cKDTree

    ledger = screen_target_group(group, checks, places.crs)
    _, x, y = every_point(group, ledger.used)
    rows = cartesian(places.x, places.y, places.crs)
    sites = cartesian(*transform(x, y, group.crs, places.crs), places.crs)
    is_candidate = samples.has_absences | ~samples.presence
    usable = np.flatnonzero(np.isfinite(rows).all(axis=1) & is_candidate)
    tree = cKDTree(rows[usable])
    sites = np.unique(sites[np.isfinite(sites).all(axis=1)], axis=0)
    # A site further from every row than the rows are from each other is outside the study area.
    reach = 1.5 * np.quantile(tree.query(rows[usable], 2)[0][:, 1], 0.99)
    distances, nearest = tree.query(sites)
    effort = np.bincount(usable[nearest[distances <= reach]], minlength=len(samples))
    if np.count_nonzero(effort) < defaults.FEWEST_TARGET_CELLS:
        message = tr("The target group “{name}” has under {fewest} sites in the study area.")
        raise InputError(message.format(name=group.name, fewest=defaults.FEWEST_TARGET_CELLS))
    return effort / samples.weights, ledger.check_notes(group.name)


def read_scenario(
    model: Model,
    present: Sequence[RasterSource],
    changed: Sequence[RasterSource],
    settings: MapSettings,
    seed: int,
    progress: Progress,
) -> Scenario:
    """Draw cells evenly over the study area. The samples would not do: they may follow effort."""
    now = paired_stack(model, present, replace(settings, pairing={}))
    then = paired_stack(model, changed, settings)
    if settings.mask is None and model.grid is not None:
        study = Grid(**asdict(model.grid))
        bounds = replace(study, crs=study.crs or now.grid.crs).bounds_in(now.grid.crs)
        now = replace(now, grid=(bounds and now.grid.crop(bounds)) or now.grid)
    with now.open() as reader:
        cells = draw_background(
            reader, defaults.BACKGROUND_SIZE, seed, progress=progress.part(0, 0.5)
        )
    x, y = now.grid.x_of(cells.columns), now.grid.y_of(cells.rows)
    values = values_at(then, x, y, now.grid.crs, progress.part(0.5, 1))
    known = ~np.isnan(values).any(axis=0)
    if np.count_nonzero(known) <= len(known) / 2:
        raise InputError(
            tr("The scenario has values in under half of the study area. It must cover it.")
        )
    named = [replace(source, name=p.name) for source, p in zip(now.sources, model.predictors)]
    sides = as_variables(named, cells.values[:, known]), as_variables(named, values[:, known])
    for variables in sides:
        class_notes(model.predictors_in_use, variables)  # Stops if no class is known.
        if settings.check_units:
            check_units(model.predictors, variables)
    return Scenario(*sides, cells.weights[known])
