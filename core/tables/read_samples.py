"""Reading samples from a table, by its reserved columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Floats, Indexes, Mask, dense_codes
from ..data.column_names import class_code, is_reserved, predictor_for
from ..data.grid_facts import GridFacts
from ..data.lattice import fills_lattice
from ..data.predictors import Predictor, Variable
from ..data.samples import ABSENCE, BACKGROUND, DISTANT_ABSENCE, Samples
from ..data.training_area import grid_of, landmarks_of
from ..longitudes import unwrap
from ..messages import InputError, listing, tr
from .axes import hemisphere_column, names_utm_zones, position_columns, read_position_columns
from .class_codes import is_column_of_codes
from .nodata_values import without_fills
from .read_sites import predictor_column, predictor_columns
from .table import Table

# What R, pandas and GIS programs call the column in which they number the rows.
_ROW_NUMBER = re.compile(r"|field_?1|unnamed: 0|\.\.\.1|objectid|ogc_fid|oid_?|fid_\d*", re.I)
_REMARKS = re.compile(r"(remark|note|comment)s?", re.I)


def read_samples(
    table: Table,
    fields: Sequence[str] = (),
    categorical: Sequence[str] = (),
    crs: str = "",
    grid: Optional[GridFacts] = None,
) -> tuple[Samples, list[str]]:
    """Return the usable rows, and notes on what was used and left out."""
    status = _presence(table)
    placing = _placing_columns(table)
    chosen = fields or [c for c in table.columns if _is_predictor(table, c) and c not in placing]
    variables = read_variables(table, chosen, categorical)
    notes: list[str] = []
    if not fields:
        blank = [v.name for v in variables if np.isnan(v.values).all() or _is_identifier(v)]
        variables = [v for v in variables if v.name not in blank]
        if blank:
            message = tr("Left out, as empty or as identifiers: {names}.")
            notes.append(message.format(names=listing(blank)))
    # A table with roles was built from rasters, whose classes are known already.
    if not fields and table.find("role") is None:
        variables = [_with_classes_recognised(table, variable, notes) for variable in variables]
    _check_count(table, variables)
    for variable in variables:
        status = np.where(_complete_rows(table, variable, status, notes), status, np.nan)
    samples = _assemble(table, status, variables, table.find("fold"), crs, grid)
    if len(samples) < len(table):
        message = tr("{count} of {total} rows are left out: a value is missing or the weight is 0.")
        notes.append(message.format(count=len(table) - len(samples), total=len(table)))
    return samples, notes


def read_variables(
    table: Table, fields: Sequence[str], categorical: Sequence[str]
) -> list[Variable]:
    classed = _columns(table, categorical)
    return [_variable(table, column, column in classed) for column in _columns(table, fields)]


def read_places(table: Table, crs: str = "", fold_field: str = "") -> Samples:
    """Read the rows without their predictors. `fold_field` stands in for the column `fold`."""
    fold = table.find(fold_field) if fold_field else None
    if fold_field and (fold is None or not any(table.words(fold))):
        message = tr("“{table}” has no values in a column “{name}”.")
        raise InputError(message.format(table=table.name, name=fold_field))
    return _assemble(table, _presence(table), [], fold, crs, None)


def _assemble(
    table: Table,
    status: Floats,
    variables: Sequence[Variable],
    fold: Optional[str],
    crs: str,
    grid: Optional[GridFacts],
) -> Samples:
    weight = _weight(table)
    presence = status == 1
    usable = ~np.isnan(status) & (True if weight is None else weight != 0)
    name = _name(table, presence)
    whole = Samples(tuple(variables), presence, group=read_groups(table), name=name)
    whole = replace(whole, fold=table.classes(fold) if fold else None, row=np.arange(len(table)))
    if weight is not None:
        whole = replace(whole, weight=np.where(np.isnan(weight), whole.weights, weight))
    samples = whole.take(usable.nonzero()[0])
    _check_sides(table, samples.presence)
    position = read_position(table, usable)
    others = ~samples.presence
    if grid is None and position is not None:
        grid = grid_of(position[others], crs)
    role = table.find("role")
    roles = np.array(table.words(role))[usable] if role else np.full(len(samples), "")
    named = frozenset(word.lower() for word in np.unique(roles[others]).tolist())
    if DISTANT_ABSENCE in named:
        named = named - {DISTANT_ABSENCE} | {ABSENCE}
        distant = np.char.lower(roles) == DISTANT_ABSENCE
        if not distant[others].all():  # Otherwise no other absence could set the level.
            samples = replace(samples, distant=distant)
    is_atlas = position is not None and fills_lattice(*position[samples.presence].T)
    samples = replace(samples, position=position, grid=grid, roles=named, is_atlas=is_atlas)
    # Only drawn background cells are sure not to give away a record's place.
    return replace(samples, landmarks=landmarks_of(samples, others & (roles == BACKGROUND)))


def named_as_in(predictors: Sequence[Predictor], samples: Samples, table: Table) -> Samples:
    """Give the variables the predictors' names and classes, which a table may spell otherwise."""
    columns = predictor_columns(table.name, list(table.columns), predictors)
    names = {predictor_for(c).strip(): p.name for c, p in zip(columns, predictors)}
    variables = tuple(replace(v, name=names[v.name]) for v in samples.variables)
    return replace(samples, variables=variables).spelt_as(predictors)


