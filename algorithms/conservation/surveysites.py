from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFeatureSink

from ...core.messages import InputError, tr
from ...workflows.conservation.survey_sites import (
    SiteSettings,
    choose_sites,
    known_places,
    shortage_note,
)
from ..base import Algorithm
from ..layers.rasters import read_band
from ..layers.records import RecordsParameter
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..parameters import basic, occurrences
from ..run import Run


class SurveySites(Algorithm):
    ID = "surveysites"
    GROUP = "conservation"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Choose sites to survey")

    def shortHelpString(self) -> str:
        return tr(
            "Picks the highest cells of a map, spaced apart and away from the known records.\n"
            "Give a suitability map to find the species, or a map of the members' spread "
            "to improve the model."
        )

    def declare(self) -> None:
        self.add(
            basic.raster("INPUT", tr("Map of suitability or spread"), optional=False),
            tr("Higher cells are picked first."),
        )
        self.add(
            RecordsParameter(
                occurrences.NAME, tr("Known records"), [basic.ANY_TABLE], optional=True
            ),
            tr("Sites keep away from these, and from any surveyed absences among them."),
        )
        self.add(
            basic.integer("COUNT", tr("Number of sites"), 20, 1, 10_000),
            tr("Fewer are returned if no more fit."),
        )
        self.add(
            basic.number("SPACING_KM", tr("Least distance between sites (km)"), 5, 0, 20_000),
            tr("On the ground."),
        )
        self.add(
            basic.number("DISTANCE_KM", tr("Least distance from a record (km)"), 5, 0, 20_000),
            tr("On the ground."),
        )
        self.add(
            basic.polygons("MASK", tr("Area to search")),
            tr("By default, all of the map that is within reach of its records."),
        )
        occurrences.add_species(self, tr("By default, the sites keep away from all."))
        occurrences.add_coordinates(self)
        occurrences.add_keep_strays(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Sites"), basic.POINTS),
            tr("Ranked, at the centres of their cells."),
        )
        self.add_number_output("SITES", tr("Sites found"))

    def execute(self, run: Run) -> dict[str, Any]:
        source = read_band(run, "INPUT")
        output = Destination(run, "OUTPUT", required=True)
        if source is None:
            raise InputError(tr("Give a raster in “Map of suitability or spread” (INPUT)."))
        settings = SiteSettings(
            count=run.integer("COUNT"),
            spacing_km=run.number("SPACING_KM"),
            clearance_km=run.number("DISTANCE_KM"),
            mask=read_shapes(run, "MASK"),
        )
        known = None
        if run.raw(occurrences.NAME) is not None:
            rules = occurrences.read_rules(run)
            records = occurrences.read(run, rules).records
            known = known_places(records, rules, source.grid.crs, settings.clearance_km)
            run.warn(known.notes)
        sites = choose_sites(source, known, settings, run.progress)
        output.write_table(sites, (sites.columns["x"], sites.columns["y"]), source.grid.crs)
        if len(sites) < settings.count:
            run.warn([shortage_note(source, known, settings, len(sites), run.progress.unreported)])
        return {"SITES": len(sites)}
