"""Reading the tidy copy of a file, in place of the layer that QGIS makes of it."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, Optional

from qgis.core import QgsProcessing, QgsProviderRegistry, QgsVectorLayer, QgsWkbTypes

from ...core.messages import InputError, tr
from ...geodata.vectors.text_tables import TEXT_SUFFIXES
from ...geodata.vectors.tidy_copies import Copy, layer_names, tidied
from ..run import Run
from .snapshots import Features

# With these, the user has said how a delimited text layer is laid out, or QGIS decodes it.
_OWN_LAYOUT = re.compile(r"[?&](skipLines=[1-9]|useHeader=No|type=regexp|encoding=UTF-[13])", re.I)


def is_plain_path(value: Any) -> bool:
    return isinstance(value, str) and os.path.isfile(value)


def tidy_path(run: Run, name: str) -> Optional[Features]:
    """Return the rows of a file that is not loaded, if it needs a copy."""
    value = run.raw(name)
    if not is_plain_path(value):
        return None
    file = Path(value)
    copy, notes = tidied(file, polygons=_takes_polygons(run, name), progress=run.progress)
    run.warn(notes)
    run.staging.protect(file)
    return _features(copy, file.stem, "UTF-8") if copy else None


def tidy_layer(run: Run, name: str) -> Features:
    """Return the rows of a layer: its own, or those of its file's copy."""
    source: Features = run.raw(name)
    if source.is_tidy or not _is_read_by_default(source):
        return source
    source.is_tidy = True
    parts = QgsProviderRegistry.instance().decodeUri(source.provider, source.address)
    layer_name = str(parts.get("layerName") or "")
    is_changed = source.is_subset or source.is_edited
    # What the user picked is all that is wanted, whatever else the file has.
    if not layer_name and (is_changed or "|" in source.address):
        names = layer_names(Path(source.file))[int(parts.get("layerId") or 0) :]
        layer_name = next(iter(names), "")
    copy, notes = tidied(
        Path(source.file),
        layer_name,
        columns=source.fields.names(),
        polygons=_takes_polygons(run, name),
        progress=run.progress,
    )
    run.warn(notes)
    if copy is None:
        return source
    if is_changed:
        message = tr(
            "QGIS has not found the header row of “{layer}”, so its selection, filter or edits "
            "cannot be used. Clear them, or save it as CSV with the header in the first row."
        )
        raise InputError(message.format(layer=source.name))
    run.staging.protect(source.file)
    source.close()
    is_text = Path(source.file).suffix.lower() in TEXT_SUFFIXES
    return _features(copy, source.name, source.encoding if is_text else "UTF-8")


def _is_read_by_default(source: Features) -> bool:
    if source.provider == "delimitedtext":
        is_table = source.geometry_type == QgsWkbTypes.Type.NoGeometry
        return is_table and not _OWN_LAYOUT.search(source.address)
    return source.provider == "ogr"


def _takes_polygons(run: Run, name: str) -> bool:
    kinds = run.algorithm.parameterDefinition(name).dataTypes()
    return list(kinds) == [QgsProcessing.SourceType.TypeVectorPolygon]


def _features(copy: Copy, name: str, encoding: str) -> Features:
    options = QgsVectorLayer.LayerOptions(False)
    options.skipCrsValidation = True
    layer = QgsVectorLayer(str(copy.file), name, "ogr", options)
    layer.setProviderEncoding(encoding)
    features = Features(layer)
    features.copy = copy
    features.is_tidy = True
    features.is_whole_file = encoding == "UTF-8"
    return features
