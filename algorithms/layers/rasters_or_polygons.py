"""A parameter that takes either a raster or polygons."""

from __future__ import annotations

from typing import Any, Optional

from qgis.core import (
    QgsProcessing,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterMapLayer,
)

from ...core.messages import InputError
from ...geodata.source import RasterSource
from ..run import Run
from .rasters import read_band
from .snapshots import Features, RasterLayer, layer_reference


class RasterOrPolygons(QgsProcessingParameterMapLayer):
    def __init__(self, name: str, label: str) -> None:
        kinds = QgsProcessing.SourceType
        super().__init__(name, label, types=[kinds.TypeRaster, kinds.TypeVectorPolygon])

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        # The run says why a file cannot be opened, and honours a selection.
        if value and isinstance(value, (str, QgsProcessingFeatureSourceDefinition)):
            return True
        return bool(super().checkValueIsAcceptable(value, context))


def read_raster_if_any(run: Run, name: str) -> Optional[RasterSource]:
    """Return the parameter's one band, or None if it has a vector layer."""
    value = run.raw(name)
    if isinstance(value, Features):
        return None
    reference = layer_reference(value, run.context)
    run.parameters[name] = [value if isinstance(value, RasterLayer) else str(reference)]
    try:
        return read_band(run, name)
    except InputError:
        if isinstance(value, RasterLayer):
            raise
        if run.algorithm.parameterAsVectorLayer({name: reference}, name, run.context) is None:
            raise
        return None
    finally:
        run.parameters[name] = value
