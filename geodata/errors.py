"""GDAL's failures as input errors, whether or not the process has its exceptions on."""

from __future__ import annotations

import errno
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from osgeo import gdal

from ..core.messages import InputError, Progress, tr

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def quiet() -> Iterator[None]:
    """Keep GDAL's messages off the console, on this thread."""
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()


@contextmanager
def _raising(explain: Callable[[str], InputError]) -> Iterator[None]:
    with quiet():
        gdal.ErrorReset()
        try:
            yield
            check()
        except RuntimeError as error:
            raise explain(f"GDAL: {error}") from error


def failing_as(message: str) -> AbstractContextManager[None]:
    """Raise `message`, with GDAL's own words after it, if a call inside fails."""
    return _raising(lambda cause: InputError(f"{message} ({cause})"))


def writing(path: Path) -> AbstractContextManager[None]:
    return _raising(lambda cause: unwritable(path.name, cause))


@contextmanager
def cancellable(progress: Progress) -> Iterator[Callable[..., int]]:
    """Give a callback that stops a GDAL call. The failure that follows is then a cancellation."""
    try:
        yield lambda *_: int(not progress.is_cancelled())
    finally:
        progress.check()


class Unwritable(InputError):
    """The fault is the disk's or the folder's, and not the data's."""


def require_room(path: Path) -> None:
    """Refuse a file that could not grow. Some GDAL drivers say nothing when they are cut short."""
    try:
        with path.open("ab") as file:
            size = file.tell()
            file.write(bytes(4096))
            file.truncate(size)
    except OSError as error:
        raise unwritable(path.name, error.strerror) from error


def unwritable(path: object, cause: object) -> InputError:
    """Return the error for a failed write. `cause` is an `OSError`, or the reason as text."""
    kind: type[InputError] = Unwritable
    if isinstance(cause, OSError):
        if cause.errno not in _NO_ROOM:  # It may be this path's alone, and must not stop a batch.
            kind = InputError
        cause = cause.strerror or cause
    # A database quotes its whole statement before it gives the reason.
    reason = str(cause).strip().rpartition(" failed: ")[2].partition("\n")[0]
    message = tr(
        "“{path}” cannot be written ({cause}). Check that the folder is writable, that "
        "the disk has room, and that no program has the file open."
    )
    return kind(message.format(path=path, cause=reason))


def check(succeeded: bool = True) -> None:
    """Raise as GDAL would have for the last call, had its exceptions been on."""
    if not succeeded or gdal.GetLastErrorType() >= gdal.CE_Failure:
        raise RuntimeError(gdal.GetLastErrorMsg())
