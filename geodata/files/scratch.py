"""Hidden folders for unfinished files, and clearing those that a killed run left behind."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

from .locks import Lock

PREFIX = ".nichecast-"
_LOCK_FILE = "lock"
_MOST_TRIES = 10
_DAY_SECONDS = 24 * 3600


class Scratch:
    """A hidden folder, locked by one run. Its files may hold the exact sites of records."""

    def __init__(self, lock: Lock) -> None:
        self._lock = lock
        self.folder = lock.path.parent
        self.new = self.folder / "new"
        self.old = self.folder / "old"  # Files of the folder above, while they are replaced.

    @classmethod
    def within(cls, parent: Path) -> Scratch:
        parent.mkdir(parents=True, exist_ok=True)
        clear_leftovers(parent)
        scratch = cls(_new_lock(parent))
        try:
            os.write(scratch._lock.descriptor, socket.gethostname().encode())
            scratch.new.mkdir()
        except OSError:
            scratch.remove()
            raise
        return scratch

    @property
    def ignores_case(self) -> bool:
        return self.new.with_name(self.new.name.upper()).exists()

    def remove(self) -> None:
        try:
            self._restore_old_files()
        except OSError:  # They are the only copies, so a later run must try again.
            self._lock.release()
            return
        for part in self.folder.glob("*"):
            shutil.rmtree(part, ignore_errors=True)
        self._lock.remove()
        with suppress(OSError):
            self.folder.rmdir()

    def _restore_old_files(self) -> None:
        """Undo a replacement that stopped halfway."""
        if any(self.new.glob("*")):
            for file in self.old.glob("*"):
                if not (place := self.folder.parent / file.name).exists():
                    file.replace(place)


def clear_leftovers(parent: Path, is_sole_user: bool = False) -> None:
    """Remove the hidden folders that no run holds."""
    for folder in parent.glob(f"{PREFIX}*"):
        with suppress(OSError):  # It is a colleague's, or its own run is removing it.
            if folder.is_symlink() or (lock := Lock.take(folder / _LOCK_FILE)) is None:
                continue
            if (is_sole_user and lock.is_enforced) or _is_abandoned(lock):
                Scratch(lock).remove()
            else:
                lock.release()


def _is_abandoned(lock: Lock) -> bool:
    """A shared drive may not show another computer's locks, so its runs get a day."""
    computer = os.read(lock.descriptor, 256)
    if lock.is_enforced and computer in (b"", socket.gethostname().encode()):
        return True
    return time.time() - os.fstat(lock.descriptor).st_mtime > _DAY_SECONDS


def _new_lock(parent: Path) -> Lock:
    for _ in range(_MOST_TRIES):
        # On Windows, mkdtemp would leave the results readable by their owner alone.
        folder = parent / f"{PREFIX}{secrets.token_hex(4)}"
        folder.mkdir()
        with suppress(FileNotFoundError):  # Another run took the empty folder for a leftover.
            if lock := Lock.take(folder / _LOCK_FILE):
                return lock
    raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK), str(parent))
