from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsProcessingParameterRasterDestination

from ...core.messages import InputError, tr
from ...reports.species.conservation import change_in_words
from ...workflows.conservation.change import Future, write_change
from ...workflows.mapping.threshold import (
    chosen_threshold,
    default_threshold,
    model_thresholds,
    scale_of_map,
)
from ..base import Algorithm
from ..layers.rasters import RasterList, read_band
from ..layers.sinks import Destination
from ..parameters import basic, conservation, models, scoring
from ..run import Run

_OUTPUTS = {
    "CHANGE_LOW": "no_dispersal_change_low",
    "CHANGE_HIGH": "full_dispersal_change_high",
    "LOSS_KM2": "loss_km2",
    "STABLE_KM2": "stable_km2",
    "GAIN_KM2": "gain_km2",
}


class RangeChange(Algorithm):
    ID = "rangechange"
    GROUP = "conservation"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Measure range change")

    def shortHelpString(self) -> str:
        return tr(
            "Compares the present's map with those of scenarios, all at the present's threshold, "
            "and measures loss, stable and gain in true km², with no dispersal and with full "
            "dispersal. With the novelty maps, it gives the range of change that the data "
            "allow. Quote that range, and not one figure.\n"
            "Scenarios whose names share a pathway and a period, such as ssp585 and 2041-2060, "
            "count as climate models of one future, and their agreement is mapped."
        )

    def declare(self) -> None:
        self.add(
            basic.raster("INPUT", tr("Map of the present"), optional=False),
            tr("A suitability map."),
        )
        self.add(
            RasterList("FUTURE", tr("Maps of the scenarios")),
            tr("From the same model, on the same scale."),
        )
        conservation.add_novelty(self)
        models.add_input(self, optional=True)
        scoring.add_threshold(
            self, tr("By default, the model's own threshold, which its map knows.")
        )
        conservation.add_dispersal(self)
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Change")),
            tr(
                "A band for each scenario: 0 unsuitable, 1 loss, 2 stable, 3 gain, "
                "4 gain out of reach."
            ),
        )
        self.add(
            basic.extra_raster("AGREEMENT", tr("Agreement")),
            tr(
                "A band for each pathway and period: the share of its climate models "
                "that call a cell suitable."
            ),
        )
        basic.add_table(
            self, tr("The areas of each scenario, and their mean for each pathway and period.")
        )
        self.add_number_output(
            "CHANGE_LOW", tr("Least change in the first scenario, with no dispersal")
        )
        self.add_number_output(
            "CHANGE_HIGH", tr("Most change in the first scenario, with full dispersal")
        )
        labels = {"LOSS_KM2": tr("Loss"), "STABLE_KM2": tr("Stable"), "GAIN_KM2": tr("Gain")}
        for name, label in labels.items():
            text = tr("{label} in the first scenario (km²)").format(label=label)
            self.add_number_output(name, text)

    def execute(self, run: Run) -> dict[str, Any]:
        present = read_band(run, "INPUT")
        value = run.optional_number("VALUE")
        if present is None:
            raise InputError(tr("Give a raster in “Map of the present” (INPUT)."))
        futures = [Future(*each) for each in conservation.read_maps(run, "FUTURE")]
        rule = scoring.read_rule(run)
        records = None
        if run.raw("MODEL") is not None:
            model = models.read(run)
            records = model.training.sample_size if model.training else None
            cuts = model_thresholds(model, scale_of_map(present, model))
            value = chosen_threshold(model, cuts, rule).value if value is None else value
        elif value is None and rule:
            message = tr("Give the model that made the map (MODEL), or a threshold value (VALUE).")
            raise InputError(message)
        value = default_threshold(present) if value is None else value
        table = Destination(run, "TABLE")
        paths = run.main_file("OUTPUT"), run.output_file("AGREEMENT")
        dispersal_km = run.optional_number("DISPERSAL_KM")
        areas, notes = write_change(
            present, futures, value, *paths, dispersal_km, run.progress, records
        )
        table.write_table(areas)
        run.warn(notes)
        no_range = tr(
            "There is no range of change. It needs habitat today, Nichecast's suitability maps on "
            "any scale but the cumulative one, and their novelty maps (NOVELTY)."
        )
        threshold = tr("The threshold is {value:.4g}.").format(value=value)
        run.inform([*(change_in_words(areas) or [no_range]), threshold])
        unmodelled = areas.columns.get("not_modelled_km2", ())
        message = tr(
            "“{name}” has no data on {area:,.1f} km² of today's habitat, "
            "which is neither loss nor stable."
        )
        pairs = zip(futures, unmodelled)
        run.warn(message.format(name=future.name, area=area) for future, area in pairs if area)
        # With no CRS, the areas are in cells, so their columns have other names.
        first = {name: areas.columns.get(column, [np.nan])[0] for name, column in _OUTPUTS.items()}
        return {name: None if np.isnan(found) else float(found) for name, found in first.items()}
