"""A temporary copy of a file that GDAL and QGIS would misread, or read only a part of.

The copy is an ordinary CSV file or GeoPackage, so the code that reads it knows nothing of titles,
sheets or folders. A file that is read correctly as it is gets no copy.
"""

from __future__ import annotations

import csv
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Optional

from osgeo import gdal, ogr

from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.tables.batches import BATCH_ROWS, cell_text
from ...core.tables.headers import is_known_by
from ...core.tables.table import bare_name
from ..errors import failing_as, quiet, unwritable
from .text_tables import KEEP_BYTES, TEXT_SUFFIXES, text_table
from .workbooks import WORKBOOK_SUFFIXES, Sheet, require_one_kind, sheets_to_read

_KML_SUFFIXES = (".kml", ".kmz")
_OTHER_CONTAINERS = (".gpkg", ".sqlite", ".db", ".gdb", ".gpx", ".gml", ".zip")


class Copy:
    """A temporary file, which is deleted when nothing holds this object."""

    def __init__(self, suffix: str) -> None:
        folder = tempfile.mkdtemp(prefix="nichecast-")
        self.file = Path(folder, "rows" + suffix)
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)


class Tidied(NamedTuple):
    copy: Optional[Copy] = None
    notes: Sequence[str] = ()  # On what was joined, and what was not read.


def tidied(
    file: Path,
    layer_name: str = "",
    *,
    columns: Optional[Sequence[str]] = None,
    polygons: bool = False,
    progress: Progress = SILENT,
) -> Tidied:
    """Look at a file, or one layer of it. `columns` are those that a loaded layer shows."""
    suffix = file.suffix.lower()
    if suffix in TEXT_SUFFIXES and file.is_file():
        try:
            return _from_text(file, columns, progress)
        except (OSError, csv.Error) as error:
            message = tr("“{name}” cannot be read ({cause}). Check the file, or download it again.")
            raise InputError(message.format(name=file.name, cause=error)) from error
    is_workbook = suffix in WORKBOOK_SUFFIXES
    if not is_workbook and (layer_name or suffix not in _KML_SUFFIXES + _OTHER_CONTAINERS):
        return Tidied()
    dataset = _dataset(file)
    layers = [layer for layer in _layers(dataset) if layer_name in ("", layer.GetName())]
    message = tr("GDAL cannot read “{path}” as a vector layer or table.").format(path=file)
    with failing_as(message):
        if is_workbook:
            return _from_sheets(file, layers, columns, progress)
        if len(layers) < 2:
            return Tidied()
        filled = [layer for layer in layers if layer.GetNextFeature() is not None]
        if suffix in _KML_SUFFIXES:
            return _from_folders(file, layers[0], filled, polygons)
        return Tidied(None, _notes(file, [layers[0].GetName()], _names(filled)))


def layer_names(file: Path) -> list[str]:
    dataset = _dataset(file)
    return _names(_layers(dataset))


def _dataset(file: Path) -> Any:
    """Return None where GDAL fails. The reader that comes next says why."""
    prefix = "/vsizip/" if file.suffix.lower() == ".zip" else ""
    with quiet(), suppress(RuntimeError):
        return gdal.OpenEx(prefix + str(file), gdal.OF_VECTOR) if file.exists() else None
    return None


def _layers(dataset: Any) -> list[Any]:
    layers = map(dataset.GetLayer, range(dataset.GetLayerCount())) if dataset else ()
    return [layer for layer in layers if layer.GetName() not in ("layer_styles", "qgis_projects")]


def _names(layers: Sequence[Any]) -> list[str]:
    return [layer.GetName() for layer in layers]


def _notes(file: Path, used: Sequence[str], present: Sequence[str]) -> list[str]:
    notes = []
    if len(used) > 1:
        message = tr(
            "The sheets or folders {names} of “{layer}” are read as one table. To read one alone, "
            "end the path in |layername=name."
        )
        notes.append(message.format(layer=file.name, names=listing(used)))
    if others := [name for name in present if name not in used]:
        message = tr(
            "“{layer}” has other layers or sheets, which are not read: {names}. To read one of "
            "them in place of {used}, end the path in |layername=name."
        )
        notes.append(message.format(layer=file.name, names=listing(others), used=listing(used)))
    return notes


