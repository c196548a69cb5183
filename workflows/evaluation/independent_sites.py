"""Reading predictions at independent records, or at the sites of a survey."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Callable, Optional, Union

import numpy as np

from ...core.arrays import Floats, dense_codes
from ...core.data.samples import PSEUDO_ABSENCE, Samples
from ...core.invariants import required
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import predict
from ...core.model.scales import Output
from ...core.scoring.independent import Evaluation, evaluate, with_boyce_of
from ...core.stats import thresholds
from ...core.stats.metrics import BoyceWindows
from ...core.tables.read_samples import read_samples
from ...core.tables.read_sites import check_units, class_notes, read_predictors
from ...core.tables.table import Table
from ...geodata.source import RasterSource, as_continuous
from ..mapping.input_checks import check_order
from ..mapping.model_inputs import MapSettings, paired_stack
from ..mapping.threshold import chosen_threshold, model_thresholds
from ..records.filters import is_survey
from ..records.records import Records
from ..sampling.build import Sampling, build_samples
from ..sampling.settings import SamplingSettings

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
    # The same records against the background, where the 0s are pseudo-absences.
    landscape: Optional[SitePredictions] = None

    @property
    def notes(self) -> Sequence[str]:
        notes = [] if self.sampling is None else list(self.sampling.notes)
        if self.lacks_landscape:
            note = tr(
                "The Boyce index is undefined, because pseudo-absences do not show which "
                "conditions are available. Give samples that have background cells in LANDSCAPE."
            )
            notes.append(note)
        return notes

    @property
    def lacks_landscape(self) -> bool:
        return self.landscape is None and self.samples.roles == {PSEUDO_ABSENCE}


def sample_table(model: Model, samples: Samples, table: Table, output: Output) -> SitePredictions:
    """Predict for the samples that were read from a table."""
    scores = predict(model, samples.variables, output)
    if PSEUDO_ABSENCE not in samples.roles or len(samples.roles) == 1:
        return SitePredictions(scores, samples)
    roles = np.array(table.words(required(table.find("role"))))[required(samples.row)]
    words, codes = np.unique(roles, return_inverse=True)
    kept = np.flatnonzero(samples.presence | (np.char.lower(words) != PSEUDO_ABSENCE)[codes])
    others = replace(samples.take(kept), roles=samples.roles - {PSEUDO_ABSENCE})
    return SitePredictions(scores, samples, landscape=SitePredictions(scores[kept], others))


def with_background(tested: SitePredictions, background: SitePredictions) -> SitePredictions:
    """Take the 0s of other samples as the landscape of the tested records."""
    if background.lacks_landscape:
        message = tr("The samples in LANDSCAPE have only pseudo-absences, and no background cell.")
        raise InputError(message)
    background = background.landscape or background
    seen = np.flatnonzero(tested.samples.presence)
    available = np.flatnonzero(~background.samples.presence)
    records = tested.samples.take(seen)
    cells = background.samples.take(available)
    groups = dense_codes(records.observation)
    position = None
    if records.position is not None and cells.position is not None:
        position = np.vstack([records.position, cells.position])
    samples = Samples(
        variables=(),
        presence=np.append(records.presence, cells.presence),
        weight=np.append(records.weights, cells.weights),
        group=np.append(groups, len(groups) + dense_codes(cells.observation)),
        position=position,
    )
    scores = np.append(tested.scores[seen], background.scores[available])
    return replace(tested, landscape=SitePredictions(scores, samples))


def sample_map(
    records: Records, source: RasterSource, settings: SamplingSettings, progress: Progress = SILENT
) -> SitePredictions:
    """Read any suitability raster. Without absences, all of it is the background."""
    source = replace(as_continuous(source), name="suitability")

    def read(settings: SamplingSettings, progress: Progress) -> SitePredictions:
        sampling = _sample(records, [source], replace(settings, whole_area=True), progress)
        samples = sampling.samples()
        return SitePredictions(samples.variables[0].values, samples, sampling)

    return _with_landscape(read, settings, progress)


def sample_model(
    records: Records,
    model: Model,
    sources: Sequence[RasterSource],
    settings: SamplingSettings,
    mapping: MapSettings = MapSettings(),
    progress: Progress = SILENT,
) -> SitePredictions:
    stack = paired_stack(model, sources, mapping)
    if mapping.check_units:
        check_order(model, stack, progress.part(0, 0))
    renamed = [replace(source, name=p.name) for source, p in zip(stack.sources, model.predictors)]

    def read(settings: SamplingSettings, progress: Progress) -> SitePredictions:
        return _predicted(model, _sample(records, renamed, settings, progress), mapping)

    return _with_landscape(read, settings, progress)


def _with_landscape(
    read: Callable[[SamplingSettings, Progress], SitePredictions],
    settings: SamplingSettings,
    progress: Progress,
) -> SitePredictions:
    """Pseudo-absences are few, and avoid the records, so they do not show what is available."""
    if not settings.wants_pseudo_absences:
        return read(settings, progress)
    tested = read(settings, progress.part(0, 0.5))
    without = replace(settings, pseudo_absence_km=None, pseudo_absences=None)
    return replace(tested, landscape=read(without, progress.part(0.5, 1)))


def _predicted(model: Model, sampling: Sampling, mapping: MapSettings) -> SitePredictions:
    variables = read_predictors(sampling.table, model.predictors)
    notes = class_notes(model.predictors_in_use, variables)
    sampling = replace(sampling, notes=[*sampling.notes, *notes])
    if mapping.check_units:
        check_units(model.predictors, variables)
    samples = read_samples(sampling.table)[0]
    samples = replace(samples, variables=tuple(v.take(required(samples.row)) for v in variables))
    return SitePredictions(predict(model, samples.variables, mapping.output), samples, sampling)


def score_sites(
    tested: SitePredictions,
    threshold: Union[float, str],
    windows: BoyceWindows,
    seed: int,
    progress: Progress = SILENT,
) -> Evaluation:
    samples = tested.samples
    result = evaluate(
        tested.scores, samples, threshold, samples.has_absences, windows, seed, progress
    )
    if tested.lacks_landscape:
        return with_boyce_of(result, None)
    if tested.landscape is None:
        return result
    landscape = score_sites(tested.landscape, result.threshold, windows, seed, progress)
    return with_boyce_of(result, landscape)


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
