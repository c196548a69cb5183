"""An area: a layer of polygons, or in scripts also an extent."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFeatureSource

from ...core.invariants import required
from ...core.messages import InputError, tr
from ...geodata.vectors.shapes import Shapes
from ..layers.extents import extent_in
from ..layers.shapes import read_shapes
from ..run import Run
from .basic import POLYGONS


class Area(QgsProcessingParameterFeatureSource):
    def __init__(self, name: str, label: str, optional: bool = False) -> None:
        super().__init__(name, label, [POLYGONS], optional=optional)

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return bool(extent_in(value) or super().checkValueIsAcceptable(value, context))


def read_area(run: Run, name: str) -> Shapes:
    if not run.has(name):
        raise InputError(tr("Choose a layer of polygons for {name}.").format(name=name))
    return required(read_shapes(run, name))
