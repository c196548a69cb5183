"""Samples: made from records and rasters, or taken from a table."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Optional

import numpy as np

from ..core import defaults
from ..core.arrays import Array, Mask
from ..core.data import samples as plain
from ..core.data.column_names import column_for, is_reserved
from ..core.data.predictors import Variable
from ..core.messages import InputError, listing, tr
from ..core.tables.read_samples import columns_named, read_samples
from ..core.tables.read_sites import predictor_column
from ..core.tables.table import Table, find_column
from ..workflows.records.filters import missing_uncertainty_notes
from ..workflows.records.reading import RowSource
from ..workflows.sampling.build import Sampling, build_samples
from ..workflows.sampling.settings import SamplingSettings
from .arguments import (
    as_count,
    as_number,
    as_seed,
    checks_keywords,
    counted,
    optional,
    short_list,
    warn,
    wrong,
)
from .rasters import RasterPaths, as_band, as_grid, as_predictors
from .records import as_polygons, as_records, other_records
from .tables import (
    MemoryTable,
    cells_of,
    has_categories,
    open_table,
    read_columns,
    require_one_length,
)

_TEXT_COLUMNS = ("species", "role", "group", "fold")
_SELDOM_PREDICTORS = ("longitude", "latitude", "decimallongitude", "decimallatitude", "index")
_OTHER_COORDINATE = {"x": "y", "y": "x", "lon": "lat", "lat": "lon"}


class Samples:
    """Records and background with their predictor values, as `make_samples` gives them.

    Attributes
    ----------
    columns : dict of ndarray
        The table that the algorithm `samples` writes: `presence`, the coordinates, the
        predictors and so on. ``pandas.DataFrame(samples.columns)`` makes a frame of it, and
        `fit` takes that too. A class is written as ``"class 3"``.
    presence : ndarray of bool
        True for a record.
    predictors : tuple of str
        The names of the predictors.
    dropped : dict
        The number of input rows that were merged or dropped, by reason.
    """

    def __init__(self, sampling: Sampling) -> None:
        self._table = sampling.table
        self._grid = sampling.stack.grid
        self._sizes = sampling.sizes
        self.predictors = tuple(source.name for source in sampling.stack.sources)
        self.dropped = sampling.ledger.removed()

    @property
    def columns(self) -> dict[str, Array]:
        return {name: np.array(cells) for name, cells in self._table.columns.items()}

    @property
    def presence(self) -> Mask:
        return np.array(self._table.columns["presence"], bool)

    def __len__(self) -> int:
        return len(self._table)

    def __repr__(self) -> str:
        sizes = ", ".join(counted(count, f"{role} site") for role, count in self._sizes.items())
        sizes = sizes.replace("record site", "record")
        return f"<Samples of {self._table.name}: {sizes}; {short_list(self.predictors)}>"


@checks_keywords
def make_samples(
    records: Any,
    rasters: RasterPaths,
    *,
    species: Optional[str] = None,
    crs: Any = None,
    categorical: RasterPaths = (),
    continuous: RasterPaths = (),
    study_area: Any = None,
    background_size: Optional[int] = None,
    bias: Any = None,
    target_group: Any = None,
    absences: Any = None,
    pseudo_absences: Optional[int] = None,
    pseudo_absence_km: Optional[float] = None,
    max_uncertainty: Optional[float] = None,
    grid: Any = None,
    seed: int = defaults.SEED,
) -> Samples:
    """Read the predictors at the records, and at background cells of the study area.

    Records in one cell count once, and those off the rasters are dropped.

    Parameters
    ----------
    records : Records, path, data frame or dict of columns
        The result of `read_records`, or anything that it reads.
    rasters : Rasters, path or list of paths
        The result of `read_rasters`, or anything that it reads.
    species, crs : optional
        As in `read_records`.
    categorical : name, path, or a list of them
        As in `read_rasters`. Other rasters of classes are recognised, with a warning.
    continuous : name, path, or a list of them
        Rasters of measurements that could be mistaken for class codes.
    study_area : path or GeoDataFrame, optional
        Polygons of the land that the species could have reached. By default, the land near the
        records, with a margin.
    background_size : int, optional
        How many cells to draw. By default 10,000, or none where there are absences.
    bias : path, optional
        A raster of sampling effort. The background is drawn in proportion to it.
    target_group : as `records`, optional
        Records of species that are searched for in the same way. Their cells are the background.
    absences : as `records`, optional
        Where the species was looked for and not found. Records that are a survey bring their
        own, unless `background_size`, `bias` or `target_group` is given.
    pseudo_absences : int, optional
        How many pseudo-absences to draw. With `pseudo_absence_km` alone, as many as records.
    pseudo_absence_km : float, optional
        Their least distance from any record. With `pseudo_absences` alone, 5 km.
    max_uncertainty : float, optional
        Drop records whose stated uncertainty is over so many metres. By default, 3 cells.
    grid : path, optional
        A raster whose cells, extent and CRS are used. By default, the finest predictor.
    seed : int, default 0
        The same inputs and seed give the same samples.

    Returns
    -------
    Samples

    Raises
    ------
    InputError
        If no record can be used, or there are several species and none is named.

    Examples
    --------
    >>> import nichecast
    >>> example = nichecast.example_data()
    >>> samples = nichecast.make_samples(example.records, example.predictors, background_size=500)
    >>> int((~samples.presence).sum())
    500
    >>> places = {"lon": [-27.52, -27.48, -27.44], "lat": [30.30, 30.42, 30.20]}
    >>> nichecast.make_samples(places, example.predictors[:2], species="frog")
    <Samples of frog: 3 records, 10,000 background sites; temperature, rainfall>
    """
    found = as_records(records, species, crs)
    sources = as_predictors(rasters, categorical, continuous)
    limit = optional(as_number, "max_uncertainty", max_uncertainty, 0, 100_000_000)
    most = defaults.MOST_BACKGROUND
    settings = SamplingSettings(
        records=replace(found._rules, most_uncertainty_m=limit),
        study_area=optional(as_polygons, "study_area", study_area),
        grid=optional(as_grid, "grid", grid),
        background_size=optional(as_count, "background_size", background_size, most),
        seed=as_seed(seed),
        bias=optional(as_band, "bias", bias),
        target_group=optional(other_records, "target_group", target_group, found),
        absences=optional(other_records, "absences", absences, found),
        pseudo_absence_km=optional(as_number, "pseudo_absence_km", pseudo_absence_km, 0, 20_000),
        pseudo_absences=optional(as_count, "pseudo_absences", pseudo_absences, most),
    )
    warn(missing_uncertainty_notes(found._rows, settings.records))
    sampling = build_samples(found._rows, sources, settings)
    warn(sampling.notes)
    return Samples(sampling)


def open_columns(name: str, value: Any) -> RowSource:
    if isinstance(value, Samples):
        return MemoryTable(value._table.name, value._table.columns)
    if isinstance(value, plain.Samples):
        columns = {column_for(variable.name): _cells(variable) for variable in value.variables}
        return MemoryTable(name, columns)
    return open_table(name, value)


def _cells(variable: Variable) -> Array:
    if variable.labels is None:
        return variable.values
    return np.array(variable.labels)[variable.values.astype(np.intp)]


def as_samples(
    value: Any, presence: Any, fields: Sequence[str], categorical: Sequence[str]
) -> tuple[plain.Samples, Table]:
    """Read samples by the rules of a samples table. Return them, and that table."""
    source = open_columns("samples", value)
    columns_named(source.name, source.columns, [*fields, *categorical])  # Refuses missing ones.
    if isinstance(value, plain.Samples) and presence is None:
        samples = value.with_only(fields) if fields else value
        return samples, read_columns(source, source.columns, ())
    own = presence if isinstance(presence, str) else None
    renamed = _predictors_with_reserved_names(source.columns, fields, categorical, presence)
    renamed.pop(str(own), None)
    columns = [
        column
        for column in source.columns
        if column in renamed
        or column == own
        or _is_needed(column, [*fields, *categorical] if fields else ())
    ]
    numeric = {column for column in columns if column.lower() not in _TEXT_COLUMNS}
    read = read_columns(source, columns, numeric)
    cells = {renamed.get(column, column): read.columns[column] for column in columns}
    if presence is not None:
        flags = _presence(read, presence)
        # A column that repeats the presence, whatever its name, is no predictor.
        cells = {
            column: values
            for column, values in cells.items()
            if not (find_column([column], "presence") or _are_equal(values, flags))
        }
        cells["presence"] = flags
    elif read.find("presence") is None:
        message = tr(
            "“{table}” has no column “presence”. Add one, or give the 1s and 0s as the argument "
            "“presence”."
        )
        raise InputError(message.format(table=read.name))
    table = Table(read.name, cells)
    if not fields and all(map(is_reserved, cells)):
        message = tr(
            "“{table}” has no predictor: {names} are reserved for other uses. To use such a "
            "column as a predictor, name it in “fields”."
        )
        raise InputError(message.format(table=table.name, names=listing(cells)))
    if isinstance(source, MemoryTable):
        typed = (c for c in columns if has_categories(source.values[c]))
        typed = (c for c in typed if (name := renamed.get(c, c)) in cells and not is_reserved(name))
        categorical = [*categorical, *typed]
    if not fields and (places := [c for c in cells if c.lower() in _SELDOM_PREDICTORS]):
        message = tr(
            "{names} will be used as predictors. If that is wrong, name others in “fields”."
        )
        warn([message.format(names=listing(places))])
    grid = value._grid if isinstance(value, Samples) else None
    samples, notes = read_samples(table, fields, categorical, source.crs, grid)
    warn(notes)
    return samples, table


def _are_equal(first: Any, second: Any) -> bool:
    return all(map(operator.eq, first, second))


def _is_needed(column: str, fields: Sequence[str]) -> bool:
    if is_reserved(column):
        return not column.startswith("_")
    return not fields or any(predictor_column([column], name) for name in fields)


def _predictors_with_reserved_names(
    columns: Sequence[str], fields: Sequence[str], categorical: Sequence[str], presence: Any
) -> dict[str, str]:
    """Map each such column to the name under which a samples table holds it as a predictor."""
    named = [predictor_column(columns, name) for name in (*fields, *categorical)]
    if presence is not None and not fields:
        # Among a user's own columns, an `x` with no `y` is no coordinate.
        for name, other in _OTHER_COORDINATE.items():
            if not find_column(columns, other):
                named.append(find_column(columns, name))
    reserved = (column for column in named if column and is_reserved(column))
    return {column: column_for(column) for column in reserved if column.lower() != "presence"}


def _presence(table: Table, presence: Any) -> Any:
    if isinstance(presence, str) and presence in table.columns:
        return table.columns[presence]
    flags = None if isinstance(presence, Mapping) else cells_of("presence", presence)
    if not isinstance(flags, (list, np.ndarray)):
        raise wrong("presence", presence, tr("a 1 or 0 for each row, or the name of a column"))
    lengths = {name: len(cells) for name, cells in table.columns.items()}
    require_one_length({**lengths, "presence": len(flags)})
    return flags
