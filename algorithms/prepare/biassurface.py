from __future__ import annotations

from typing import Any

from ...core.messages import InputError, tr
from ...workflows.sampling.bias_surface import write_effort
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..parameters import basic, occurrences
from ..run import Run


class BiasSurface(Algorithm):
    ID = "biassurface"
    GROUP = "prepare"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Map sampling effort")

    def shortHelpString(self) -> str:
        return tr(
            "Maps how thoroughly each place has been searched, as the smoothed density of the "
            "places where a target group was recorded. Give the result as the bias raster of "
            "“Build samples” or “Model a species”.\n"
            "Use the records of many species that are searched for in the same way as yours. "
            "One species' own records would cancel its habitat along with the bias."
        )

    def declare(self) -> None:
        occurrences.add_layer(self)
        self.add(
            basic.raster("GRID", tr("Grid"), optional=False),
            tr("A predictor raster. The result has its cells, and no data where it has none."),
        )
        self.add(
            basic.number("BANDWIDTH_KM", tr("Bandwidth (km)"), None, 0.001, 5_000),
            tr(
                "The standard deviation of the smoothing kernel. By default it follows from the "
                "number and spread of the sites, and is at least two cells."
            ),
        )
        self.add(basic.polygons("MASK", tr("Area to map")), tr("By default, the whole grid."))
        occurrences.add_coordinates(self)
        occurrences.add_keep_strays(self)
        self.add(
            basic.main_raster("OUTPUT", tr("Sampling effort")),
            tr("Relative effort per area: at most 1, and never 0."),
        )
        occurrences.add_ledger(self)

    def execute(self, run: Run) -> dict[str, Any]:
        templates = read_rasters(run, "GRID")
        if not templates:
            raise InputError(tr("Give a raster in “Grid” (GRID)."))
        rules = occurrences.read_rules(run)
        layer = occurrences.read(run, rules)
        path = run.main_file("OUTPUT")
        ledger = Destination(run, "LEDGER")
        bandwidth = run.optional_number("BANDWIDTH_KM")
        mask = read_shapes(run, "MASK")
        effort = write_effort(
            layer.records, templates[0], path, bandwidth, mask, run.progress, rules.checks
        )
        run.warn(effort.ledger.check_notes(layer.records.name))
        occurrences.report(run, layer, effort.ledger, ledger, templates[0].grid.crs)
        run.inform([tr("{count:,} distinct places are used.").format(count=effort.sites)])
        if effort.bandwidth_km is not None:
            run.inform([tr("The bandwidth is {km:.3g} km.").format(km=effort.bandwidth_km)])
        return {}
