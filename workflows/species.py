"""The main job: one species, from records and rasters to a map, curves and a report."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Optional

from ..core.analysis.crossvalidation import Validation
from ..core.analysis.importance import permutation_importance
from ..core.analysis.null_models import NullSettings, NullTest, null_test
from ..core.analysis.response_curves import response_curves
from ..core.data.samples import Samples
from ..core.messages import SILENT, Progress
from ..core.methods.ensemble.settings import EnsembleSettings
from ..core.methods.tuned_maxent import Trial
from ..core.model.model import Model
from ..core.model.replicates import with_replicates
from ..core.modelfile import save_model
from ..core.stats import thresholds
from ..geodata.files.staging import PathLike, Staging
from ..geodata.rasters.coverage import cut_to_shapes
from ..geodata.rasters.stack import Stack
from ..geodata.rasters.writer import require_geotiff
from ..geodata.source import RasterSource
from ..geodata.vectors.shapes import Shapes
from ..reports.charts.curves import curves_chart
from ..core.analysis.verdict import judge
from ..reports.parts.figure import chart_format
from ..reports.species.report import species_report
from ..reports.species.results import Deliverables, Privacy, SpeciesResults, StudyFacts
from .fitting import Fitted, Method, fit_and_test
from .mapping.model_inputs import MapSettings
from .mapping.suitability import MapSummary, write_map
from .mapping.tags import VERDICT_TAG
from .package.checksums import checksums_of
from .package.files import MAP_FILE, UNCERTAINTY_FILE
from .package.products import check_scenarios, write_products, write_records
from .package.settings import PackageSettings
from .package.summary import summarise
from .privacy.sharing import protect_sites
from .records.records import Records
from .sampling.build import Sampling, SamplingSettings, build_samples


@dataclass(frozen=True)
class SpeciesSettings:
    sampling: SamplingSettings = field(default_factory=SamplingSettings)
    method: Method = field(default_factory=EnsembleSettings)
    projection_area: Optional[Shapes] = None
    show_records: bool = False
    versions: Mapping[str, str] = field(default_factory=dict)  # Of the calling program.
    null_runs: int = 0
    package: PackageSettings = field(default_factory=PackageSettings)

    def rasters(self, predictors: Sequence[RasterSource]) -> list[RasterSource]:
        """Return every raster that the job reads."""
        later = [source for scenario in self.package.scenarios for source in scenario.sources]
        return [*predictors, *later, *filter(None, [self.sampling.bias])]


@dataclass(frozen=True)
class SpeciesOutputs:
    """Where to write. What has no path is not computed."""

    map: Optional[PathLike] = None
    model: Optional[PathLike] = None
    report: Optional[PathLike] = None
    curves: Optional[PathLike] = None
    uncertainty: Optional[PathLike] = None
    package: Optional[Path] = None  # An empty folder, which the caller has staged.


@dataclass(frozen=True)
class SpeciesRun:
    sampling: Sampling
    model: Model
    validation: Validation
    trials: Sequence[Trial]
    map: Optional[MapSummary]  # None if no output needed a map.
    notes: Sequence[str]
    nulls: Optional[NullTest]


def model_species(
    records: Records,
    sources: Sequence[RasterSource],
    outputs: SpeciesOutputs,
    settings: SpeciesSettings = SpeciesSettings(),
    progress: Progress = SILENT,
) -> SpeciesRun:
    """Run the whole job. If it fails or is cancelled, no file is written or changed."""
    package, folder = settings.package, outputs.package
    check_scenarios([source.name for source in sources], package)
    if folder and not package.checksums:
        package = replace(package, checksums=checksums_of(settings.rasters(sources), progress))
    with Staging(source.path for source in sources) as staging:
        paths, copies = _paths(outputs, package, staging)
        curves_format = chart_format(paths["curves"]) if "curves" in paths else ""
        sampling = build_samples(records, sources, settings.sampling, progress.part(0, 0.25))
        samples, seed = sampling.samples(), settings.sampling.seed
        fitted = fit_and_test(samples, settings.method, seed, progress.part(0.25, 0.3))
        model, nulls, made = fitted.model, None, None
        if settings.null_runs:
            wanted = NullSettings(settings.null_runs, seed=seed, has_effect_size=False)
            nulls = null_test(model, samples, wanted, progress.part(0.3, 0.45))
        if {"uncertainty", "model"} & set(paths) and len(model.spread_models) < 2:
            model = with_replicates(model, fitted.validation.models, samples)
        verdict = judge(fitted.validation, nulls).usability
        mapping = MapSettings(check_units=False, tags={VERDICT_TAG: verdict} if folder else {})
        stack = _mapped_stack(model, sampling, settings.projection_area)
        threshold = model.thresholds[thresholds.default_rule(samples.size)]
        mapped, privacy = None, None
        if {"map", "uncertainty", "report"} & set(paths):
            with _map_file(paths) as path:
                spread = paths.get("uncertainty")
                step = progress.part(0.45, 0.6)
                mapped = write_map(model, stack, path, mapping, threshold, step, spread)
                if "report" in paths and not settings.show_records:
                    maps = [path, spread] if spread else [path]
                    is_projected = settings.projection_area is not None
                    privacy = protect_sites(maps, sampling, is_projected, progress.unreported)
        if folder:
            made = write_products(folder, model, stack, mapping, package, progress.part(0.6, 0.8))
            write_records(folder, sampling, records, package)
        notes = [note for part in (sampling, fitted, mapped, made) if part for note in part.notes]
        run = SpeciesRun(
            sampling,
            model,
            fitted.validation,
            fitted.trials,
            mapped,
            list(dict.fromkeys(notes)),
            nulls,
        )
        if "model" in paths:
            save_model(model, paths["model"])
        if {"report", "curves"} & set(paths):
            curves = response_curves(model, samples, progress=progress.part(0.8, 0.85))
            chart = curves_chart(model, curves, progress=progress.part(0.85, 0.9))
            if "curves" in paths:
                paths["curves"].write_bytes(chart.render(curves_format))
            if "report" in paths and mapped:
                step = progress.part(0.9, 0.95)
                results = _results(
                    run, fitted, samples, records, settings, mapped, made, privacy, step
                )
                paths["report"].write_text(species_report(results, chart, progress), "utf-8")
        for original, copy in copies:
            shutil.copyfile(original, copy)
        if folder and made and mapped:
            summarise(folder, fitted, nulls, mapped, made, stack.footprint is not None)
        progress.update(1)
    return run


def _paths(
    outputs: SpeciesOutputs, package: PackageSettings, staging: Staging
) -> tuple[dict[str, Path], list[tuple[Path, Path]]]:
    """Return where to write each output. What the package also holds is copied from there."""
    asked = {name: path for name, path in vars(outputs).items() if path and name != "package"}
    paths, copies = {name: staging.path(path) for name, path in asked.items()}, []
    files = {
        "map": MAP_FILE,
        "model": "model.json",
        "report": "report.html",
        "uncertainty": UNCERTAINTY_FILE,
    }
    for name, file in files.items():
        if outputs.package and (name in ("map", "model") or package.wants(name)):
            own = outputs.package / file
            if name in paths:
                copies.append((own, paths[name]))
            if name in paths and own.suffix == ".tif":
                require_geotiff(paths[name])
                copies.append((own.with_suffix(".qml"), paths[name].with_suffix(".qml")))
            paths[name] = own
    return paths, copies


@contextmanager
def _map_file(paths: Mapping[str, Path]) -> Iterator[Path]:
    """Give the map's path. A map that only serves another output is removed afterwards."""
    if "map" in paths:
        yield paths["map"]
        return
    served = paths.get("report") or paths["uncertainty"]
    with TemporaryDirectory(dir=served.parent) as folder:
        yield Path(folder) / MAP_FILE


