"""Loss, stable and gain of habitat between the present and some scenarios."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import numpy as np

from ...core.arrays import Array
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.table import Table
from ...geodata import style
from ...geodata.area import CellAreas, area_of, tallied
from ...geodata.distance import chord_km
from ...geodata.grid import Window
from ...geodata.source import RasterSource, metadata_of
from ...geodata.space import cells_in_space
from ...geodata.stack import Block, Stack
from ...geodata.writer import CLASS_NODATA, NODATA, RasterFile, write_rasters
from ..habitat import RULE_TAG
from ..mapping import HASH_TAG, SCALE_TAG, TAU_TAG
from ..scenarios import family_of
from .maps import as_map

_UNSUITABLE, _LOSS, _STABLE, _GAIN, _BEYOND = range(5)


@dataclass(frozen=True)
class Future:
    name: str
    suitability: RasterSource
    novelty: Optional[RasterSource] = None  # MESS: below 0, the model extrapolates.


def write_change(
    present: RasterSource,
    futures: Sequence[Future],
    threshold: float,
    path: Path,
    agreement: Optional[Path] = None,
    dispersal_km: Optional[float] = None,
    progress: Progress = SILENT,
) -> Table:
    """Write a band of classes for each scenario, on the present's grid. Return the areas."""
    _require_one_model(present, [future.suitability for future in futures])
    grid, areas, count = present.grid, CellAreas(present.grid), len(futures)
    novel = [number for number, future in enumerate(futures) if future.novelty]
    sources = [
        present,
        *(f.suitability for f in futures),
        *(f.novelty for f in futures if f.novelty),
    ]
    stack, families = Stack(list(map(as_map, sources)), grid), _families(futures)
    shore = (
        None
        if dispersal_km is None
        else _habitat_edges(stack.sources[0], threshold, progress.part(0, 0.2))
    )

    def classify(block: Block) -> tuple[Window, list[Array], Array]:
        now = block.layers[0]
        later = np.array(block.layers[1 : 1 + count])
        cell_areas = areas(block.window)
        was, will_be = now >= threshold, later >= threshold
        classes = np.where(was, np.where(will_be, _STABLE, _LOSS), will_be * _GAIN).astype(np.uint8)
        classes[np.isnan(later) | np.isnan(now)] = CLASS_NODATA
        if dispersal_km is not None:
            rows, columns = np.nonzero((classes == _GAIN).any(axis=0))
            points = cells_in_space(grid, rows + block.window.row, columns + block.window.column)
            is_far, reach = np.zeros(now.shape, bool), chord_km(dispersal_km)
            is_far[rows, columns] = not shore or np.isinf(
                shore.query(points, distance_upper_bound=reach * (1 + 1e-9))[0]
            )
            classes[(classes == _GAIN) & is_far] = _BEYOND
        figures = np.zeros((count, 8))
        for own, row in zip(classes, figures):
            row[:5] = [area_of(own == code, cell_areas) for code in range(5)]
            row[5] = area_of(was & (own == CLASS_NODATA), cell_areas)
        for number, mess in zip(novel, block.layers[1 + count :]):
            is_novel = (mess < 0) & (classes[number] != CLASS_NODATA)
            figures[number, 6:] = (
                area_of(is_novel, cell_areas),
                area_of(is_novel & will_be[number], cell_areas),
            )
        maps = [classes]
        if agreement:
            shares = [
                np.where(
                    (classes[own] == CLASS_NODATA).any(axis=0), NODATA, will_be[own].mean(axis=0)
                )
                for own in families.values()
            ]
            maps.append(np.array(shares, np.float32))
        return block.window, maps, figures

    names, legend = [future.name for future in futures], _legend()[: 4 + (dispersal_km is not None)]
    tags = {f"CLASS_{code}": label for code, (label, _) in enumerate(legend)}
    files = [RasterFile(path, names, tags, CLASS_NODATA, names, np.uint8)]
    files += [RasterFile(agreement, list(families))] if agreement else []
    totals = np.zeros((count, 8))
    with stack.open() as reader:
        write_rasters(files, grid, tallied(reader.map(classify, progress.part(0.2, 1)), totals))
    if empty := [name for name, row in zip(names, totals) if not row[:5].any()]:
        raise InputError(
            tr("“{name}” shares no cell with the present's map.").format(name=empty[0])
        )
    style.write_class_style(path, legend)
    if agreement:
        style.write_ramp_style(agreement, 1.0)
    totals[np.setdiff1d(range(count), novel), 6:] = np.nan
    return _table(names, families, totals, areas.in_km2, dispersal_km is not None)


