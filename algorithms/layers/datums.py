"""The project's datum transformations as plain values."""

from __future__ import annotations

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsReadWriteContext,
)
from qgis.PyQt.QtXml import QDomDocument, QDomElement

from ...geodata.earth.datums import DatumChoice
from .snapshots import crs_text


def datum_choices(context: QgsCoordinateTransformContext) -> list[DatumChoice]:
    # coordinateOperations() names each CRS by its code, and a custom CRS has none.
    document = QDomDocument()
    root = document.createElement("project")
    context.writeXml(root, QgsReadWriteContext())
    pairs = root.elementsByTagName("srcDest")
    choices = []
    for index in range(pairs.count()):
        pair = pairs.at(index).toElement()
        choice = DatumChoice(
            source=_crs_in(pair.firstChildElement("src")),
            target=_crs_in(pair.firstChildElement("dest")),
            operation=pair.attribute("coordinateOp"),
            allows_fallback=pair.attribute("allowFallback") != "0",
        )
        if choice.operation:
            choices.append(choice)
    return choices


def _crs_in(element: QDomElement) -> str:
    crs = QgsCoordinateReferenceSystem()
    crs.readXml(element)
    return crs_text(crs)
