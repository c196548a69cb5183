from __future__ import annotations

from typing import Any

from ...core.messages import InputError, tr
from ...workflows.mapping.threshold import (
    Threshold,
    chosen_threshold,
    model_thresholds,
    scale_of_map,
    write_habitat,
)
from ..base import Algorithm
from ..layers.rasters import read_band
from ..layers.sinks import Destination
from ..parameters import basic, models, scoring, training
from ..run import Run


class ClassifyHabitat(Algorithm):
    ID = "threshold"
    GROUP = "map"

    def displayName(self) -> str:
        return tr("Classify habitat by a threshold")

    def shortHelpString(self) -> str:
        return tr(
            "Turns a suitability map into suitable and unsuitable land, or into four classes, and "
            "measures the true area. A cell at the threshold is suitable.\n"
            "Give the model that made the map and pick a rule, or give a value. The table shows "
            "what every rule would give, so that you can see how much the choice matters."
        )

    def declare(self) -> None:
        self.add(
            basic.raster("INPUT", tr("Suitability map"), optional=False),
            tr("A map of the present or of a scenario, on any scale."),
        )
        models.add_input(self, optional=True)
        scoring.add_threshold(
            self,
            tr("By default, the model's own: usually the value that holds 90% of occurrences."),
        )
        classes = {
            "binary": tr("Unsuitable and suitable (binary)"),
            "four": tr("Unsuitable, low, medium and high (four)"),
        }
        self.add(
            basic.Choice("CLASSES", tr("Classes"), classes),
            tr("Four classes divide the scale above the threshold into equal thirds."),
        )
        self.add(
            training.samples_parameter(
                optional=True, name="TEST_SAMPLES", label=tr("Test samples")
            ),
            tr("Independent samples, for the two test rules."),
            advanced=True,
        )
        self.add(
            basic.main_raster("OUTPUT", tr("Habitat")),
            tr(
                "0 is unsuitable. 1 is suitable, or 1 to 3 are low, medium and high. The next "
                "class, if any, is suitable but beyond reach of the records."
            ),
        )
        basic.add_table(
            self, tr("Each rule's value, omission and area, and then each class's area.")
        )
        self.add_number_output("THRESHOLD", tr("Threshold"))
        self.add_number_output("AREA_KM2", tr("Suitable area (km²)"))

    def execute(self, run: Run) -> dict[str, Any]:
        raster = read_band(run, "INPUT")
        value = run.optional_number("VALUE")
        if raster is None:
            raise InputError(tr("Give a raster in “Suitability map” (INPUT)."))
        cuts = {}
        if run.has("MODEL"):
            model = models.read(run)
            test = None
            if run.has("TEST_SAMPLES"):
                test = training.read_for(run, model, "TEST_SAMPLES")
            cuts = model_thresholds(model, scale_of_map(raster, model), test)
        elif value is None:
            raise InputError(
                tr("Give the model that made the map (MODEL), or a threshold value (VALUE).")
            )
        if value is None:
            cut = chosen_threshold(model, cuts, scoring.read_rule(run))
        else:
            cut = Threshold("value", value)
        path = run.main_file("OUTPUT")
        table = Destination(run, "TABLE")
        others = list(cuts.values()) if table.is_wanted else []
        four_classes = basic.choice(run, "CLASSES") == "four"
        habitat = write_habitat(raster, path, cut, four_classes, others, run.progress)
        table.write_table(habitat.table)
        message = tr("At {value:.4g}, {share:.1%} of the map is suitable.")
        run.inform([message.format(value=cut.value, share=habitat.share)])
        if habitat.area_km2 is None:
            run.warn(
                [tr("The map has no CRS, so its area is counted in cells. Assign one to get km².")]
            )
        return {"THRESHOLD": cut.value, "AREA_KM2": habitat.area_km2}
