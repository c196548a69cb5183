"""The area of each class of a map in each zone."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Floats, Indexes
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.tables.table import Table
from ...geodata.earth.cell_areas import CellAreas
from ...geodata.earth.crs import on_earth
from ...geodata.earth.grid import Bounds, Grid
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import RasterSource, as_codes, as_continuous, metadata_of
from ...geodata.vectors.polygon_areas import CellShares, area_km2, dissolved, near_grid
from ...geodata.vectors.shapes import Footprint, Shapes
from ...reports.species.results import ZoneHabitat
from ..mapping.tags import class_tag

_AREA_ERROR = 1e-3  # If a map lacks a smaller share of a zone, that is rounding.
_LARGEST_CODE = 2**53 - 1  # Above it, float64 gives two codes the same value.
_WIDEST_COUNTED = 1 << 16  # Codes that lie closer together than this need no sorting.
_SUITABLE, _BEYOND_REACH = 1, 2  # Classes of a binary habitat map.
_FAMILIAR, _NOVEL, _NO_MESS = range(3)  # A cell's MESS is 0 or more, negative, or missing.


@dataclass
class _Areas:
    """The km² of one map in one zone."""

    by_code: dict[int, Floats] = field(default_factory=dict)  # Familiar, novel and no MESS.
    unmodelled: float = 0.0

    @property
    def total(self) -> float:
        return self.unmodelled + float(np.sum(list(self.by_code.values())))

    def add(self, other: _Areas) -> None:
        self.unmodelled += other.unmodelled
        for code, areas in other.by_code.items():
            self.by_code[code] = self.by_code.get(code, 0) + areas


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
            message = tr("“{name}” has no CRS, and km² need one. Assign it to the layer.")
            raise InputError(message.format(name=each.name))
        by_grid.setdefault(each.classes.grid, []).append(number)
    found: list[list[_Areas]] = [[] for _ in maps]
    codes: list[set[int]] = [set() for _ in maps]
    for done, zone in enumerate(map(dissolved, zones)):
        progress.update(done / len(zones))
        for grid, numbers in by_grid.items():
            cells = _ZoneCells(zone, grid)
            for number in numbers:
                areas = cells.areas_of(maps[number], progress.unreported)
                found[number].append(areas)
                codes[number].update(areas.by_code)
                _require_few(codes[number], maps[number].name)
    rows = [
        row for each, own, seen in zip(maps, found, codes) for row in _rows(each, zones, own, seen)
    ]
    header = ("map", "zone", "class", "label", "extrapolated", "area_km2", "share")
    return Table.of_rows("zones", header, rows)


def zone_habitat(table: Table) -> list[ZoneHabitat]:
    """Sum the rows of `zonal_areas` by zone, for its first map, which is a binary one."""
    zones: dict[str, ZoneHabitat] = {}
    columns = (table.columns[name] for name in ("map", "zone", "class", "extrapolated", "area_km2"))
    for map_name, name, code, extrapolated, area in zip(*columns):
        if map_name == table.columns["map"][0]:
            zone = zones.setdefault(name, ZoneHabitat(name))
            zone.total += area
            zone.suitable += area if code == _SUITABLE else 0
            zone.beyond_reach += area if code == _BEYOND_REACH else 0
            zone.extrapolated += area if extrapolated == 1 else 0
            zone.not_modelled += area if np.isnan(code) else 0
    return list(zones.values())


def _rows(
    each: ClassedMap, zones: Sequence[Shapes], found: Sequence[_Areas], seen: set[int]
) -> Iterator[tuple[Any, ...]]:
    tags = metadata_of(each.classes)
    numbers = (int(key.rpartition("_")[2]) for key in tags if re.search(r"_-?[0-9]+$", key))
    codes = sorted(seen.union(code for code in numbers if class_tag(code) in tags))
    for zone, areas in zip(zones, found):
        total = areas.total or np.nan
        # A zone with no modelled land gets no classes: a 0 would say that it has no habitat.
        for code in codes if areas.by_code else ():
            own = areas.by_code.get(code, np.zeros(3))
            label = tags.get(class_tag(code), str(code))
            parts: list[tuple[int, str, float]] = [(_FAMILIAR, label, 0)]
            if each.novelty:
                parts.append((_NOVEL, tr("{label}, extrapolated").format(label=label), 1))
            if own[_NO_MESS]:
                text = tr("{label}, novelty unknown").format(label=label)
                parts.append((_NO_MESS, text, np.nan))
            for part, text, is_novel in parts:
                area = float(own[part])
                yield each.name, zone.name, float(code), text, is_novel, area, area / total
        area = areas.unmodelled
        yield each.name, zone.name, np.nan, tr("not modelled"), 0, area, area / total


class _ZoneCells:
    """A dissolved zone on a grid, which serves every map on that grid."""

    def __init__(self, zone: Shapes, whole: Grid) -> None:
        zone = replace(zone, crs=zone.crs or whole.crs)
        footprint = Footprint(near_grid(zone, whole), whole.crs)
        self._km2 = area_km2(zone)
        self._is_beyond = True  # Whether the zone reaches beyond the map.
        self._grid: Optional[Grid] = None
        if (bounds := footprint.bounds) is None:
            return
        outward = np.array([-1, -1, 1, 1])
        margin = outward * min(whole.cell_width, whole.cell_height) / 10  # Keep slivers of cells.
        self._grid = grid = whole.crop(Bounds(*(bounds + margin).tolist()))
        if grid is not None:
            self._shares = CellShares.of(footprint, grid)
            self._cell_areas = CellAreas(grid)
            self._is_beyond = bool((np.subtract(bounds, grid.bounds) * outward > 0).any())

    def areas_of(self, each: ClassedMap, progress: Progress) -> _Areas:
        areas = _Areas()
        if self._grid is not None:
            sources = [as_codes(each.classes)]
            if each.novelty:
                sources.append(as_continuous(each.novelty))
            with Stack(sources, self._grid).open() as reader:
                for tally in reader.map(partial(self._tally, each.name), progress):
                    areas.add(tally)
                    _require_few(areas.by_code, each.name)
        rest = self._km2 - areas.total
        if rest > (1e-9 if self._is_beyond else _AREA_ERROR) * areas.total:
            areas.unmodelled += rest
        return areas

    def _tally(self, name: str, block: Block) -> _Areas:
        codes, indexes = _numbered(block.layers[0], name)
        width = len(codes) + 1
        for mess in block.layers[1:]:
            indexes += width * (_NOVEL * (mess < 0) + _NO_MESS * np.isnan(mess))
        weights = self._shares(block.window) * self._cell_areas(block.window)
        sums = np.bincount(indexes.ravel(), weights.ravel(), 3 * width).reshape(3, width)
        present = np.flatnonzero(sums[:, :-1].any(axis=0))
        by_code = dict(zip(codes[present].tolist(), sums.T[present]))
        return _Areas(by_code, float(sums[:, -1].sum()))


def _numbered(classes: Floats, name: str) -> tuple[Indexes, Array]:
    """Return ascending codes, and each cell's index among them. No data comes after the last."""
    is_known = ~np.isnan(classes)
    values = classes[is_known].astype(np.float64)
    if (values != np.rint(values)).any() or (np.abs(values) > _LARGEST_CODE).any():
        message = tr(
            "“{name}” is not a map of classes: those are whole numbers of up to 15 digits. "
            "Run “Classify habitat by a threshold” on it first."
        )
        raise InputError(message.format(name=name))
    whole = values.astype(np.int64)
    if len(whole) and np.ptp(whole) < _WIDEST_COUNTED:
        codes = np.arange(whole.min(), whole.max() + 1)
        numbers = whole - codes[0]
    else:
        codes, numbers = np.unique(whole, return_inverse=True)
    indexes = np.full(classes.shape, len(codes), np.intp)
    indexes[is_known] = numbers
    return codes, indexes


def _require_few(codes: Collection[int], name: str) -> None:
    if len(codes) > defaults.MOST_CLASSES:
        message = tr(
            "“{name}” has more than {most:,} different values in the zones. Group them into "
            "classes with “Reclassify by table”."
        )
        raise InputError(message.format(name=name, most=defaults.MOST_CLASSES))
