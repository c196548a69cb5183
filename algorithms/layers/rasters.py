"""Raster layers as plain sources."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Optional

from qgis.core import (
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingUtils,
    QgsRasterLayer,
)

from ...core.messages import InputError, tr
from ...geodata.source import RasterSource, file_stem, raster_sources
from ..run import Run
from .tables import crs_text

# “Add Directory” in QGIS 3.22 lists these with the rasters that they describe.
_SIDECARS = (".aux.xml", ".ovr", ".prj", ".qml", ".tfw")


class RasterList(QgsProcessingParameterMultipleLayers):
    def __init__(self, name: str, label: str, optional: bool = False) -> None:
        super().__init__(name, label, QgsProcessing.SourceType.TypeRaster, optional=optional)

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        # QGIS would load each file and compute its statistics, which can take longer
        # than the job, and then not say which one it refused.
        if value and all(
            isinstance(item, str) for item in (value if isinstance(value, list) else [value])
        ):
            return True
        return bool(super().checkValueIsAcceptable(value, context))


def read_rasters(run: Run, name: str, categorical: bool = False) -> list[RasterSource]:
    """Return a source for each band of each raster in a parameter."""
    sources = []
    for item in _flattened(run, run.raw(name)):
        if isinstance(item, str) and item.lower().endswith(_SIDECARS):
            continue
        layer = item
        if not isinstance(item, QgsMapLayer):
            layer = QgsProcessingUtils.mapLayerFromString(str(item), run.context, False)
        if layer is None:
            sources += raster_sources(str(item), categorical=categorical)
        else:
            sources += _layer_sources(layer, categorical)
    for source in sources:
        run.staging.protect(source.path)
    return sources


def read_band(run: Run, name: str) -> Optional[RasterSource]:
    """Return the one band of a parameter, or None if it is unset."""
    sources = read_rasters(run, name)
    if len(sources) > 1:
        message = tr(
            "The raster in {name} has {count} bands, and must have one. Pick it "
            "with “Rearrange bands”."
        )
        raise InputError(message.format(name=name, count=len(sources)))
    return sources[0] if sources else None


def _flattened(run: Run, value: Any) -> Iterator[Any]:
    value = run.evaluated(value)
    if isinstance(value, (list, tuple)):
        for item in value:
            yield from _flattened(run, item)
    elif value is not None:
        yield value


def _layer_sources(layer: QgsMapLayer, categorical: bool) -> list[RasterSource]:
    """Carry over what the user set in QGIS: the name, the CRS and no-data values."""
    if not isinstance(layer, QgsRasterLayer) or layer.providerType() != "gdal":
        message = tr("GDAL cannot open the raster “{name}”. Export it as a GeoTIFF.")
        raise InputError(message.format(name=layer.name()))
    path, name, provider = layer.source(), layer.name(), layer.dataProvider()
    if not layer.isValid():
        return raster_sources(path, name, categorical)  # GDAL can say what is wrong.
    if file_stem(path).startswith(name + "."):  # QGIS 3.22 cuts names at their first dot.
        name = file_stem(path)
    crs = None if layer.crs() == provider.crs() else crs_text(layer.crs()) or None
    return [
        replace(
            source,
            nodata=tuple(
                (_limit(span.min(), -1), _limit(span.max(), 1))
                for span in provider.userNoDataValues(source.band)
            ),
            use_declared_nodata=provider.useSourceNoDataValue(source.band)
            or not provider.sourceHasNoDataValue(source.band),
        )
        for source in raster_sources(path, name, categorical, crs)
    ]


def _limit(value: float, side: int) -> float:
    """QGIS marks the open end of a range with NaN."""
    return side * 1e30 if math.isnan(value) else min(max(value, -1e30), 1e30)
