from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFeatureSink

from ...core import defaults
from ...core.messages import tr
from ...workflows.conservation.zonal import ClassedMap, zonal_areas
from ..base import Algorithm
from ..layers.rasters import RasterList
from ..layers.sinks import Destination
from ..parameters import basic, conservation
from ..run import Run


class ZonalHabitat(Algorithm):
    ID = "zonalhabitat"
    GROUP = "conservation"

    def displayName(self) -> str:
        return tr("Measure habitat by zone")

    def shortHelpString(self) -> str:
        return tr(
            "Gives the km² and the share of each class of a habitat or change map in each zone. "
            "A cell on a zone's edge counts by the part that is inside.\n"
            "Land that was not modelled has a row of its own, and so has land where the model "
            "extrapolates, if you give the novelty maps."
        )

    def declare(self) -> None:
        self.add(
            RasterList("INPUT", tr("Maps of classes")),
            tr(
                "From “Classify habitat by a threshold” or “Measure range change”, or any map of "
                "whole class codes, such as land cover. A map can have up to {most:,} classes."
            ).format(most=defaults.MOST_CLASSES),
        )
        conservation.add_novelty(self)
        conservation.add_zones(self)
        self.add(
            QgsProcessingParameterFeatureSink("TABLE", tr("Habitat by zone"), basic.ANY_TABLE),
            tr("A row for each map, zone and class."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        maps = [ClassedMap(*each) for each in conservation.read_maps(run, "INPUT")]
        table = Destination(run, "TABLE", required=True)
        table.write_table(zonal_areas(maps, conservation.read_zones(run), run.progress))
        return {}
