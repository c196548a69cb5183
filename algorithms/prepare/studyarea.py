from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsWkbTypes

from ...core import defaults
from ...core.messages import InputError, tr
from ...geodata.earth.crs import WGS84
from ...workflows.sampling.study_area import draw_area, sightings, zones_with_records
from ..base import Algorithm
from ..layers.shapes import shapes_of
from ..layers.sinks import Destination, new_field
from ..layers.tables import open_source
from ..parameters import basic, occurrences
from ..run import Run


class StudyArea(Algorithm):
    ID = "studyarea"
    GROUP = "prepare"

    def displayName(self) -> str:
        return tr("Draw a study area")

    def shortHelpString(self) -> str:
        return tr(
            "Outlines the land that a species could have reached, from which its background is "
            "drawn: a buffered hull, buffered records, or the zones that hold records, such as "
            "ecoregions or catchments.\n"
            "A buffer's outline shows where the records are, and so does a map that is cut to it. "
            "For a sensitive species, use zones."
        )

    def declare(self) -> None:
        occurrences.add_layer(self)
        methods = {
            "auto": tr("Zones if given, or else a buffered hull (auto)"),
            "hull": tr("Buffered hull (hull)"),
            "buffer": tr("Buffered records (buffer)"),
            "zones": tr("Zones that hold records (zones)"),
        }
        self.add(
            basic.Choice("METHOD", tr("Method"), methods),
            tr("A hull takes in the gaps between records. Buffers leave out those that are wide."),
        )
        self.add(
            basic.number("DISTANCE_KM", tr("Buffer distance (km)"), None, 0.001, 5_000),
            tr(
                "For a hull or buffers: how far the species could have spread. By default, a "
                "quarter of the distance across the records, and at least {km} km."
            ).format(km=defaults.LEAST_BUFFER_KM),
        )
        self.add(basic.polygons("ZONES", tr("Zones")), tr("Polygons to choose from."))
        occurrences.add_species(self, tr("By default, the area holds them all."))
        occurrences.add_coordinates(self)
        occurrences.add_keep_strays(self)
        self.add(
            basic.main_layer("OUTPUT", tr("Study area"), basic.POLYGONS),
            tr("One polygon in WGS 84, or the chosen zones with their own columns."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        method = basic.choice(run, "METHOD")
        rules = occurrences.read_rules(run)
        records = occurrences.read(run, rules).records
        output = Destination(run, "OUTPUT", required=True)
        has_zones = run.has("ZONES")
        output.require_geometry()
        if method == "zones" and not has_zones:
            raise InputError(tr("The method “zones” needs a polygon layer in “Zones” (ZONES)."))
        ledger = sightings(records, rules)
        run.warn(ledger.check_notes(records.name))
        if has_zones and method in ("auto", "zones"):
            source = open_source(run, "ZONES")
            zones, kept = shapes_of(source, "ZONES", run.progress)
            kept[kept.copy()] = zones_with_records(records, zones, ledger.used, run.progress)
            output.copy_features(source, kept)
            run.inform([tr("{count:,} zones hold records.").format(count=int(kept.sum()))])
            return {}
        distance = run.optional_number("DISTANCE_KM")
        area = draw_area(records, ledger.used, distance, method != "buffer", run.progress)
        geometry = QgsGeometry()
        geometry.fromWkb(area.wkb)
        fields = [new_field(name, np.zeros(0)) for name in ("buffer_km", "area_km2")]
        rows = [([area.distance_km, area.area_km2], geometry)]
        crs = QgsCoordinateReferenceSystem(WGS84)
        output.write(fields, rows, QgsWkbTypes.Type.MultiPolygon, crs)
        message = tr("The buffer is {km:g} km, and the area is {area:,.0f} km².")
        run.inform([message.format(km=area.distance_km, area=area.area_km2)])
        return {}
