"""Zones, dispersal, and lists of maps with their novelty."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any, Optional

from qgis.core import QgsProcessingParameterFeatureSource, QgsProcessingParameterFile

from ...core.messages import InputError, tr
from ...core.tables.table import Table
from ...geodata.source import RasterSource, file_stem, metadata_of
from ...geodata.vectors.shapes import Shapes
from ...workflows.mapping.tags import MODEL_TAG, SCALE_TAG, SCENARIO_TAG, class_tag
from ...workflows.records.filters import required_column
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..layers.shapes import shapes_of
from ..layers.tables import open_source, read_table
from ..run import Run
from . import basic


def folder(name: str, label: str, optional: bool = True) -> Any:
    return QgsProcessingParameterFile(
        name, label, QgsProcessingParameterFile.Behavior.Folder, optional=optional
    )


def add_zones(algorithm: Algorithm, optional: bool = False) -> None:
    algorithm.add(
        QgsProcessingParameterFeatureSource(
            "ZONES", tr("Zones"), [basic.POLYGONS], optional=optional
        ),
        tr("Districts, protected areas or the like. They may overlap."),
    )
    algorithm.add(
        basic.field("ZONE_FIELD", tr("Zone names"), "ZONES"),
        tr(
            "Polygons with one name are one zone. By default, a column “name”, or "
            "else the row's number."
        ),
        advanced=optional,
    )


def add_dispersal(algorithm: Algorithm, advanced: bool = False) -> None:
    algorithm.add(
        basic.number("DISPERSAL_KM", tr("Dispersal distance (km)"), None, 0, 20_000),
        tr("Also count the gain within this distance of today's habitat."),
        advanced,
    )


def add_novelty(algorithm: Algorithm) -> None:
    algorithm.add(
        RasterList("NOVELTY", tr("Novelty maps"), optional=True),
        tr("From “Map novel conditions”: one for each of those maps, in the same order."),
    )


def read_zones(run: Run) -> list[Shapes]:
    if run.raw("ZONES") is None:
        return []
    source = open_source(run, "ZONES")
    wanted = run.text("ZONE_FIELD")
    shapes, has_shape = shapes_of(source, "ZONES", run.progress.unreported)
    header = Table(source.name, dict.fromkeys(source.fields.names(), ()))
    labels = [""] * len(has_shape)
    if column := required_column(header, wanted) if wanted else header.find("name"):
        labels = read_table(source, [column], run.progress.unreported).labels(column)
    zones: dict[str, list[bytes]] = {}
    for row, wkb in zip(has_shape.nonzero()[0].tolist(), shapes.wkb):
        zones.setdefault(labels[row] or tr("row {number}").format(number=row + 1), []).append(wkb)
    return [Shapes(name, wkb, shapes.crs) for name, wkb in zones.items()]


def read_maps(run: Run, name: str) -> list[tuple[str, RasterSource, Optional[RasterSource]]]:
    """Return each map with a name of its own, and its novelty if that is given."""
    maps = read_rasters(run, name)
    novelty = read_rasters(run, "NOVELTY")
    if not maps or len(novelty) not in (0, len(maps)):
        message = tr("Give at least one map in {name}, and either no novelty map or one for each.")
        raise InputError(message.format(name=name))
    for source in novelty:
        if {SCALE_TAG, MODEL_TAG, class_tag(1)} & set(metadata_of(source)):
            message = tr("“{name}” is no novelty map. Give the MESS map of “Map novel conditions”.")
            raise InputError(message.format(name=source.name))
    return list(zip_longest(_names(maps), maps, novelty))


def _own_name(source: RasterSource) -> str:
    """A temporary file is named after its parameter, which says nothing."""
    return next((name for name in source.aliases if name != "OUTPUT"), source.name)


def _names(maps: Sequence[RasterSource]) -> list[str]:
    """Take the first way of naming that tells all the maps apart."""
    ways = (
        [metadata_of(source).get(SCENARIO_TAG, "") for source in maps],
        [_own_name(source) for source in maps],
        [f"{Path(source.path).parent.name}/{file_stem(source.path)}" for source in maps],
        [f"{number} {file_stem(source.path)}" for number, source in enumerate(maps, start=1)],
    )
    return next(names for names in ways if len(set(names) - {""}) == len(maps))
