"""Joint predictions on rasters, through the one block loop."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..core.arrays import Array
from ..core.joint.model import JointModel
from ..core.joint.prediction import JointScorer, Question, answer_names
from ..core.joint.ranges import count_outside, range_notes
from ..core.joint.survey import read_signs
from ..core.messages import SILENT, InputError, Progress, tr
from ..core.modelfile import model_hash
from ..core.predictors import Variable
from ..core.sitetable import predictor_column, read_predictors, unknown_classes
from ..core.table import Table
from ..geodata.area import tallied
from ..geodata.grid import Grid, Window
from ..geodata.layout import overlap
from ..geodata.source import RasterSource
from ..geodata.stack import Block
from ..geodata.style import write_ramp_style
from ..geodata.writer import NODATA, RasterFile, write_rasters
from .mapping import HASH_TAG, MODEL_TAG
from .modelcells import CellReader, MapSettings, paired_stack
from .pairing import pair_sources

_BLOCK_VALUES = 8_000_000


@dataclass(frozen=True)
class Constants:
    """What is the same everywhere."""

    predictors: Mapping[str, Variable] = field(default_factory=dict)  # Each has one value.
    signs: Mapping[int, int] = field(default_factory=dict)  # By the species' number.


def parse_constants(model: JointModel, text: str) -> Constants:
    """Read `name=value` entries, parted by semicolons."""
    predictors, signs = {}, {}
    for entry in filter(str.strip, text.split(";")):
        name, _, value = (part.strip() for part in entry.rpartition("="))
        cell = Table(entry.strip(), {name: [value]})
        if not name or not cell.words(name)[0]:
            raise InputError(tr("Write “{text}” as name=value.").format(text=entry.strip()))
        own = [p for p in model.predictors if predictor_column([name], p.name)]
        if own:
            predictors[own[0].name] = read_predictors(cell, own[:1])[0][0]
        else:
            signs[model.species_numbers([name])[0]] = int(read_signs(cell, name)[0])
    return Constants(predictors, signs)


def signs_of_cells(values: Array, source: RasterSource) -> Array:
    """No data means unknown. A map of suitability says nothing certain, so it is refused."""
    if ((values < 0) | (values % 1 > 0)).any():
        message = tr(
            "The raster “{name}” of a known species must hold 1, 0 or counts, with "
            "no data for unknown."
        )
        raise InputError(message.format(name=source.name))
    return np.where(np.isnan(values), 0, np.where(values > 0, 1, -1))


def nowhere_known(source: RasterSource) -> InputError:
    message = tr(
        "The raster “{name}” of a known species has no data where the predictions are made. "
        "Check its extent and its CRS."
    )
    return InputError(message.format(name=source.name))


def _check_known(source: RasterSource, grid: Grid) -> None:
    """Resampling to larger cells would lose presences."""
    shared = overlap(grid, source.grid)
    if shared is None:
        raise nowhere_known(source)
    if np.prod(shared.cell_size_in(source.grid)) > 1.01:
        message = tr(
            "The raster “{name}” of a known species has smaller cells than the map, so presences "
            "would be lost. Bring it to the map's grid with “Warp (reproject)” and the "
            "resampling method “Maximum”."
        )
        raise InputError(message.format(name=source.name))


def map_joint(
    model: JointModel,
    question: Question,
    sources: Sequence[RasterSource],
    constants: Constants,
    paths: Mapping[str, Path],
    settings: MapSettings = MapSettings(),
    progress: Progress = SILENT,
) -> tuple[list[str], list[str]]:
    """Write the parts of the answer in `paths`. Return a line on each predictor, and notes."""
    mapped = replace(
        model, predictors=tuple(p for p in model.predictors if p.name not in constants.predictors)
    )
    if not mapped.predictors:
        raise InputError(tr("Every predictor is a constant, so there is nothing to map."))
    names = [model.species[species] for species in question.known if species not in constants.signs]
    own = {name: raster for name, raster in settings.pairing.items() if name in names}
    known = [
        replace(s, categorical=True, may_be_padded=False)
        for s in pair_sources(names, sources, own).values()
    ]
    others = {name: raster for name, raster in settings.pairing.items() if name not in names}
    stack = paired_stack(mapped, sources, replace(settings, pairing=others))
    bands = answer_names(model, question)
    known = [replace(s, grid=replace(s.grid, crs=s.grid.crs or stack.grid.crs)) for s in known]
    for source in known:
        _check_known(source, stack.grid)
    block_cells = max(1_024, min(65_536, _BLOCK_VALUES // sum(map(len, bands.values()))))
    cells, score = CellReader(mapped, stack), JointScorer(model, question)
    fixed = {
        p.name: p.encode(constants.predictors[p.name])
        for p in model.predictors
        if p not in mapped.predictors
    }
    classed = [p for p in mapped.predictors if p.is_categorical]
    checks = question.clamp, settings.check_units
    outside = [
        note
        for p in model.predictors
        if p.name in fixed
        for note in range_notes(p, count_outside(p, fixed[p.name]), *checks)
    ]

    def work(block: Block) -> tuple[Window, list[Array], list[float]]:
        layers, states = block.layers[: len(stack.sources)], block.layers[len(stack.sources) :]
        complete = ~np.isnan(layers).any(axis=0) & (True if block.inside is None else block.inside)
        read = cells(replace(block, layers=layers, complete=complete))
        seen = {
            name: signs_of_cells(layer[complete], source)
            for name, layer, source in zip(names, states, known)
        }
        signs = np.zeros((read.count, len(question.known)), np.int8)
        for place, species in enumerate(question.known):
            signs[:, place] = (
                constants.signs[species]
                if species in constants.signs
                else seen[model.species[species]]
            )
        rows, columns = np.nonzero(complete)
        keys = (rows + block.window.row) * stack.grid.columns + columns + block.window.column
        values = {
            **read.columns,
            **{name: value.repeat(read.count) for name, value in fixed.items()},
        }
        answer, maps = score(values, signs, keys, progress.unreported), []
        for part in paths:
            maps.append(np.full((len(bands[part]), *complete.shape), NODATA, np.float32))
            maps[-1][:, complete] = getattr(answer, part)
        counts: list[float] = [read.count]
        counts += [int(np.count_nonzero(read.columns[p.name] < 0)) for p in classed]
        counts += [int(np.count_nonzero(seen[name])) for name in names]
        counts += [n for p in mapped.predictors for n in count_outside(p, read.columns[p.name])]
        return block.window, maps, counts

    tags = {MODEL_TAG: model.name, HASH_TAG: model_hash(model)}
    totals = np.zeros(1 + len(classed) + len(known) + 3 * len(mapped.predictors))
    with replace(stack, sources=[*stack.sources, *known], block_cells=block_cells).open() as reader:
        files = [RasterFile(path, bands[part], tags) for part, path in paths.items()]
        write_rasters(files, stack.grid, tallied(reader.map(work, progress), totals))
        lines, notes = cells.conclude(reader, totals[0], settings.check_units, progress.part(1, 1))
    _, unseen_cells, known_cells, ranges = np.split(
        totals, np.cumsum([1, len(classed), len(known)])
    )
    for source, count in zip(known, known_cells):
        if not count:
            raise nowhere_known(source)
    for predictor, tally in zip(mapped.predictors, ranges.reshape(-1, 3)):
        outside += range_notes(predictor, tally.tolist(), *checks)
    for predictor, unseen in zip(classed, unseen_cells):
        if unseen == totals[0]:
            raise unknown_classes(predictor.name, predictor.classes)
        if unseen:
            message = tr(
                "“{name}” has classes that the model never saw, on {share:.2%} of the map. "
                "They get no class effect."
            )
            notes.append(message.format(name=predictor.name, share=unseen / totals[0]))
    for part, path in paths.items():
        write_ramp_style(path, len(question.wanted) if part == "richness" else 1)
    return lines, notes + outside
