"""A file on a server, of which the cache keeps the stretches that were asked for."""

from __future__ import annotations

import hashlib
import io
import os
import re
import shutil
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Optional

from ...core.messages import Progress, tr
from ...geodata.errors import unwritable
from ...geodata.rasters.partial_tiff import Stretch
from .client import AS_STORED, Client, Part, ServiceError, whole_number
from .download import cached_path, download
from .transport import Request, Response

Span = tuple[int, int]

_PAGE = 4096  # libtiff reads its lists of blocks in whole pages.
_AHEAD = 1 << 15  # So many spare bytes cost less than another request.
_LARGEST_PART = 1 << 22  # A cut connection loses no more than this.
_BAD_RANGE = 416
_STRETCH = re.compile(r"([0-9a-f]{16})-(\d+)-(\d+)-(\d+)")  # Version, size, start and stop.


class RemoteFile:
    """Its methods raise `ValueError` where the server's file is not what it should be."""

    def __init__(self, client: Client, url: str, cache: Path, progress: Progress) -> None:
        self.url = url
        self.size = 0
        self.stretches: list[Stretch] = []
        self.has_ranges = True
        self._client = client
        self._cache = cache
        self._progress = progress.unreported
        self._folder = cached_path(url, cache, ".ranges")
        self._whole = cached_path(url, cache)
        self._version = ""

    def locate(self) -> None:
        """Learn the file's size: from the cache, or else from the server."""
        if self.size or not self.has_ranges:
            return
        if self._whole.is_file():
            self._take_whole()
            return
        self._take_cached()
        if self.size:
            return
        if part := self._part(0, _AHEAD):
            self._keep(0, part)
        else:
            request = Request(self.url, headers=AS_STORED)
            self.size = self._client.exchange(request, _promised_size, self._progress)
            self.has_ranges = False

    def lacking(self, spans: Iterable[Span]) -> int:
        """Return the bytes that `fetch` would download."""
        return sum(b - a for a, b in self._gaps(spans)) if self.has_ranges else self.size

    def fetch(self, spans: Iterable[Span], progress: Progress) -> None:
        parts = [
            (start, min(stop - start, _LARGEST_PART))
            for first, stop in self._gaps(spans)
            for start in range(first, stop, _LARGEST_PART)
        ]
        for done, (start, size) in enumerate(parts):
            progress.update(done / len(parts))
            part = self._part(start, size) if self.has_ranges else None
            if part is None:
                self.fetch_whole(progress)
                return
            self._keep(start, part)

    def fetch_whole(self, progress: Progress) -> None:
        download(self._client, self.url, self._cache, progress)
        self._take_whole()

    def read(self, start: int, stop: int) -> bytes:
        """Return some bytes, fewer at the end of the file."""
        stop = min(stop, self.size)
        if self._gaps([(start, stop)]):
            self.fetch([(start, max(stop, start + _AHEAD))], self._progress)
        data = bytearray()
        for stretch in self.stretches:
            place = start + len(data)
            if stretch.start <= place < min(stretch.stop, stop):
                with stretch.path.open("rb") as file:
                    file.seek(place - stretch.start)
                    data += file.read(min(stretch.stop, stop) - place)
        return bytes(data)

    def release(self, start: int, stop: int) -> None:
        """Delete the stretches that lie within a span."""
        for stretch in [s for s in self.stretches if start <= s.start and s.stop <= stop]:
            self.stretches.remove(stretch)
            stretch.path.unlink(missing_ok=True)

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        with suppress(OSError):
            self._whole.unlink()

    def _take_whole(self) -> None:
        self.size = self._whole.stat().st_size
        self.stretches = [Stretch(0, self.size, self._whole)]
        self.has_ranges = True  # All of them are on the disk.

    def _take_cached(self) -> None:
        for path in sorted(self._folder.glob("*")):
            if not (found := _STRETCH.fullmatch(path.name)):
                continue
            size, start, stop = map(int, found.groups()[1:])
            if self._version in ("", found[1]) and path.stat().st_size == stop - start:
                self._version = found[1]
                self.size = size
                self.stretches.append(Stretch(start, stop, path))
        self.stretches.sort()

    def _part(self, start: int, size: int) -> Optional[Part]:
        try:
            return self._client.part(self.url, start, size, self._progress)
        except ServiceError as error:
            if error.status == _BAD_RANGE:
                raise ValueError(tr("it is empty or cut short")) from error
            raise

    def _keep(self, start: int, part: Part) -> None:
        version = hashlib.sha256(f"{part.total} {part.version}".encode()).hexdigest()[:16]
        if self._version not in ("", version):
            raise ValueError(tr("it has changed since its first part was fetched"))
        self._version = version
        self.size = part.total
        stop = start + len(part.data)
        path = self._folder / f"{version}-{part.total}-{start}-{stop}"
        unfinished = self._folder / uuid.uuid4().hex
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(part.data)
            os.replace(unfinished, path)
        except OSError as error:
            with suppress(OSError):
                unfinished.unlink()
            raise unwritable(self._cache, error) from error
        self.stretches = sorted([*self.stretches, Stretch(start, stop, path)])

    def _gaps(self, spans: Iterable[Span]) -> list[Span]:
        """Return what the cache lacks of some spans, in whole pages and in few requests."""
        joined: list[Span] = []
        for start, stop in sorted(spans):
            start = start // _PAGE * _PAGE
            stop = min(-(-stop // _PAGE) * _PAGE, self.size)
            if joined and start <= joined[-1][1] + _AHEAD:
                joined[-1] = joined[-1][0], max(joined[-1][1], stop)
            else:
                joined.append((start, stop))
        gaps = []
        for start, stop in joined:
            for held in self.stretches:
                if held.start < stop and held.stop > start:
                    gaps.append((start, held.start))
                    start = held.stop
            gaps.append((start, stop))
        return [(start, stop) for start, stop in gaps if start < stop]


class RemoteStream(io.RawIOBase):
    """A remote file for a library that reads and seeks."""

    def __init__(self, file: RemoteFile) -> None:
        self._file = file
        self._place = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._place = max((0, self._place, self._file.size)[whence] + offset, 0)
        return self._place

    def read(self, size: int = -1) -> bytes:
        data = self._file.read(self._place, self._file.size if size < 0 else self._place + size)
        self._place += len(data)
        return data


def _promised_size(response: Response) -> int:
    if "html" in response.headers.get("content-type", ""):
        raise ValueError(tr("a web page came in its place"))
    return whole_number(response.headers.get("content-length")) or 0
