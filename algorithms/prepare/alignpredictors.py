from __future__ import annotations

from typing import Any

from ...core.messages import tr
from ...workflows.predictors.align import write_aligned
from ..base import Algorithm
from ..layers.shapes import read_shapes
from ..parameters import basic, rasters
from ..run import Run


class AlignPredictors(Algorithm):
    ID = "alignpredictors"
    GROUP = "prepare"

    def displayName(self) -> str:
        return tr("Align and clip predictors")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the predictors as one GeoTIFF on one grid, with a named band for each, just as "
            "the other tools see them. A cell has a value only where every predictor has one.\n"
            "No other tool needs this step, as all align their rasters on the fly. Use it to look "
            "at the result, to hand it over, or to read very large files only once."
        )

    def declare(self) -> None:
        rasters.add(self)
        self.add(
            basic.polygons("MASK", tr("Area to keep")),
            tr("By default, all that the rasters share."),
        )
        rasters.add_grid(self)
        self.add(
            basic.main_raster("OUTPUT", tr("Aligned predictors")),
            tr(
                "It can be given as the predictors of any tool. Categorical bands stay categorical."
            ),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        sources = rasters.read(run)
        template = rasters.read_grid(run)
        mask = read_shapes(run, "MASK")
        grid, notes = write_aligned(sources, run.main_file("OUTPUT"), template, mask, run.progress)
        rasters.describe_grid(run, grid)
        run.warn(notes)
        return {}
