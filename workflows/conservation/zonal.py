"""The area of each class of a map in each zone."""

from __future__ import annotations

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
from ...geodata.grid import Bounds
from ...geodata.shapes import Footprint, Shapes
from ...geodata.source import RasterSource, as_amounts, metadata_of
from ...geodata.stack import Block, Stack

_AREA_ERROR = 1e-3  # A zone that a map falls short of by less is taken to be on it.
_MOST_CLASS = 254
_NONE = _MOST_CLASS + 1


@dataclass(frozen=True)
class ClassedMap:
    name: str
    classes: RasterSource
    novelty: Optional[RasterSource] = None


def zonal_areas(
    maps: Sequence[ClassedMap], zones: Sequence[Shapes], progress: Progress = SILENT
) -> Table:
    """Return a row for each map, zone and class. A zone's rows add up to all of it."""
    rows: list[tuple[Any, ...]] = []
    zones = [dissolved(zone) for zone in zones]
    for done, each in enumerate(maps):
        if not on_earth(each.classes.grid.crs):
            raise InputError(
                tr("“{name}” has no CRS, and km² need one. Assign it to the layer.").format(
                    name=each.name
                )
            )
        found, step = [], progress.part(done / len(maps), (done + 1) / len(maps))
        for place, zone in enumerate(zones):
            step.update(place / len(zones))
            found.append(_areas_in(each, zone, step.unreported))
        rows += _rows(each, zones, found)
    header = ("map", "zone", "class", "label", "extrapolated", "area_km2", "share")
    return Table.of_rows("zones", header, rows)


def _rows(
    each: ClassedMap, zones: Sequence[Shapes], found: Sequence[Array]
) -> Iterator[tuple[Any, ...]]:
    tags = metadata_of(each.classes)
    codes = [
        c for c in range(_NONE) if f"CLASS_{c}" in tags or any(areas[:, c].any() for areas in found)
    ]
    for zone, areas in zip(zones, found):
        total, is_modelled = float(areas.sum()) or np.nan, areas[:, :_NONE].any()
        # A zone with no modelled land gets no classes: a 0 would say that it has no habitat.
        for code, novel in (
            (c, n) for c in codes for n in range(1 + bool(each.novelty)) if is_modelled
        ):
            area, label = float(areas[novel, code]), tags.get(f"CLASS_{code}", str(code))
            label = tr("{label}, extrapolated").format(label=label) if novel else label
            yield each.name, zone.name, float(code), label, novel, area, area / total
        area = float(areas[:, _NONE].sum())
        yield each.name, zone.name, np.nan, tr("not modelled"), 0, area, area / total


def _areas_in(each: ClassedMap, zone: Shapes, progress: Progress) -> Array:
    """Return km² by extrapolation and by class, with the land that has no class last."""
    whole = each.classes.grid
    zone = replace(zone, crs=zone.crs or whole.crs)
    footprint, areas = Footprint(near_grid(zone, whole), whole.crs), np.zeros((2, _NONE + 1))
    is_beyond = True
    if (bounds := footprint.bounds) is not None:
        outward = np.array([-1, -1, 1, 1])
        margin = outward * min(whole.cell_width, whole.cell_height) / 10  # Keep slivers of cells.
        if (grid := whole.crop(Bounds(*(bounds + margin).tolist()))) is not None:
            sources = [as_amounts(source) for source in (each.classes, each.novelty) if source]
            tally = partial(_tally, each.name, CellShares(footprint, grid), CellAreas(grid))
            with Stack(sources, grid).open() as reader:
                areas = np.sum(list(reader.map(tally, progress)), axis=0)
            is_beyond = bool((np.subtract(bounds, grid.bounds) * outward > 0).any())
    rest = area_km2(zone) - areas.sum()
    if rest > (1e-9 if is_beyond else _AREA_ERROR) * areas.sum():
        areas[0, _NONE] += rest
    return areas


def _tally(name: str, shares: CellShares, cell_areas: CellAreas, block: Block) -> Array:
    classes = block.layers[0]
    if ((classes % 1 > 0) | (classes < 0) | (classes > _MOST_CLASS)).any():
        message = tr(
            "“{name}” is not a map of classes from 0 to 254. Run “Classify habitat by a "
            "threshold” on it first."
        )
        raise InputError(message.format(name=name))
    codes = np.nan_to_num(classes, nan=_NONE).astype(np.intp)
    if len(block.layers) > 1:
        codes += (_NONE + 1) * (block.layers[1] < 0)
    weights = shares(block.window) * cell_areas(block.window)
    return np.bincount(codes.ravel(), weights.ravel(), 2 * (_NONE + 1)).reshape(2, -1)
