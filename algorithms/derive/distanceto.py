from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessing, QgsProcessingParameterFeatureSource

from ...core import defaults
from ...core.messages import InputError, tr
from ...workflows.derive.distance import write_distance
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.shapes import read_any_shapes
from ..parameters import basic
from ..run import Run


class DistanceTo(Algorithm):
    ID = "distanceto"
    GROUP = "derive"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Distance to features")

    def shortHelpString(self) -> str:
        return tr(
            "Maps the true distance from each cell to the nearest point, line or polygon, such "
            "as a village, a road or a lake. Features outside the grid count too.\n"
            "It can also map their density within a radius: points per km², km of line per km², "
            "or the share that polygons cover. Where the grid has no data, as in the sea, "
            "neither the area nor the features count for the density."
        )

    def declare(self) -> None:
        kinds = [QgsProcessing.SourceType.TypeVectorAnyGeometry]
        self.add(
            QgsProcessingParameterFeatureSource("INPUT", tr("Points, lines or polygons"), kinds),
            tr("In any CRS. Select or filter them to use only some, such as the main roads."),
        )
        self.add(
            basic.raster("GRID", tr("Grid"), optional=False),
            tr("A raster whose cells, extent and CRS are used."),
        )
        self.add(
            basic.number(
                "RADIUS_KM", tr("Radius of the density (km)"), None, 0, defaults.MOST_RADIUS_KM
            ),
            tr("If it is not set, the density is that in the cell itself."),
        )
        self.add(
            basic.main_raster("OUTPUT", tr("Distance")),
            tr("Metres from the centre of each cell. Inside a polygon, it is 0."),
        )
        self.add(
            basic.extra_raster("DENSITY", tr("Density")),
            tr("A band for each kind of feature. It is always made if a radius is set."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        templates = read_rasters(run, "GRID")
        if not templates:
            raise InputError(tr("Give a raster in “Grid” (GRID)."))
        radius = run.optional_number("RADIUS_KM") or None
        path = run.main_file("OUTPUT")
        density = run.output_file("DENSITY", is_main=radius is not None)
        if density is not None and not run.has("DENSITY"):
            run.load_with_the_others("DENSITY")
        shapes = read_any_shapes(run, "INPUT")
        notes = write_distance(
            shapes, templates[0], path, density=density, radius_km=radius, progress=run.progress
        )
        run.warn(notes)
        return {}
