"""Fetching a plan's rasters, and laying them out as PREDICTORS and SCENARIOS take them."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.crs import WGS84
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.blocks import windows
from ...geodata.rasters.style import write_legend_style
from ...geodata.rasters.writer import RasterFile, write_rasters
from ...geodata.vectors.land import ANTARCTIC
from ...geodata.vectors.shapes import Footprint
from ...reports.species.citation import citation_text
from ..mapping.tags import class_tag
from ..predictors.origins import SOURCE_TAG
from .archives import CHELSA, ELEVATION, LANDCOVER, STATIC, Future
from .layer_checks import Fault, LayerChecks, unit_of
from .legend import WATER, cover_legend
from .mosaic import Mosaic
from .predictor_plan import Plan, Tiles
from .raster_area import grid_over

SCENARIOS = "scenarios"
CITATION_FILE = "citation.txt"
PRESENT = "present"
_BLOCK_ROWS = 256
_BLOCK_COLUMNS = 2048
_LEAST_COVERAGE = 0.9  # Of the cells that the fullest climate layer has.


def present_file(folder: Path, layer: str) -> Path:
    return folder / PRESENT / f"{layer}.tif"


def write_predictors(plan: Plan, folder: Path, progress: Progress) -> None:
    """Fetch what a measured plan lacks, check it, and write a file for each layer and period."""
    grid = _own_grid(plan, progress.part(0, 0.05))
    periods = [None, *plan.futures]
    fullest = 0
    for number, future in enumerate(periods):
        step = progress.part(0.05, 1).step(number, len(periods))
        period = _Period(plan, future, grid)
        period.fetch(step.part(0, 0.8))
        period.write(folder / SCENARIOS / future.name if future else folder / PRESENT, step)
        fullest = period.check(fullest)
    # With these, each scenario has every predictor.
    for layer in (layer for layer in plan.layers if layer in STATIC):
        for future in plan.futures:
            progress.check()
            shutil.copy(present_file(folder, layer), folder / SCENARIOS / future.name)
    if LANDCOVER in plan.layers:
        write_legend_style(present_file(folder, LANDCOVER), cover_legend())
    text = citation_text((), [archive.terms for archive in plan.archives])
    (folder / CITATION_FILE).write_text(text, "utf-8")


def _own_grid(plan: Plan, progress: Progress) -> Grid:
    """Keep an archive's own cells, unless coarser ones are asked for, so that no value moves."""
    coarsest = next((t for t in plan.tiles if t.layers[0] not in STATIC), plan.tiles[0])
    piece = coarsest.pieces[0]
    piece.open(progress)
    is_native = abs(piece.own_grid.cell_height / plan.grid.cell_height - 1) < 0.001
    return grid_over(plan.bounds, plan.grid.cell_height, piece.own_grid if is_native else None)


