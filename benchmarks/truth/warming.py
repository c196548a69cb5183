"""Range change under warming, for virtual species whose true change is known."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from datasets import SHARED
from measure import show

from nichecast.core.analysis.change_range import (
    FULL_DISPERSAL,
    NO_DISPERSAL,
    ChangeDoubt,
    change_ranges,
    tally,
)
from nichecast.core.analysis.novelty import Similarity
from nichecast.core.arrays import Floats, Mask
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.invariants import required
from nichecast.core.methods import registry
from nichecast.core.model.model import Model
from nichecast.core.model.prediction import Scorer
from nichecast.core.model.scales import Output
from nichecast.core.stats.metrics import Distribution
from nichecast.geodata.earth.cell_areas import CellAreas
from nichecast.geodata.source import RasterSource, raster_sources
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import SamplingSettings, build_samples

from .area import read_raster

# The share of the land that is colder than a species' optimum.
KINDS = {"cold": (0.03, 0.2), "mid": (0.3, 0.55), "warm": (0.7, 0.97)}
SIZES = (10, 20, 100, 500)
SEEDS = range(2000, 2020)  # The range's constants were chosen on seeds under 20.
CAUSES = (
    "novel conditions",
    "clamping",
    "threshold",
    "other predictors",
    "those and the penalty",
    "study area",
)
_LAND_NAMES = ("bradypus", "mammals")
_ROUNDING = 0.005  # The report gives whole percents.
_WARMED = ("bio1", "bio5", "bio6", "bio8")
_WARMING = 30  # In tenths of a degree.
_RAIN = "bio12"


class Land(NamedTuple):
    sources: Sequence[RasterSource]
    now: Mapping[str, Floats]
    later: Mapping[str, Floats]
    heat: str  # The temperature that species respond to.


class Species(NamedTuple):
    """All but the samples is of the cells of its default study area."""

    samples: Samples
    wide: Samples  # With background from all the land.
    now: Mapping[str, Floats]
    later: Mapping[str, Floats]
    areas: Floats
    truth: Floats  # Its suitability now and later.
    causes: Sequence[str]


def read_lands() -> list[Land]:
    def read(pattern: str) -> tuple[list[RasterSource], dict[str, Floats]]:
        sources = [raster_sources(path)[0] for path in sorted((SHARED / "data").glob(pattern))]
        return sources, {s.name: read_raster(Path(s.path)).astype(float) for s in sources}

    sources, now = read("bradypus/bio[0-9]*.tif")
    warmed = {name: layer + _WARMING * (name in _WARMED) for name, layer in now.items()}
    future = read("mammals/scenarios/future/*.tif")[1]
    return [
        Land(sources, now, warmed, "bio1"),
        Land(*read("mammals/present/*.tif"), future, "bio11"),
    ]


def virtual_species(land: Land, kind: str, size: int, seed: int) -> Species:
    """Give it an optimum of heat and of rain, and sample it as the default does."""
    rng = np.random.default_rng([seed, size, list(KINDS).index(kind)])
    grid = land.sources[0].grid
    cells = np.nonzero(np.isfinite(sum(land.now.values()) + sum(land.later.values())))
    areas = np.broadcast_to(CellAreas(grid)(grid.whole), grid.shape)[cells]
    now, later = ({n: layer[cells] for n, layer in each.items()} for each in (land.now, land.later))
    heat, rain = now[land.heat], now[_RAIN]
    home = np.argsort(heat)[int(rng.uniform(*KINDS[kind]) * len(heat))]
    widths = rng.uniform((0.3, 0.5), (0.8, 1.2)) * (heat.std(), rain.std())
    distances = [
        ((each[land.heat] - heat[home]) / widths[0]) ** 2
        + ((each[_RAIN] - rain[home]) / widths[1]) ** 2
        for each in (now, later)
    ]
    truth = np.exp(-0.5 * np.array(distances))
    found = rng.choice(len(heat), size, p=truth[0] * areas / (truth[0] @ areas))
    x, y = grid.x_of(cells[1][found]), grid.y_of(cells[0][found])
    records = Records.from_points("virtual", x, y, grid.crs)
    sampling = build_samples(records, land.sources, SamplingSettings())
    inside = required(sampling.stack.footprint).covers(grid)[cells]
    rows = np.append(found, rng.choice(len(heat), 5_000, p=areas / areas.sum()))
    variables = tuple(Variable(name, values[rows]) for name, values in now.items())
    wide = Samples(variables, np.arange(len(rows)) < size)
    now, later = ({n: values[inside] for n, values in each.items()} for each in (now, later))
    return Species(
        sampling.samples(), wide, now, later, areas[inside], truth[:, inside], (land.heat, _RAIN)
    )


def _fit(samples: Samples, method: str = registry.DEFAULT, **options: object) -> Model:
    settings = registry.method_named(method, **options).for_samples(samples)
    return registry.fit(samples, settings.recipe(0))


def surveyed(species: Species) -> Species:
    """Replace its samples by a survey of its study area, with about as many presences."""
    rng = np.random.default_rng(len(species.areas))
    shares = species.areas / species.areas.sum()
    probability = 0.8 * species.truth[0]
    sites = rng.choice(len(shares), round(species.samples.size / (shares @ probability)), p=shares)
    variables = tuple(Variable(name, values[sites]) for name, values in species.now.items())
    presence = rng.random(len(sites)) < probability[sites]
    return species._replace(samples=Samples(variables, presence, roles=frozenset({ABSENCE})))


def _maps(model: Model, species: Species, clamp: bool = True) -> Floats:
    score = Scorer(model, Output(clamp=clamp))
    return np.array([score(each, len(species.areas)) for each in (species.now, species.later)])


def _true_habitat(species: Species, maps: Floats) -> Mask:
    """Cut maps at the threshold that holds 90% of the true occurrences."""
    occurrences = Distribution(maps[0], species.truth[0] * species.areas)
    return maps >= occurrences.at_shares(np.array([0.1]))[0]


def _change(species: Species, habitat: Mask) -> Floats:
    """Return the change with no dispersal, and with full dispersal."""
    now, later = habitat
    return np.array([now & later, later]) @ species.areas / (now @ species.areas) - 1


def _is_novel(model: Model, species: Species) -> Mask:
    return Similarity(model)(species.later)[0] < 0


def errors_by_cause(species: Species) -> list[float]:
    """Return the error of the default, and its error without each of `CAUSES`."""
    model = _fit(species.samples)
    maps = _maps(model, species)
    truth = _true_habitat(species, species.truth)
    mapped = maps >= model.default_threshold
    told = np.array([mapped[0], np.where(_is_novel(model, species), truth[1], mapped[1])])
    causal = species.samples.with_only(species.causes)
    refits = _fit(causal), _fit(causal, "maxent", features="lq", multiplier=0.02)
    habitats = [
        mapped,
        told,
        _maps(model, species, clamp=False) >= model.default_threshold,
        _true_habitat(species, maps),
        *(_maps(m, species) >= m.default_threshold for m in (*refits, _fit(species.wide))),
    ]
    return [_change(species, habitat)[1] - _change(species, truth)[1] for habitat in habitats]


def coverage(species: Species, method: str = registry.DEFAULT) -> list[float]:
    """Return whether the range holds the truth, and its width, with no and then full dispersal."""
    model = _fit(species.samples, method)
    doubt = ChangeDoubt(model.default_threshold, species.samples.size)
    now, later = _maps(model, species)
    levels = doubt.levels(now, later, _is_novel(model, species))
    ranges = change_ranges(tally(*levels, np.zeros(len(now), bool), species.areas))
    low, high = np.transpose([ranges[NO_DISPERSAL], ranges[FULL_DISPERSAL]])
    truth = _change(species, _true_habitat(species, species.truth))
    is_held = (low - _ROUNDING <= truth) & (truth <= high + _ROUNDING)
    return np.column_stack([is_held, high - low]).ravel().tolist()


def run(folder: Path) -> None:
    lands = read_lands()
    rows = []
    for (name, land), kind in product(zip(_LAND_NAMES, lands), KINDS):
        every = (virtual_species(land, kind, *each) for each in product(SIZES, SEEDS[:6]))
        errors = 100 * np.array(list(map(errors_by_cause, every))).T
        rows.append([name, kind, *(f"{abs(e).mean():.0f} ({e.mean():+.0f})" for e in errors)])
    title = "Error of the mapped change in points (and its bias), without each cause"
    show(title, ["rasters", "species", "default", *CAUSES], rows)
    header = [f"{what}, {how} dispersal" for how in ("no", "full") for what in ("held", "width")]
    trials: dict[str, tuple[Callable[[Species], list[float]], range]] = {
        "the default": (coverage, SEEDS),
        "MaxEnt": (partial(coverage, method="maxent"), SEEDS[:8]),
        "the default on a survey": (lambda species: coverage(surveyed(species)), SEEDS[:8]),
    }
    for method, (trial, seeds) in trials.items():
        groups: dict[str, list[list[float]]] = defaultdict(list)
        for (name, land), kind, size in product(zip(_LAND_NAMES, lands), KINDS, SIZES):
            found = [trial(virtual_species(land, kind, size, seed)) for seed in seeds]
            for group in ("all", name, kind, f"{size} records"):
                groups[group] += found
        rows = [[name, *map("{:.0%}".format, np.mean(g, axis=0))] for name, g in groups.items()]
        show(f"The range of change, by {method}", ["species", *header], sorted(rows))
