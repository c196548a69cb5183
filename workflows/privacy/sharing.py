"""What the report on a species may show of its study area and its map."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.messages import Progress
from ...geodata.earth.grid import Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.preview import Preview
from ...reports.species.results import Privacy
from ..sampling.build import Sampling
from .generalise import cells_in_reach, coarse_means, cropped, map_stack
from .outline import Coverage, read_coverage, revealing_distance


def protect_sites(
    maps: Sequence[Path],
    sampling: Sampling,
    is_projected: bool,
    has_spots: bool,
    progress: Progress,
) -> Privacy:
    """Check the maps' outline, and the study area's too if the maps show another area.

    `has_spots` says that the map's brightest cells are those of the records.
    """
    x, y = sampling.places
    stacks = [map_stack(path) for path in maps]
    coverage = read_coverage(stacks[0], progress)
    sites = SiteGrid.default_for(coverage.full)

    def averaged(coarse: Grid, shown: Mask) -> Preview:
        means = np.array([coarse_means(stack, coarse, shown, x, y, progress) for stack in stacks])
        grid, window = cropped(coarse, shown)
        return Preview.of(grid, means[(slice(None), *window.slices)])

    hidden = _cells_to_show(coverage, sampling, sites)
    preview = None if hidden is None else averaged(*hidden)
    spotless = None
    is_finer = sites.no_finer_than(coverage.grid) == sites
    if has_spots and is_finer and hidden is None and (whole := sites.over(coverage.full)):
        spotless = averaged(whole, np.ones(whole.shape, bool))
    if is_projected:
        hidden = _cells_to_show(read_coverage(sampling.stack, progress), sampling, sites)
    return Privacy(sites, preview, None if hidden is None else cropped(*hidden)[0], spotless)


def _cells_to_show(
    coverage: Coverage, sampling: Sampling, sites: SiteGrid
) -> Optional[tuple[Grid, Mask]]:
    """Return None where the area can be shown as it is."""
    x, y = sampling.places
    reach = revealing_distance(coverage, x, y, sites, rasters=sampling.whole_grid)
    coarse = sites.no_finer_than(coverage.grid).over(coverage.full)
    if reach is None or coarse is None:
        return None
    return coarse, cells_in_reach(coarse, coverage, x, y, reach)
