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
from ..core.analysis.leading_predictors import leading_predictors
from ..core.analysis.null_models import NullSettings, NullTest, null_test
from ..core.analysis.response_curves import response_curves
from ..core.analysis.spots import has_spots
from ..core.analysis.survey_scores import survey_scores
from ..core.analysis.verdict import judge
from ..core.arrays import Mask
from ..core.data.samples import Samples
from ..core.invariants import required
from ..core.messages import SILENT, Progress
from ..core.methods.method import Settings
from ..core.methods.registry import DEFAULT, METHODS
from ..core.model.model import Model
from ..core.model.replicates import with_replicates
from ..core.modelfile import save_model
from ..geodata.files.staging import PathLike, Staging
from ..geodata.rasters.coverage import cut_to_shapes
from ..geodata.rasters.stack import Stack
from ..geodata.rasters.writer import require_geotiff
from ..geodata.source import RasterSource
from ..geodata.vectors.shapes import Shapes
from ..reports.charts.curves import curves_chart
from ..reports.parts.figure import chart_format
from ..reports.species.citation import Credit
from ..reports.species.report import species_report
from ..reports.species.results import BeyondReach, Deliverables, Privacy, SpeciesResults, StudyFacts
from .conservation.beyond_reach import HabitatSplit
from .fetch.provenance import archives_of, terms_for
from .fitting import Fitted, fit_and_test
from .mapping.model_inputs import MapSettings
from .mapping.suitability import BandFiles, MapSummary, write_map
from .mapping.tags import VERDICT_TAG
from .package.checksums import checksums_of
from .package.citation import credits_of, write_citation
from .package.files import BAND_FILES, MAP_FILE, UNCERTAINTY_FILE
from .package.products import check_scenarios, write_products, write_records
from .package.settings import PackageSettings
from .package.summary import summarise
from .privacy.sharing import protect_sites
from .records.records import Records
from .sampling.build import Sampling, build_samples
from .sampling.settings import SamplingSettings
from .sampling.table import TARGET_GROUP


@dataclass(frozen=True)
class SpeciesSettings:
    sampling: SamplingSettings = field(default_factory=SamplingSettings)
    method: Settings = METHODS[DEFAULT].settings
    projection_area: Optional[Shapes] = None
    show_records: bool = False
    versions: Mapping[str, str] = field(default_factory=dict)  # Of the calling program.
    null_runs: int = 0
    package: PackageSettings = field(default_factory=PackageSettings)
    rule: str = ""  # Of the threshold. Empty for the default.
    finds_effort: bool = True  # Whether the layer's other species may stand for effort.

    def with_effort_from(
        self, records: Records, sources: Sequence[RasterSource]
    ) -> SpeciesSettings:
        if not self.finds_effort:
            return self
        sampling = self.sampling.with_effort_from(records, sources)
        return replace(self, sampling=sampling, finds_effort=False)

    def rasters(self, predictors: Sequence[RasterSource]) -> list[RasterSource]:
        """Return every raster that the job reads."""
        later = [source for scenario in self.package.scenarios for source in scenario.sources]
        return [*predictors, *later, *filter(None, [self.sampling.bias])]


@dataclass(frozen=True)
class SpeciesOutputs:
    """Where to write. An output with no path is not computed."""

    map: Optional[PathLike] = None
    model: Optional[PathLike] = None
    report: Optional[PathLike] = None
    curves: Optional[PathLike] = None
    uncertainty: Optional[PathLike] = None
    package: Optional[Path] = None  # An empty folder, which the caller has staged.
    band: BandFiles = field(default_factory=BandFiles)


@dataclass(frozen=True)
class SpeciesRun:
    """What each step of the job found."""

    records: Records
    sampling: Sampling
    samples: Samples
    fitted: Fitted
    nulls: Optional[NullTest]
    map: Optional[MapSummary] = None  # None if no output needed a map.
    privacy: Optional[Privacy] = None  # None unless a report must hide the records.
    package: Optional[Deliverables] = None
    beyond_reach: Optional[BeyondReach] = None  # None if no output needed it.
    drawn_beyond_reach: Optional[Mask] = None  # For the report's map.

    @property
    def model(self) -> Model:
        return self.fitted.model

    @property
    def validation(self) -> Validation:
        return self.fitted.validation

    @property
    def beyond_reach_km2(self) -> Optional[float]:
        is_in_km2 = self.map is not None and self.map.habitat_km2 is not None
        return self.beyond_reach.area if self.beyond_reach and is_in_km2 else None

    @property
    def notes(self) -> list[str]:
        steps = (self.sampling, self.fitted, self.map, self.package)
        return list(dict.fromkeys(note for step in steps if step for note in step.notes))


