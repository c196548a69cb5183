"""Files that are in use: by another program, or by another run."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from time import sleep
from typing import Optional

from ...core.messages import InputError, tr

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


# Virus scanners and cloud drives hold a file for a moment. These add up to three seconds.
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.75, 1.5)
_IN_USE = (errno.EACCES, errno.EPERM, errno.EBUSY)
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS, errno.EINVAL)

Move = tuple[Path, Path]


class InUse(InputError):
    """A file that another program holds. Other files may still be written."""


def require_free(files: Iterable[Path]) -> None:
    """Refuse files that could not be replaced. Windows will not rename one that is open."""
    for file in files:
        _move(file, file, shown=file)


def move_all(moves: Sequence[Move], hidden: Sequence[Path] = ()) -> None:
    """Make all the moves, or none. An error names no path within the `hidden` folders."""
    done: list[Move] = []
    made: list[Path] = []
    try:
        for source, place in moves:
            for folder in reversed(list(takewhile(lambda path: not path.exists(), place.parents))):
                folder.mkdir(exist_ok=True)
                made.append(folder)
            is_hidden = any(folder in source.parents for folder in hidden)
            _move(source, place, shown=place if is_hidden else source)
            done.append((source, place))
    except BaseException:
        for source, place in reversed(done):
            with suppress(OSError, InUse):  # The others can still go back.
                if not source.exists():
                    _move(place, source, shown=source)
        remove_empty(made)
        raise


def remove_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _move(source: Path, place: Path, shown: Path) -> None:
    for pause in (*_PAUSES, None):
        try:
            source.replace(place)
            return
        except OSError as error:
            if error.errno not in _IN_USE:
                raise OSError(error.errno, error.strerror, str(shown)) from error
            if pause is None:
                message = tr(
                    "“{path}” cannot be written ({cause}). It may be in use: remove it from the "
                    "Layers panel, close any other program that has it open, or choose another "
                    "name."
                )
                raise InUse(message.format(path=shown, cause=error.strerror)) from error
            sleep(pause)


class Lock:
    """A file that one run holds. The system lets go of it if that run is killed."""

    def __init__(self, path: Path, descriptor: int, is_enforced: bool) -> None:
        self.path = path
        self.descriptor = descriptor
        self.is_enforced = is_enforced  # Some network drives have no locks.

    @classmethod
    def take(cls, path: Path) -> Optional[Lock]:
        """Return None if another run holds it."""
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        is_enforced = True
        try:
            _take(descriptor)
        except OSError as error:
            is_enforced = False
            if error.errno not in _NO_LOCKS:
                os.close(descriptor)
                return None
        with suppress(FileNotFoundError):  # Its last holder may have just removed it.
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                return cls(path, descriptor, is_enforced)
        os.close(descriptor)
        return None

    def release(self) -> None:
        os.close(self.descriptor)

    def remove(self) -> None:
        """Windows removes a file only once it is closed. Elsewhere, that would be too late."""
        if sys.platform == "win32":
            self.release()
        with suppress(OSError):
            self.path.unlink()
        if sys.platform != "win32":
            self.release()