def columns_named(table_name: str, columns: Sequence[str], names: Sequence[str]) -> list[str]:
    found = {name: predictor_column(columns, name) for name in names}
    if missing := [name for name, column in found.items() if column is None]:
        message = tr("“{table}” has no column {names}. Its columns are {columns}.")
        known = listing(columns, 40)
        raise InputError(message.format(table=table_name, names=listing(missing), columns=known))
    return list(dict.fromkeys(map(str, found.values())))


def _columns(table: Table, names: Sequence[str]) -> list[str]:
    columns = columns_named(table.name, list(table.columns), names)
    if reserved := [column for column in columns if is_reserved(column)]:
        message = tr(
            "In “{table}”, {names} cannot be a predictor, because the name is "
            "reserved. Leave the column out, or rename it."
        )
        raise InputError(message.format(table=table.name, names=listing(reserved)))
    return columns


def _placing_columns(table: Table) -> list[Optional[str]]:
    """Return the columns that are a part of the coordinates."""
    if not any(position_columns(table)):
        return []
    sides = [hemisphere_column(table, is_east) for is_east in (True, False)]
    return [*sides, *filter(names_utm_zones, table.columns)]


def _is_predictor(table: Table, column: str) -> bool:
    if _ROW_NUMBER.fullmatch(column.strip()):
        return not (np.diff(table.parse(column)[0]) >= 1).all()
    return not is_reserved(column) and column != "gml_id"


def _is_identifier(variable: Variable) -> bool:
    """Remarks, and words that differ in nearly every row, predict nothing."""
    if variable.labels and _REMARKS.fullmatch(variable.name):
        return True
    return len(variable.labels or ()) > max(20, 0.9 * len(variable.values))


def _variable(table: Table, column: str, categorical: bool) -> Variable:
    variable = table.variable(column, categorical)
    values = without_fills(variable.values) if variable.labels is None else variable.values
    return Variable(predictor_for(column).strip(), values, variable.labels).with_merged_classes()


def _with_classes_recognised(table: Table, variable: Variable, notes: list[str]) -> Variable:
    if variable.labels is not None or not is_column_of_codes(variable.values, variable.name):
        return variable
    message = tr(
        "“{name}” looks like a column of classes, and is used as one. If its values are "
        "measurements, name the predictors in FIELDS."
    )
    notes.append(message.format(name=variable.name))
    return read_variables(table, [variable.name], [variable.name])[0]


