"""Reading predictions at independent records, or at the sites of a survey."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional, Union

from ...core.arrays import Floats
from ...core.data.samples import Samples
from ...core.invariants import required
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import predict
from ...core.model.scales import Output
from ...core.stats import thresholds
from ...core.tables.read_samples import read_samples
from ...core.tables.read_sites import check_units, class_notes, read_predictors
from ...geodata.source import RasterSource, as_continuous
from ..mapping.model_inputs import MapSettings, paired_stack
from ..mapping.threshold import chosen_threshold, model_thresholds
from ..records.filters import is_survey
from ..records.records import Records
from ..sampling.build import Sampling, SamplingSettings, build_samples

# Rules that are maximised on the test data, and the training rules that they mirror.
_MAXIMISED = {
    **thresholds.TEST_RULES,
    "max_test_tss": thresholds.MAX_TSS,
    "max_test_kappa": thresholds.MAX_KAPPA,
}


@dataclass(frozen=True)
class SitePredictions:
    scores: Floats
    samples: Samples
    sampling: Optional[Sampling] = None

    @property
    def notes(self) -> Sequence[str]:
        return () if self.sampling is None else self.sampling.notes


def sample_map(
    records: Records, source: RasterSource, settings: SamplingSettings, progress: Progress = SILENT
) -> SitePredictions:
    """Read any suitability raster. Without absences, all of it is the background."""
    source = replace(as_continuous(source), name="suitability")
    sampling = _sample(records, [source], replace(settings, whole_area=True), progress)
    samples = sampling.samples()
    return SitePredictions(samples.variables[0].values, samples, sampling)


def sample_model(
    records: Records,
    model: Model,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    mapping: MapSettings = MapSettings(),
    progress: Progress = SILENT,
) -> SitePredictions:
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
    return SitePredictions(predict(model, samples.variables, mapping.output), samples, sampling)


def threshold_by_rule(
    rule: str, model: Optional[Model], output: Output
) -> tuple[Union[float, str], str]:
    """Return a value, or a rule to maximise on the test data, and a phrase that describes it."""
    if not rule and not (model and model.thresholds):
        rule = "max_test_tss"
    if rule in _MAXIMISED:
        return _MAXIMISED[rule], tr(
            "the best on all the test data. For the scores, each fifth of the sites was "
            "judged at the best threshold of the other four"
        )
    if model is None:
        raise InputError(tr("A training rule needs the model that made the map (MODEL)."))
    cut = chosen_threshold(model, model_thresholds(model, output), rule)
    return cut.value, thresholds.rule_labels()[cut.rule]


def _sample(
    records: Records,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    progress: Progress,
) -> Sampling:
    """Every site counts, even where several share a cell. A survey brings its own absences."""
    has_own_absences = settings.absences is None and is_survey(records, settings.records)
    absences = records if has_own_absences else settings.absences
    settings = replace(settings, absences=absences, keep_repeats=True)
    if absences is not None or settings.wants_pseudo_absences:
        settings = replace(settings, background_size=0)
    sampling = build_samples(records, sources, settings, progress)
    if absences is records:
        sampling.ledger.use(sampling.absence_rows)
    return sampling