def model_species(
    records: Records,
    sources: Sequence[RasterSource],
    outputs: SpeciesOutputs,
    settings: SpeciesSettings = SpeciesSettings(),
    progress: Progress = SILENT,
) -> SpeciesRun:
    """Sample, fit, test, map and deliver. If it fails or is cancelled, no file is changed."""
    check_scenarios(sources, settings.package)
    if outputs.package and not settings.package.checksums:
        checksums = checksums_of(settings.rasters(sources), progress)
        settings = replace(settings, package=replace(settings.package, checksums=checksums))
    if not settings.method.can_fit_survey:
        settings = replace(settings, sampling=replace(settings.sampling, finds_survey=False))
    settings = settings.with_effort_from(records, sources)
    with Staging(source.path for source in sources) as staging:
        files = _Files(outputs, settings.package, staging)
        sampling = build_samples(records, sources, settings.sampling, progress.part(0, 0.25))
        samples = sampling.samples()
        fitted = _fit(samples, files, settings, progress.part(0.25, 0.3))
        survey = survey_scores(fitted.validation, samples, fitted.model, sampling.distant_sites)
        fitted = replace(fitted, survey=survey)
        nulls = _test(fitted.model, samples, settings, progress.part(0.3, 0.45))
        run = SpeciesRun(records, sampling, samples, fitted, nulls)
        run = _map(run, files, settings, progress.part(0.45, 0.8))
        _deliver(run, files, settings, progress.part(0.8, 1))
    return run


def _fit(samples: Samples, files: _Files, settings: SpeciesSettings, progress: Progress) -> Fitted:
    """Fit and cross-validate. A single model keeps its fold models, to map their spread."""
    method = settings.method.for_samples(samples)
    fitted = fit_and_test(samples, method, settings.sampling.seed, progress, settings.rule)
    if (files.uncertainty or files.model) and len(fitted.model.spread_models) < 2:
        model = with_replicates(fitted.model, fitted.validation.models, samples)
        return replace(fitted, model=model)
    return fitted


def _test(
    model: Model, samples: Samples, settings: SpeciesSettings, progress: Progress
) -> Optional[NullTest]:
    """Compare the model with null models, if any were asked for."""
    if not settings.null_runs:
        return None
    wanted = NullSettings(settings.null_runs, seed=settings.sampling.seed, has_effect_size=False)
    return null_test(model, samples, wanted, progress)


def _map(
    run: SpeciesRun, files: _Files, settings: SpeciesSettings, progress: Progress
) -> SpeciesRun:
    """Write the suitability map, and the package's other maps. Add what they show to the run."""
    model = run.model
    stack = _mapped_stack(model, run.sampling, settings.projection_area)
    if not (files.map or files.uncertainty or files.report or any(files.band)):
        return run
    tags = {VERDICT_TAG: judge(run.validation, run.nulls).usability} if files.package else {}
    split = HabitatSplit.of(run.sampling, stack, settings.projection_area, progress.unreported)
    mapping = MapSettings(check_units=False, tags={**tags, **split.map_tags})
    threshold = model.default_threshold
    with files.map_path() as path:
        step = progress.part(0, 0.4)
        others = files.uncertainty, files.band
        run = replace(run, map=write_map(model, stack, path, mapping, threshold, step, *others))
        if split.tags or files.report or files.package:
            summary, beyond = split.measure(model, path, required(run.map), progress.unreported)
            run = replace(run, map=summary, beyond_reach=beyond)
        if files.report and not settings.show_records:
            maps = [path, files.uncertainty] if files.uncertainty else [path]
            is_projected = settings.projection_area is not None
            is_spotted = has_spots(model, run.samples)
            privacy = protect_sites(
                maps, run.sampling, is_projected, is_spotted, progress.unreported
            )
            run = replace(run, privacy=privacy)
        if files.report:
            drawn = (run.privacy and run.privacy.safe_map) or required(run.map).preview
            run = replace(run, drawn_beyond_reach=split.land_beyond(drawn))
    if files.package:
        step = progress.part(0.4, 1)
        made = write_products(files.package, model, stack, mapping, settings.package, step)
        run = replace(run, package=made)
    return run


def _deliver(run: SpeciesRun, files: _Files, settings: SpeciesSettings, progress: Progress) -> None:
    """Write the model, the response curves, the report, and the package's records and summary."""
    if files.model:
        save_model(run.model, files.model)
    credits: Sequence[Credit] = ()
    archives: Sequence[str] = ()
    if files.report or files.package:
        credits = credits_of(run.records, run.sampling.ledger, settings.sampling)
        archives = archives_of(settings.rasters(run.sampling.stack.sources))
    if files.report or files.curves:
        curves = response_curves(run.model, run.samples, progress=progress.part(0, 0.25))
        chart = curves_chart(run.model, curves, progress=progress.part(0.25, 0.5))
        if files.curves:
            files.curves.write_bytes(chart.render(files.curves_format))
        if files.report:
            results = _results(run, settings, credits, archives, progress.part(0.5, 0.75))
            files.report.write_text(species_report(results, chart, progress), "utf-8")
    for original, copy in files.copies:
        shutil.copyfile(original, copy)
    if files.package and run.map and run.package:
        write_records(files.package, run.sampling, run.records, settings.package)
        write_citation(files.package, credits, terms_for(archives))
        is_outlined = (settings.projection_area or settings.sampling.study_area) is not None
        summarise(
            files.package,
            run.fitted,
            run.nulls,
            run.map,
            run.beyond_reach_km2,
            run.package,
            is_outlined,
            run.sampling.is_effort_known,
            credits,
            archives,
        )
    progress.update(1)