def _check_count(table: Table, variables: Sequence[Variable]) -> None:
    names = {variable.name for variable in variables}
    if len(names) < len(variables):
        message = tr("Two predictor columns of “{table}” have the same name. Rename one.")
    elif not variables:
        message = tr("“{table}” has no predictor column. Make it with “Build samples”.")
    elif len(variables) > defaults.MOST_PREDICTORS:
        message = tr("“{table}” has over {most} predictors. Name fewer in FIELDS.")
    else:
        return
    raise InputError(message.format(table=table.name, most=defaults.MOST_PREDICTORS))


def _complete_rows(table: Table, variable: Variable, status: Floats, notes: list[str]) -> Mask:
    missing = np.isnan(variable.values) & ~np.isnan(status)
    if missing.any():
        if any(side.any() and missing[side].all() for side in (status == 0, status == 1)):
            message = tr(
                "Column “{column}” of “{table}” is blank for all presences or all "
                "background rows. Remove it, or name the predictors in FIELDS."
            )
            raise InputError(message.format(column=variable.name, table=table.name))
        message = tr("“{name}” is missing in {count} rows.")
        notes.append(message.format(name=variable.name, count=int(missing.sum())))
    return ~missing


def _presence(table: Table) -> Floats:
    column = table.find("presence")
    if column is None or not len(table):
        message = tr(
            "“{table}” is not a samples table: it needs rows, and a column "
            "“presence” of 1 and 0. Make one with “Build samples”."
        )
        found = tr("Its header names the columns {columns}.")
        columns = listing(list(table.columns))
        raise InputError(f"{message.format(table=table.name)} {found.format(columns=columns)}")
    words = table.words(column)
    codes = {word: class_code(word) if word else np.nan for word in set(words)}
    if wrong := {word for word, code in codes.items() if word and code not in (0, 1)}:
        row = next(row for row, word in enumerate(words) if word in wrong)
        message = tr("Column “{column}” of “{table}” must hold 1 or 0, but row {row} has “{text}”.")
        raise table.cell_error(message, column, row)
    return np.array([codes[word] for word in words], np.float64)


def _check_sides(table: Table, presence: Mask) -> None:
    if presence.all() or not presence.any():
        raise InputError(
            tr(
                "“{table}” needs both presences (1) and background rows (0), but has "
                "{presences} and {others} that can be used. If some of its features are "
                "selected or filtered, clear that."
            ).format(table=table.name, presences=int(presence.sum()), others=int((~presence).sum()))
        )


def _weight(table: Table) -> Optional[Floats]:
    column = table.find("weight")
    if column is None:
        return None
    weight = table.numbers(column)
    if (weight < 0).any():
        message = tr("Weights cannot be negative, but that in row {row} of “{table}” is.")
        raise table.cell_error(message, column, int((weight < 0).argmax()))
    return weight


def read_groups(table: Table) -> Optional[Indexes]:
    column = table.find("group")
    if column is None:
        return None
    words = np.array(table.labels(column))
    return np.where(words == "", -1 - np.arange(len(words)), dense_codes(words))


def _name(table: Table, presence: Mask) -> str:
    column = table.find("species")
    if column is None:
        return table.name
    cells = table.columns[column]
    named = Table(table.name, {column: [cells[row] for row in presence.nonzero()[0]]})
    species = sorted(set(named.labels(column)) - {""})
    if len(species) > 1:
        message = tr(
            "The presences in “{table}” are of several species: {names}. Filter it "
            "to one species and the background, or remove the column “{column}” to "
            "model them as one."
        )
        raise InputError(message.format(table=table.name, names=listing(species), column=column))
    return species[0] if species else table.name


def read_position(table: Table, rows: Mask | Indexes) -> Optional[Floats]:
    for east, north in position_columns(table):
        axes = read_position_columns(table, east, north)
        position = np.column_stack([axis.values[rows] for axis in axes])
        blank = np.isnan(position).any(axis=1)
        if blank.mean() <= 0.1:
            # A few rows with no place must not cost all the others their spatial folds.
            position[blank] = position[~blank][0]
            if east == table.find("lon") or axes[0].is_angle:
                position[:, 0] = unwrap(position[:, 0])
            return position
    return None
