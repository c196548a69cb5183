"""Predictor rasters."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Union

from ..core.messages import InputError, listing, tr
from ..geodata.earth.grid import Grid
from ..geodata.source import RasterSource, distinct, raster_sources
from ..workflows.predictors.classes import recognise_classes
from .arguments import FilePath, as_list, as_path, checks_keywords, counted, short_list, warn

RasterPaths = Union[FilePath, Iterable[Any]]


class Rasters(tuple[RasterSource, ...]):
    """The bands that `read_rasters` found. Their cells are read only when they are needed.

    Attributes
    ----------
    names : tuple of str
        The name of each band, which is the name of its predictor.
    categorical : tuple of str
        The names of those that hold classes.
    """

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(band.name for band in self)

    @property
    def categorical(self) -> tuple[str, ...]:
        return tuple(band.name for band in self if band.categorical)

    def __repr__(self) -> str:
        names = [f"{band.name} (categorical)" if band.categorical else band.name for band in self]
        return f"<Rasters, {counted(len(self), 'band')}: {short_list(names)}>"


@checks_keywords
def read_rasters(paths: RasterPaths, categorical: RasterPaths = ()) -> Rasters:
    """Open predictor rasters. Every band is a predictor, and grids and CRSs may differ.

    Parameters
    ----------
    paths : path or list of paths
        Any rasters that GDAL opens. A band is named by its description, or else by its file.
    categorical : name, path, or a list of them
        The rasters that hold class codes, such as land cover. A path need not be in `paths`
        as well. A raster that carries a legend is categorical anyway, and `make_samples`
        recognises most others.

    Returns
    -------
    Rasters

    Raises
    ------
    InputError
        If a file cannot be opened, or `categorical` names no raster.

    Examples
    --------
    >>> import nichecast
    >>> paths = nichecast.example_data().predictors
    >>> nichecast.read_rasters(paths, categorical="landcover")
    <Rasters, 5 bands: temperature, rainfall, elevation, slope, landcover (categorical)>
    """
    bands = distinct(_bands("rasters", paths))
    for item in as_list(categorical):
        bands += [replace(band, categorical=True) for band in _chosen("categorical", item, bands)]
    if not bands:
        raise InputError(tr("No predictor raster was given. Choose at least one."))
    return Rasters(distinct(bands))


def as_predictors(
    paths: RasterPaths, categorical: RasterPaths, continuous: RasterPaths
) -> list[RasterSource]:
    """Open the rasters of a fit, and recognise those of classes."""
    bands = read_rasters(paths, categorical)
    numbers = [band for item in as_list(continuous) for band in _chosen("continuous", item, bands)]
    marked, notes = recognise_classes(distinct([*bands, *numbers]), numbers)
    warn(notes)
    return marked


def _chosen(name: str, item: Any, bands: Sequence[RasterSource]) -> list[RasterSource]:
    """Return the bands that have a name, or else those of a path."""
    named = [band for band in bands if _answers_to(band, item)]
    if not named and isinstance(item, str) and not _looks_like_a_path(item):
        message = tr("No predictor is named {unknown}. The predictors are {names}.")
        names = listing(Rasters(bands).names, 40)
        raise InputError(message.format(unknown=listing([item]), names=names))
    return named or _bands(name, item)


def as_band(name: str, value: Any) -> RasterSource:
    bands = _bands(name, value)
    if len(bands) != 1:
        message = tr(
            "The raster in {name} has {count} bands, and must have one. Pick it "
            "with “Rearrange bands”."
        )
        raise InputError(message.format(name=name, count=len(bands)))
    return bands[0]


def as_grid(name: str, value: Any) -> Grid:
    return as_band(name, _bands(name, value)[:1]).grid


def _bands(name: str, value: Any) -> list[RasterSource]:
    bands = []
    for item in as_list(value):
        if isinstance(item, RasterSource):
            bands.append(item)
        elif isinstance(item, (list, tuple)):
            bands += _bands(name, item)
        else:
            bands += raster_sources(as_path(name, item))
    return bands


def _answers_to(band: RasterSource, item: Any) -> bool:
    names = band.name, *band.aliases, os.path.basename(band.path)
    return isinstance(item, str) and item.casefold() in map(str.casefold, names)


def _looks_like_a_path(text: str) -> bool:
    return os.path.exists(text) or any(mark in text for mark in "/\\:")
