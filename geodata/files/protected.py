"""The inputs of a run, which no output may replace."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Optional

from ...core.messages import InputError, tr
from .datasets import files_behind


class Protected:
    """Files are compared by identity, as links and letter case give one file many names."""

    def __init__(self) -> None:
        self._datasets: set[str] = set()
        self._unopened: list[str] = []
        self._files: dict[Hashable, Path] = {}

    def add_dataset(self, address: str) -> None:
        """It is opened only if an output would replace something."""
        if address not in self._datasets:
            self._datasets.add(address)
            self._unopened.append(address)

    def add_file(self, path: Path) -> None:
        if key := identity(path):
            self._files[key] = path

    def refuse(self, replaced: Iterable[Path]) -> None:
        for path in replaced:
            if identity(path) in self._all():
                raise overwriting_error(path)

    def any_within(self, folder: Path) -> bool:
        return folder.exists() and any(lies_within(path, folder) for path in self._all().values())

    def _all(self) -> dict[Hashable, Path]:
        while self._unopened:
            for path in files_behind(self._unopened.pop()).paths:
                self.add_file(path)
        return self._files


def identity(path: Path) -> Optional[Hashable]:
    """Return what all names of one file or folder share, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    if status.st_ino:
        return status.st_dev, status.st_ino
    return os.path.realpath(path).casefold()  # Some network drives do not number their files.


def lies_within(path: Path, folder: Path) -> bool:
    """Tell whether a path is this folder or is inside it. Neither needs to exist."""
    path = path.resolve()
    if (key := identity(folder)) is None:
        return path.is_relative_to(folder.resolve())
    return key in map(identity, (path, *path.parents))


def overwriting_error(path: object) -> InputError:
    message = tr("The output “{path}” would overwrite an input. Choose another name.")
    return InputError(message.format(path=path))
