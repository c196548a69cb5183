"""GBIF downloads, which are tab-separated and unquoted whatever their name says.

Read with quoting on, one stray quotation mark silently swallows the rows after it.
"""

from __future__ import annotations

import zipfile
from pathlib import Path
from typing import IO, Optional

from qgis.core import QgsProcessingUtils, QgsVectorLayer
from qgis.PyQt.QtCore import QUrl

_SETTINGS = "?type=csv&delimiter=%5Ct&quote=&escape=&detectTypes=no&geomType=none"
_LONGEST_HEADER = 1 << 16


def open_download(path: str) -> Optional[QgsVectorLayer]:
    """Return a GBIF download with every row, or None if the file is something else."""
    archive, found, _ = path.removeprefix("/vsizip/").partition(".zip")
    file = Path(archive + found)
    if found and file.is_file() and zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as members:
            tables = [
                name for name in members.namelist() if name.endswith(("occurrence.txt", ".csv"))
            ]
            if len(tables) != 1 or not _is_download(members.open(tables[0])):
                return None
            folder = Path(QgsProcessingUtils.generateTempFilename("gbif")).parent
            table = members.extract(tables[0], folder)
    else:
        file, table = Path(path), path
        if not file.is_file() or not _is_download(file.open("rb")):
            return None
    address = bytes(QUrl.fromLocalFile(str(Path(table).resolve())).toEncoded()).decode()
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    options.skipCrsValidation = True
    return QgsVectorLayer(address + _SETTINGS, file.stem, "delimitedtext", options)


def _is_download(stream: IO[bytes]) -> bool:
    with stream:
        header = stream.readline(_LONGEST_HEADER).decode("utf-8-sig", "replace")
    return "gbifid" in header.lower().strip().split("\t")
