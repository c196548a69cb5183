from __future__ import annotations

from typing import Any, Optional

from ...core.messages import tr
from ...workflows.derive.bioclim import MonthlyClimate, write_bioclim
from ...workflows.derive.monthly_units import precipitation_labels, temperature_labels
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..parameters import basic, rasters
from ..run import Run


class Bioclim(Algorithm):
    ID = "bioclim"
    GROUP = "derive"

    def displayName(self) -> str:
        return tr("Bioclimatic variables")

    def shortHelpString(self) -> str:
        return tr(
            "Makes the 19 bioclimatic variables, bio1 to bio19, from monthly temperature and "
            "precipitation. They are in °C and mm, as in WorldClim 2.\n"
            "Pick the layers in any order: the months are read from their names, such as tmin_1, "
            "tmin_01 or tmin_jan. The log says which order and units were found."
        )

    def declare(self) -> None:
        months = tr(
            "12 rasters with the month in their names, or one raster with 12 bands. Bands without "
            "names must run from January to December."
        )
        self.add(RasterList("TMIN", tr("Monthly minimum temperature")), months)
        self.add(RasterList("TMAX", tr("Monthly maximum temperature")), months)
        self.add(RasterList("PRECIPITATION", tr("Monthly precipitation")), months)
        rasters.add_output_grid(self)
        for name, label, units in (
            ("TEMPERATURE_UNITS", tr("Units of temperature"), temperature_labels()),
            ("PRECIPITATION_UNITS", tr("Units of precipitation"), precipitation_labels()),
        ):
            self.add(
                basic.Choice.with_keys(name, label, {"auto": tr("Detect"), **units}),
                tr(
                    "The units of the values as QGIS shows them. By default, they are taken from "
                    "the files, or else from the values."
                ),
                advanced=True,
            )
        self.add(
            basic.main_raster("OUTPUT", tr("Bioclimatic variables")),
            tr("19 named bands. It can be given as the predictors of any tool."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        climate = MonthlyClimate(
            read_rasters(run, "TMIN"),
            read_rasters(run, "TMAX"),
            read_rasters(run, "PRECIPITATION"),
            _unit(run, "TEMPERATURE_UNITS"),
            _unit(run, "PRECIPITATION_UNITS"),
        )
        template = rasters.read_grid(run)
        summary = write_bioclim(climate, run.main_file("OUTPUT"), template, run.progress)
        run.inform(summary.readings)
        rasters.describe_grid(run, summary.grid)
        run.warn(summary.notes)
        return {}


def _unit(run: Run, name: str) -> Optional[str]:
    key = basic.choice(run, name)
    return None if key == "auto" else key
