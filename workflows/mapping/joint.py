"""Joint predictions on rasters, through the one block loop."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.data.predictors import Variable, encoded
from ...core.joint.evaluation import compared_species
from ...core.joint.model import JointModel
from ...core.joint.prediction import JointScorer, Question, answer_names
from ...core.joint.range_checks import count_outside, range_notes
from ...core.joint.read_survey import read_signs
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.modelfile import model_hash
from ...core.tables.read_sites import class_notes, predictor_column, read_predictors
from ...core.tables.table import Table
from ...geodata.earth.cell_areas import CellAreas, area_of, summing_areas
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.common_grid import overlap
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.style import write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_rasters
from ...geodata.source import RasterSource, with_default_crs
from .model_inputs import CellReader, MapSettings, paired_stack
from .pairing import pair_sources
from .tags import HASH_TAG, MODEL_TAG

_BLOCK_VALUES = 8_000_000


@dataclass(frozen=True)
class Constants:
    """Predictors and known species that have one value at every site or cell."""

    predictors: Mapping[str, Variable] = field(default_factory=dict)  # Each has one value.
    signs: Mapping[int, int] = field(default_factory=dict)  # By the species' number.


def parse_constants(model: JointModel, text: str) -> Constants:
    """Read `name=value` entries, separated by semicolons."""
    predictors, signs = {}, {}
    for entry in filter(str.strip, text.split(";")):
        name, _, value = (part.strip() for part in entry.rpartition("="))
        cell = Table(entry.strip(), {name: [value]})
        if not name or not cell.words(name)[0]:
            raise InputError(tr("Write “{text}” as name=value.").format(text=entry.strip()))
        own = [p for p in model.predictors if predictor_column([name], p.name)]
        if own:
            (variable,) = read_predictors(cell, own[:1])
            class_notes(own[:1], [variable])  # It refuses a class that the model never saw.
            predictors[variable.name] = variable
        else:
            signs[model.species_numbers([name])[0]] = int(read_signs(cell, name)[0])
    return Constants(predictors, signs)


def parse_question(
    model: JointModel,
    constants: Constants,
    *,
    known: Sequence[str] = (),
    wanted: Sequence[str] = (),
    assemblage: str = "",
) -> tuple[Question, list[str]]:
    """Return the question and notes on it. By default, all unknown species are wanted."""
    states = parse_constants(model, assemblage)
    if states.predictors:
        raise InputError(tr("An assemblage (ASSEMBLAGE) names only species."))
    given = list(dict.fromkeys([*model.species_numbers(known), *constants.signs]))
    asked = model.species_numbers(wanted) or compared_species(len(model.species), given)
    both = [model.species[number] for number in asked if number in given]
    message = tr(
        "Richness and simulated communities ignore what is known of {names}, as a "
        "species that is also wanted is predicted."
    )
    notes = [message.format(names=listing(both))] if both else []
    return Question(asked, given, states.signs), notes


def as_states(source: RasterSource) -> RasterSource:
    """Read a known species' raster as classes. A border of 0s is absence, not padding."""
    return replace(source, categorical=True, may_be_padded=False)


