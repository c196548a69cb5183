"""The habitat that lies beyond the reach of a species' records."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Optional

from ...core.messages import Progress
from ...core.model.model import Model
from ...geodata.earth.cell_areas import CellAreas, area_of
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import raster_sources
from ..mapping.model_inputs import MapSettings
from ..mapping.suitability import write_map
from ..sampling.build import Sampling
from ..sampling.study_area import default_area

_MOST_CELLS = 1_000_000  # Larger rasters would take longer to map than all the rest of the job.


def beyond_reach_on_map(
    path: Path, sampling: Sampling, threshold: float, progress: Progress
) -> float:
    """Measure it on a map of an area that the user chose."""
    source = raster_sources(path)[0]
    reach = default_area(*sampling.places, sampling.whole_grid)[1]
    areas = CellAreas(source.grid)

    def measure(block: Block) -> float:
        is_habitat = block.layers[0] >= threshold
        if reach is not None:
            is_habitat &= ~reach.covers(source.grid.cut(block.window))
        return area_of(is_habitat, areas(block.window))

    with Stack([source], source.grid).open() as reader:
        return float(sum(reader.map(measure, progress)))


def beyond_reach_on_rasters(
    model: Model, mapped: Stack, sampling: Sampling, threshold: float, progress: Progress
) -> Optional[float]:
    """Measure it on all that the rasters cover, or return None if they are too large."""
    if sampling.whole_grid.size > _MOST_CELLS:
        return None
    whole = Stack(mapped.sources, sampling.whole_grid)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "whole.tif"
        write_map(model, whole, path, MapSettings(check_units=False), None, progress)
        return beyond_reach_on_map(path, sampling, threshold, progress)
