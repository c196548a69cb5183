"""ASCII grids that have words, such as NA or nan, in place of their missing cells.

GDAL reads such a word as 0, and takes a first row that starts with one for part of the header.
So it is given a temporary copy, with a no-data value in place of each word.
"""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Optional

from osgeo import gdal

from .errors import check, unwritable

_CHUNK_BYTES = 1 << 20
_HEADER_LINE = re.compile(
    rb"\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)", re.I
)
# Other programs add lines of their own, such as “byteorder LSBFIRST”, which GDAL skips.
_OTHER_LINE = re.compile(rb"\s*(byteorder|nbits|pixeltype|[xyz]?units|projection)\b[^\r\n]*", re.I)
_NUMBER = re.compile(rb"[-+]?(\d+[.,]?\d*|[.,]\d+)([eEdD][-+]?\d+)?")
_NODATA = b"-2147483648"  # Exact in every type that GDAL reads a grid as.
_SPACES = b" \t\r\n\0\x1a"  # Old programs end a file with one of the last two.
_KINDS = {
    **dict.fromkeys(b"0123456789", "0"),
    **dict.fromkeys(b"+-.,eE", "-"),
    **dict.fromkeys(_SPACES, " "),
}
_KIND_OF_BYTE = "".join(_KINDS.get(byte, "x") for byte in range(256)).encode()

_lock = threading.Lock()
# By the state of a grid's files. Python deletes the folders when it exits.
_copies: dict[tuple[Any, ...], Optional[TemporaryDirectory[str]]] = {}


def readable_path(path: str) -> str:
    """Return the path itself, or that of a copy if it is an ASCII grid with words in it."""
    if gdal.IdentifyDriverEx(path, gdal.OF_RASTER, ["AAIGrid"]) is None:
        return path
    stem = os.path.splitext(path)[0]
    sidecars = {f"{stem}.PRJ": "grid.prj", f"{stem}.prj": "grid.prj"}
    sidecars[f"{path}.aux.xml"] = "grid.asc.aux.xml"
    state = (path, *map(_state, (path, *sidecars)))
    with _lock:
        if state not in _copies:
            _copies[state] = _copy(path, sidecars) if _has_words(path) else None
        folder = _copies[state]
    return path if folder is None else os.path.join(folder.name, "grid.asc")


def _state(path: str) -> Optional[tuple[int, ...]]:
    if os.path.isfile(path):
        own = os.stat(path)
        return own.st_size, own.st_mtime_ns, own.st_ino
    archived = gdal.VSIStatL(path)
    return None if archived is None else (archived.size, archived.mtime)


def _chunks(path: str) -> Generator[bytes, None, None]:
    """Yield a file in pieces that end between two cells. It may lie in an archive."""
    file = gdal.VSIFOpenL(path, "rb")
    check(file is not None)
    try:
        rest = b""
        while more := gdal.VSIFReadL(1, _CHUNK_BYTES, file):
            text = rest + more
            end = max(map(text.rfind, _SPACES[:4])) + 1
            rest = text[end:]
            yield text[:end]
        yield rest
    finally:
        gdal.VSIFCloseL(file)


def _split_header(text: bytes) -> tuple[dict[bytes, bytes], bytes]:
    header = {}
    start = 0
    while line := _HEADER_LINE.match(text, start) or _OTHER_LINE.match(text, start):
        if line.re is _HEADER_LINE:
            header[line[1].lower()] = line[2]
        start = line.end()
    return header, text[start:]


def _has_words(path: str) -> bool:
    with closing(_chunks(path)) as chunks:
        header, first = _split_header(next(chunks))
        if not _NUMBER.fullmatch(header.get(b"nodata_value", _NODATA)):
            return True
        return any(map(_holds_word, chain([first], chunks)))


def _holds_word(cells: bytes) -> bool:
    kinds = cells.translate(_KIND_OF_BYTE)
    return b"x" in kinds or b" - " in b" " + kinds + b" "


def _copy(path: str, sidecars: dict[str, str]) -> TemporaryDirectory[str]:
    try:
        folder = TemporaryDirectory(prefix="nichecast-")
        with Path(folder.name, "grid.asc").open("wb") as copy:
            copy.writelines(_without_words(path))
        for sidecar, name in sidecars.items():
            if _state(sidecar):
                Path(folder.name, name).write_bytes(b"".join(_chunks(sidecar)))
    except OSError as error:
        raise unwritable(error.filename or os.path.basename(path), error) from error
    return folder


def _without_words(path: str) -> Iterator[bytes]:
    chunks = _chunks(path)
    header, first = _split_header(next(chunks))
    if not _NUMBER.fullmatch(header.get(b"nodata_value", b"")):
        header[b"nodata_value"] = _NODATA
    yield b"".join(b"%s %s\n" % line for line in header.items())
    for chunk in chain([first], chunks):
        cells = chunk.rstrip(_SPACES).split()
        fills = {c: header[b"nodata_value"] for c in set(cells) if not _NUMBER.fullmatch(c)}
        yield b" ".join(map(fills.get, cells, cells)) + b"\n"
