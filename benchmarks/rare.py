"""Ensembles, null models and pooled scores: their accuracy, honesty and speed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np
import peers
from datasets import CATEGORICAL, nceas_species, samples_of, variables_of
from measure import seconds, show, write_csv, write_swd
from noise import PATTERNS, noise_samples
from scipy import stats

from nichecast.core.analysis.null_models import NullSettings, null_test
from nichecast.core.methods import registry
from nichecast.core.methods.ensemble.fitting import fit_ensemble
from nichecast.core.methods.ensemble.pairs import pair_classes
from nichecast.core.methods.ensemble.settings import EnsembleSettings
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.simulation.sample_size import SCORES
from nichecast.core.stats.folds import FoldSettings, Scheme
from nichecast.core.stats.metrics import auc
from nichecast.geodata.source import raster_sources
from nichecast.workflows.simulation.example_data import write_example
from nichecast.workflows.simulation.sample_size import ExperimentSettings, run_experiment
from nichecast.workflows.simulation.virtual_species import VirtualSettings, VirtualSpecies

_METHODS: dict[str, tuple[Any, int]] = {  # Each with its number of seeds.
    "plain MaxEnt": (MaxentSettings(), 1),
    "mixed": (EnsembleSettings("mixed"), 5),
    "blend": (EnsembleSettings("blend"), 5),
    "subspace": (EnsembleSettings("subspace"), 5),
    "pairs": (EnsembleSettings("pairs"), 1),
}


def accuracy(folder: Path) -> None:
    """The variable NCEAS names another folder of regions."""
    for background, target_group in (("random", False), ("target-group", True)):
        species = list(nceas_species(target_group))
        regions = np.array([each.region for each in species])
        sizes = np.array([each.training["presence"].sum() for each in species])
        groups = {
            "all": sizes > 0,
            **{region: regions == region for region in np.unique(regions)},
            "under 25": sizes < 25,
            "25 to 99": (sizes >= 25) & (sizes < 100),
            "100 or more": sizes >= 100,
        }
        scores = {name: _survey_aucs(species, *method) for name, method in _METHODS.items()}
        rows = []
        for name, values in scores.items():
            gain = values - scores["plain MaxEnt"]
            half = stats.t.ppf(0.975, len(gain) - 1) * stats.sem(gain)
            means = (f"{values[marks].mean():.4f}" for marks in groups.values())
            rows.append([name, *means, f"{gain.mean():+.4f} ± {half:.4f}"])
        header = ["method", *(f"{name} ({marks.sum()})" for name, marks in groups.items()), "gain"]
        show(f"Survey AUC, with {background} background", header, rows)


def _placed(training: dict[str, Any]) -> Any:
    return replace(samples_of(training), position=np.column_stack([training["x"], training["y"]]))


def _survey_aucs(species: list[Any], settings: Any, seeds: int) -> Any:
    def score(each: Any, seed: int) -> float:
        model = registry.fit(_placed(each.training), settings.recipe(seed))
        return auc(predict(model, variables_of(each.survey), Output(Scale.RAW)), each.found)

    return np.array([np.mean([score(each, seed) for seed in range(seeds)]) for each in species])


def ensembles(folder: Path) -> None:
    rows = []
    for species in list(nceas_species())[::20]:
        training = species.training
        samples = _placed(training)
        classes = [name for name in CATEGORICAL if name in training]
        jar = peers.jar_fit(*write_swd(folder, training), folder / "jar", classes)
        default = seconds(partial(fit_ensemble, samples))
        per_fit = [_null_seconds(fit(samples), samples) for fit in (fit_maxent, fit_ensemble)]
        count = len(samples.variables) * (len(samples.variables) - 1) // 2
        pairs = seconds(partial(fit_ensemble, samples, EnsembleSettings("pairs")), 1)
        maxnet = count * peers.maxnet(
            write_csv(folder / "s.csv", training), "pairs", pair_classes(samples.size)
        )
        ratios = [
            jar / default,
            *(jar / each for each in per_fit),
            maxnet / pairs,
            6 * maxnet / pairs,
        ]
        rows.append([species.name, samples.size, jar, default, *per_fit, pairs, maxnet, *ratios])
    rows.append(["median", "", *np.median([row[2:] for row in rows], axis=0).tolist()])
    header = [
        *(
            "species",
            "records",
            "maxent.jar",
            "default ensemble",
            "null fit, MaxEnt",
            "null fit, ensemble",
        ),
        *(
            "pairs, with their folds",
            "maxnet, each pair once",
            "jar ÷ default",
            "jar ÷ null MaxEnt",
        ),
        *("jar ÷ null ensemble", "maxnet once ÷ pairs", "maxnet with the same folds ÷ pairs"),
    ]
    show("Ensembles and null models (seconds)", header, rows)


def _null_seconds(model: Any, samples: Any) -> float:
    """Return the whole test's time for each fit, with its scoring."""
    tests = []
    work: Callable[[], object] = lambda: tests.append(null_test(model, samples, NullSettings(19)))  # noqa: E731
    return seconds(work, 1) / tests[0].fit_count


def nulls(folder: Path) -> None:
    """How often the test passes at α = 0.05, with 19 runs on each of 200 landscapes."""
    rows = []
    for pattern in PATTERNS:
        passed = np.zeros(2)
        for seed in range(200):
            samples = noise_samples(pattern, seed)
            model = fit_maxent(samples, MaxentSettings("lq"))
            for place, keeps_pattern in enumerate((True, False)):
                test = null_test(model, samples, NullSettings(19, keeps_pattern, seed, False))
                passed[place] += test.p_value <= 0.05
        rows.append([pattern, *(f"{share:.1%}" for share in passed / 200)])
    show("Null-model tests that pass", ["records", "shifted fakes", "scattered fakes"], rows)


def pooling(folder: Path) -> None:
    """Five invented species on the example island, each sampled eight times at each size."""
    sources = [
        source for path in write_example(folder).predictors for source in raster_sources(path)
    ]
    designs = {
        "random splits": FoldSettings(Scheme.HOLD_OUT, 10, 0.3),
        "spatial folds": FoldSettings(),
    }
    rows = []
    for design, folds in designs.items():
        settings = ExperimentSettings(
            {"default": EnsembleSettings().recipe()}, (10, 20, 50), 8, folds
        )
        found = [
            run_experiment(VirtualSpecies(sources, VirtualSettings(seed=n)), settings)
            for n in range(5)
        ]
        for size in settings.sizes:
            cells = []
            for score in SCORES:
                true, *estimates = (
                    np.concatenate(
                        [each.values("default", size, f"{kind}_{score}") for each in found]
                    )
                    for kind in ("true", "pooled", "per_fold")
                )
                cells += [
                    f"{np.nanmean(e - true):+.2f} ({np.nanmean(abs(e - true)):.2f})"
                    for e in estimates
                ]
            rows.append([design, size, *cells])
    header = [f"{score}, {kind}" for score in SCORES for kind in ("pooled", "per fold")]
    show("Estimate less truth: mean (and mean absolute)", ["folds", "records", *header], rows)
