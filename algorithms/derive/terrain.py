from __future__ import annotations

from typing import Any

from ...core.invariants import required
from ...core.messages import tr
from ...workflows.derive.terrain import write_terrain
from ..base import Algorithm
from ..layers.rasters import read_band
from ..parameters import basic, rasters
from ..run import Run


class Terrain(Algorithm):
    ID = "terrain"
    GROUP = "derive"

    def displayName(self) -> str:
        return tr("Terrain predictors")

    def shortHelpString(self) -> str:
        return tr(
            "Makes five predictors from an elevation model, in any CRS:\n"
            "slope, in degrees.\n"
            "northness and eastness, from -1 to 1. A slope that faces true north has a northness "
            "of 1, and flat ground has 0.\n"
            "ruggedness: the mean difference in height from the eight cells around, in metres.\n"
            "position: the height above those cells, in metres. Ridges are positive, and valleys "
            "negative."
        )

    def declare(self) -> None:
        self.add(
            basic.raster("INPUT", tr("Elevation"), optional=False),
            tr(
                "Heights in metres, unless the file declares another unit. Give the finest one "
                "that you have, because coarse cells make slopes look gentle."
            ),
        )
        rasters.add_output_grid(self)
        self.add(
            basic.main_raster("OUTPUT", tr("Terrain")),
            tr("Five named bands. It can be given as the predictors of any tool."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        elevation = required(read_band(run, "INPUT"))
        template = rasters.read_grid(run)
        grid, notes = write_terrain(elevation, run.main_file("OUTPUT"), template, run.progress)
        rasters.describe_grid(run, grid)
        run.warn(notes)
        return {}
