"""The rasters that a job is given, made ready to be read together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core import defaults
from ...core.data.column_names import spellings
from ...core.messages import InputError, listing, tr
from ...geodata.earth.crs import in_degrees
from ...geodata.rasters.common_grid import with_shared_crs
from ...geodata.source import RasterSource, distinct, with_default_crs
from ..records.records import Records


def with_one_crs(
    sources: Sequence[RasterSource], records: Records
) -> tuple[list[RasterSource], Records]:
    """Give rasters that have no CRS that of the records, unless it cannot be theirs."""
    grid = sources[0].grid
    if grid.crs or not records.crs:
        return list(sources), records
    west, south, east, north = np.abs(grid.bounds)
    if in_degrees(records.crs) and (max(west, east) > 361 or max(south, north) > 91):
        return list(sources), replace(records, crs="")
    return [with_default_crs(source, records.crs) for source in sources], records


def prepare_sources(
    sources: Sequence[RasterSource], fields: Sequence[str] = ()
) -> list[RasterSource]:
    """Return each band once, under a distinct name, and only those in `fields` if given."""
    unique = distinct(sources)
    if fields:
        wanted = {name.strip().casefold() for name in fields}
        if unknown := wanted.difference(*(spellings(s.name) for s in unique)):
            message = tr("No predictor is named {unknown}. The predictors are {names}.")
            names = listing([source.name for source in unique], 40)
            raise InputError(message.format(unknown=listing(sorted(unknown)), names=names))
        unique = [source for source in unique if spellings(source.name) & wanted]
    if not unique:
        raise InputError(tr("No predictor raster was given. Choose at least one."))
    if len(unique) > defaults.MOST_PREDICTORS:
        message = tr("The rasters have {count} bands, and the limit is {most}. Choose fewer.")
        raise InputError(message.format(count=len(unique), most=defaults.MOST_PREDICTORS))
    return with_shared_crs(unique)
