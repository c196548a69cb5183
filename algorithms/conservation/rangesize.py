from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingParameterFeatureSink,
    QgsWkbTypes,
)

from ...core.messages import tr
from ...geodata.earth.crs import WGS84
from ...workflows.conservation.range_size import flagged_notes, range_sizes, size_table
from ..base import Algorithm
from ..layers.sinks import Destination, new_field
from ..parameters import basic, occurrences
from ..run import Run


class RangeSize(Algorithm):
    ID = "rangesize"
    GROUP = "conservation"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Measure range size (EOO and AOO)")

    def shortHelpString(self) -> str:
        return tr(
            "Gives the Red List's extent of occurrence, which is the convex hull of the records, "
            "and area of occupancy, which counts their 2 × 2 km cells. Use records that have not "
            "been thinned.\n"
            "Modelled habitat is neither figure. An area under a limit of criterion B "
            "gives no category by itself."
        )

    def declare(self) -> None:
        occurrences.add_layer(self)
        occurrences.add_species(self, tr("By default, each species gets a row."))
        occurrences.add_coordinates(self)
        occurrences.add_keep_strays(self)
        occurrences.add_uncertainty(self)
        self.add(
            QgsProcessingParameterFeatureSink("TABLE", tr("EOO and AOO"), basic.ANY_TABLE),
            tr(
                "A row for each species, with the grid of its AOO. The last columns give the "
                "figures with the records that were flagged as likely errors."
            ),
        )
        self.add(
            basic.extra_layer("OUTPUT", tr("Convex hulls"), basic.POLYGONS),
            tr("Their corners are records, so do not publish those of a sensitive species."),
        )
        occurrences.add_ledger(self)
        eoo = tr("Extent of occurrence (km²), of a single species")
        aoo = tr("Area of occupancy (km²), of a single species")
        self.add_number_output("EOO_KM2", eoo)
        self.add_number_output("AOO_KM2", aoo)
        self.add_number_output("EOO_WITH_FLAGGED_KM2", tr("EOO (km²), with the flagged records"))
        self.add_number_output("AOO_WITH_FLAGGED_KM2", tr("AOO (km²), with the flagged records"))

    def execute(self, run: Run) -> dict[str, Any]:
        rules = occurrences.read_rules(run)
        table = Destination(run, "TABLE", required=True)
        hulls = Destination(run, "OUTPUT")
        layer = occurrences.read(run, rules)
        sizes, ledger = range_sizes(layer.records, rules, run.progress)
        table.write_table(size_table(sizes))
        if hulls.is_wanted:
            hulls.require_geometry()
            rows = []
            for size in sizes:
                if size.hull is not None:
                    ring = [QgsPointXY(*point) for point in size.hull.tolist()]
                    rows.append(([size.species, size.eoo_km2], QgsGeometry.fromPolygonXY([ring])))
            fields = [new_field("species", ()), new_field("eoo_km2", np.zeros(0))]
            hulls.write(fields, rows, QgsWkbTypes.Type.Polygon, QgsCoordinateReferenceSystem(WGS84))
        occurrences.report(run, layer, ledger, Destination(run, "LEDGER"))
        run.warn(f"{size.species}: {size.note}" for size in sizes if size.note)
        run.warn([*ledger.check_notes(layer.records.name), *flagged_notes(sizes)])
        figures = {}
        for ending, size in (("KM2", sizes[0]), ("WITH_FLAGGED_KM2", sizes[0].with_flagged)):
            is_given = len(sizes) == 1 and not size.note
            figures[f"EOO_{ending}"] = size.eoo_km2 if is_given else None
            figures[f"AOO_{ending}"] = size.aoo_km2 if is_given else None
        return figures
