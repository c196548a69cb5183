"""Effort from a layer's other species: what it gains along valleys, and costs on even ground."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from datasets import SHARED
from measure import show
from osgeo import gdal
from scipy.stats import rankdata

from nichecast.core.analysis.verdict import USABLE, judge
from nichecast.core.data.predictors import Variable
from nichecast.core.methods import registry
from nichecast.core.model.prediction import predict
from nichecast.core.simulation.virtual_species import random_responses, suitability
from nichecast.core.tables.table import Table
from nichecast.geodata.source import raster_sources
from nichecast.workflows.fitting import fit_and_test
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import Sampling, build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.species import SpeciesSettings

RECORDS = 60
METHOD = SpeciesSettings().method


class Landscape:
    """The first layer is low where people search."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.sources = [raster_sources(str(path))[0] for path in paths]
        files = [gdal.Open(str(path)) for path in paths]
        valid = np.all([f.GetRasterBand(1).GetMaskBand().ReadAsArray() for f in files], axis=0)
        self.layers = {
            source.name: file.ReadAsArray()[valid].astype(float)
            for source, file in zip(self.sources, files)
        }
        rows, columns = np.nonzero(valid)
        self.grid = self.sources[0].grid
        self.x, self.y = self.grid.x_of(columns), self.grid.y_of(rows)
        self.valleys = np.exp(-8 * rankdata(self.layers[self.sources[0].name]) / len(rows))

    def niches(self, count: int, seed: int) -> list[np.ndarray]:
        responses = (random_responses(self.layers, [], 100 * seed + n) for n in range(count))
        return [suitability(each, self.layers) for each in responses]

    def layer(self, densities: Sequence[np.ndarray], seed: int) -> Records:
        rng = np.random.default_rng(seed)
        cells = np.concatenate([rng.choice(len(d), RECORDS, p=d / d.sum()) for d in densities])
        names = [f"s{n // RECORDS}" for n in range(len(cells))]
        return Records(Table("layer", {"species": names}), self.x[cells], self.y[cells])

    def sample(self, layer: Records, number: int, with_effort: bool) -> Sampling:
        settings = SamplingSettings(RecordRules(species=f"s{number}"), background_size=2000)
        if with_effort:
            settings = settings.with_effort_from(layer, self.sources)
        return build_samples(layer, self.sources, settings)

    def true_auc(self, layer: Records, number: int, with_effort: bool, truth: np.ndarray) -> float:
        """The chance that a true occurrence is rated above a cell of the study area."""
        sampling = self.sample(layer, number, with_effort)
        samples = sampling.samples()
        model = registry.fit(samples, METHOD.recipe(0))
        cells = np.flatnonzero(sampling.stack.grid.cell_numbers(self.x, self.y) >= 0)[::3]
        variables = [Variable(name, values[cells]) for name, values in self.layers.items()]
        ranks = rankdata(predict(model, variables)) / len(cells)
        return float(np.average(ranks, weights=truth[cells]))


def landscapes() -> dict[str, Landscape]:
    grassland = ("terdem", "pca1", "terslpdg", "tersolrade", "tertpi09")
    tropics = ("bio7", "bio1", "bio12", "bio17", "bio5")
    return {
        "grassland": Landscape([SHARED / f"data/grassland/continuous/{n}.asc" for n in grassland]),
        "tropics": Landscape([SHARED / f"data/bradypus/{n}.tif" for n in tropics]),
    }


def usable(land: Landscape, seed: int, with_effort: bool, species: int = 15) -> int:
    """Count the usable ones, among species that have no niche."""
    layer = land.layer([land.valleys] * species, seed)
    samples = (land.sample(layer, number, with_effort).samples() for number in range(species))
    return sum(judge(fit_and_test(s, METHOD, 0).validation).usability == USABLE for s in samples)


def gains(
    land: Landscape, species: int, is_even: bool, seeds: Iterable[int], tested: int = 6
) -> Iterator[float]:
    for seed in seeds:
        niches = land.niches(species, seed)
        layer = land.layer([n if is_even else n * land.valleys for n in niches], seed)
        for number, truth in enumerate(niches[:tested]):
            plain, corrected = (land.true_auc(layer, number, on, truth) for on in (False, True))
            yield corrected - plain


def run(folder: Path) -> None:
    lands = landscapes()
    show(
        "Species with no niche, recorded along valleys: usable, of 15",
        ["landscape", "EFFORT=none", "EFFORT=auto"],
        ([name, usable(land, 11, False), usable(land, 11, True)] for name, land in lands.items()),
    )
    show(
        "The change in true AUC from EFFORT=auto",
        ["landscape", "species", "even effort", "along valleys"],
        (
            [name, n, *(np.mean([*gains(land, n, even, range(11, 14))]) for even in (True, False))]
            for name, land in lands.items()
            for n in (8, 12, 30)
        ),
    )
