"""One GeoTIFF of an archive: what it costs to fetch for a grid, and its values on that grid."""

from __future__ import annotations

import os
import re
import uuid
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path, PurePosixPath

import numpy as np

from ...core.arrays import Floats
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.grid import Grid, Window
from ...geodata.errors import unwritable
from ...geodata.rasters.align import runs_within
from ...geodata.rasters.partial_tiff import PartialTiff, Stretch
from ...geodata.rasters.tiff_header import header_spans
from .archives import BIO, Address
from .download import cached_path
from .remote_file import RemoteFile, RemoteStream, Span

_LEAST_PARTS = 4  # An overview is used only if so many of its cells lie along a side of a cell.
_LARGEST_MEMBER = 4 << 30
_CHUNK = 1 << 20
_FAULTS = (ValueError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)


class Piece:
    def __init__(
        self, address: Address, layers: Sequence[str], file: RemoteFile, cache: Path
    ) -> None:
        self.address = address
        self.layers = tuple(layers)
        self._file = file
        self._extracted = cached_path(f"{address.url}#{address.member}", cache, ".tif")
        self._levels: list[Grid] = []
        self._bands: list[int] = []

    @property
    def own_grid(self) -> Grid:
        return self._levels[0]

    def cost(self, grid: Grid, progress: Progress) -> tuple[str, int]:
        """Return what would be downloaded, as a name that pieces may share, and its bytes."""
        file = self._file
        if self.address.member and self._extracted.is_file():
            return "", 0
        with self._checked():
            file.locate()
            if not file.has_ranges:
                return file.url, file.size
            if self.address.member:
                return self._extracted.name, file.lacking([self._member()[1]])
            self.open(progress)
            return file.url, file.lacking(self._spans(grid))

    def open(self, progress: Progress) -> None:
        """Fetch the header, and all that must come with it."""
        if self._levels:
            return
        with self._checked():
            if not self._file.has_ranges:
                self._file.fetch_whole(progress)
            if not self.address.member:
                self._fetch_header(progress)
            elif not self._extracted.is_file():
                self._extract(progress)
            self._bands = _band_numbers(self._tiff().band_names(), self.address.layers, self.layers)
            self._levels = self._tiff().levels()
            tile = self.address.tile
            if tile and self.own_grid.crop(tile) is None:
                raise ValueError(tr("it shows another part of the world"))

    def fetch(self, grid: Grid, progress: Progress) -> None:
        self.open(progress)
        if not self.address.member:
            with self._checked():
                self._file.fetch(self._spans(grid), progress)

    def level_for(self, grid: Grid) -> tuple[int, Grid]:
        """Return the coarsest image that is fine enough for a grid."""
        limit = 1.01 * grid.cell_height / _LEAST_PARTS
        fine = [n for n, level in enumerate(self._levels) if level.cell_height <= limit]
        number = max(fine, key=lambda n: self._levels[n].cell_height, default=0)
        return number, self._levels[number]

    def paste(self, values: Floats, parts: Grid, grid: Grid, *, is_zero_blank: bool) -> bool:
        """Fill in the parts of a grid's cells, each from its centre. Tell if any has data."""
        number, level = self.level_for(grid)
        rows = np.floor(level.row_position(parts.y_of(np.arange(parts.rows))))
        columns = np.floor(level.column_position(parts.x_of(np.arange(parts.columns))))
        has_data = False
        runs = runs_within(rows, level.rows), runs_within(columns, level.columns)
        for down, across in product(*runs):
            window = Window.around(rows[down], columns[across])
            with self._checked():
                read = self._tiff().read(number, self._bands, window)
            read = read.take((rows[down] - window.row).astype(np.intp), axis=1)
            read = read.take((columns[across] - window.column).astype(np.intp), axis=2)
            is_known = ~np.isnan(read)
            if is_zero_blank:
                is_known &= read != 0
            np.copyto(values[:, down, across], read, where=is_known)
            has_data |= bool(is_known.any())
        return has_data

    def discard(self) -> None:
        self._file.discard()
        with suppress(OSError):
            self._extracted.unlink()

    def refusal(self, cause: object) -> InputError:
        self.discard()
        message = tr(
            "The file “{file}” cannot be used: {cause}. It was removed from the cache. Try again "
            "later, or choose another source or resolution."
        )
        return InputError(message.format(file=self.address.url, cause=cause))

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as fault:
            raise self.refusal(fault) from fault

    def _tiff(self) -> PartialTiff:
        if not self.address.member:
            return PartialTiff(self._file.size, self._file.stretches)
        size = self._extracted.stat().st_size
        return PartialTiff(size, [Stretch(0, size, self._extracted)])

    def _fetch_header(self, progress: Progress) -> None:
        spans = header_spans(self._file.read)
        if any(stop > self._file.size for _, stop in spans):
            raise ValueError(tr("it is empty or cut short"))
        self._file.fetch(spans, progress.unreported)

    def _spans(self, grid: Grid) -> list[Span]:
        number, level = self.level_for(grid)
        # Two probes in each of the file's cells, from edge to edge of the grid, miss none.
        west, south, east, north = grid.bounds
        top = max(min(north, level.north + level.cell_height), south)
        bottom = min(max(south, level.bounds.south - level.cell_height), north)
        y = np.linspace(top, bottom, 2 + int(2 * (top - bottom) / level.cell_height))
        x = np.linspace(west, east, 2 + int(2 * (east - west) / level.cell_width))
        rows = np.floor(level.row_position(y))
        columns = np.floor(level.column_position(x))
        runs = runs_within(rows, level.rows), runs_within(columns, level.columns)
        windows = (Window.around(rows[down], columns[across]) for down, across in product(*runs))
        tiff = self._tiff()
        return [span for each in windows for span in tiff.block_spans(number, self._bands, each)]

    def _member(self) -> tuple[zipfile.ZipInfo, Span]:
        with zipfile.ZipFile(RemoteStream(self._file)) as archive:
            members = archive.infolist()
        for member in members:
            if PurePosixPath(member.filename).name == self.address.member:
                if member.file_size > _LARGEST_MEMBER or member.flag_bits & 1:
                    raise ValueError(tr("its layers are too large, or are encrypted"))
                later = (m.header_offset for m in members if m.header_offset > member.header_offset)
                return member, (member.header_offset, min(later, default=self._file.size))
        raise ValueError(tr("it lacks “{name}”").format(name=self.address.member))

    def _extract(self, progress: Progress) -> None:
        member, span = self._member()
        self._file.fetch([span], progress)
        unfinished = self._extracted.with_name(uuid.uuid4().hex)
        try:
            archive = zipfile.ZipFile(RemoteStream(self._file))
            with archive, archive.open(member) as packed, unfinished.open("wb") as file:
                while chunk := packed.read(_CHUNK):
                    progress.check()
                    file.write(chunk)
            os.replace(unfinished, self._extracted)
            self._file.release(*span)
        except OSError as error:
            raise unwritable(self._extracted.parent, error) from error
        finally:
            unfinished.unlink(missing_ok=True)


def _band_numbers(names: Sequence[str], held: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """Find layers by the bands' own names if those tell them apart, or else by position.

    >>> _band_numbers(["wc_bio_2", "wc_bio_1"], ["bio1", "bio2"], ["bio1"])
    [2]
    """
    if len(names) != len(held):
        message = tr("it has {count} bands, and should have {expected}")
        raise ValueError(message.format(count=len(names), expected=len(held)))
    found = (re.search(r"bioc?_?0*(\d+)(?!\d)", name.lower()) for name in names)
    named = [f"bio{each[1]}" if each else "" for each in found]
    if len(held) == 1 and named[0] in BIO and named[0] != held[0]:
        raise ValueError(tr("it holds {found}, not {name}").format(found=named[0], name=held[0]))
    order = named if sorted(named) == sorted(held) else list(held)
    return [order.index(layer) + 1 for layer in wanted]
