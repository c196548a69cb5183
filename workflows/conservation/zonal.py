"""The area of each class of a map in each zone."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Optional

import numpy as np

from ...core.arrays import Array
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.table import Table
from ...geodata.area import CellAreas
from ...geodata.crs import on_earth
from ...geodata.equalarea import CellShares, area_km2, dissolved, near_grid
from ...geodata.grid import Bounds, Grid
from ...geodata.shapes import Footprint, Shapes
from ...geodata.source import RasterSource, as_amounts, metadata_of
from ...geodata.stack import Block, Stack
from ..tags import class_tag

_AREA_ERROR = 1e-3  # A zone that a map falls short of by less is taken to be on it.
_MOST_CLASS = 254
_NONE = _MOST_CLASS + 1
_FAMILIAR, _NOVEL, _UNJUDGED = range(3)  # What MESS says of a cell. The last has no value.
_SHAPE = (3, _NONE + 1)


@dataclass(frozen=True)
class ClassedMap:
    name: str
    classes: RasterSource
    novelty: Optional[RasterSource] = None


def zonal_areas(
    maps: Sequence[ClassedMap], zones: Sequence[Shapes], progress: Progress = SILENT
) -> Table:
    """Return a row for each map, zone and class. A zone's rows add up to all of it."""
    by_grid: dict[Grid, list[int]] = {}
    for number, each in enumerate(maps):
        if not on_earth(each.classes.grid.crs):
            raise InputError(
                tr("“{name}” has no CRS, and km² need one. Assign it to the layer.").format(
                    name=each.name
                )
            )
        by_grid.setdefault(each.classes.grid, []).append(number)
    found: list[list[Array]] = [[] for _ in maps]
    for done, zone in enumerate(map(dissolved, zones)):
        progress.update(done / len(zones))
        for grid, numbers in by_grid.items():
            cells = _ZoneCells(zone, grid)
            for number in numbers:
                found[number].append(cells.areas_of(maps[number], progress.unreported))
    rows = [row for each, areas in zip(maps, found) for row in _rows(each, zones, areas)]
    header = ("map", "zone", "class", "label", "extrapolated", "area_km2", "share")
    return Table.of_rows("zones", header, rows)


def _rows(
    each: ClassedMap, zones: Sequence[Shapes], found: Sequence[Array]
) -> Iterator[tuple[Any, ...]]:
    tags = metadata_of(each.classes)
    codes = [
        c for c in range(_NONE) if class_tag(c) in tags or any(areas[:, c].any() for areas in found)
    ]
    for zone, areas in zip(zones, found):
        total = float(areas.sum()) or np.nan
        # A zone with no modelled land gets no classes: a 0 would say that it has no habitat.
        for code in codes if areas[:, :_NONE].any() else ():
            label = tags.get(class_tag(code), str(code))
            parts: list[tuple[int, str, float]] = [(_FAMILIAR, label, 0)]
            if each.novelty:
                parts.append((_NOVEL, tr("{label}, extrapolated").format(label=label), 1))
            if areas[_UNJUDGED, code]:
                parts.append(
                    (_UNJUDGED, tr("{label}, novelty unknown").format(label=label), np.nan)
                )
            for part, text, is_novel in parts:
                area = float(areas[part, code])
                yield each.name, zone.name, float(code), text, is_novel, area, area / total
        area = float(areas[:, _NONE].sum())
        yield each.name, zone.name, np.nan, tr("not modelled"), 0, area, area / total


class _ZoneCells:
    """A dissolved zone on a grid, which serves every map on that grid."""

    def __init__(self, zone: Shapes, whole: Grid) -> None:
        zone = replace(zone, crs=zone.crs or whole.crs)
        footprint = Footprint(near_grid(zone, whole), whole.crs)
        self._km2, self._is_beyond = area_km2(zone), True
        self._grid: Optional[Grid] = None
        if (bounds := footprint.bounds) is None:
            return
        outward = np.array([-1, -1, 1, 1])
        margin = outward * min(whole.cell_width, whole.cell_height) / 10  # Keep slivers of cells.
        self._grid = grid = whole.crop(Bounds(*(bounds + margin).tolist()))
        if grid is not None:
            self._shares, self._cell_areas = CellShares(footprint, grid), CellAreas(grid)
            self._is_beyond = bool((np.subtract(bounds, grid.bounds) * outward > 0).any())

    def areas_of(self, each: ClassedMap, progress: Progress) -> Array:
        """Return km² by what MESS says and by class, with the land that has no class last."""
        areas = np.zeros(_SHAPE)
        if self._grid is not None:
            sources = [as_amounts(source) for source in (each.classes, each.novelty) if source]
            with Stack(sources, self._grid).open() as reader:
                areas = np.sum(list(reader.map(partial(self._tally, each.name), progress)), axis=0)
        rest = self._km2 - areas.sum()
        if rest > (1e-9 if self._is_beyond else _AREA_ERROR) * areas.sum():
            areas[_FAMILIAR, _NONE] += rest
        return areas

    def _tally(self, name: str, block: Block) -> Array:
        classes = block.layers[0]
        if ((classes % 1 > 0) | (classes < 0) | (classes > _MOST_CLASS)).any():
            message = tr(
                "“{name}” is not a map of classes from 0 to 254. Run “Classify habitat by a "
                "threshold” on it first."
            )
            raise InputError(message.format(name=name))
        codes = np.nan_to_num(classes, nan=_NONE).astype(np.intp)
        for mess in block.layers[1:]:
            codes += _SHAPE[1] * (_NOVEL * (mess < 0) + _UNJUDGED * np.isnan(mess))
        weights = self._shares(block.window) * self._cell_areas(block.window)
        return np.bincount(codes.ravel(), weights.ravel(), math.prod(_SHAPE)).reshape(_SHAPE)
