"""Outputs that are one table of a database, and leave its other tables alone."""

from __future__ import annotations

import os
from pathlib import Path

from qgis.core import QgsDataSourceUri

from ...core.messages import InputError, tr
from ...geodata.datasets import files_behind
from ...geodata.protected import identity, overwriting_error
from ..run import Run
from .snapshots import Features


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


def protect_tables(run: Run, address: str) -> None:
    """Refuse a table that an input is read from, or that is in a file which an output replaces."""
    database, table = _table_in(address)
    for source in run.parameters.values():
        if isinstance(source, Features) and _reads(source, database, table):
            raise overwriting_error(f"{database}|layername={table}")
    run.staging.add_to(database)


def _reads(source: Features, database: str, table: str) -> bool:
    if source.provider != "ogr":
        own_database, own_table = _table_in(source.address)
        return own_table == table and _same_database(own_database, database)
    if source.table and _same_database(source.file, database):
        return source.table.casefold() == table
    # A virtual layer may be made of any table of its files.
    return any(_same_database(str(file), database) for file in files_behind(source.file).paths)


def _table_in(address: str) -> tuple[str, str]:
    """Return the database and the table in an address such as dbname='a.gpkg' table="b"."""
    parts = QgsDataSourceUri(address)
    return parts.database(), f"{parts.schema()}.{parts.table()}".lstrip(".").casefold()


def _same_database(first: str, second: str) -> bool:
    return (identity(Path(first)) or first) == (identity(Path(second)) or second)
