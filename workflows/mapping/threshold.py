"""Cutting a suitability map into classes at a threshold, and measuring them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats
from ...core.data.samples import Samples
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import from_cloglog, predict
from ...core.model.scales import Output, Scale
from ...core.modelfile import model_hash
from ...core.stats import thresholds
from ...core.tables.table import Cells, Table
from ...geodata.earth.cell_areas import CellAreas, area_of, summing_areas
from ...geodata.earth.grid import Window
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters import style
from ...geodata.rasters.coverage import require_shared_cell
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.rasters.writer import CLASS_NODATA, RasterFile, write_raster
from ...geodata.source import RasterSource, as_continuous, metadata_of
from . import tags
from .map_reach import in_reach, reach_of


@dataclass(frozen=True)
class Threshold:
    rule: str
    value: float  # On the map's scale.
    omission: float = np.nan


@dataclass(frozen=True)
class Habitat:
    area_km2: Optional[float]  # Suitable and within reach. None where the grid has no CRS.
    share: float
    table: Table


def scale_of_map(source: RasterSource, model: Model) -> Output:
    """Return the scale of a map, which must be this model's."""
    found = metadata_of(source)
    if (
        found.get(tags.SCALE_TAG) not in [scale.value for scale in Scale]
        or tags.HASH_TAG not in found
    ):
        message = tr(
            "“{map}” is no suitability map made by Nichecast, so its scale is unknown. Give "
            "a value (VALUE) instead of the model."
        )
    elif found[tags.HASH_TAG] != model_hash(model):
        message = tr(
            "“{map}” was made by another model than “{model}”. Give the model that "
            "made it, or map this one."
        )
    else:
        return Output(
            Scale(found[tags.SCALE_TAG]), tau=float(found.get(tags.TAU_TAG, defaults.TAU))
        )
    raise InputError(message.format(map=source.name, model=model.name))


def default_threshold(source: RasterSource) -> float:
    """Return the threshold that a map knows: its model's, or 1 if it is classed already."""
    found = metadata_of(source)
    if tags.RULE_TAG not in found and tags.DEFAULT_THRESHOLD_TAG not in found:
        message = tr("“{name}” does not know its threshold. Give a value (VALUE).")
        raise InputError(message.format(name=source.name))
    return float(found.get(tags.DEFAULT_THRESHOLD_TAG, 1))


def model_thresholds(
    model: Model, output: Output, test: Optional[Samples] = None
) -> dict[str, Threshold]:
    """Return every rule that the model has, and with test samples, the test rules too."""
    values = dict(model.thresholds)
    omissions = dict(model.omissions)
    if test is not None:
        cuts = thresholds.Cuts(predict(model, test.variables), test.presence, test.weights)
        best = cuts.by_agreement(of_test=True)
        for rule, basis in thresholds.TEST_RULES.items():
            values[rule] = thresholds.round_down(best[basis])
            omissions[rule] = cuts.omission_at(values[rule])
    converted = from_cloglog(model, np.array(list(values.values())), output).tolist()
    return {
        rule: Threshold(rule, value, omissions.get(rule, np.nan))
        for rule, value in zip(values, converted)
    }


def chosen_threshold(model: Model, cuts: dict[str, Threshold], rule: str = "") -> Threshold:
    rule = rule or model.default_rule
    if rule in cuts:
        return cuts[rule]
    if rule in thresholds.TEST_RULES:
        raise InputError(
            tr("A test rule needs independent samples, in “Test samples” (TEST_SAMPLES).")
        )
    if cuts and rule == thresholds.NINETY_PERCENT:
        message = tr("The model “{name}” lacks this rule. Fit it again, or choose another (RULE).")
        raise InputError(message.format(name=model.name))
    message = tr(
        "The model “{name}” has no thresholds. Import it again with its samples, "
        "or give a value (VALUE)."
    )
    raise InputError(message.format(name=model.name))


