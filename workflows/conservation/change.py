"""Loss, stable and gain of habitat between the present and some scenarios."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import numpy as np

from ...core.analysis import change_range
from ...core.analysis.change_range import FULL_DISPERSAL, LIMITED_DISPERSAL, NO_DISPERSAL
from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.scales import Scale
from ...core.tables.table import Cells, Table
from ...geodata.earth.cell_areas import CellAreas, area_of, summing_areas
from ...geodata.earth.distance import beyond_reach, cells_in_space
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters import style
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.writer import CLASS_NODATA, NODATA, RasterFile, write_rasters
from ...geodata.source import RasterSource, metadata_of
from ...reports.parts import wording
from ..mapping.map_reach import in_reach, reach_of
from ..mapping.scenarios import family_of
from ..mapping.tags import (
    HASH_TAG,
    RECORDS_TAG,
    RULE_TAG,
    SCALE_TAG,
    TAU_TAG,
    THRESHOLD_TAG,
    class_tags,
)
from ..sampling.habitat_limits import EMPTY
from .maps import as_map

_UNSUITABLE, _LOSS, _STABLE, _GAIN, _BEYOND = range(5)
# A scenario's figures are the areas of those classes, and then these. “Judged” land is where
# MESS has a value.
_UNMODELLED, _NOVEL, _NOVEL_HABITAT, _JUDGED, _JUDGED_HABITAT, _UNJUDGED = range(5, 11)
_APART, _FIGURES = 11, 12  # Suitable in the scenario, but beyond reach of the records.
_TALLY_SIZE = int(np.prod(change_range.TALLY_SHAPE))  # The tally of the range follows them.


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
    records: Optional[int] = None,
) -> tuple[Table, list[str]]:
    """Write a band of classes for each scenario, on the present's grid. Return areas and notes.

    The range of change needs the model's number of `records`, unless its MESS maps know it.
    """
    _require_one_model(present, [future.suitability for future in futures])
    grid = present.grid
    areas = CellAreas(grid)
    count = len(futures)
    families = _families(futures)
    novelty = {number: future.novelty for number, future in enumerate(futures) if future.novelty}
    sources = [present, *(future.suitability for future in futures), *novelty.values()]
    stack = Stack(list(map(as_map, sources)), grid)
    reach = reach_of(present, grid.crs)
    searched = reach_of(present, grid.crs, kind=EMPTY)
    doubt = _doubt(present, futures, threshold, records)
    edges = None
    if dispersal_km is not None:
        edges = _habitat_edges(stack.sources[0], threshold, progress.part(0, 0.2))

    def classify(block: Block) -> tuple[Window, list[Array], Floats]:
        now, later = block.layers[0], np.array(block.layers[1 : 1 + count])
        was, will_be = now >= threshold, later >= threshold
        classes = np.where(was, np.where(will_be, _STABLE, _LOSS), will_be * _GAIN).astype(np.uint8)
        classes[np.isnan(later) | np.isnan(now)] = CLASS_NODATA
        mess = dict(zip(novelty, block.layers[1 + count :]))
        # Land with no MESS may be novel too.
        levels = {n: doubt.levels(now, later[n], ~(mess[n] >= 0)) for n in mess} if doubt else {}
        is_far = np.zeros_like(was)
        if dispersal_km is not None:
            is_far = (classes == _GAIN).any(axis=0)
            for _, (_, most) in levels.values():
                is_far |= (most > 0) & ~was
            if edges:
                is_far = beyond_reach(edges, dispersal_km, grid.cut(block.window), is_far)
            classes[(classes == _GAIN) & is_far] = _BEYOND
        sizes = areas(block.window)
        is_outside = ~in_reach(reach, grid.cut(block.window))
        if searched:  # Only land that is suitable today has been shown to stay empty.
            is_outside &= was | ~searched.covers(grid.cut(block.window))
        is_apart = is_outside & (classes != CLASS_NODATA)
        is_closed = is_outside
        if dispersal_km is not None:
            is_apart &= classes != _GAIN  # The species may yet get there.
            is_closed = is_outside & (was | is_far)
        counted = np.where(is_apart, CLASS_NODATA, classes)
        classes[is_apart] = np.where(will_be[is_apart], _BEYOND, _UNSUITABLE)
        was &= ~is_outside
        figures = np.zeros((count, _FIGURES + _TALLY_SIZE))
        for n, row in enumerate(figures):
            row[:_FIGURES] = _figures(counted[n], was, will_be[n], mess.get(n), sizes)
            row[_APART] = area_of(is_apart[n] & will_be[n], sizes)
        for n, (before, after) in levels.items():
            tally = change_range.tally(before * ~is_outside, after * ~is_closed, is_far, sizes)
            figures[n, _FIGURES:] = tally.ravel()
        maps = [classes]
        if agreement:
            shares = [_agreement(classes[own], will_be[own]) for own in families.values()]
            maps.append(np.array(shares, np.float32))
        return block.window, maps, figures

    names = [future.name for future in futures]
    legend = _legend()[:_BEYOND] if dispersal_km is None and reach is None else _legend()
    files = [RasterFile(path, names, class_tags(legend), CLASS_NODATA, names, np.uint8)]
    files += [RasterFile(agreement, list(families))] if agreement else []
    totals = np.zeros((count, _FIGURES + _TALLY_SIZE))
    with stack.open() as reader:
        write_rasters(
            files, grid, summing_areas(reader.map(classify, progress.part(0.2, 1)), totals)
        )
    if empty := [name for name, row in zip(names, totals) if not row[:_UNMODELLED].any()]:
        message = tr("“{name}” shares no cell with the present's map.")
        raise InputError(message.format(name=empty[0]))
    style.write_class_style(path, legend)
    if agreement:
        style.write_ramp_style(agreement, 1.0)
    table = _table(names, families, totals, "_km2" if areas.in_km2 else "_cells", dispersal_km)
    return table, _unjudged_notes(names, totals, grid)


def _doubt(
    present: RasterSource, futures: Sequence[Future], threshold: float, records: Optional[int]
) -> Optional[change_range.ChangeDoubt]:
    """Return None unless the maps are of suitability on a known scale, and of a known model."""
    novelty = [metadata_of(future.novelty) for future in futures if future.novelty]
    counts = [tags.get(RECORDS_TAG, "") for tags in novelty]
    records = records or min((int(count) for count in counts if count.isdecimal()), default=0)
    tags = metadata_of(present)
    if not records or RULE_TAG in tags or tags.get(SCALE_TAG) not in change_range.SCALES:
        return None
    return change_range.ChangeDoubt(threshold, records, Scale(tags[SCALE_TAG]))


def _figures(
    classes: Indexes, was: Mask, will_be: Mask, mess: Optional[Floats], areas: Floats
) -> Floats:
    """Measure one scenario on one block. With no MESS, the figures that need it are NaN."""
    figures = np.full(_FIGURES, np.nan)
    is_mapped = classes != CLASS_NODATA
    figures[:_UNMODELLED] = [area_of(classes == code, areas) for code in range(_UNMODELLED)]
    figures[_UNMODELLED] = area_of(was & ~is_mapped, areas)
    if mess is not None:
        novel = is_mapped & (mess < 0)
        judged = is_mapped & ~np.isnan(mess)
        marks = novel, novel & will_be, judged, judged & will_be, is_mapped & ~judged
        figures[_NOVEL:_APART] = [area_of(cells, areas) for cells in marks]
    return figures


def _agreement(classes: Indexes, will_be: Mask) -> Floats:
    return np.where((classes == CLASS_NODATA).any(axis=0), NODATA, will_be.mean(axis=0))


def _unjudged_notes(names: Sequence[str], totals: Floats, grid: Grid) -> list[str]:
    message = tr(
        "The novelty map of “{name}” has no data on {area} ({share:.2%} of the map). The "
        "extrapolated shares are those of the rest."
    )
    land = totals[:, :_UNMODELLED].sum(axis=1)
    return [
        message.format(name=name, area=wording.area(area, grid), share=area / whole)
        for name, area, whole in zip(names, totals[:, _UNJUDGED], land)
        if area > 0
    ]


def _require_one_model(present: RasterSource, others: Sequence[RasterSource]) -> None:
    def cut_and_identity(source: RasterSource) -> tuple[Optional[str], list[Optional[str]]]:
        tags = metadata_of(source)
        cut = tags.get(THRESHOLD_TAG) if RULE_TAG in tags else None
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

    def rim(block: Block) -> Floats:
        habitat = block.complete & (block.layers[0] >= threshold)
        rows, columns = np.nonzero(habitat & ~binary_erosion(habitat))
        return cells_in_space(present.grid, rows + block.window.row, columns + block.window.column)

    with Stack([present], present.grid, reach_of(present, present.grid.crs)).open() as reader:
        points = np.vstack(list(reader.map(rim, progress)))
    return cKDTree(points, balanced_tree=False) if len(points) else None


def _legend() -> list[tuple[str, str]]:
    return [
        (tr("unsuitable"), style.NEUTRAL),
        (tr("loss"), "#d55e00"),
        (tr("stable"), "#0072b2"),
        (tr("gain"), "#009e73"),
        (tr("gain, out of reach"), "#f0e442"),
    ]


def _table(
    names: Sequence[str],
    families: Mapping[str, list[int]],
    totals: Floats,
    unit: str,
    dispersal_km: Optional[float],
) -> Table:
    """Return a row for each scenario, and the mean of each family that has several."""
    several = {family: own for family, own in families.items() if len(own) > 1}
    totals = np.vstack([totals, *(totals[own].mean(axis=0) for own in several.values())])
    loss, stable, near, far, unmodelled = totals.T[_LOSS:_NOVEL]
    now = loss + stable
    later = {NO_DISPERSAL: stable}
    if dispersal_km is not None:
        later[LIMITED_DISPERSAL] = stable + near
    later[FULL_DISPERSAL] = stable + near + far
    changes = {"present": now, "loss": loss, "stable": stable, "gain": near + far}
    found = {**changes, **later, "not_modelled": unmodelled}
    with np.errstate(invalid="ignore", divide="ignore"):
        shares = {
            f"{name}_change": np.where(now > 0, area / now - 1, np.nan)
            for name, area in later.items()
        }
        shares["extrapolated_share"] = totals[:, _NOVEL] / totals[:, _JUDGED]
        shares["habitat_extrapolated_share"] = (
            totals[:, _NOVEL_HABITAT] / totals[:, _JUDGED_HABITAT]
        )
    tallies = totals[:, _FIGURES:].reshape(-1, *change_range.TALLY_SHAPE)
    ranges = list(map(change_range.change_ranges, tallies))
    ends = {
        f"{name}_change_{end}": np.array([row[name][side] for row in ranges])
        for name in later
        for side, end in enumerate(("low", "high"))
    }
    columns: dict[str, Cells] = {
        "scenario": [*names, *(tr("mean of {family}").format(family=family) for family in several)],
        "family": [*map(family_of, names), *several],
        "models": np.array([1] * len(names) + list(map(len, several.values()))),
        **{name + unit: area for name, area in found.items()},
    }
    apart = {"beyond_reach" + unit: totals[:, _APART]} if totals[:, _APART].any() else {}
    return Table("change", {**columns, **shares, **ends, **apart})