def _mapped_stack(model: Model, sampling: Sampling, area: Optional[Shapes]) -> Stack:
    """Put the model's predictors first. A constant layer still masks the map."""
    order = {predictor.name: position for position, predictor in enumerate(model.predictors)}
    study = sampling.stack
    sources = sorted(study.sources, key=lambda source: order.get(source.name, len(order)))
    if area is None:
        return Stack(sources, study.grid, study.footprint)
    return Stack(sources, *cut_to_shapes(sampling.whole_grid, area))


def _results(
    run: SpeciesRun,
    fitted: Fitted,
    samples: Samples,
    records: Records,
    settings: SpeciesSettings,
    mapped: MapSummary,
    package: Optional[Deliverables],
    privacy: Optional[Privacy],
    progress: Progress,
) -> SpeciesResults:
    sampling, census = run.sampling, run.sampling.census
    footprint, projected = sampling.stack.footprint, settings.projection_area
    bias, group = settings.sampling.bias, settings.sampling.target_group
    position = samples.position if settings.show_records else None
    return SpeciesResults(
        model=run.model,
        validation=run.validation,
        trials=run.trials,
        selection=fitted.selection,
        nulls=run.nulls,
        importance=permutation_importance(run.model, samples, settings.sampling.seed, progress),
        study=StudyFacts(
            sampling.stack.grid,
            footprint.name if footprint else "",
            sampling.margin,
            census.cells,
            census.area_km2,
            int((~samples.presence).sum()),
            bias.name if bias else "",
            "" if group is None else group.name,
        ),
        preview=mapped.preview,
        mapped_area=mapped.area,
        habitat_area=mapped.habitat_area,
        projection_name=projected.name if projected else "",
        records_name=records.name,
        outcomes=sampling.ledger.outcomes(),
        uncertainty_limit_m=sampling.uncertainty_limit_m,
        sources=list(zip(sampling.stack.sources, census.missing)),
        shown_records=None if position is None else position[samples.presence],
        notes=run.notes,
        versions=settings.versions,
        package=package,
        privacy=privacy,
    )
