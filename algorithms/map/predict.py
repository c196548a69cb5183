from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterRasterDestination

from ...core.messages import tr
from ...workflows.mapping import MapSettings, layer_name, predict_map
from ...workflows.pairing import parse_pairing
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..layers.shapes import read_shapes
from ..parameters import basic, models, rasters
from ..run import Run


class Predict(Algorithm):
    GROUP = "map"

    def name(self) -> str:
        return "predict"

    def displayName(self) -> str:
        return tr("Map a model")

    def shortHelpString(self) -> str:
        return tr(
            "Maps a fitted model on rasters: those that it was fitted on, another region, or a "
            "climate scenario.\n"
            "Rasters pair with the model's predictors by name, never by their order, and the log "
            "lists the pairs. A cell gets a value only where every predictor has one."
        )

    def declare(self) -> None:
        models.add_input(self)
        self.add(
            RasterList("PREDICTORS", tr("Predictor rasters")),
            tr(
                "A raster or band for each of the model's predictors, in the same "
                "units. Others are ignored."
            ),
        )
        self.add(
            RasterList("STATIC", tr("Rasters that do not change"), optional=True),
            tr("For a scenario: the present's layers that it leaves out, such as soil or terrain."),
        )
        self.add(
            basic.polygons("MASK", tr("Area to map")), tr("By default, all that the rasters cover.")
        )
        self.add(
            basic.text("PAIRING", tr("Pairing")),
            tr(
                "Which raster stands for which predictor, where names do not tell: "
                "rain=pr_2050; heat=tas_2050."
            ),
            advanced=True,
        )
        rasters.add_grid(self)
        models.add_scale(self)
        models.add_units_check(self)
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Suitability map")),
            tr("A styled GeoTIFF. Its metadata names the scale and the model."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        settings = MapSettings(
            models.read_scale(run),
            read_shapes(run, "MASK"),
            rasters.read_grid(run),
            parse_pairing(";".join(run.names("PAIRING")), [p.name for p in model.predictors]),
            run.flag("CHECK_UNITS"),
        )
        sources = read_rasters(run, "PREDICTORS") + read_rasters(run, "STATIC")
        summary = predict_map(model, sources, run.main_file("OUTPUT"), settings, run.progress)
        run.inform(summary.pairs)
        run.warn(summary.notes)
        run.name_layer("OUTPUT", layer_name(model, settings.output.scale))
        return {}
