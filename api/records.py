"""Occurrence records, and polygons, from files and data frames."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Optional

from ..core.arrays import Floats
from ..core.messages import SILENT, InputError, tr
from ..geodata.earth.crs import crs_name
from ..geodata.vectors.shapes import Shapes
from ..geodata.vectors.vector_files import is_polygon
from ..workflows import records as plain
from ..workflows.records.checks import CheckedLedger, Checks
from ..workflows.records.filters import (
    RecordRules,
    keep_each_species,
    reading_notes,
)
from ..workflows.records.geometry import one_point_each
from ..workflows.records.gross_errors import screen_records
from ..workflows.records.reading import Coordinates, records_in
from .arguments import as_crs, as_flag, as_text, checks_keywords, counted, short_list, warn
from .tables import open_table


class Records:
    """Occurrence records, as `read_records` gives them. Its length is that of `x`.

    Attributes
    ----------
    species : tuple of str
        The species of the usable records.
    x, y : ndarray
        The place of each usable record. A line or polygon gives one point on it.
    crs : str
        Their CRS. If it is empty, they are taken to be in that of the rasters.
    dropped : dict
        The number of rows that are no usable record, by reason.
    """

    def __init__(
        self, rows: plain.Records, rules: RecordRules, coordinates: Coordinates = Coordinates()
    ) -> None:
        # All rows are kept: the same file may be given as absences, or for another species.
        self._rows = rows
        self._rules = rules
        self._coordinates = coordinates
        ledger = CheckedLedger(len(rows))
        names = keep_each_species(rows, rules, ledger)
        screen_records(rows, ledger, rules, species=names)
        self._notes = ledger.check_notes(rows.name)
        self._used = ledger.used
        self.species: tuple[str, ...] = tuple(sorted(set(names[self._used])))
        self.crs = rows.crs
        self.dropped = ledger.removed()

    @property
    def x(self) -> Floats:
        return one_point_each(self._rows)[0][self._used]

    @property
    def y(self) -> Floats:
        return one_point_each(self._rows)[1][self._used]

    def __len__(self) -> int:
        return int(self._used.sum())

    def __repr__(self) -> str:
        text = f"{len(self):,} usable of {counted(len(self._rows), 'row')}, {crs_name(self.crs)}"
        return f"<Records of {short_list(self.species, 3) or self._rows.name}: {text}>"


@checks_keywords
def read_records(
    path: Any,
    species: Optional[str] = None,
    *,
    x_field: Optional[str] = None,
    y_field: Optional[str] = None,
    crs: Any = None,
    species_field: Optional[str] = None,
    status_field: Optional[str] = None,
    group_field: Optional[str] = None,
    keep_strays: bool = False,
) -> Records:
    """Read occurrence records, by the same rules as the QGIS algorithms.

    Columns are found by their usual names. Absences, fossils, rows with no place and gross
    errors of position are set aside, and counted in `Records.dropped`.

    Parameters
    ----------
    path : path, data frame or dict of columns
        A table with coordinates (CSV, TSV, a workbook), a GBIF download (text or ZIP), or a
        vector file of points, lines or polygons. Name a layer or a sheet as
        ``"file.gpkg|layername=frogs"``.
    species : str, optional
        Which species to use, if there are several. ``"*"`` uses them all as one. With no
        species column, it is the name to give the species.
    x_field, y_field : str, optional
        The columns of longitude or easting, and of latitude or northing.
    crs : str or int, optional
        The CRS of those columns, such as ``"EPSG:32633"``, or of a file that has none. By
        default, longitude and latitude mean WGS 84, and other columns the rasters' CRS.
    species_field : str, optional
        The column that names the species.
    status_field : str, optional
        The column that says present or absent, or 1 or 0.
    group_field : str, optional
        A column of sites. Records with the same value count as one observation.
    keep_strays : bool, default False
        Switch off the checks for gross errors, such as a record far from all others.

    Returns
    -------
    Records

    Raises
    ------
    InputError
        If the file cannot be read, is ambiguous, or lacks the coordinates or the species.

    Examples
    --------
    >>> import nichecast
    >>> nichecast.read_records(nichecast.example_data().records).species
    ('Example cloud frog',)
    >>> columns = {"species": ["toad", "toad", "newt"], "lon": [8.5, 8.7, 9], "lat": [47, 46, 47]}
    >>> nichecast.read_records(columns, species="toad")
    <Records of toad: 2 usable of 3 rows, WGS 84 (EPSG:4326)>
    """
    rules = RecordRules(
        species=as_text("species", species),
        species_field=as_text("species_field", species_field),
        status_field=as_text("status_field", status_field),
        group_field=as_text("group_field", group_field),
        checks=Checks(()) if as_flag("keep_strays", keep_strays) else Checks(),
    )
    coordinates = Coordinates(as_text("x_field", x_field), as_text("y_field", y_field), as_crs(crs))
    rows = records_in(open_table("records", path), rules, coordinates)
    warn(reading_notes(rows, rules))
    records = Records(rows, rules, coordinates)
    warn(records._notes)
    return records


def as_records(value: Any, species: Optional[str], crs: Any) -> Records:
    if isinstance(value, plain.Records):
        value = Records(value, RecordRules())
    if not isinstance(value, Records):
        return read_records(value, species, crs=crs)
    if crs is not None:
        raise InputError(tr("These records are already read. Give “crs” to read_records()."))
    if species is None:
        return value
    rules = replace(value._rules, species=as_text("species", species))
    return Records(value._rows, rules, value._coordinates)


def other_records(name: str, value: Any, main: Records) -> plain.Records:
    """Read absences or a target group, with the main records' fields where it has them."""
    if isinstance(value, (Records, plain.Records)):
        return value._rows if isinstance(value, Records) else value
    source = open_table(name, value)
    rows = records_in(source, main._rules, main._coordinates.shared_with(source))
    warn(reading_notes(rows, main._rules))
    return rows


def as_polygons(name: str, value: Any) -> Shapes:
    source = open_table(name, value, polygons=True)
    _, geometries = source.read([], SILENT, numeric=(), geometry=source.has_geometry)
    if not (polygons := list(filter(is_polygon, geometries))):
        message = tr("“{layer}” ({name}) has no polygon. Check its type, selection and filter.")
        raise InputError(message.format(layer=source.name, name=name))
    return Shapes(source.name, polygons, source.crs)
