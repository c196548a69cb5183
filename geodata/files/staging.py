"""Outputs that appear whole and together, or not at all."""

from __future__ import annotations

import errno
import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple, Optional, Union

from ...core.messages import InputError, tr
from ..errors import require_room, unwritable
from ..rasters.style import styles_another_layer
from .locks import Move, move_all, remove_empty, require_free
from .protected import Protected, identity, lies_within
from .scratch import Scratch

PathLike = Union[str, Path]

# Left beside a new file, these would show the old one's overviews, statistics or rows.
_STALE_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")
_COMPANIONS = {
    ".shp": (".shx", ".dbf", ".cpg", ".prj", ".qix", ".sbn", ".sbx"),
    ".csv": (".csvt",),
}


class Earlier(NamedTuple):
    """An earlier result in a folder. It is kept, and all other files stay where they are."""

    files: Sequence[Path]  # The one that lists the others comes last.
    archive: Path  # It gets a numbered folder for each version.


@dataclass(frozen=True)
class _File:
    target: Path
    scratch: Scratch

    def replaced(self) -> list[Path]:
        namesakes = (self.target.with_name(file.name) for file in self.scratch.new.iterdir())
        return _with_sidecars([self.target, *namesakes])

    def moves(self) -> list[Move]:
        new = sorted(self.scratch.new.iterdir())
        if not new:
            return []
        out = [(file, self.scratch.old / file.name) for file in self.replaced()]
        return out + [(file, self.target.with_name(file.name)) for file in new]


@dataclass(frozen=True)
class _Folder:
    target: Path
    scratch: Scratch
    earlier: Optional[Earlier]

    def replaced(self) -> list[Path]:
        if not self.target.is_dir():
            return []
        listed = self.earlier.files if self.earlier else ()
        places = [place for _, place in _merged(self.scratch.new, self.target)]
        return _with_sidecars([*(place for place in places if place not in listed), *listed])

    def moves(self) -> list[Move]:
        out = self.replaced()
        new = list(_merged(self.scratch.new, self.target))
        if self.earlier is None:
            if out:
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(out[0]))
            return new
        # The list of files leaves last and comes first, so a killed run leaves no unlisted file.
        new.sort(key=lambda move: move[1] not in out[-1:])
        return _archived(self.target, out, self.earlier.archive) + new


class Staging:
    """Files are written in a hidden folder beside their place, and moved on success."""

    def __init__(self, inputs: Iterable[PathLike] = ()) -> None:
        self._outputs: list[Union[_File, _Folder]] = []
        self._replaced: list[Path] = []
        self._inputs = Protected()
        for source in inputs:
            self.protect(source)

    def protect(self, dataset: PathLike) -> None:
        """Name a raster or a vector layer. No output may replace a file that it is read from."""
        self._inputs.add_dataset(str(dataset))
        self._inputs.refuse(self._replaced)

    def protect_file(self, path: PathLike) -> None:
        self._inputs.add_file(Path(path))
        self._inputs.refuse(self._replaced)

    def path(self, destination: PathLike) -> Path:
        """Return where to write. Files written beside that one move with it."""
        target = Path(destination).resolve()
        if str(destination).startswith("/vsi") or (target.exists() and not target.is_file()):
            message = tr("The output “{path}” is not an ordinary file. Choose another name.")
            raise InputError(message.format(path=destination))
        if target.suffix.lower() in (".tif", ".tiff") and styles_another_layer(target):
            message = tr(
                "The style of “{path}” would replace that of a vector layer. Choose another name."
            )
            raise InputError(message.format(path=destination))
        output = _File(target, _scratch_beside(target, destination))
        self._add(output)
        return output.scratch.new / target.name

    def folder(self, destination: PathLike, earlier: Optional[Earlier] = None) -> Path:
        """Return where to write the files of a folder."""
        target = Path(destination).resolve()
        output = _Folder(target, _scratch_beside(target, destination), earlier)
        self._add(output)
        return output.scratch.new

    def require_replaceable(self, destination: PathLike) -> None:
        """Check an output that is asked for later, or by another step."""
        if os.path.isfile(destination):
            self._check(_with_sidecars([Path(destination).resolve()]))

    def has_files_in(self, folder: Path) -> bool:
        """Tell whether an input, or another output, is this path or lies within it."""
        if any(lies_within(output.target, folder) for output in self._outputs):
            return True
        return self._inputs.any_within(folder)

    def _add(self, output: Union[_File, _Folder]) -> None:
        """Refuse now what would fail at the end, when the work would be lost."""
        is_taken = _place(output) in map(_place, self._outputs)
        self._outputs.append(output)
        if is_taken:
            raise same_name_error(output.target)
        self._check(output.replaced())

    def _check(self, files: Iterable[Path]) -> None:
        replaced = [file for file in files if file not in self._replaced]
        self._replaced += replaced
        self._inputs.refuse(replaced)
        require_free(replaced)

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, kind: object, error: Optional[BaseException], traceback: object) -> None:
        try:
            if error is None:
                self._commit()
        except OSError as failure:
            error = failure
        finally:
            for output in self._outputs:
                output.scratch.remove()
        if isinstance(error, OSError):
            outputs = ", ".join(str(output.target) for output in self._outputs)
            raise unwritable(error.filename or outputs, error) from error

    def _commit(self) -> None:
        for output in self._outputs:
            for file in filter(Path.is_file, output.scratch.new.rglob("*")):
                require_room(file)
            self._inputs.refuse(output.replaced())
        moves = [move for output in self._outputs for move in output.moves()]
        move_all(moves, hidden=[output.scratch.folder for output in self._outputs])
        for output in self._outputs:
            remove_empty(_folders_of([source for source, _ in moves], output.target))


def put_aside(folder: Path, earlier: Earlier) -> None:
    """Move an earlier result out of its folder, with nothing in its place."""
    files = _with_sidecars(earlier.files)
    move_all(_archived(folder, files, earlier.archive))
    remove_empty(_folders_of(files, folder))


def _folders_of(files: Iterable[Path], top: Path) -> set[Path]:
    return {folder for file in files for folder in file.parents if folder.is_relative_to(top)}


def _archived(folder: Path, files: Sequence[Path], archive: Path) -> list[Move]:
    version = next(path for n in count(1) if not (path := archive / str(n)).exists())
    return [(file, version / file.relative_to(folder)) for file in files]


def _merged(source: Path, place: Path) -> Iterator[Move]:
    """Yield the fewest moves that bring a folder's files into another, which may exist."""
    if source.is_dir() and place.is_dir():
        for part in sorted(source.iterdir()):
            yield from _merged(part, place / part.name)
    else:
        yield source, place


def _with_sidecars(files: Iterable[Path]) -> list[Path]:
    """Return those that exist, each after its own sidecars."""
    found: list[Path] = []
    for file in files:
        found += (file.with_name(file.name + ending) for ending in _STALE_ENDINGS)
        found += map(file.with_suffix, _COMPANIONS.get(file.suffix.lower(), ()))
        found.append(file)
    return list(filter(Path.is_file, dict.fromkeys(found)))


def _place(output: Union[_File, _Folder]) -> tuple[object, str]:
    name = output.target.name
    if output.scratch.ignores_case:
        name = unicodedata.normalize("NFC", name).casefold()
    return identity(output.target.parent), name


def same_name_error(path: object) -> InputError:
    return InputError(tr("Two outputs are both named “{path}”. Rename one.").format(path=path))


def _scratch_beside(target: Path, destination: PathLike) -> Scratch:
    try:
        return Scratch.within(target.parent)
    except OSError as error:
        raise unwritable(destination, error) from error
