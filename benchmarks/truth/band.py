"""How often the 90% band holds the true suitability, and how wide it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import measure
import numpy as np
from scipy.special import entr

from nichecast.core.arrays import Floats, Mask
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.methods import registry
from nichecast.core.model.band import area_range, band_of
from nichecast.core.model.model import Model
from nichecast.core.model.prediction import predict
from nichecast.core.simulation.virtual_species import Response, random_responses, suitability

from .threshold import LANDS, Land, read_land

SIZES = (10, 20, 50, 200, 1_000, 3_000)
_FIRST_SEED = 3_000  # The band was calibrated on lower seeds.
_SPECIES = {
    "mixed": 60,
    "blend": 60,
    "maxent": 60,
    "subspace": 18,
}  # At each size. Slower methods get 9.
_BACKGROUND = 10_000
_CHECKED = 3_000


class Case(NamedTuple):
    """A model, and the truth at some cells."""

    model: Model
    cells: list[Variable]
    truth: Floats  # On the model's default scale.
    habitat: Mask  # The best cells, which hold 90% of the true occurrences.


def cases(
    lands: Sequence[Land], method: str, size: int, seeds: range, is_survey: bool = False
) -> Iterator[Case]:
    for seed in seeds:
        layers, position = lands[seed % len(lands)]
        rng = np.random.default_rng([seed, size])
        rate = suitability(_responses(layers, seed), layers)
        share = rate / rate.sum()
        if is_survey:
            truth = rate / rate.max() * rng.uniform(0.5, 1)
            rows = rng.choice(len(rate), min(round(size / truth.mean()), len(rate)), replace=False)
            presence = rng.uniform(size=len(rows)) < truth[rows]
        else:
            truth = -np.expm1(-share * np.exp(entr(share).sum()))
            rows = np.append(
                rng.choice(len(rate), size, p=share), np.arange(len(rate))[:_BACKGROUND]
            )
            presence = np.arange(len(rows)) < size
        variables = tuple(Variable(name, values[rows]) for name, values in layers.items())
        roles = frozenset([ABSENCE] if is_survey else [])
        samples = Samples(variables, presence, position=position[rows], roles=roles)
        model = registry.fit(samples, registry.method_named(method).for_samples(samples).recipe(0))
        ordered = np.sort(share)
        habitat = share >= ordered[np.cumsum(ordered).searchsorted(0.1)]
        cells = [Variable(name, values[-_CHECKED:]) for name, values in layers.items()]
        yield Case(model, cells, truth[-_CHECKED:], habitat[-_CHECKED:])


def _responses(layers: dict[str, Floats], seed: int) -> list[Response]:
    """Every fifth species is narrow. Every second has a limit in place of its first optimum."""
    responses = random_responses(layers, (), seed)
    if seed % 5 == 0:
        responses = [replace(r, numbers=(r.numbers[0], r.numbers[1] / 2)) for r in responses]
    first, *others = responses
    if seed % 2:
        best, width = first.numbers
        side = 1 if seed % 4 == 1 else -1
        first = replace(first, shape="logistic", numbers=(best, side * width / 4))
    return [first, *others]


def measured(case: Case) -> list[float]:
    """Give the coverage of true and of mapped habitat, the width, and the range of the area."""
    values = predict(case.model, case.cells)
    band = band_of(case.model)
    lower, upper = band.lower(values), band.upper(values)
    is_held = (lower <= case.truth) & (case.truth <= upper)
    threshold = case.model.default_threshold
    mapped = values >= threshold
    areas = (np.count_nonzero(values >= cut) for cut in (threshold, *band.area_cuts(threshold)))
    least, most = area_range(*areas)
    return [
        is_held[case.habitat].mean(),
        is_held[mapped].mean(),
        (upper - lower)[case.habitat].mean(),
        float(least <= np.sum(case.truth >= threshold) <= most),
        float(least <= case.habitat.sum() <= most),
        least / mapped.sum(),
        most / mapped.sum(),
    ]


def rows_of(lands: Sequence[Land], method: str, is_survey: bool) -> Iterator[list[object]]:
    count = _SPECIES.get(method, 9)
    # The landscapes have too few cells for surveys with more presences.
    for step, size in enumerate(SIZES[:4] if is_survey else SIZES):
        first = _FIRST_SEED + step * count
        seeds = range(first, first + count)
        found = np.array([measured(case) for case in cases(lands, method, size, seeds, is_survey)])
        true, mapped, width, *areas = np.nanmean(found[:, :5], axis=0)
        land = np.array(seeds) % len(lands)
        by_land = (f"{np.nanmean(found[land == each, 0]):.0%}" for each in range(len(lands)))
        shares = [f"{true:.0%}", " ".join(by_land), f"{mapped:.0%}", f"{width:.2f}"]
        shares += [f"{share:.0%}" for share in areas]
        yield [
            method,
            size,
            *shares,
            "{:.2f} to {:.2f}".format(*np.nanmedian(found[:, 5:], axis=0)),
        ]


def run(folder: Path) -> None:
    lands = [read_land(pattern) for pattern in LANDS]
    header = ["method", "records", "true habitat", "by landscape", "mapped habitat", "width"]
    header += [
        "range holds the area above the threshold",
        "and the true habitat",
        "range ÷ mapped area",
    ]
    for kind, is_survey in (("presences", False), ("a survey", True)):
        every = registry.METHODS.items()
        methods = [key for key, method in every if method.settings.can_fit_survey or not is_survey]
        rows = (row for method in methods for row in rows_of(lands, method, is_survey))
        measure.show(f"Cells whose truth is in the 90% band, from {kind}", header, rows)