class _Period:
    """The present, or one scenario."""

    def __init__(self, plan: Plan, future: Optional[Future], grid: Grid) -> None:
        self._plan = plan
        self._future = future
        self._grid = grid
        self._tiles = [tiles for tiles in plan.tiles if tiles.future == future]
        self._mosaics: list[Mosaic] = []
        self._checks = LayerChecks()
        self._coverage = {name: 0 for t in self._tiles for name in t.layers if name not in STATIC}
        self._area = Footprint(plan.wanted.area, WGS84) if plan.wanted.clips else None
        self._has_cells = False

    def fetch(self, progress: Progress) -> None:
        pieces = [piece for tiles in self._tiles for piece in tiles.pieces]
        for done, piece in enumerate(pieces):
            piece.fetch(self._grid, progress.step(done, len(pieces)))
            is_climate = piece.layers[0] not in STATIC
            if is_climate and piece.own_grid.cell_height > 1.01 * self._grid.cell_height:
                raise piece.refusal(tr("its cells are coarser than its name says"))
        # 0 is no class of land cover, and is the height that Copernicus gives the sea.
        blanks = {LANDCOVER, ELEVATION} if self._plan.wanted.masks_sea else {LANDCOVER}
        self._mosaics = [
            Mosaic(tiles.pieces, self._grid, is_zero_blank=tiles.layers[0] in blanks)
            for tiles in self._tiles
        ]

    def write(self, folder: Path, progress: Progress) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        files = [
            self._file(folder, layer, tiles)
            for tiles in self._tiles
            for layer in tiles.layers
            if layer in self._plan.layers
        ]
        write_rasters(files, self._grid, self._blocks(files, progress.part(0.8, 1)))

    def check(self, fullest: int) -> int:
        """Refuse what cannot be right. Return the most cells that a climate layer has had."""
        has_data = any(mosaic.with_data for mosaic in self._mosaics)
        for mosaic in self._mosaics:
            for piece in (piece for piece in mosaic.pieces if piece not in mosaic.with_data):
                if self._plan.has_inland(self._grid.crop(piece.own_grid.bounds)):
                    raise piece.refusal(tr("it has no data in the area"))
        if not self._has_cells and not self._future:
            self._refuse_sea(has_data)
        fullest = max([fullest, *self._coverage.values()])
        if fault := self._checks.fault() or self._gaps(fullest):
            pieces = [p for t in self._tiles if {*t.layers} & {*fault.layers} for p in t.pieces]
            for piece in pieces:
                piece.discard()
            raise pieces[0].refusal(fault.cause)
        return fullest

    def _refuse_sea(self, has_data: bool) -> None:
        if has_data:
            message = tr(
                "No cell of “{name}” is on land. Check its CRS. For the sea, or for small islands, "
                "turn off “Mask the sea” (MASK_SEA)."
            )
        else:
            message = tr(
                "The source has no data in “{name}”. Check that the area is on land, and check "
                "its CRS."
            )
            for piece in (piece for tiles in self._tiles for piece in tiles.pieces):
                piece.discard()
        raise InputError(message.format(name=self._plan.wanted.area.name))

    def _gaps(self, fullest: int) -> Optional[Fault]:
        for layer, count in self._coverage.items():
            if count < _LEAST_COVERAGE * fullest:
                cause = tr("{name} lacks {share:.0%} of the cells that other layers have")
                return Fault((layer,), cause.format(name=layer, share=1 - count / fullest))
        return None

    def _file(self, folder: Path, layer: str, tiles: Tiles) -> RasterFile:
        entries = tiles.archive.entries
        tags = {
            SOURCE_TAG: tiles.archive.title,
            "LICENCE": entries["licence"],
            "CITATION": entries["citation"],
            "PERIOD": self._future.period if self._future else entries["period"],
        }
        if self._future:
            tags.update(CLIMATE_MODEL=self._future.model, PATHWAY=self._future.pathway)
        path = folder / f"{layer}.tif"
        if layer != LANDCOVER:
            return RasterFile(path, [layer], tags, units=[unit_of(layer)])
        tags.update({class_tag(code): label for code, (label, _) in cover_legend().items()})
        return RasterFile.of_classes(path, layer, tags)

    def _blocks(
        self, files: Sequence[RasterFile], progress: Progress
    ) -> Iterator[tuple[Window, list[Array]]]:
        grid = self._grid
        rows = np.append(np.arange(0, grid.rows, _BLOCK_ROWS), grid.rows)
        columns = np.append(np.arange(0, grid.columns, _BLOCK_COLUMNS), grid.columns)
        blocks = windows(rows, columns)
        for done, window in enumerate(blocks):
            progress.update(done / len(blocks))
            layers = self._read(window, progress)
            self._checks.add(layers)
            block = grid.cut(window)
            is_counted = block.y_of(np.arange(block.rows)) > ANTARCTIC
            for layer in self._coverage:
                self._coverage[layer] += np.count_nonzero(~np.isnan(layers[layer][is_counted]))
            is_outside = ~self._area.covers(block) if self._area else False
            arrays = []
            for file in files:
                values = layers[file.names[0]]
                is_blank = np.isnan(values) | is_outside
                self._has_cells |= not is_blank.all()
                arrays.append(np.where(is_blank, file.nodata, values).astype(file.dtype))
            yield window, arrays

    def _read(self, window: Window, progress: Progress) -> dict[str, Floats]:
        land = self._plan.land
        masks_sea = self._plan.wanted.masks_sea
        block = self._grid.cut(window)
        layers: dict[str, Floats] = {}
        for tiles, mosaic in zip(self._tiles, self._mosaics):
            values = mosaic.read(window, progress)
            if land and masks_sea and tiles.archive.key == CHELSA:
                values[:, ~land.touches(block)] = np.nan
            elif land and masks_sea and tiles.layers == (LANDCOVER,):
                values[(values == WATER) & ~land.touches(block)] = np.nan
            elif land and not masks_sea and tiles.layers == (ELEVATION,):
                values[np.isnan(values) & ~land.touches(block)] = 0
            layers.update(zip(tiles.layers, values))
        return layers