class _Files:
    """Where each output is written while the job runs. None means that it is not wanted."""

    def __init__(
        self, outputs: SpeciesOutputs, settings: PackageSettings, staging: Staging
    ) -> None:
        self.package = outputs.package
        self.copies: list[tuple[Path, Path]] = []  # From the package, to a file that was asked for.

        def place(asked: Optional[PathLike], name: str, is_packaged: bool) -> Optional[Path]:
            staged = staging.path(asked) if asked else None
            if not (self.package and is_packaged):
                return staged
            packaged = self.package / name
            if staged:
                self.copies.append((packaged, staged))
                if packaged.suffix == ".tif":
                    require_geotiff(staged)
                    self.copies.append((packaged.with_suffix(".qml"), staged.with_suffix(".qml")))
            return packaged

        self.map = place(outputs.map, MAP_FILE, is_packaged=True)
        self.model = place(outputs.model, "model.json", is_packaged=True)
        self.report = place(outputs.report, "report.html", settings.wants("report"))
        self.uncertainty = place(
            outputs.uncertainty, UNCERTAINTY_FILE, settings.wants("uncertainty")
        )
        bounds = zip(outputs.band, BAND_FILES)
        self.band = BandFiles(*(place(*bound, settings.wants("band")) for bound in bounds))
        self.curves = staging.path(outputs.curves) if outputs.curves else None
        self.curves_format = chart_format(self.curves) if self.curves else ""

    @contextmanager
    def map_path(self) -> Iterator[Path]:
        """Give the map's path. A map that is only needed for another output is temporary."""
        if self.map:
            yield self.map
            return
        other = required(self.report or self.uncertainty or self.band.lower or self.band.upper)
        with TemporaryDirectory(dir=Path(other).parent) as folder:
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
    settings: SpeciesSettings,
    credits: Sequence[Credit],
    archives: Sequence[str],
    progress: Progress,
) -> SpeciesResults:
    """Gather what the report shows."""
    sampling = run.sampling
    samples = run.samples
    bias = settings.sampling.bias
    group = settings.sampling.target_group
    searched = settings.sampling.searched if TARGET_GROUP in sampling.sizes else None
    mapped = required(run.map)
    position = samples.position if settings.show_records else None
    seed = settings.sampling.seed
    importance = permutation_importance(run.model, samples, seed, progress, run.validation)
    return SpeciesResults(
        model=run.model,
        validation=run.validation,
        trials=run.fitted.trials,
        selection=run.fitted.selection,
        nulls=run.nulls,
        importance=importance,
        leaders=leading_predictors(run.model, samples, importance, progress),
        study=StudyFacts(
            grid=sampling.stack.grid,
            layer_name=settings.sampling.study_area.name if settings.sampling.study_area else "",
            margin=sampling.margin,
            cells=sampling.census.cells,
            area_km2=sampling.census.area_km2,
            background_size=int((~samples.presence).sum()),
            bias_name=bias.name if bias else "",
            target_group_name="" if group is None else group.name,
            is_survey=samples.is_survey,
            is_by_cell=sampling.is_by_cell,
            effort_layer_name="" if searched is None else searched.name,
            is_effort_known=sampling.is_effort_known,
        ),
        preview=mapped.preview,
        mapped_area=mapped.area,
        habitat_area=mapped.habitat_area,
        habitat_range=mapped.habitat_range,
        projection_name=settings.projection_area.name if settings.projection_area else "",
        records_name=run.records.name,
        outcomes=sampling.ledger.outcomes(),
        uncertainty_limit_m=sampling.uncertainty_limit_m,
        sources=list(zip(sampling.stack.sources, sampling.census.missing)),
        shown_records=None if position is None else position[samples.presence],
        notes=run.notes,
        versions=settings.versions,
        package=run.package,
        privacy=run.privacy,
        beyond_reach=run.beyond_reach,
        survey=run.fitted.survey,
        drawn_beyond_reach=run.drawn_beyond_reach,
        credits=credits,
        archives=terms_for(archives),
        is_all_fetched=all(archives_of([source]) for source in sampling.stack.sources),
    )