def _from_text(file: Path, columns: Optional[Sequence[str]], progress: Progress) -> Tidied:
    table = text_table(file)
    if table is None:
        return Tidied()
    if columns is None and file.suffix.lower() != ".txt":
        dataset = _dataset(file)
        columns = [cell_text(field.name) for layer in _layers(dataset) for field in layer.schema]
    if columns and is_known_by(table.header, columns):
        return Tidied()
    rows = _without_repeats(table.header, table.rows())
    return Tidied(_as_csv(table.header, rows, progress))


def _from_sheets(
    file: Path, layers: Sequence[Any], columns: Optional[Sequence[str]], progress: Progress
) -> Tidied:
    sheets = list(map(Sheet, layers))
    chosen = sheets_to_read(file.name, sheets)
    filled = _names([layer for layer in layers if layer.GetFeatureCount()])
    notes = _notes(file, [sheet.name for sheet in chosen or sheets[:1]], filled)
    if not chosen:
        return Tidied(None, notes)
    if chosen == sheets[:1] and is_known_by(chosen[0].header, columns or chosen[0].columns):
        return Tidied(None, notes)
    if len(chosen) == 1:
        rows = _without_repeats(chosen[0].header, chosen[0].rows())
        return Tidied(_as_csv(chosen[0].header, rows, progress), notes)
    header: dict[tuple[str, int], str] = {}
    for sheet in chosen:
        for key, name in zip(_keys(sheet.header), sheet.header):
            header.setdefault(key, name)

    def joined() -> Iterator[list[str]]:
        for sheet in chosen:
            keys = _keys(sheet.header)
            for row in _without_repeats(sheet.header, sheet.rows()):
                cells = dict(zip(keys, row))
                yield [*(cells.get(key, "") for key in header), sheet.name]

    return Tidied(_as_csv([*header.values(), "_sheet"], joined(), progress), notes)


def _keys(header: Sequence[str]) -> list[tuple[str, int]]:
    """Tell columns apart, so that sheets may spell and order them differently."""
    names = list(map(bare_name, header))
    return [(name, names[:place].count(name)) for place, name in enumerate(names)]


def _without_repeats(header: Sequence[str], rows: Iterable[list[str]]) -> Iterator[list[str]]:
    """Leave out blank rows, and the header where it comes again."""
    return (row for row in rows if any(row) and row != header)


def _as_csv(header: Sequence[str], rows: Iterable[list[str]], progress: Progress) -> Copy:
    copy = Copy(".csv")
    names = [name.strip() or f"field_{place}" for place, name in enumerate(header, start=1)]
    try:
        with copy.file.open("w", encoding="utf-8", errors=KEEP_BYTES, newline="") as text:
            # The quotation marks keep GDAL from taking a name for a number, or for two names.
            writer = csv.writer(text, quoting=csv.QUOTE_ALL)
            writer.writerow(names)
            for count, row in enumerate(rows):
                if count % BATCH_ROWS == 0:
                    progress.check()
                writer.writerow(row)
    except OSError as error:
        raise unwritable(copy.file, error) from error
    return copy


def _from_folders(file: Path, first: Any, folders: Sequence[Any], polygons: bool) -> Tidied:
    """Join the folders of points, or those of polygons. A boundary or a track is no record."""
    chosen = [f for f in folders if _has_dimension(f, 2 if polygons else 0)] or list(folders)
    require_one_kind(file.name, _names(chosen))
    notes = _notes(file, _names(chosen), _names(folders))
    if _names(chosen) in ([], [first.GetName()]):
        return Tidied(None, notes)
    copy = Copy(".gpkg")
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(copy.file))
    target = dataset.CreateLayer("rows", first.GetSpatialRef(), options=["FID=nichecast_row"])
    fields = {field.name.lower(): field for folder in chosen for field in folder.schema}
    for field in fields.values():
        target.CreateField(field)
    label = "folder_" if "folder" in fields else "folder"
    target.CreateField(ogr.FieldDefn(label, ogr.OFTString))
    target.StartTransaction()
    for folder in chosen:
        folder.ResetReading()
        for row in iter(folder.GetNextFeature, None):
            feature = ogr.Feature(target.GetLayerDefn())
            feature.SetFrom(row)
            feature.SetField(label, folder.GetName())
            target.CreateFeature(feature)
    target.CommitTransaction()
    return Tidied(copy, notes)


def _has_dimension(layer: Any, dimension: int) -> bool:
    layer.ResetReading()
    rows = iter(layer.GetNextFeature, None)
    return any(row.geometry() and row.geometry().GetDimension() == dimension for row in rows)
