"""Where the rows of a vector layer are stored: in which files, and in which of their tables."""

from __future__ import annotations

import os
from typing import NamedTuple, Optional

from qgis.core import (
    QgsDataSourceUri,
    QgsProject,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVirtualLayerDefinition,
)
from qgis.PyQt.QtCore import QUrl

from ...core.messages import InputError, tr

DATABASES = (".gpkg", ".sqlite", ".db")  # Their rows keep their ids through any edit.


class Stored(NamedTuple):
    file: str  # Empty in memory, or on a server.
    database: str  # The file, or the name of a server's database.
    table: Optional[str]  # In lower case. None if it could be any of them.


def stored_tables(layer: QgsVectorLayer) -> list[Stored]:
    """Return a layer's own table first, and then those that it joins or queries."""
    found = []
    layers = [layer]
    for current in layers:
        found.append(_own_table(current))
        linked = [join.joinLayer() for join in current.vectorJoins()]
        if current.providerType() == "virtual":
            query = QgsVirtualLayerDefinition.fromUrl(QUrl.fromEncoded(current.source().encode()))
            embedded = [source for source in query.sourceLayers() if not source.isReferenced()]
            found += (_table_at(source.provider(), source.source()) for source in embedded)
            ids = [dependency.layerId() for dependency in current.dataProvider().dependencies()]
            linked += map(QgsProject.instance().mapLayer, ids)  # Its provider looks there too.
        layers += (other for other in linked if other is not None and other not in layers)
    return found


def output_table(address: str) -> Stored:
    """Return the table in an address such as dbname='a.gpkg' table="b"."""
    parts = QgsDataSourceUri(address)
    file = parts.database() if parts.database().lower().endswith(DATABASES) else ""
    table = f"{parts.schema()}.{parts.table()}".lstrip(".")
    return Stored(file, parts.database(), table.casefold())


def as_table_address(output: str) -> str:
    """Turn a.gpkg|layername=b into the form that QGIS writes to. Any other output gives ""."""
    file, found, table = output.partition("|layername=")
    if not found:
        return ""
    if not file.lower().endswith((".gpkg", ".sqlite")) or not table or "|" in table:
        message = tr(
            "The output “{path}” cannot name a layer in this way. Write it as "
            "file.gpkg|layername=name, or give the file alone."
        )
        raise InputError(message.format(path=output))
    address = QgsDataSourceUri()
    address.setDatabase(os.path.abspath(file))
    address.setDataSource("", table, "geom")
    return f"ogr:{address.uri()}"


def _own_table(layer: QgsVectorLayer) -> Stored:
    stored = _table_at(layer.providerType(), layer.source())
    if stored.table is None and stored.file.lower().endswith(DATABASES):
        provider = layer.dataProvider()
        for sublayer in provider.subLayers()[:1]:
            return stored._replace(table=sublayer.split(provider.sublayerSeparator())[1].casefold())
    return stored


def _table_at(provider: str, address: str) -> Stored:
    parts = QgsProviderRegistry.instance().decodeUri(provider, address)
    file = str(parts.get("path") or "")
    if provider != "ogr":
        return output_table(address)._replace(file=file)
    return Stored(file, file, str(parts.get("layerName") or "").casefold() or None)
