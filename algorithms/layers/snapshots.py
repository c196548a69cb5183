"""What a run needs of its layers, taken before it leaves the main thread.

The user can then filter, edit or remove a layer, and the run does not notice.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Optional

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ...core.messages import InputError, tr
from ...geodata.files.datasets import file_named_in
from ...geodata.vectors.tidy_copies import Copy
from ..run import evaluated
from .stored import DATABASES, stored_tables


def with_snapshots(
    algorithm: QgsProcessingAlgorithm, parameters: Mapping[str, Any], context: QgsProcessingContext
) -> dict[str, Any]:
    """Replace each layer that is loaded. A path is left for the run itself to open."""
    taken = dict(parameters)
    for definition in algorithm.parameterDefinitions():
        name = definition.name()
        value = evaluated(parameters.get(name), context)
        if value is None:
            continue
        if takes_features(definition):
            layer = _loaded(layer_reference(value, context), context)
            if isinstance(layer, QgsVectorLayer) and layer.isValid():
                taken[name] = Features(layer, value)
            elif isinstance(layer, QgsRasterLayer) and definition.type() == "layer":
                taken[name] = _raster(layer, context)
        elif takes_rasters(definition):
            taken[name] = [_raster(item, context) for item in _flattened(value, context)]
        elif definition.type() == "crs":  # It may be given as a layer, or as the project's.
            taken[name] = algorithm.parameterAsCrs({name: value}, name, context)
    return taken


def close_all(snapshots: Mapping[str, Any]) -> None:
    for value in snapshots.values():
        if isinstance(value, Features):
            value.close()


def takes_features(definition: Any) -> bool:
    return definition.type() in ("source", "layer")


def takes_rasters(definition: Any) -> bool:
    if definition.type() == "multilayer":
        return bool(definition.layerType() == QgsProcessing.SourceType.TypeRaster)
    return bool(definition.type() == "raster")


def layer_reference(value: Any, context: QgsProcessingContext) -> Any:
    """Return the layer, id or path in a parameter's value."""
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        return evaluated(value.source, context)
    return value


