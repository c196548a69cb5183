"""Writing the predictors as one aligned stack."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.grid import Grid, Window
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes, require_shared_cell
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.writer import LOWEST_NODATA, RasterFile, write_raster
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from .origins import origin_tags
from .prepare import prepare_sources

_LARGEST_CODE = 1 << 24


def write_aligned(
    sources: Sequence[RasterSource],
    path: PathLike,
    template: Optional[Grid] = None,
    mask: Optional[Shapes] = None,
    progress: Progress = SILENT,
) -> tuple[Grid, list[str]]:
    """Write a named band for each predictor, just as the other jobs see it."""
    sources = prepare_sources(sources)
    grid, footprint = cut_to_shapes(common_grid(sources, template), mask)

    def stacked(block: Block) -> tuple[Window, Floats]:
        bands = np.full((len(sources), *block.complete.shape), LOWEST_NODATA, np.float32)
        for source, band, layer in zip(sources, bands, block.layers):
            if source.categorical and (np.abs(layer) > _LARGEST_CODE).any():
                message = tr(
                    "The class codes of “{name}” are too large for a float32 band. Renumber them."
                )
                raise InputError(message.format(name=source.name))
            np.copyto(band, layer, where=block.complete)
        return block.window, bands

    names = [source.name for source in sources]
    thematic = [source.name for source in sources if source.categorical]
    with (
        Staging(s.path for s in sources) as staging,
        Stack(sources, grid, footprint).open() as reader,
    ):
        require_shared_cell(reader, progress.part(0, 0))
        tags = origin_tags(sources)
        file = RasterFile(staging.path(path), names, tags, nodata=LOWEST_NODATA, thematic=thematic)
        write_raster(file, grid, reader.map(stacked, progress))
        return grid, reader.notes()
