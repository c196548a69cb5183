"""Downloads of GBIF and eBird: UTF-8, tab-separated and unquoted, whatever their name says.

Read with quoting on, one stray quotation mark silently swallows the rows after it.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import compress, islice
from operator import itemgetter
from pathlib import Path, PurePosixPath
from typing import IO, Any, Optional

from ...core.arrays import Mask
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.tables.table import Table
from .citation import SOURCE_COLUMN, origin_in

_BATCH = 20_000
_LONGEST_HEADER = 1 << 16
_METADATA = "metadata.xml"
_LONGEST_METADATA = 1 << 22
_KEYS = frozenset({"gbifid", "global unique identifier"})
_TABLE = re.compile(r"(occurrence\.txt|\.csv|(^|/)ebd_[^/]*(?<!_sampling)\.txt)$")


class Download:
    """A download as a `RowSource`."""

    has_geometry = False
    crs = ""

    def __init__(self, file: Path, member: str) -> None:
        self.file = file
        self.member = member  # The table within a ZIP archive.
        self.name = file.stem
        with self._text() as text:
            header = text.readline(_LONGEST_HEADER)
        self.columns: Sequence[str] = header.rstrip("\t\r\n").split("\t")  # eBird ends in a tab.

    @classmethod
    def open(cls, path: str) -> Optional[Download]:
        """Return the download in a file or archive, or None if that is something else."""
        member = ""
        if file := _archive_in(path):
            with zipfile.ZipFile(file) as archive:
                names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            tables = [name for name in names if _TABLE.search(name.lower())]
            if len(tables) != 1:
                return None
            member = tables[0]
        elif not (file := Path(path)).is_file():
            return None
        download = cls(file, member)
        return download if _KEYS.intersection(map(str.lower, download.columns)) else None

    @property
    def citation(self) -> str:
        """What the file tells of its own download, or nothing.

        A Darwin Core archive states its DOI. A simple download has only its key, as its name.
        """
        if "gbifid" not in map(str.lower, self.columns) or SOURCE_COLUMN in self.columns:
            return ""
        metadata = self._metadata()
        published = re.search(r"<pubDate>([^<]*)", metadata)
        unpacked_from = self.file.parent.name if self.file.name == "occurrence.txt" else ""
        names = [self.member, self.file.name, unpacked_from]
        key = origin_in(" ".join(names)).key or origin_in(metadata).key
        origin = origin_in(f"{published[1] if published else ''} {origin_in(metadata).doi} {key}")
        return origin.citation if origin.doi or origin.key else ""

    def _metadata(self) -> str:
        data = b""
        with suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error):  # It may have none.
            if self.member:
                name = str(PurePosixPath(self.member).with_name(_METADATA))
                with zipfile.ZipFile(self.file) as archive, archive.open(name) as stream:
                    data = stream.read(_LONGEST_METADATA)
            elif self.file.name.lower() == "occurrence.txt":
                with self.file.with_name(_METADATA).open("rb") as stream:
                    data = stream.read(_LONGEST_METADATA)
        return data.decode("utf-8", "replace")

    def head(self, count: int) -> Table:
        rows = list(islice(self.rows(None), count))
        columns = {name: [row[i] for row in rows] for i, name in enumerate(self.columns)}
        return Table(self.name, columns)

    def read(
        self, columns: Sequence[str], progress: Progress, numeric: Collection[str], geometry: bool
    ) -> tuple[Table, list[bytes]]:
        indexes = [self.columns.index(column) for column in columns]
        pick = itemgetter(
            *indexes, 0
        )  # The extra one makes it return a tuple, even for one column.
        cells: list[list[str]] = [[] for _ in columns]
        for lines in self._batches(progress):
            rows = [pick(self._cells(line, max(indexes) + 1)) for line in lines]
            for column, values in zip(cells, zip(*rows)):
                shared: dict[str, str] = {}  # Most cells repeat, and one copy of each will do.
                column += map(shared.setdefault, values, values)
        return Table(self.name, dict(zip(columns, cells))), []

    def rows(self, kept: Optional[Mask], progress: Progress = SILENT) -> Iterator[list[Any]]:
        """Yield whole rows: all of them, or those marked in `kept`."""
        lines: Iterator[str] = (line for batch in self._batches(progress) for line in batch)
        width = len(self.columns)
        for line in lines if kept is None else compress(lines, kept.tolist()):
            yield [cell or None for cell in self._cells(line, width)[:width]]

    @staticmethod
    def _cells(line: str, count: int) -> list[str]:
        cells = line.rstrip("\r\n").split("\t", count)
        return cells if len(cells) >= count else cells + [""] * (count - len(cells))

    def _batches(self, progress: Progress) -> Iterator[list[str]]:
        with self._text() as text:
            text.readline()
            while lines := list(islice(text, _BATCH)):
                progress.check()
                yield [line for line in lines if not line.isspace()]

    @contextmanager
    def _text(self) -> Iterator[IO[str]]:
        try:
            with ExitStack() as stack:
                stream: IO[bytes]
                if self.member:
                    stream = stack.enter_context(zipfile.ZipFile(self.file)).open(self.member)
                else:
                    stream = stack.enter_context(self.file.open("rb"))
                yield io.TextIOWrapper(stream, "utf-8-sig", "replace", newline="\n")
        except (OSError, zipfile.BadZipFile, zlib.error) as error:
            message = tr("“{name}” cannot be read ({cause}). Check the file, or download it again.")
            raise InputError(message.format(name=self.file.name, cause=error)) from error


def _archive_in(path: str) -> Optional[Path]:
    """Return the ZIP file that a path names or leads into. A folder's name may have “.zip” too."""
    path = path.removeprefix("/vsizip/")
    for suffix in re.finditer(r"\.zip", path, re.IGNORECASE):
        file = Path(path[: suffix.end()])
        if file.is_file() and zipfile.is_zipfile(file):
            return file
    return None
