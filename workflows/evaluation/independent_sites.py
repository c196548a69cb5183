"""Reading predictions at independent records, or at the sites of a survey."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

from ...core.arrays import Array
from ...core.data.samples import Samples
from ...core.invariants import required
from ...core.messages import SILENT, Progress
from ...core.model.model import Model
from ...core.model.prediction import predict
from ...core.tables.read_samples import read_samples
from ...core.tables.read_sites import check_units, class_notes, read_predictors
from ...geodata.source import RasterSource, as_amounts
from ..mapping.model_inputs import MapSettings, paired_stack
from ..records.filters import is_survey
from ..records.records import Records
from ..sampling.build import Sampling, SamplingSettings, build_samples


@dataclass(frozen=True)
class Tested:
    scores: Array
    samples: Samples
    sampling: Optional[Sampling] = None

    @property
    def notes(self) -> Sequence[str]:
        return () if self.sampling is None else self.sampling.notes


def sample_map(
    records: Records, source: RasterSource, settings: SamplingSettings, progress: Progress = SILENT
) -> Tested:
    """Read any suitability raster. Without absences, all of it is the background."""
    source = replace(as_amounts(source), name="suitability")
    sampling = _sample(records, [source], replace(settings, whole_area=True), progress)
    samples = sampling.samples()
    return Tested(samples.variables[0].values, samples, sampling)


def sample_model(
    records: Records,
    model: Model,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    mapping: MapSettings = MapSettings(),
    progress: Progress = SILENT,
) -> Tested:
    paired = paired_stack(model, sources, mapping).sources
    renamed = [replace(source, name=p.name) for source, p in zip(paired, model.predictors)]
    sampling = _sample(records, renamed, settings, progress)
    variables = read_predictors(sampling.table, model.predictors)
    notes = class_notes(model.predictors_in_use, variables)
    sampling = replace(sampling, notes=[*sampling.notes, *notes])
    if mapping.check_units:
        check_units(model.predictors, variables)
    samples = read_samples(sampling.table)[0]
    samples = replace(samples, variables=tuple(v.take(required(samples.row)) for v in variables))
    return Tested(predict(model, samples.variables, mapping.output), samples, sampling)


def _sample(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    progress: Progress,
) -> Sampling:
    """Every site counts, even where several share a cell. A survey brings its own absences."""
    is_own = settings.absences is None and is_survey(records, settings.records)
    absences = records if is_own else settings.absences
    settings = replace(settings, absences=absences, keep_repeats=True)
    if absences is not None or settings.wants_pseudo_absences:
        settings = replace(settings, background_size=0)
    sampling = build_samples(records, sources, settings, progress)
    if absences is records:
        sampling.ledger.use(sampling.absence_rows)
    return sampling
