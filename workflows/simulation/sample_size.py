"""Sampling a virtual species again and again, at several sizes and with several methods."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from ...core import defaults
from ...core.data.samples import Samples
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.model import Recipe
from ...core.simulation.sample_size import Experiment, Trial, Truth, true_and_estimated
from ...core.stats.folds import FoldSettings
from ..predictors.at_points import as_variables, values_at
from .virtual_species import VirtualSpecies

_TRUTH_CELLS = 20_000


@dataclass(frozen=True)
class ExperimentSettings:
    recipes: Mapping[str, Recipe]  # By the method's name.
    sizes: Sequence[int] = defaults.EXPERIMENT_SIZES
    repeats: int = defaults.EXPERIMENT_REPEATS
    folds: FoldSettings = field(default_factory=FoldSettings)

    def __post_init__(self) -> None:
        trials = len(self.recipes) * len(self.sizes) * self.repeats
        is_too_large = self.repeats * sum(self.sizes) > defaults.MOST_BACKGROUND
        is_too_small = min(self.sizes) < defaults.FEWEST_RECORDS
        if is_too_small or is_too_large or trials > defaults.MOST_TRIALS:
            message = tr(
                "Each size must be at least {fewest}, and an experiment can have up to {trials:,} "
                "models and {records:,} records in all."
            )
            limits = {"trials": defaults.MOST_TRIALS, "records": defaults.MOST_BACKGROUND}
            raise InputError(message.format(fewest=defaults.FEWEST_RECORDS, **limits))


def run_experiment(
    species: VirtualSpecies, settings: ExperimentSettings, progress: Progress = SILENT
) -> Experiment:
    """All methods get the same records. The background is not corrected for any bias."""
    sources = species.stack.sources
    grid = species.stack.grid
    land = species.cells(_TRUTH_CELLS, progress.part(0, 0.02))
    truth = Truth(
        as_variables(sources, land.values), species.suitability(land.values), land.weights
    )
    background = species.cells(defaults.BACKGROUND_SIZE, progress.part(0.02, 0.04))
    others = background.rows * grid.columns + background.columns
    draws = list(product(sorted(set(settings.sizes)), range(1, settings.repeats + 1)))
    drawn = species.draw_records(sum(size for size, _ in draws), progress.part(0.04, 0.08))
    if not np.ptp(truth.suitability):
        raise InputError(
            tr("The species is too narrow or too flat to score. Change its responses.")
        )
    values = values_at(species.stack, drawn.x, drawn.y, grid.crs, progress.part(0.08, 0.1))
    cells = grid.cell_numbers(drawn.x, drawn.y)
    cells[np.isnan(values).any(axis=0)] = -1
    trials: list[Trial] = []
    first = 0
    total = len(draws) * len(settings.recipes)
    for size, repeat in draws:
        distinct, places = np.unique(cells[first : first + size], return_index=True)
        own = first + places[distinct >= 0]
        first += size
        is_free = ~np.isin(others, distinct)
        rows, columns = np.divmod(np.append(cells[own], others[is_free]), grid.columns)
        samples = Samples(
            as_variables(sources, np.hstack([values[:, own], background.values[:, is_free]])),
            np.arange(len(rows)) < len(own),
            weight=np.append(np.ones(len(own)), background.weights[is_free]),
            position=np.column_stack([grid.x_of(columns), grid.y_of(rows)]),
            name=tr("the virtual species"),
        )
        for method, recipe in settings.recipes.items():
            step = progress.part(0.1, 1).part(len(trials) / total, (len(trials) + 1) / total)
            step.update(0)
            result = true_and_estimated(samples, recipe, truth, settings.folds, step)
            trials.append(Trial(method, size, repeat, len(own), *result))
    return Experiment(trials, truth.auc(truth.suitability))
