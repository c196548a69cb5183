"""Checking all outputs against all inputs, before any work is done that could be lost."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
)

from ...workflows.staging import Staging
from ..run import evaluated
from .snapshots import Features, RasterLayer, layer_reference, takes_rasters


def check_outputs(
    algorithm: QgsProcessingAlgorithm,
    snapshots: Mapping[str, Any],
    context: QgsProcessingContext,
    staging: Staging,
) -> None:
    """Refuse an output that is in use, or that would replace a file behind an input."""
    outputs = []
    for definition in algorithm.parameterDefinitions():
        value = evaluated(snapshots.get(definition.name()), context)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = None if value.useRemapping() else evaluated(value.sink, context)
        if value is None:
            continue
        if definition.isDestination():
            outputs.append(str(value))
        elif definition.type() == "source" or takes_rasters(definition):
            for item in value if isinstance(value, list) else [value]:
                staging.protect(_address(layer_reference(item, context)))
    for output in outputs:
        staging.require_replaceable(output)


def _address(item: Any) -> str:
    if isinstance(item, Features):
        return item.file
    if isinstance(item, RasterLayer):
        return item.address or ""
    return str(item).partition("|")[0]
