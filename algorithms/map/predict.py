from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...core.messages import tr
from ...workflows.mapping.map_reach import reach_tags
from ...workflows.mapping.suitability import layer_name, predict_map
from ...workflows.sampling.habitat_limits import EMPTY, REACH
from ..base import Algorithm
from ..layers.shapes import read_kinds
from ..parameters import basic, mapping, models
from ..run import Run


class Predict(Algorithm):
    ID = "predict"
    GROUP = "map"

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
        mapping.add(self)
        models.add_scale(self)
        self.add(
            basic.polygons("REACH", tr("Land within reach")),
            tr(
                "From “Build samples”. Later steps count as habitat only the suitable land in it. "
                "By default, all of the map counts."
            ),
            advanced=True,
        )
        self.add(
            basic.main_raster("OUTPUT", tr("Suitability map")),
            tr("A styled GeoTIFF. Its metadata names the scale and the model."),
        )
        models.add_band(self)
        models.add_uncertainty(self)

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        sources, settings = mapping.read(run, model, models.read_scale(run))
        tags = reach_tags(read_kinds(run, "REACH", (REACH, EMPTY)))
        settings = replace(settings, tags={**settings.tags, **tags})
        path = run.main_file("OUTPUT")
        uncertainty = run.output_file("UNCERTAINTY")
        band = models.read_band_files(run)
        summary = predict_map(model, sources, path, settings, run.progress, uncertainty, band)
        run.inform(summary.pairs)
        run.warn(summary.notes)
        run.name_layer("OUTPUT", layer_name(model, model.output_label(settings.output.scale)))
        models.name_spread_and_band(run, model)
        return {}