class Features:
    """A vector layer's rows, with its selection and filters as they were."""

    def __init__(self, layer: QgsVectorLayer, value: Any = None) -> None:
        self.name: str = layer.name()
        self.fields = layer.fields()
        self.crs = layer.crs()
        self.geometry_type = layer.wkbType()
        self.provider: str = layer.providerType()
        self.address: str = layer.source()
        self.stored = stored_tables(layer)
        self.file = self.stored[0].file
        self.is_whole_file = False  # With no filter, edit, join or encoding of its own.
        self.encoding: str = layer.dataProvider().encoding()
        has_own_fields = self.fields.count() != layer.dataProvider().fields().count()
        self.is_edited: bool = layer.isModified() or has_own_fields
        self.is_tidy = False  # Whether its file was checked for a title, or for other sheets.
        self.copy: Optional[Copy] = None  # What is read in place of an untidy file.
        self._source = QgsVectorLayerFeatureSource(layer)
        self._selected: Optional[set[int]] = None
        if getattr(value, "selectedFeaturesOnly", False):
            self._selected = set(layer.selectedFeatureIds())
        self._expression: str = getattr(value, "filterExpression", "")
        self._limit: int = getattr(value, "featureLimit", -1)
        is_filtered = bool(layer.subsetString() or self._expression)
        self.is_subset = is_filtered or self._selected is not None or self._limit >= 0
        self.watch = FileWatch(self.name, self.file)
        self._ids: Optional[list[int]] = None

    def read(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        """Yield the rows. A later reading gives the same ones, in the same order."""
        features = self._matching(request)
        if self._ids is None:
            ids = []
            for feature in features:
                ids.append(feature.id())
                yield feature
            self._ids = ids
        else:
            yield from self._in_first_order(features, self._ids)
        self.watch.require_unchanged()

    def first(self, count: int) -> list[QgsFeature]:
        """Return the first rows, without geometry. This does not count as a reading."""
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        return list(islice(self._matching(request), count))

    def close(self) -> None:
        """Let go of the file now. A traceback could hold this object for long."""
        self._source = None
        self.copy = None

    def _matching(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        if self._expression:
            request.setFilterExpression(self._expression)
        elif self._selected is not None:
            request.setFilterFids(list(self._selected))
        if self._selected is not None:  # QGIS would give a selection in no fixed order.
            request.addOrderBy("$id")
        features: Iterator[QgsFeature] = self._source.getFeatures(request)
        if self._expression and self._selected is not None:
            features = (feature for feature in features if feature.id() in self._selected)
        is_limited = self._limit >= 0 and self._ids is None
        return islice(features, self._limit) if is_limited else features

    def _in_first_order(
        self, features: Iterator[QgsFeature], ids: Sequence[int]
    ) -> Iterator[QgsFeature]:
        early: dict[int, QgsFeature] = {}
        for wanted in ids:
            while wanted not in early:
                if (feature := next(features, None)) is None:
                    raise _changed_error(self.name)
                early[feature.id()] = feature
            yield early.pop(wanted)


class FileWatch:
    """Notices that a file was saved again. In most formats, that renumbers the rows."""

    def __init__(self, name: str, address: str) -> None:
        self._name = name
        self._file = None if address.lower().endswith(DATABASES) else file_named_in(address)
        self._stamp = self._read_stamp()

    def require_unchanged(self) -> None:
        if self._read_stamp() != self._stamp:
            raise _changed_error(self._name)

    def _read_stamp(self) -> Optional[tuple[int, int]]:
        if self._file is None or not self._file.exists():
            return None
        status = self._file.stat()
        return status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class RasterLayer:
    """What the user set in QGIS: the name, the CRS and no-data values."""

    name: str
    address: Optional[str]  # None if the layer is no raster of GDAL's.
    crs: Optional[str] = None
    nodata: Sequence[tuple[tuple[float, float], ...]] = ()  # For each band.
    uses_declared_nodata: Sequence[bool] = ()


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    if not crs.isValid():
        return ""
    return str(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL))


def _loaded(item: Any, context: QgsProcessingContext) -> Optional[QgsMapLayer]:
    if isinstance(item, str):
        return QgsProcessingUtils.mapLayerFromString(item, context, False)
    return item if isinstance(item, QgsMapLayer) else None


def _flattened(value: Any, context: QgsProcessingContext) -> Iterator[Any]:
    value = evaluated(value, context)
    if isinstance(value, (list, tuple)):
        for item in value:
            yield from _flattened(item, context)
    elif value is not None:
        yield value


def _raster(item: Any, context: QgsProcessingContext) -> Any:
    layer = _loaded(item, context)
    if layer is None:
        return str(item)
    if not isinstance(layer, QgsRasterLayer) or layer.providerType() != "gdal":
        return RasterLayer(layer.name(), None)
    if not layer.isValid():  # GDAL can say what is wrong.
        return RasterLayer(layer.name(), layer.source())
    provider = layer.dataProvider()
    bands = range(1, layer.bandCount() + 1)
    return RasterLayer(
        layer.name(),
        layer.source(),
        None if layer.crs() == provider.crs() else crs_text(layer.crs()) or None,
        [tuple(map(_closed, provider.userNoDataValues(band))) for band in bands],
        [provider.useSourceNoDataValue(b) or not provider.sourceHasNoDataValue(b) for b in bands],
    )


def _closed(span: Any) -> tuple[float, float]:
    return _limit(span.min(), -1), _limit(span.max(), 1)


def _limit(value: float, side: int) -> float:
    """QGIS marks the open end of a range with NaN."""
    return side * 1e30 if math.isnan(value) else min(max(value, -1e30), 1e30)


def _changed_error(name: str) -> InputError:
    message = tr("“{layer}” was changed while the run was reading it. Run it again.")
    return InputError(message.format(layer=name))
