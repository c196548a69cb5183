"""Large files, streamed to a cache. A file has its final name only when it is whole."""

from __future__ import annotations

import hashlib
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Callable

from ...core.messages import Progress, tr
from ...geodata.errors import unwritable
from .client import (
    AS_STORED,
    Client,
    ServiceError,
    content_range,
    too_large,
    version_of,
    whole_number,
)
from .transport import Interrupted, Request

LARGEST_FILE = 16 << 30
_ABANDONED_AFTER_S = 24 * 3600
_WORTH_RESUMING = 1 << 20  # A try that brought this much does not count as a failure.
_BAD_RANGE = 416


def cached_path(url: str, cache: Path, suffix: str = "") -> Path:
    """Return a file's place in the cache. No text of the address or the reply is in it."""
    return cache / (hashlib.sha256(url.encode()).hexdigest()[:32] + suffix)


def download(
    client: Client,
    url: str,
    cache: Path,
    progress: Progress,
    *,
    suffix: str = "",
    most: int = LARGEST_FILE,
    check: Callable[[Path], None] = lambda file: None,
) -> Path:
    """Return the cached file, fetching what it lacks. If `check` raises, nothing is kept."""
    target = cached_path(url, cache, suffix)
    if target.is_file():
        return target
    try:
        with _claimed(target) as folder:
            transfer = _Transfer(client, url, folder / f"data{suffix}", most, progress)
            while not client.retry(transfer.advance, Request(url), progress):
                progress.check()
            finished = transfer.file.rename(folder / f"whole{suffix}")
            try:
                check(finished)
                os.replace(finished, target)
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise unwritable(cache, error) from error
    return target


@contextmanager
def _claimed(target: Path) -> Iterator[Path]:
    """Take any unfinished download by renaming it, so that two runs never write to one file."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for killed in target.parent.glob("*.busy"):
        with suppress(OSError):
            changed = max(path.stat().st_mtime for path in [killed, *killed.iterdir()])
            if time.time() - changed > _ABANDONED_AFTER_S:
                shutil.rmtree(killed)
    waiting = target.with_suffix(".part")
    own = target.with_suffix(f".{uuid.uuid4().hex}.busy")
    try:
        waiting.rename(own)
    except OSError:
        own.mkdir()
    try:
        yield own
    finally:
        with suppress(OSError):
            if any(own.iterdir()):
                own.rename(waiting)
        shutil.rmtree(own, ignore_errors=True)


class _Transfer:
    def __init__(self, client: Client, url: str, file: Path, most: int, progress: Progress) -> None:
        self.file = file
        self._client = client
        self._url = url
        self._most = most
        self._progress = progress
        self._version_file = file.with_name("version")
        self._furthest = self._resumable()[0]

    def advance(self) -> bool:
        """Fetch more of the file, and tell whether it is whole."""
        try:
            self._receive()
        except Interrupted:
            size = self._resumable()[0]
            if size < self._furthest + _WORTH_RESUMING:
                raise
            self._furthest = size
            return False
        return True

    def _resumable(self) -> tuple[int, str]:
        """Return the bytes held, and their version. With no version, they may be of an old file."""
        if not (self.file.is_file() and self._version_file.is_file()):
            return 0, ""
        version = self._version_file.read_text("utf-8")
        return (self.file.stat().st_size if version else 0), version

    def _receive(self) -> None:
        held, version = self._resumable()
        resume = {"Range": f"bytes={held}-", "If-Range": version} if held else {}
        request = Request(self._url, headers={**AS_STORED, **resume})
        try:
            with self._client.open(request, self._progress) as response:
                if response.status == 206:
                    first, total = content_range(response)
                    if first != held or version_of(response) != version:
                        raise self._restart()
                else:
                    self.file.unlink(missing_ok=True)
                    self._version_file.write_text(version_of(response), "utf-8")
                    total = whole_number(response.headers.get("content-length")) or 0
                self._append(response.chunks, total)
        except ServiceError as error:
            if held and error.status == _BAD_RANGE:
                raise self._restart() from error
            raise

    def _append(self, chunks: Iterator[bytes], total: int) -> None:
        with self.file.open("ab") as file:
            for chunk in chunks:
                if max(total, file.tell() + len(chunk)) > self._most:
                    raise too_large(self._url, self._most)
                file.write(chunk)
                self._progress.update(min(file.tell() / total, 1) if total else 0)
            if not file.tell() or total not in (0, file.tell()):
                raise Interrupted(tr("the connection was cut"))

    def _restart(self) -> Interrupted:
        self.file.unlink(missing_ok=True)
        return Interrupted(tr("it sent the wrong part of the file"))
