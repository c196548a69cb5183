"""Outputs that appear whole and together, or not at all."""

from __future__ import annotations

import errno
import shutil
import tempfile
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from types import TracebackType
from typing import Optional, Union

from ..core.messages import InputError, tr
from ..geodata.errors import require_room, unwritable
from ..geodata.style import styles_another_layer

PathLike = Union[str, Path]

# Left beside a new file, these would show the old one's overviews, statistics or rows.
_STALE_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")
_STALE_SUFFIXES = {".shp": (".prj", ".qix", ".sbn", ".sbx"), ".csv": (".csvt",)}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
PREFIX = ".nichecast-"


class Staging:
    """Files are written in a hidden folder beside their place, and moved on success."""

    def __init__(self, inputs: Iterable[PathLike] = ()) -> None:
        self._inputs = {Path(path).resolve() for path in inputs}
        self._stages: dict[Path, Path] = {}
        self._folders: dict[Path, tuple[Path, Optional[Path]]] = {}

    def protect(self, source: PathLike) -> None:
        """Name another input, which no output may replace."""
        self._inputs.add(Path(source).resolve())
        self._refuse_overwriting()

    def path(self, destination: PathLike) -> Path:
        """Return where to write. Files written beside that one move with it."""
        target = Path(destination).resolve()
        if target in self._stages:
            message = tr("Two outputs are both named “{path}”. Rename one.")
            raise InputError(message.format(path=destination))
        if str(destination).startswith("/vsi") or (target.exists() and not target.is_file()):
            message = tr("The output “{path}” is not an ordinary file. Choose another name.")
            raise InputError(message.format(path=destination))
        if target.suffix.lower() in (".tif", ".tiff") and styles_another_layer(target):
            message = tr(
                "The style of “{path}” would replace that of a vector layer. Choose another name."
            )
            raise InputError(message.format(path=destination))
        stage = _stage_beside(target, destination)
        self._stages[target] = stage
        self._refuse_overwriting()
        (stage / "new").mkdir()
        (stage / "old").mkdir()
        return stage / "new" / target.name

    def folder(self, destination: PathLike, previous: Optional[Path] = None) -> Path:
        """Return where to write a whole folder. One that it replaces moves into `previous`."""
        target = Path(destination).resolve()
        stage = _stage_beside(target, destination)
        self._folders[target] = stage, previous
        (stage / "folder").mkdir()
        return stage / "folder"

    def has_files_in(self, folder: Path) -> bool:
        """Tell whether an input, or another output, is this path or lies within it."""
        return any(path.is_relative_to(folder) for path in (*self._inputs, *self._stages))

    def _refuse_overwriting(self) -> None:
        for path in self._inputs.intersection(self._stages):
            raise overwriting_error(path)

    def __enter__(self) -> Staging:
        return self

    def __exit__(
        self,
        kind: Optional[type[BaseException]],
        error: Optional[BaseException],
        traceback: Optional[TracebackType],
    ) -> None:
        try:
            if error is None:
                self._commit()
            elif isinstance(error, OSError):
                outputs = ", ".join(map(str, (*self._stages, *self._folders)))
                raise _unwritable(error.filename or outputs, error)
        finally:
            for stage in self._all_stages():
                shutil.rmtree(stage, ignore_errors=True)

    def _all_stages(self) -> list[Path]:
        return [*self._stages.values(), *(stage for stage, _ in self._folders.values())]

    def _commit(self) -> None:
        for stage in self._all_stages():
            for file in filter(Path.is_file, stage.rglob("*")):
                require_room(file)
        done: list[tuple[Path, Path]] = []
        for target, stage in self._stages.items():
            new = sorted((stage / "new").iterdir())
            old = {target.with_name(file.name) for file in new} | _sidecars(target)
            moves = [(f, stage / "old" / f.name) for f in sorted(old) if new and f.is_file()]
            for source, place in moves + [(f, target.with_name(f.name)) for f in new]:
                try:
                    source.replace(place)
                except OSError as error:
                    for origin, moved in reversed(done):
                        moved.replace(origin)
                    raise _unwritable(target, error) from error
                done.append((source, place))
        for target, (stage, previous) in self._folders.items():
            try:
                if previous is not None:
                    put_aside(target, previous)
                if target.exists():
                    target.rmdir()
                (stage / "folder").replace(target)
            except OSError as error:
                raise _unwritable(target, error) from error


def put_aside(folder: Path, previous: Path) -> None:
    """Keep a folder that holds anything, as the next numbered version in `previous`."""
    if folder.is_dir() and any(folder.iterdir()):
        previous.mkdir(parents=True, exist_ok=True)
        folder.replace(next(path for n in count(1) if not (path := previous / str(n)).exists()))


def _stage_beside(target: Path, destination: PathLike) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=PREFIX, dir=target.parent))
    except OSError as error:
        raise _unwritable(destination, error) from error


def _sidecars(file: Path) -> set[Path]:
    suffixes = _STALE_SUFFIXES.get(file.suffix.lower(), ())
    endings = {file.with_name(file.name + ending) for ending in _STALE_ENDINGS}
    return endings | {file.with_suffix(suffix) for suffix in suffixes}


def overwriting_error(path: PathLike) -> InputError:
    message = tr("The output “{path}” would overwrite an input. Choose another name.")
    return InputError(message.format(path=path))


def _unwritable(path: PathLike, error: OSError) -> InputError:
    failure = unwritable(path, error.strerror or error)
    # Another fault may be this one path's alone, and must not stop a whole batch.
    return failure if error.errno in _NO_ROOM else InputError(str(failure))
