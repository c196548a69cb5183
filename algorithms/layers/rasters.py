"""Raster layers as plain sources."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Optional

from qgis.core import QgsProcessing, QgsProcessingParameterMultipleLayers

from ...core.messages import InputError, tr
from ...geodata.source import RasterSource, file_stem, raster_sources
from ..run import Run
from .snapshots import RasterLayer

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
    for item in run.raw(name) or ():
        if isinstance(item, RasterLayer):
            sources += _layer_sources(item, categorical)
        elif not item.lower().endswith(_SIDECARS):
            sources += raster_sources(item, categorical=categorical)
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


def _layer_sources(layer: RasterLayer, categorical: bool) -> list[RasterSource]:
    if layer.address is None:
        message = tr("GDAL cannot open the raster “{name}”. Export it as a GeoTIFF.")
        raise InputError(message.format(name=layer.name))
    name = layer.name
    if file_stem(layer.address).startswith(name + "."):  # QGIS 3.22 cuts names at their first dot.
        name = file_stem(layer.address)
    sources = raster_sources(layer.address, name, categorical, layer.crs)
    if not layer.nodata:
        return sources
    return [
        replace(
            source,
            nodata=layer.nodata[source.band - 1],
            use_declared_nodata=layer.uses_declared_nodata[source.band - 1],
        )
        for source in sources
    ]
