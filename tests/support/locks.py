"""Windows's refusal to rename a file that is open, on any system."""

import errno
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from nichecast.geodata.files import locks


@contextmanager
def locked(file, after=0, times=10**6):
    """Let `after` renames pass that touch the file or its folders, and then refuse some."""
    move, tries = Path.replace, 0

    def move_unless_locked(source, target):
        nonlocal tries
        if file.is_relative_to(source) or file == target:
            tries += 1
            if after < tries <= after + times:
                raise PermissionError(errno.EACCES, "Access is denied")
        return move(source, target)

    with patch.object(Path, "replace", move_unless_locked), patch.object(locks, "sleep"):
        yield
    assert tries > after, "Nothing met the lock."
