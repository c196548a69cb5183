"""Which files an area needs, and how large the download is. Only headers are fetched."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

from ...core.messages import InputError, Progress, listing, tr
from ...geodata.earth.grid import Bounds, Grid
from ...geodata.vectors.land import Land
from ...geodata.vectors.shapes import Shapes
from . import archives
from .archives import ARC_SECONDS, FINEST, STATIC, Address, Archive, Future
from .client import Client, ServiceError
from .layer_checks import WITNESSES
from .pieces import Piece
from .raster_area import bounds_around, grid_over
from .remote_file import RemoteFile

AUTO = "auto"
MOST_CELLS = 200_000_000
MOST_FILES = 3_000
_USUAL_CLIMATE_CELLS = 2_000_000
_USUAL_CELLS = 25_000_000  # Elevation and land cover are mostly summarised by a later step.
_NOT_FOUND = 404


@dataclass(frozen=True)
class Wanted:
    area: Shapes
    source: str = archives.WORLDCLIM
    variables: Sequence[str] = ()
    resolution: str = AUTO
    models: Sequence[str] = ()
    pathways: Sequence[str] = ()
    periods: Sequence[str] = ()
    margin_km: Optional[float] = None
    masks_sea: bool = True
    clips: bool = False
    server: str = ""


@dataclass
class Tiles:
    """The files that together cover the area with some layers, in one period."""

    archive: Archive
    future: Optional[Future]
    layers: tuple[str, ...]
    addresses: list[Address] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)


class Plan:
    """Making one sends nothing. `measure` asks the servers."""

    def __init__(self, wanted: Wanted, sources: Mapping[str, Any], land: Optional[Land]) -> None:
        self.wanted = wanted
        self.land = land
        self.notes: list[str] = []
        source = Archive(wanted.source, sources[wanted.source], wanted.server)
        self.layers = archives.layers_named(wanted.variables, source)
        self.futures = source.futures(wanted.models, wanted.pathways, wanted.periods)
        by_archive: dict[str, list[str]] = {}
        for layer in self.layers:
            by_archive.setdefault(STATIC.get(layer, source.key), []).append(layer)
        if self.futures and source.key not in by_archive:
            raise InputError(tr("Scenarios need a climate variable. Add one to VARIABLES."))
        self.archives = [Archive(key, sources[key], wanted.server) for key in by_archive]
        self.bounds = bounds_around(wanted.area, wanted.margin_km)
        self.resolution = _resolution(wanted.resolution, self.archives, self.bounds)
        self.grid = _grid_at(self.resolution, self.bounds)
        self.tiles: list[Tiles] = []
        for archive in self.archives:
            is_static = archive.key in STATIC.values()
            for future in (None, *(() if is_static else self.futures)):
                self.tiles += self._tiles_of(archive, by_archive[archive.key], future)
        self._refuse_too_much(land)

    def measure(self, client: Client, cache: Path, progress: Progress) -> int:
        """Find the files that exist, and return the bytes that the cache lacks."""
        files: dict[str, RemoteFile] = {}
        costs: dict[str, int] = {}
        for number, tiles in enumerate(self.tiles):
            missing = []
            for done, address in enumerate(tiles.addresses):
                progress.step(number, len(self.tiles)).update(done / len(tiles.addresses))
                if address.url not in files:
                    files[address.url] = RemoteFile(client, address.url, cache, progress)
                piece = Piece(address, tiles.layers, files[address.url], cache)
                try:
                    name, size = piece.cost(self.grid, progress.unreported)
                except ServiceError as error:
                    if error.status != _NOT_FOUND:
                        raise
                    missing.append(address)
                else:
                    costs[name] = size
                    tiles.pieces.append(piece)
            self._judge_missing(tiles, missing)
        return sum(costs.values())

    def has_inland(self, part: Optional[Grid]) -> bool:
        return bool(self.land and part and self.land.has_inland(part))

    def _tiles_of(
        self, archive: Archive, layers: Sequence[str], future: Optional[Future]
    ) -> list[Tiles]:
        found: dict[tuple[str, ...], Tiles] = {}
        for address in archive.addresses(layers, self.resolution, self.grid.bounds, future):
            own = tuple(name for name in address.layers if name in (*layers, *WITNESSES))
            found.setdefault(own, Tiles(archive, future, own)).addresses.append(address)
        return list(found.values())

    def _refuse_too_much(self, land: Optional[Land]) -> None:
        files = len({address.url for tiles in self.tiles for address in tiles.addresses})
        if files > MOST_FILES:
            message = tr(
                "“{name}” needs {count:,} files, and the limit is {most:,}. Choose a smaller "
                "area, or fewer scenarios."
            )
            name = self.wanted.area.name
            raise InputError(message.format(name=name, count=files, most=MOST_FILES))
        needs_land = any(
            each.key in (archives.CHELSA, archives.WORLDCOVER) for each in self.archives
        )
        if self.wanted.masks_sea and needs_land and land is None:
            message = tr(
                "The sea cannot be masked, because this QGIS lacks its map of the world. Turn off "
                "“Mask the sea” (MASK_SEA)."
            )
            raise InputError(message)

    def _judge_missing(self, tiles: Tiles, missing: Sequence[Address]) -> None:
        """The sea has no tiles. Elevation and land cover also have known gaps on land."""
        on_land = [a for a in missing if a.tile and self.has_inland(self.grid.crop(a.tile))]
        source = tiles.archive.title
        if not tiles.pieces or (on_land and tiles.archive.key not in STATIC.values()):
            if tiles.future:
                message = tr(
                    "{source} has no file “{file}”. Not every climate model has every pathway "
                    "and period. Leave this one out, or check the server's address."
                )
            elif missing[0].tile and not on_land:
                message = tr(
                    "{source} has no file for this area, such as “{file}”. Check that the area "
                    "is on land, and check its CRS and the server's address."
                )
            else:
                message = tr(
                    "{source} has no file “{file}”. The archive may have moved. Give its new "
                    "address as “Server” (SERVER), or choose another resolution."
                )
            raise InputError(message.format(source=source, file=(on_land or missing)[0].url))
        if on_land:
            message = tr("{source} lacks tiles on land, so these have no data: {files}.")
            names = listing(each.url.rpartition("/")[2] for each in on_land)
            self.notes.append(message.format(source=source, files=names))


def _grid_at(resolution: str, bounds: Bounds) -> Grid:
    return grid_over(bounds, ARC_SECONDS[resolution] / 3600)


def _resolution(asked: str, used: Sequence[Archive], bounds: Bounds) -> str:
    coarsest = max(used, key=lambda archive: ARC_SECONDS[FINEST[archive.key]])
    finest = FINEST[coarsest.key]
    offered = [key for key, seconds in ARC_SECONDS.items() if seconds >= ARC_SECONDS[finest]]
    if asked == AUTO:
        most = _USUAL_CELLS if coarsest.key in STATIC.values() else _USUAL_CLIMATE_CELLS
        if coarsest.key == archives.COPERNICUS:  # Its finest tiles lack some countries.
            offered.remove(finest)
        fitting = [key for key in offered if _grid_at(key, bounds).size <= most]
        return fitting[-1] if fitting else offered[0]
    if asked not in offered:
        message = tr("{source} has no cells finer than {finest}. Choose a coarser RESOLUTION.")
        raise InputError(message.format(source=coarsest.title, finest=finest))
    if (cells := _grid_at(asked, bounds).size) > MOST_CELLS:
        message = tr(
            "At this resolution the area has {cells:,} cells, and the limit is {most:,}. Choose "
            "a coarser RESOLUTION, or a smaller area."
        )
        raise InputError(message.format(cells=cells, most=MOST_CELLS))
    return asked
