"""Telling the habitat within reach of a species' records from the suitable land beyond it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.messages import Progress, tr
from ...core.model.band import area_range, band_of
from ...core.model.model import Model
from ...core.model.prediction import Scorer
from ...core.model.scales import Output
from ...geodata.earth.cell_areas import CellAreas, area_of
from ...geodata.earth.crs import transform
from ...geodata.earth.grid import Window
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.blocks import block_edges, windows
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import as_continuous, raster_sources
from ...geodata.vectors.shapes import Footprint, Shapes
from ...reports.species.results import BeyondReach
from ..mapping.map_reach import in_reach, reach_of, reach_tags
from ..mapping.model_inputs import CellReader
from ..mapping.suitability import MapSummary
from ..sampling.build import Sampling
from ..sampling.habitat_limits import habitat_limits

# With more, the rest of the rasters would take longer than the whole job.
_MOST_SCORED = 1 << 18
_MOST_READ = 1 << 23
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class HabitatSplit:
    """How the suitable land on one species' maps is divided."""

    sampling: Sampling
    mapped: Stack
    is_default: bool  # Whether the map shows the default area.
    tags: dict[str, str]  # The packed reach. Empty where all of the map counts.
    transfer: str = ""  # The name of the area to map, if it holds no record.

    @classmethod
    def of(
        cls, sampling: Sampling, mapped: Stack, projection: Optional[Shapes], progress: Progress
    ) -> HabitatSplit:
        tags = reach_tags(habitat_limits(sampling, projection is not None, progress))
        grid = sampling.whole_grid
        area = mapped.footprint
        sites = SiteGrid.default_for(grid)  # Nothing that is shared may depend on an exact place.
        centres = transform(*sites.occupied(*sampling.places, grid.crs), sites.crs, grid.crs)
        if projection and area and not area.contains(*centres).any():
            return cls(sampling, mapped, False, tags, projection.name)
        return cls(sampling, mapped, projection is None and sampling.margin is not None, tags)

    @property
    def map_tags(self) -> dict[str, str]:
        """A transfer is about land that the species has not reached, so later steps count it."""
        return {} if self.transfer else self.tags

    def measure(
        self, model: Model, path: Path, summary: MapSummary, progress: Progress
    ) -> tuple[MapSummary, BeyondReach]:
        """Leave only the habitat within reach in a map's summary, and return the rest too."""
        beyond = self._off_map(model, progress) if self.is_default else BeyondReach()
        if not self.tags:
            return summary, beyond
        *within, on_map = self._on_map(model, path, progress)
        notes = list(summary.notes)
        if self.transfer and on_map:
            message = tr(
                "“{layer}” holds no record, so the map is a transfer. The habitat (HABITAT_KM2) is "
                "only the part within reach of records, and the rest is given apart "
                "(BEYOND_REACH_KM2). Change, zones and richness count both."
            )
            notes.append(message.format(layer=self.transfer))
        summary = replace(summary, habitat_area=within[0], habitat_range=area_range(*within))
        return replace(summary, notes=notes), replace(beyond, on_map=on_map)

    def land_beyond(self, drawn: Preview) -> Optional[Mask]:
        """Mark a picture's land beyond reach. None unless the reach ends within that land."""
        reach = reach_of(self.mapped.sources[0], drawn.grid.crs, self.tags)
        is_land = ~np.isnan(drawn.values[0])
        is_beyond = is_land & ~in_reach(reach, drawn.grid)
        return is_beyond if 0 < is_beyond.sum() < is_land.sum() else None

    def _on_map(self, model: Model, path: Path, progress: Progress) -> list[float]:
        """Return the area within reach at the threshold and the band's cuts, then that beyond."""
        source = as_continuous(raster_sources(path)[0])
        grid = source.grid
        reach = reach_of(source, grid.crs, self.tags)
        areas = CellAreas(grid)
        threshold = model.default_threshold
        cuts = threshold, *band_of(model).area_cuts(threshold)

        def measure(block: Block) -> list[float]:
            values = block.layers[0]
            is_near = in_reach(reach, grid.cut(block.window))
            sizes = areas(block.window)
            near = [area_of((values >= cut) & is_near, sizes) for cut in cuts]
            return [*near, area_of((values >= threshold) & ~is_near, sizes)]

        with Stack([source], grid).open() as reader:
            return list(np.sum(list(reader.map(measure, progress)), axis=0).tolist())

    def _off_map(self, model: Model, progress: Progress) -> BeyondReach:
        """Measure the suitable land on the rest of the rasters. Large ones are sampled."""
        whole = Stack(self.mapped.sources, self.sampling.whole_grid)
        blocks = _sampled_blocks(whole)
        read = sum(block.rows * block.columns for block in blocks)
        step = -(-read // _MOST_SCORED) | 1  # Odd, so that it does not follow the tiles' columns.
        work = _FarHabitat(model, whole, self.mapped.footprint, step)
        with whole.open() as reader:
            area = step * whole.grid.size / read * sum(reader.map(work, progress, blocks))
        return BeyondReach(off_map=area, is_estimate=step > 1 or read < whole.grid.size)


class _FarHabitat:
    """The suitable area outside a footprint, among every `step`-th cell of a block."""

    def __init__(self, model: Model, stack: Stack, near: Optional[Footprint], step: int) -> None:
        self._grid = stack.grid
        self._near = near
        self._threshold = model.default_threshold
        self._step = step
        self._areas = CellAreas(stack.grid)
        self._cells = CellReader(model, stack, model.names_in_use)
        self._ranged = [p for p in model.predictors_in_use if not p.is_categorical]
        self._score = Scorer(model, Output(), fast=True)

    def __call__(self, block: Block) -> float:
        window = block.window
        rows, columns = np.ogrid[window.slices]
        # Each row starts at another column, so that the sample forms an even lattice.
        is_taken = columns % self._step == rows * round(_GOLDEN * self._step) % self._step
        is_taken &= block.complete & ~in_reach(self._near, self._grid.cut(window))
        cells = self._cells(replace(block, complete=is_taken))
        is_suitable = self._score(cells.columns, cells.count) >= self._threshold
        # Clamping would rate a polar desert as it does the coldest cell of the study area.
        for predictor in self._ranged:
            values = cells.columns[predictor.name]
            is_suitable &= (predictor.low <= values) & (values <= predictor.high)
        return area_of(cells.spread(is_suitable, False), self._areas(window))


def _sampled_blocks(stack: Stack) -> list[Window]:
    """Return the files' own tiles or strips: all of them, or an even sample."""
    grid = stack.grid
    if grid.size <= _MOST_READ:
        return windows(*block_edges(grid, stack.sources))
    down, across = block_edges(grid, stack.sources, cells=1 << 14)
    height, width = len(down) - 1, len(across) - 1
    count = max(1, height * width * _MOST_READ // grid.size)
    places = np.arange(count) + 0.5
    rows = (places * height / count).astype(int).tolist()
    columns = (places * _GOLDEN % 1 * width).astype(int).tolist()
    return [
        windows(down[row : row + 2], across[column : column + 2])[0]
        for row, column in sorted(set(zip(rows, columns)))
    ]
