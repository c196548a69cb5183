"""A layer of sites, whose predictors come from its fields, from rasters or from constants."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.data.predictors import Variable
from ...core.joint.model import Community, JointModel
from ...core.joint.range_checks import count_outside, range_notes
from ...core.joint.read_survey import read_community
from ...core.messages import InputError, tr
from ...core.tables.read_sites import check_units, class_notes, predictor_column, read_predictors
from ...core.tables.table import Table, find_column
from ...geodata.source import RasterSource, distinct
from ...workflows.mapping.at_sites import site_positions, values_at_sites
from ...workflows.mapping.pairing import pair_sources, parse_pairing
from ...workflows.predictors.at_points import as_variables
from ...workflows.records.filters import RecordRules
from ...workflows.records.reading import Coordinates
from ..layers.rasters import read_rasters
from ..layers.records import read_records
from ..layers.tables import open_source, read_sites_table
from ..run import Run

_RESERVED = ("x", "y", "lon", "lat", "group", "fold")


def read_columns(run: Run, name: str, wanted: Sequence[str]) -> Table:
    """Read the wanted columns that exist, and the coordinates, groups and folds."""
    source = open_source(run, name)
    columns = source.fields.names()
    found = [predictor_column(columns, own) for own in wanted]
    found += [find_column(columns, reserved) for reserved in _RESERVED]
    chosen = list(dict.fromkeys(filter(None, found))) or columns[:1]
    numeric = set(chosen) - {find_column(columns, "group"), find_column(columns, "fold")}
    return read_sites_table(source, chosen, run.progress, numeric)


def raster_values(run: Run, name: str, sources: Sequence[RasterSource]) -> Floats:
    """Return shape (rasters, sites), with NaN where a site has no value."""
    places = read_records(run, name, RecordRules(), Coordinates()).records
    return values_at_sites(places, sources, run.progress.unreported)


def model_variables(
    run: Run,
    name: str,
    table: Table,
    model: JointModel,
    paired: Mapping[str, RasterSource],
    constants: Mapping[str, Variable] = {},
    clamp: bool = True,
) -> list[Variable]:
    """Read each predictor from a constant if it has one, else a raster, else a field."""
    variables = [variable.take(np.zeros(len(table), np.intp)) for variable in constants.values()]
    left = [p for p in model.predictors if p.name not in constants]
    sources = [
        replace(paired[p.name], name=p.name, categorical=p.is_categorical)
        for p in left
        if p.name in paired
    ]
    if sources:
        variables += as_variables(sources, raster_values(run, name, sources))
        run.inform(
            tr("“{name}” is read from “{source}”.").format(name=s.name, source=paired[s.name].name)
            for s in sources
        )
    variables += read_predictors(table, [p for p in left if p.name not in paired])
    run.warn(class_notes(model.predictors, variables))
    if run.flag("CHECK_UNITS"):
        check_units(left, variables)
    named = {variable.name: variable.values for variable in variables}
    for p in model.predictors:
        run.warn(range_notes(p, count_outside(p, named[p.name]), clamp, run.flag("CHECK_UNITS")))
    return variables


def pair_rasters(
    run: Run, names: Sequence[str], pairing: Mapping[str, str] = {}
) -> dict[str, RasterSource]:
    """Return a raster for each of those names that has one."""
    sources = distinct(read_rasters(run, "PREDICTORS") + read_rasters(run, "STATIC"))
    return pair_sources(names, sources, pairing, may_lack=True) if sources else {}


def read_survey(run: Run, name: str, model: JointModel) -> Community:
    names = [predictor.name for predictor in model.predictors]
    table = read_columns(run, name, [*model.species, *names])
    paired = pair_rasters(run, names, parse_pairing(";".join(run.names("PAIRING")), names))
    variables = model_variables(run, name, table, model, paired)
    community, notes = read_community(table, model.species, variables)
    run.warn(notes)
    sites = community.sites
    if sites.position is None and sites.row is not None:
        sites = replace(sites, position=_position(run, name, sites.row))
    return replace(community, sites=sites, species=model.species)


def _position(run: Run, name: str, rows: Indexes) -> Optional[Floats]:
    """Locate some rows by their geometry, or by columns with the usual names."""
    try:
        places = read_records(run, name, RecordRules(), Coordinates()).records
    except InputError:  # A survey needs no coordinates.
        return None
    return site_positions(places, rows)
