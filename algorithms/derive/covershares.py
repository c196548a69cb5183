from __future__ import annotations

from typing import Any, Optional

import numpy as np

from ...core import defaults
from ...core.data.predictors import Variable
from ...core.messages import InputError, listing, tr
from ...core.tables.table import find_column, find_usual
from ...workflows.derive.cover import write_polygon_shares, write_raster_shares
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.rasters_or_polygons import RasterOrPolygons, read_raster_if_any
from ..layers.shapes import shapes_of
from ..layers.snapshots import Features
from ..layers.tables import open_source, read_table
from ..parameters import basic, rasters
from ..run import Run

_USUAL_FIELDS = ("class", "landcover", "cover", "habitat", "type", "code", "gridcode", "dn")


class CoverShares(Algorithm):
    ID = "covershares"
    GROUP = "derive"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Shares of land cover")

    def shortHelpString(self) -> str:
        return tr(
            "Turns a map of classes into one predictor for each class: its share of each cell, "
            "or of a circle around the cell. The map is a raster of codes, or polygons with a "
            "class field. It can have up to {most} classes.\n"
            "A share is of the area that has data, so the sea and the edge of the map do not "
            "lower it. Land outside the grid counts if it is within the radius."
        ).format(most=defaults.MOST_SHARE_CLASSES)

    def declare(self) -> None:
        self.add(
            RasterOrPolygons("INPUT", tr("Classes (raster or polygons)")),
            tr("A raster of class codes, or polygons. It may be much finer than the grid."),
        )
        self.add(
            # A picker of fields would crash QGIS 3.22 when its layer is a raster.
            basic.text("FIELD", tr("Class field, for polygons")),
            tr("Words or codes. By default, the only field, or one named “class” or the like."),
        )
        self.add(
            basic.raster("GRID", tr("Grid")),
            tr(
                "A raster whose cells, extent and CRS are used. By default, the raster of "
                "classes. Polygons need one."
            ),
        )
        self.add(
            basic.number("RADIUS_KM", tr("Radius (km)"), None, 0, defaults.MOST_RADIUS_KM),
            tr(
                "Around the centre of each cell. If it is not set, the share is of the cell itself."
            ),
        )
        gaps = {
            "auto": tr("Decide by whether the polygons touch"),
            "nodata": tr("No data, like the sea"),
            "land": tr("Land of no class"),
        }
        self.add(
            basic.Choice.with_keys("GAPS", tr("Gaps between polygons"), gaps),
            tr(
                "Polygons that border on each other are a map of all the land, so gaps have no "
                "data. Between separate patches, gaps are land wherever the grid has data."
            ),
            advanced=True,
        )
        self.add(
            basic.main_raster("OUTPUT", tr("Shares")),
            tr("A band for each class, in the order of the codes, from 0 to 1."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        radius = run.optional_number("RADIUS_KM") or None
        source = read_raster_if_any(run, "INPUT")
        if source is None:
            names, notes = _from_polygons(run, radius)
        else:
            names, notes = write_raster_shares(
                source,
                run.main_file("OUTPUT"),
                template=rasters.read_grid(run),
                radius_km=radius,
                progress=run.progress,
            )
        run.warn(notes)
        run.inform([tr("The bands are {names}.").format(names=listing(names, len(names)))])
        return {}


def _from_polygons(run: Run, radius_km: Optional[float]) -> tuple[list[str], list[str]]:
    layer = open_source(run, "INPUT")
    shapes, has_polygon = shapes_of(layer, "INPUT", run.progress)
    templates = read_rasters(run, "GRID")
    if not templates:
        raise InputError(tr("Give a raster in “Grid” (GRID)."))
    return write_polygon_shares(
        shapes,
        _classes(run, layer, np.flatnonzero(has_polygon).tolist()),
        templates[0],
        run.main_file("OUTPUT"),
        radius_km=radius_km,
        gaps_are_land={"land": True, "nodata": False}.get(basic.choice(run, "GAPS")),
        progress=run.progress,
    )


def _classes(run: Run, layer: Features, rows: list[int]) -> Variable:
    fields = [name for name in layer.fields.names() if name.lower() not in ("fid", "id")]
    if run.has("FIELD"):
        field = find_column(layer.fields.names(), run.text("FIELD"))
    else:
        field = fields[0] if len(fields) == 1 else find_usual(fields, *_USUAL_FIELDS)
    if field is None:
        message = tr("Choose the field of “{layer}” that has the classes (FIELD). It has {fields}.")
        raise InputError(message.format(layer=layer.name, fields=listing(layer.fields.names(), 40)))
    run.inform([tr("The classes are in the field “{field}”.").format(field=field)])
    classes = read_table(layer, [field], run.progress).classes(field)
    return Variable(field, classes.values[rows], classes.labels)