def signs_of_cells(values: Floats, source: RasterSource) -> Indexes:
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
    """Refuse a raster that misses the map, or whose presences resampling would lose."""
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
    varying = tuple(p for p in model.predictors if p.name not in constants.predictors)
    mapped = replace(model, predictors=varying)
    if not mapped.predictors:
        raise InputError(tr("Every predictor is a constant, so there is nothing to map."))
    names = [model.species[species] for species in question.known if species not in constants.signs]
    stack, known = _paired(mapped, names, sources, settings)
    checks = question.clamp, settings.check_units
    mapper = _Mapper(model, mapped, question, constants, stack, known, list(paths))
    outside = []
    for p in model.predictors:
        if p.name in mapper.fixed:
            outside += range_notes(p, count_outside(p, mapper.fixed[p.name]), *checks)
    tags = {MODEL_TAG: model.name, HASH_TAG: model_hash(model)}
    count = len(mapped.predictors)
    files = [RasterFile(path, mapper.bands[part], tags) for part, path in paths.items()]
    block_cells = max(1_024, min(65_536, _BLOCK_VALUES // sum(map(len, mapper.bands.values()))))
    whole = replace(stack, sources=[*stack.sources, *known.values()], block_cells=block_cells)
    totals = np.zeros(1 + count + len(known) + 3 * count)
    with whole.open() as reader:
        blocks = reader.map(partial(mapper, progress.unreported), progress)
        write_rasters(files, stack.grid, summing_areas(blocks, totals))
        (area,), unseen, known_cells, ranges = np.split(totals, np.cumsum([1, count, len(known)]))
        end = progress.part(1, 1)
        lines, notes = mapper.cells.conclude(reader, area, settings.check_units, end)
    for source, cells in zip(known.values(), known_cells):
        if not cells:
            raise nowhere_known(source)
    for predictor, tally in zip(mapped.predictors, ranges.reshape(-1, 3)):
        outside += range_notes(predictor, tally.tolist(), *checks)
    notes += mapper.cells.unseen_notes(unseen.tolist(), area)
    for part, path in paths.items():
        write_ramp_style(path, len(question.wanted) if part == "richness" else 1)
    return lines, notes + outside


def _paired(
    mapped: JointModel,
    species: Sequence[str],
    sources: Sequence[RasterSource],
    settings: MapSettings,
) -> tuple[Stack, dict[str, RasterSource]]:
    """Return the predictors, and the raster of each known species."""
    own = {name: raster for name, raster in settings.pairing.items() if name in species}
    others = {name: raster for name, raster in settings.pairing.items() if name not in species}
    known = pair_sources(species, sources, own)
    stack = paired_stack(mapped, sources, replace(settings, pairing=others))
    for name, source in known.items():
        known[name] = with_default_crs(as_states(source), stack.grid.crs)
        _check_known(known[name], stack.grid)
    return stack, known


class _Mapper:
    """The work on one block, whose layers are the predictors and then the known species."""

    def __init__(
        self,
        model: JointModel,
        mapped: JointModel,
        question: Question,
        constants: Constants,
        stack: Stack,
        known: Mapping[str, RasterSource],
        parts: Sequence[str],
    ) -> None:
        self._predictors = mapped.predictors
        self._known = known
        self._parts = parts
        self._grid = stack.grid
        self._areas = CellAreas(stack.grid)
        # The sign of each known species, or None where a raster gives it.
        self._signs = {model.species[n]: constants.signs.get(n) for n in question.known}
        self._score = JointScorer(model, question)
        self.bands = answer_names(model, question)
        self.cells = CellReader(mapped, stack)
        given = constants.predictors
        self.fixed = encoded([p for p in model.predictors if p.name in given], given.values())

    def __call__(
        self, progress: Progress, block: Block
    ) -> tuple[Window, list[Floats], list[float]]:
        """Return the maps, and tallies: the area, unseen classes, known cells and ranges."""
        first = len(self._predictors)
        layers, states = block.layers[:first], block.layers[first:]
        # A known species with no data is unknown there, and leaves the cell complete.
        complete = ~np.isnan(layers).any(axis=0) & (True if block.inside is None else block.inside)
        cells = self.cells(replace(block, layers=layers, complete=complete))
        seen = {
            name: signs_of_cells(layer[complete], source)
            for (name, source), layer in zip(self._known.items(), states)
        }
        signs = np.zeros((cells.count, len(self._signs)), np.int8)
        for place, (name, sign) in enumerate(self._signs.items()):
            signs[:, place] = seen[name] if sign is None else sign
        rows, columns = np.nonzero(complete)
        keys = (rows + block.window.row) * self._grid.columns + columns + block.window.column
        fixed = {name: value.repeat(cells.count) for name, value in self.fixed.items()}
        answer = self._score({**cells.columns, **fixed}, signs, keys, progress)
        maps = []
        for part in self._parts:
            maps.append(np.full((len(self.bands[part]), *complete.shape), NODATA, np.float32))
            maps[-1][:, complete] = getattr(answer, part)
        areas = self._areas(block.window)
        tallies = [area_of(complete, areas), *self.cells.unseen_areas(cells, areas)]
        tallies += map(np.count_nonzero, seen.values())
        tallies += [n for p in self._predictors for n in count_outside(p, cells.columns[p.name])]
        return block.window, maps, tallies
