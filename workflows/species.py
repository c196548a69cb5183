"""The main job: one species, from records and rasters to a map, curves and a report."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Optional

from ..core import thresholds
from ..core.curves import response_curves
from ..core.ensemble.settings import EnsembleSettings
from ..core.importance import permutation_importance
from ..core.messages import SILENT, Progress
from ..core.model import Model
from ..core.modelfile import save_model
from ..core.nulls import NullSettings, NullTest, null_test
from ..core.refitting import with_replicates
from ..core.samples import Samples
from ..core.tuning import Trial
from ..core.validation import Validation
from ..geodata.shapes import Shapes
from ..geodata.source import RasterSource
from ..geodata.stack import Stack
from ..reports.curves import curves_chart
from ..reports.figure import chart_format
from ..reports.results import SpeciesResults, StudyFacts
from ..reports.species import species_report
from .coverage import cut_to_shapes
from .fitting import Fitted, Method, fit_and_test
from .mapping import MapSummary, write_map
from .modelcells import MapSettings
from .records import Records
from .sampling import Sampling, SamplingSettings, build_samples
from .staging import PathLike, Staging


@dataclass(frozen=True)
class SpeciesSettings:
    sampling: SamplingSettings = field(default_factory=SamplingSettings)
    method: Method = field(default_factory=EnsembleSettings)
    projection_area: Optional[Shapes] = None
    show_records: bool = False
    versions: Mapping[str, str] = field(default_factory=dict)  # Of the calling program.
    null_runs: int = 0


@dataclass(frozen=True)
class SpeciesOutputs:
    """Where to write. What has no path is not computed."""

    map: PathLike
    model: Optional[PathLike] = None
    report: Optional[PathLike] = None
    curves: Optional[PathLike] = None
    uncertainty: Optional[PathLike] = None


@dataclass(frozen=True)
class SpeciesRun:
    sampling: Sampling
    model: Model
    validation: Validation
    trials: Sequence[Trial]
    map: MapSummary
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
    with Staging(source.path for source in sources) as staging:
        map_path = staging.path(outputs.map)
        model_path, report_path, curves_path, uncertainty_path = (
            staging.path(path) if path else None
            for path in (outputs.model, outputs.report, outputs.curves, outputs.uncertainty)
        )
        curves_format = chart_format(curves_path) if curves_path else ""
        sampling = build_samples(records, sources, settings.sampling, progress.part(0, 0.3))
        samples = sampling.samples()
        fitted = fit_and_test(
            samples, settings.method, settings.sampling.seed, progress.part(0.3, 0.35)
        )
        model, nulls = fitted.model, None
        if settings.null_runs:
            wanted = NullSettings(
                settings.null_runs, seed=settings.sampling.seed, has_effect_size=False
            )
            nulls = null_test(model, samples, wanted, progress.part(0.35, 0.6))
        if (uncertainty_path or model_path) and len(model.spread_models) < 2:
            model = with_replicates(model, fitted.validation.models, samples)
        mapped = write_map(
            model,
            _mapped_stack(model, sampling, settings.projection_area),
            map_path,
            MapSettings(check_units=False),
            model.thresholds[thresholds.default_rule(samples.size)],
            progress.part(0.6, 0.8),
            uncertainty_path,
        )
        notes = list(dict.fromkeys([*sampling.notes, *fitted.notes, *mapped.notes]))
        run = SpeciesRun(sampling, model, fitted.validation, fitted.trials, mapped, notes, nulls)
        if model_path:
            save_model(model, model_path)
        if report_path or curves_path:
            curves = response_curves(model, samples, progress=progress.part(0.8, 0.85))
            chart = curves_chart(model, curves, progress=progress.part(0.85, 0.9))
            if curves_path:
                curves_path.write_bytes(chart.render(curves_format))
            if report_path:
                results = _results(
                    run, fitted, samples, records, settings, progress.part(0.9, 0.95)
                )
                report_path.write_text(species_report(results, chart, progress), "utf-8")
        progress.update(1)
    return run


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
        preview=run.map.preview,
        mapped_area=run.map.area,
        habitat_area=run.map.habitat_area,
        projection_name=projected.name if projected else "",
        records_name=records.name,
        outcomes=sampling.ledger.outcomes(),
        uncertainty_limit_m=sampling.uncertainty_limit_m,
        sources=list(zip(sampling.stack.sources, census.missing)),
        shown_records=None if position is None else position[samples.presence],
        notes=run.notes,
        versions=settings.versions,
    )
