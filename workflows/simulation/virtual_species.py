"""A virtual species on real rasters: its true map, and records or a survey of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Mask
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.simulation.virtual_species import parse_response, random_responses, suitability
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, on_earth, transform
from ...geodata.earth.distance import moved
from ...geodata.earth.grid import Window
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.coverage import cut_to_shapes, require_shared_cell
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.style import write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ..predictors.prepare import prepare_sources
from ..sampling.background import as_effort, effort_in
from ..sampling.priority_draw import Background, draw_background


@dataclass(frozen=True)
class VirtualSettings:
    responses: Sequence[str] = ()  # By default, the seed invents some.
    study_area: Optional[Shapes] = None
    bias: Optional[RasterSource] = None
    position_error_m: float = 0.0  # The standard deviation along each axis.
    misidentified: float = 0.0  # The chance that a record is of something else.
    seed: int = defaults.SEED


@dataclass(frozen=True)
class VirtualSites:
    x: Floats  # As reported, with the error of position.
    y: Floats
    suitability: Floats  # At the true place.
    is_genuine: Mask

    def table(self, mark: str, crs: str) -> Table:
        """`mark` names the column of 1 and 0. Longitudes let a CSV file keep its places."""
        places = {"x": self.x, "y": self.y}
        if on_earth(crs):
            places = dict(zip(("lon", "lat"), transform(self.x, self.y, crs, WGS84)))
        columns = {mark: self.is_genuine.astype(int), "suitability": self.suitability}
        species = [tr("Virtual species")] * len(self.x)
        return Table("virtual", {"species": species, **columns, **places})


class VirtualSpecies:
    def __init__(
        self,
        sources: Sequence[RasterSource],
        settings: VirtualSettings,
        progress: Progress = SILENT,
    ) -> None:
        sources = prepare_sources(sources)
        self.settings = settings
        self.stack = Stack(sources, *cut_to_shapes(common_grid(sources), settings.study_area))
        self._names = [source.name for source in sources]
        self._rng = np.random.default_rng(settings.seed)
        if settings.position_error_m and not on_earth(self.stack.grid.crs):
            raise InputError(tr("The rasters have no CRS, and an error in metres needs one."))
        self.responses = [parse_response(text, self._names) for text in settings.responses]
        land = dict(zip(self._names, self.cells(defaults.BACKGROUND_SIZE, progress).values))
        if flat := [
            r.text
            for r in self.responses
            if r.shape == "classes" and not np.isin(land[r.predictor], r.numbers[:-1:2]).any()
        ]:
            message = tr("No class of {responses} is found in the study area. Check the codes.")
            raise InputError(message.format(responses=listing(flat)))
        if not self.responses:
            categorical = [source.name for source in sources if source.categorical]
            self.responses = random_responses(land, categorical, settings.seed)

    @property
    def description(self) -> str:
        return "; ".join(response.text for response in self.responses)

    def suitability(self, layers: Sequence[Floats] | Floats) -> Floats:
        return suitability(self.responses, dict(zip(self._names, layers)))

    def write_truth(self, path: Path, progress: Progress = SILENT) -> None:
        def truth(block: Block) -> tuple[Window, Floats]:
            return block.window, np.where(block.complete, self.suitability(block.layers), NODATA)

        with self.stack.open() as reader:
            file = RasterFile(path, ["true_suitability"])
            write_raster(file, self.stack.grid, reader.map(truth, progress))
        write_ramp_style(path, 1.0)

    def cells(
        self, count: int, progress: Progress, by_effort: bool = False, by_suitability: bool = False
    ) -> Background:
        """Draw distinct cells by their area, times whatever else is asked for."""
        stack = self.stack
        bias = self.settings.bias if by_effort else None
        if bias is not None:
            stack = replace(stack, sources=[*stack.sources, as_effort(bias, stack.grid)])

        def size(block: Block, areas: Floats) -> Floats:
            sizes = areas if bias is None else areas * effort_in(block.layers[-1], bias)
            return sizes * self.suitability(block.layers) if by_suitability else sizes

        with stack.open() as reader:
            drawn = draw_background(reader, count, int(self._rng.integers(2**62)), size, progress)
            if not drawn.census.cells:
                require_shared_cell(reader, progress.part(1, 1))
        if not len(drawn.rows) or (by_suitability and self.suitability(drawn.values).max() < 1e-6):
            raise InputError(
                tr(
                    "No cell is both suitable and searched. Check that the responses are in the "
                    "rasters' units, and that any bias raster is above 0."
                )
            )
        return replace(drawn, values=drawn.values[: len(self._names)])

    def draw_records(self, count: int, progress: Progress = SILENT) -> VirtualSites:
        """Draw records by suitability × effort. A misidentified one follows the effort alone."""
        settings = self.settings
        grid = self.stack.grid
        rng = self._rng
        is_genuine = rng.random(count) >= settings.misidentified
        rows, columns, truth = np.empty((3, count))
        for half, marks in enumerate((is_genuine, ~is_genuine)):
            if wanted := int(marks.sum()):
                pool = min(max(20 * wanted, defaults.BACKGROUND_SIZE), defaults.MOST_BACKGROUND)
                step = progress.part(half / 2, half / 2 + 0.5)
                cells = self.cells(pool, step, by_effort=True, by_suitability=half == 0)
                picks = rng.choice(len(cells.rows), wanted, p=cells.weights / cells.weights.sum())
                rows[marks], columns[marks] = cells.rows[picks], cells.columns[picks]
                truth[marks] = self.suitability(cells.values[:, picks])
        within = rng.uniform(-0.45, 0.45, (2, count))
        x, y = grid.x_of(columns + within[0]), grid.y_of(rows + within[1])
        if settings.position_error_m:
            errors = rng.normal(0, settings.position_error_m / 1000, (2, count))
            x, y = transform(*moved(*transform(x, y, grid.crs, WGS84), *errors), WGS84, grid.crs)
        return VirtualSites(x, y, truth, is_genuine)

    def survey(self, count: int, progress: Progress = SILENT) -> VirtualSites:
        """Visit random cells without error. `is_genuine` marks those that hold the species."""
        cells = self.cells(count, progress)
        grid = self.stack.grid
        truth = self.suitability(cells.values)
        found = self._rng.random(len(truth)) < truth
        return VirtualSites(grid.x_of(cells.columns), grid.y_of(cells.rows), truth, found)