def _require_one_model(present: RasterSource, others: Sequence[RasterSource]) -> None:
    def cut_and_identity(source: RasterSource) -> tuple[Optional[str], list[Optional[str]]]:
        tags = metadata_of(source)
        cut = tags.get("NICHECAST_THRESHOLD") if RULE_TAG in tags else None
        return cut, list(map(tags.get, (HASH_TAG, SCALE_TAG, TAU_TAG)))

    cut, identity = cut_and_identity(present)
    for other in others:
        other_cut, other_identity = cut_and_identity(other)
        if other_cut != cut:
            message = tr(
                "“{other}” and “{present}” are not classed at one threshold. "
                "Give the suitability maps of both."
            )
            raise InputError(message.format(other=other.name, present=present.name))
        if identity[0] and other_identity[0] and other_identity != identity:
            message = tr(
                "“{other}” and “{present}” come from different models, or are on different scales."
            )
            raise InputError(message.format(other=other.name, present=present.name))


def _families(futures: Sequence[Future]) -> dict[str, list[int]]:
    families: dict[str, list[int]] = {}
    for number, future in enumerate(futures):
        families.setdefault(family_of(future.name), []).append(number)
    return families


def _habitat_edges(present: RasterSource, threshold: float, progress: Progress) -> Any:
    """Return a search tree of the cells on the rim of today's habitat, or None if there is none."""
    from scipy.ndimage import binary_erosion
    from scipy.spatial import cKDTree

    def rim(block: Block) -> Array:
        habitat = block.layers[0] >= threshold
        rows, columns = np.nonzero(habitat & ~binary_erosion(habitat))
        return cells_in_space(present.grid, rows + block.window.row, columns + block.window.column)

    with Stack([present], present.grid).open() as reader:
        points = np.vstack(list(reader.map(rim, progress)))
    return cKDTree(points) if len(points) else None


def _legend() -> list[tuple[str, str]]:
    return [
        (tr("unsuitable"), style.NEUTRAL),
        (tr("loss"), "#d55e00"),
        (tr("stable"), "#0072b2"),
        (tr("gain"), "#009e73"),
        (tr("gain, out of reach"), "#b8e0d2"),
    ]


def _table(
    names: Sequence[str],
    families: Mapping[str, list[int]],
    totals: Array,
    in_km2: bool,
    has_reach: bool,
) -> Table:
    """Return a row for each scenario, and the mean of each family that has several."""
    several = {family: own for family, own in families.items() if len(own) > 1}
    totals = np.vstack([totals, *(totals[own].mean(axis=0) for own in several.values())])
    _, loss, stable, near, far, unmodelled, novel, novel_habitat = totals.T
    now, full = loss + stable, stable + near + far
    later = {
        "no_dispersal": stable,
        **({"limited_dispersal": stable + near} if has_reach else {}),
        "full_dispersal": full,
    }
    found = {
        "present": now,
        "loss": loss,
        "stable": stable,
        "gain": near + far,
        **later,
        "not_modelled": unmodelled,
    }
    with np.errstate(invalid="ignore", divide="ignore"):
        shares = {
            f"{name}_change": np.where(now > 0, area / now - 1, np.nan)
            for name, area in later.items()
        }
        shares.update(
            extrapolated_share=novel / totals[:, :5].sum(axis=1),
            habitat_extrapolated_share=novel_habitat / full,
        )
    labels = [*names, *(tr("mean of {family}").format(family=family) for family in several)]
    return Table(
        "change",
        {
            "scenario": labels,
            "family": [*map(family_of, names), *several],
            "models": np.array([1] * len(names) + list(map(len, several.values()))),
            **{name + ("_km2" if in_km2 else "_cells"): area for name, area in found.items()},
            **shares,
        },
    )
