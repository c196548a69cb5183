"""Checking all outputs against all inputs, before any work starts."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
)

from ...geodata.files.datasets import files_behind
from ...geodata.files.protected import identity, overwriting_error
from ...geodata.files.staging import Staging, same_name_error
from ..run import evaluated
from .snapshots import Features, RasterLayer, layer_reference, takes_features, takes_rasters
from .stored import Stored, as_table_address, output_table, stored_tables


def check_outputs(
    algorithm: QgsProcessingAlgorithm,
    snapshots: Mapping[str, Any],
    context: QgsProcessingContext,
    staging: Staging,
) -> None:
    """Refuse an output that is in use, or that would replace an input or another output."""
    values = {
        definition: value
        for definition in algorithm.parameterDefinitions()
        if (value := evaluated(snapshots.get(definition.name()), context)) is not None
    }
    outputs = list(_outputs(values, context))
    for first, second in combinations(outputs, 2):
        if _overlap(first, second):
            raise same_name_error(_shown(first))
    tables = [output for output in outputs if output.table]
    for definition, value in values.items():
        if takes_features(definition) or takes_rasters(definition):
            for item in value if isinstance(value, list) else [value]:
                for address in _addresses(layer_reference(item, context)):
                    staging.protect(address)
        if takes_features(definition) and tables:
            for read in _tables_read(algorithm, definition.name(), value, context):
                for table in tables:
                    if _overlap(read, table):
                        raise overwriting_error(_shown(table))
    for output in outputs:
        if not output.table:
            staging.require_replaceable(output.file)


def _outputs(values: Mapping[Any, Any], context: QgsProcessingContext) -> Iterator[Stored]:
    """Yield each file or table that would be replaced."""
    for definition, value in values.items():
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = None if value.useRemapping() else evaluated(value.sink, context)
        if not definition.isDestination() or value in (None, "TEMPORARY_OUTPUT"):
            continue
        text = as_table_address(str(value)) or str(value)
        if not re.match(r"\w{2,}:", text):
            yield Stored(text, text, None)
        elif not text.startswith("memory:"):
            yield output_table(text.partition(":")[2])


def _addresses(item: Any) -> list[str]:
    if isinstance(item, Features):
        return [table.file for table in item.stored]
    if isinstance(item, RasterLayer):
        return [item.address or ""]
    return [str(item).partition("|")[0]]


def _tables_read(
    algorithm: QgsProcessingAlgorithm, name: str, value: Any, context: QgsProcessingContext
) -> Iterator[Stored]:
    if isinstance(value, Features):
        tables = value.stored
    else:
        reference = {name: layer_reference(value, context)}
        layer = algorithm.parameterAsVectorLayer(reference, name, context)
        tables = [] if layer is None else stored_tables(layer)
    for table in tables:
        yield table
        if table.file.lower().endswith(".vrt"):  # It may be made of any table of its files.
            yield from (Stored(str(f), str(f), None) for f in files_behind(table.file).paths)


def _overlap(first: Stored, second: Stored) -> bool:
    is_same_table = first.table == second.table or None in (first.table, second.table)
    return bool(first.database) and is_same_table and _key(first) == _key(second)


def _key(stored: Stored) -> object:
    if not stored.file:
        return stored.database
    return identity(Path(stored.file)) or os.path.realpath(stored.file)


def _shown(stored: Stored) -> str:
    return f"{stored.database}|layername={stored.table}" if stored.table else stored.database