def write_habitat(
    source: RasterSource,
    path: PathLike,
    cut: Threshold,
    four_classes: bool = False,
    others: Sequence[Threshold] = (),
    progress: Progress = SILENT,
) -> Habitat:
    """Write 0 below the threshold and 1 from it, or 1 to 3 in equal steps. Measure `others` too.

    Where the map knows the records' reach, the suitable land beyond it is one more class.
    """
    reach = reach_of(source, source.grid.crs)
    stack = Stack([as_continuous(source)], source.grid)
    areas = CellAreas(source.grid)
    listed = list(dict.fromkeys([cut, *others]))
    with Staging([source.path]) as staging, stack.open() as reader:
        require_shared_cell(reader, progress.part(0, 0))
        edges = [cut.value]
        if four_classes:
            top = max(_top(reader, progress.part(0, 0)), cut.value)
            edges = np.linspace(cut.value, top, 4)[:3].tolist()
        limits = [-np.inf, *edges, *(other.value for other in listed[1:])]
        totals = np.zeros(len(limits) + 1)

        def classify(block: Block) -> tuple[Window, Floats, list[float]]:
            above = [block.layers[0] >= limit for limit in limits]
            is_near = in_reach(reach, source.grid.cut(block.window))
            is_beyond = above[1] & ~is_near
            above[1:] = [cells & is_near for cells in above[1:]]
            cell_areas = areas(block.window)
            classes = np.sum(above[1 : 1 + len(edges)], axis=0, dtype=np.uint8)
            classes[is_beyond] = len(edges) + 1
            classes[~block.complete] = CLASS_NODATA
            return (
                block.window,
                classes,
                [area_of(cells, cell_areas) for cells in (*above, is_beyond)],
            )

        staged = staging.path(path)
        legend = _legend(four_classes)
        if reach:
            legend.append((tr("suitable, beyond reach"), "#f0e442"))
        metadata = {
            tags.THRESHOLD_TAG: repr(cut.value),
            tags.RULE_TAG: cut.rule,
            **tags.class_tags(legend),
        }
        carried = (tags.MODEL_TAG, tags.SCENARIO_TAG, tags.VERDICT_TAG, *tags.REACH_TAGS)
        metadata.update((key, text) for key, text in metadata_of(source).items() if key in carried)
        file = RasterFile.of_classes(staged, tr("Habitat"), metadata)
        write_raster(file, source.grid, summing_areas(reader.map(classify, progress), totals))
        style.write_class_style(staged, legend)
    table = _table(listed, edges, legend, totals, areas.in_km2)
    return Habitat(float(totals[1]) if areas.in_km2 else None, float(totals[1] / totals[0]), table)


def _table(
    listed: Sequence[Threshold],
    edges: Sequence[float],
    legend: Sequence[tuple[str, str]],
    totals: Floats,
    in_km2: bool,
) -> Table:
    """`totals` are areas: the map, from each edge up, from each further cut up, beyond reach."""
    whole, *above, beyond = totals
    rule_areas = [above[0], *above[len(edges) :]]
    class_areas = [*-np.diff([whole - beyond, *above[: len(edges)], 0]), beyond][: len(legend)]
    lows = [np.nan, *edges, edges[0]][: len(legend)]
    rows = [*listed, *(Threshold(f"class {n}", low) for n, low in enumerate(lows))]
    class_labels = {f"class {n}": label for n, (label, _) in enumerate(legend)}
    labels = {**thresholds.rule_labels(), **class_labels}
    measured = np.append(rule_areas, class_areas)
    columns: dict[str, Cells] = {
        "rule": [row.rule for row in rows],
        "label": [labels.get(row.rule, tr("the given value")) for row in rows],
        "chosen": np.array([row is listed[0] for row in rows], int),
        "threshold": np.array([row.value for row in rows]),
        "omission": np.array([row.omission for row in rows]),
        "area_km2" if in_km2 else "cells": measured,
        "share": measured / whole,
    }
    return Table("thresholds", columns)


def _top(reader: StackReader, progress: Progress) -> float:
    """Return the top of the map's scale if it has one, so that scenarios share their classes."""
    tagged = metadata_of(reader.stack.sources[0]).get(tags.SCALE_TAG)
    if top := next((scale.top for scale in Scale if scale.value == tagged), None):
        return top
    return max(
        reader.map(lambda b: float(b.layers[0].max(where=b.complete, initial=-np.inf)), progress)
    )


def _legend(four_classes: bool) -> list[tuple[str, str]]:
    suitable = [(tr("suitable"), "#117733")]
    if four_classes:
        suitable = [(tr("low"), "#c2e699"), (tr("medium"), "#41b6c4"), (tr("high"), "#225ea8")]
    return [(tr("unsuitable"), style.NEUTRAL), *suitable]
