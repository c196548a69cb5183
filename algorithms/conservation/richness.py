from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterRasterDestination

from ...core.messages import InputError, listing, tr
from ...geodata.source import raster_sources
from ...reports.species.batch import kept_notes
from ...workflows.batch.folder import kept_in, packages_in
from ...workflows.conservation.richness import (
    COUNT,
    RARITY,
    SUM,
    too_few_to_test,
    usable_maps,
    write_richness,
)
from ...workflows.package.files import MAP_FILE, scenario_folder
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..parameters import basic, conservation
from ..run import Run


class Richness(Algorithm):
    ID = "richness"
    GROUP = "conservation"

    def displayName(self) -> str:
        return tr("Map richness")

    def shortHelpString(self) -> str:
        return tr(
            "Stacks the maps of many species. It leaves out those that a batch judged "
            "unusable, and says so.\n"
            "A species counts as 0 outside its own map. The second band says how many "
            "were modelled at each cell."
        )

    def declare(self) -> None:
        self.add(
            conservation.folder("FOLDER", tr("Folder of a batch")), tr("Give this, maps, or both.")
        )
        self.add(
            RasterList("INPUT", tr("Maps"), optional=True),
            tr("Suitability or habitat maps. Each band is a species."),
        )
        methods = {
            SUM: tr("Summed suitability"),
            COUNT: tr("Count of species with habitat"),
            RARITY: tr("Weighted by rarity"),
        }
        self.add(
            basic.Choice.with_keys("METHOD", tr("Method"), methods),
            tr("By rarity, a cell gets the share of each species' habitat that it holds."),
        )
        self.add(
            basic.text("SCENARIO_NAME", tr("Scenario")),
            tr("Which of the batch's scenarios to stack. By default, the present."),
        )
        self.add(
            basic.number("VALUE", tr("Threshold value"), None, -1e30, 1e30),
            tr("One threshold for all the maps. By default, each has its model's."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Richness")),
            tr("On the first map's cells, over all the maps."),
        )
        self.add_number_output("STACKED", tr("Species stacked"))
        self.add_number_output("LEFT_OUT", tr("Species left out as unusable"))

    def execute(self, run: Run) -> dict[str, Any]:
        sources = read_rasters(run, "INPUT")
        scenario = run.text("SCENARIO_NAME")
        packages = []
        if run.raw("FOLDER") is not None:
            folder = Path(run.input_file("FOLDER"))
            packages = packages_in(folder)
            run.warn(kept_notes(kept_in(folder)))
        for package in packages:
            path = (scenario_folder(package, scenario) if scenario else package) / MAP_FILE
            if not path.is_file():
                message = tr("The batch has no map of the scenario “{name}” in “{folder}”.")
                raise InputError(message.format(name=scenario, folder=package))
            run.progress.check()
            run.staging.protect(path)
            sources += raster_sources(path)
        distinct = list({source.identity: source for source in sources}.values())
        kept, left_out = usable_maps(distinct, run.progress.part(0, 0.2))
        method = basic.choice(run, "METHOD")
        threshold = run.optional_number("VALUE")
        write_richness(kept, method, run.main_file("OUTPUT"), threshold, run.progress.part(0.2, 1))
        if left_out:
            message = tr("Left out, as judged unusable: {names}.")
            run.warn([message.format(names=listing(left_out, 200))])
        if untested := too_few_to_test(kept):
            message = tr("Stacked, but with too few records to test: {names}.")
            run.warn([message.format(names=listing(untested, 200))])
        return {"STACKED": len(kept), "LEFT_OUT": len(left_out)}
