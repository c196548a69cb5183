"""Choosing MaxEnt's feature classes and multiplier, with a score that the choice cannot inflate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Optional, Union

import numpy as np

from .. import defaults
from ..arrays import Mask
from ..data.samples import Samples
from ..invariants import required
from ..messages import SILENT, InputError, Progress, tr
from ..model.design import Design
from ..model.model import Model
from ..scoring.heldout import QUICK, hold_out, pooled
from ..stats import metrics
from ..stats.folds import Folds, default_folds, folds_of
from ..tables.table import Cells, Table
from .maxent import MAXENT, MaxentProblem, MaxentSettings, fit_maxent
from .method import Settings

COLUMNS = (
    "terms",
    "test_auc",
    "train_auc",
    "auc_difference",
    "omission_minimum",
    "omission_10",
    "boyce",
    "aicc",
)
# How far from the best a score is still as good.
_NEAR = 0.02
_TIE = 0.005


class Criterion(str, Enum):
    OMISSION = "omission"
    AICC = "aicc"
    AUC = "auc"
    BOYCE = "boyce"


@dataclass(frozen=True)
class TuningSettings(Settings):
    NAME = "tuned maxent"
    feature_sets: Sequence[str] = defaults.FEATURE_SETS
    multipliers: Sequence[float] = defaults.MULTIPLIERS
    criterion: Union[Criterion, str] = Criterion.OMISSION

    def __post_init__(self) -> None:
        Criterion(self.criterion)
        if not 0 < len(self.candidates) <= defaults.MOST_SETTINGS:
            message = tr("Give from 1 to {most:,} combinations of feature sets and multipliers.")
            raise InputError(message.format(most=defaults.MOST_SETTINGS))

    @property
    def candidates(self) -> list[MaxentSettings]:
        multipliers = sorted(set(self.multipliers))
        return [MaxentSettings(f, m) for f in dict.fromkeys(self.feature_sets) for m in multipliers]


@dataclass(frozen=True)
class Trial:
    settings: MaxentSettings
    scores: Mapping[str, float] = field(default_factory=dict)  # The defined ones.
    note: str = ""


class Tuner:
    """Fits every setting on parts of the samples. A part that comes up again is fitted once."""

    def __init__(self, samples: Samples, settings: TuningSettings, seed: int, folds: Folds) -> None:
        self._samples = samples
        self._settings = settings
        self._seed = seed
        self.folds = folds
        self._is_masked = folds.is_masked(samples)
        self._paths: dict[bytes, Mapping[MaxentSettings, Union[Model, str]]] = {}

    def trials(self, withheld: Mask, progress: Progress, every_score: bool = False) -> list[Trial]:
        """Score each setting, using no row that is marked as withheld."""
        criterion = Criterion(self._settings.criterion)
        needs_folds = every_score or criterion is not Criterion.AICC
        needs_whole_fit = every_score or criterion is Criterion.AICC
        inner, is_masked = self._inner_folds(withheld) if needs_folds else ([], False)
        scope = self._samples.without(withheld)
        left_out = [withheld | held for held in inner] + ([withheld] if needs_whole_fit else [])
        paths = [
            self._path(rows, progress.step(done, len(left_out)))
            for done, rows in enumerate(left_out)
        ]
        with_boyce = every_score or criterion is Criterion.BOYCE
        trials = []
        for candidate in self._settings.candidates:
            progress.check()
            models = [path[candidate] for path in paths]
            tests = [(model, held[~withheld]) for model, held in zip(models, inner)]
            scores, note = _tested(tests, scope, is_masked, with_boyce) if inner else ({}, "")
            if needs_whole_fit:
                scores, note = _with_aicc(scores, note, models[-1])
            trials.append(Trial(candidate, scores, note))
        return trials

    def fit(
        self, withheld: Mask, progress: Progress, trials: Optional[Sequence[Trial]] = None
    ) -> Model:
        """Choose a setting and fit it, using no row that is marked as withheld."""
        trials = trials or self.trials(withheld, progress)
        winner = choose(trials, Criterion(self._settings.criterion))
        training = self._samples.without(withheld)
        model = fit_maxent(training, winner.settings, self._seed, progress.part(1, 1))
        return replace(model, recipe=self._settings.recipe(self._seed), chosen_recipe=model.recipe)

    def _inner_folds(self, withheld: Mask) -> tuple[list[Mask], bool]:
        """With a few folds, the others serve as inner ones, so pairs of folds share fits."""
        samples = self._samples
        folds = self.folds.held
        if not withheld.any() or (3 <= len(folds) <= 5 and np.sum(folds, axis=0).max() == 1):
            inner = [held for held in folds if (held & ~withheld & samples.presence).any()]
            return inner, self._is_masked
        rest = np.flatnonzero(~withheld)
        own = default_folds(samples.take(rest), self._seed, few=True).held
        return [np.isin(np.arange(len(samples)), rest[held]) for held in own], True

    def _path(
        self, withheld: Mask, progress: Progress
    ) -> Mapping[MaxentSettings, Union[Model, str]]:
        key = np.packbits(withheld).tobytes()
        if key not in self._paths:
            if len(self._paths) > 40:
                self._paths.clear()
            training = self._samples.without(withheld)
            self._paths[key] = _fit_all(training, self._settings.candidates, progress)
        return self._paths[key]


def fit_tuned(
    samples: Samples,
    settings: TuningSettings = TuningSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    """Follow the recipe. It may be inside a fold already, so it keeps its own folds few."""
    folds = folds_of(samples, seed)
    if not 2 <= len(folds.held) <= 4:
        folds = default_folds(samples, seed, few=True)
    return Tuner(samples, settings, seed, folds).fit(np.zeros(len(samples), bool), progress)


def choose(trials: Sequence[Trial], criterion: Criterion) -> Trial:
    """Return the winner. A tie goes to the lowest multiplier, and then to the first set."""
    key = {Criterion.AICC: "aicc", Criterion.BOYCE: "boyce"}.get(criterion, "test_auc")
    left = [trial for trial in trials if key in trial.scores]
    if not left:
        reason = next((trial.note for trial in trials if trial.note), tr("The score is undefined."))
        raise InputError(tr("No setting could be scored. {reason}").format(reason=reason))

    def best(name: str, sign: int, slack: float, good_enough: float = -np.inf) -> list[Trial]:
        least = max(min(sign * trial.scores[name] for trial in left), good_enough)
        return [trial for trial in left if sign * trial.scores[name] <= least + slack]

    if criterion is Criterion.OMISSION:
        # A model that says next to nothing omits nothing, so it must first discriminate.
        skill = max(trial.scores["test_auc"] for trial in left) - 0.5
        left = best("test_auc", -1, max(skill / 4, 0))
        left = best("omission_10", 1, _NEAR, 0.1)
        left = best("auc_difference", 1, _NEAR, 0.0)
        left = best("test_auc", -1, _TIE)
    else:
        left = best(key, 1 if criterion is Criterion.AICC else -1, 1e-9)
    return min(left, key=lambda trial: trial.settings.multiplier)


def trial_table(trials: Sequence[Trial], winner: MaxentSettings) -> Table:
    columns: dict[str, Cells] = {
        "features": [trial.settings.features for trial in trials],
        "multiplier": np.array([trial.settings.multiplier for trial in trials], float),
        "chosen": np.array([trial.settings == winner for trial in trials], int),
    }
    columns.update({c: np.array([t.scores.get(c, np.nan) for t in trials], float) for c in COLUMNS})
    return Table("tuning", {**columns, "note": [trial.note for trial in trials]})


def _fit_all(
    samples: Samples, candidates: Sequence[MaxentSettings], progress: Progress
) -> dict[MaxentSettings, Union[Model, str]]:
    """Fit each set from its highest multiplier down, each fit starting from the last."""
    fits: dict[MaxentSettings, Union[Model, str]] = {}
    problem = None
    for done, candidate in enumerate(reversed(candidates)):
        progress.update(done / len(candidates))
        try:
            letters = candidate.letters(samples.size)
            if problem is None or problem.letters != letters:
                problem = MaxentProblem(problem.design if problem else Design.of(samples), letters)
            fits[candidate] = problem.fit(candidate.multiplier, progress, tabulate=False)
        except InputError as error:
            fits[candidate] = str(error)
    return fits


def _tested(
    tests: Sequence[tuple[Union[Model, str], Mask]],
    samples: Samples,
    is_masked: bool,
    with_boyce: bool,
) -> tuple[dict[str, float], str]:
    parts = []
    note = ""
    for model, held in tests:
        try:
            if isinstance(model, str):
                raise InputError(model)
            parts.append(hold_out(model, samples, held, is_masked, QUICK))
        except InputError as error:
            note = tr("A fold failed: {reason}").format(reason=error)
    if not parts:
        return {}, note
    tested = pooled(parts, samples)
    scores = tested.means()
    if with_boyce and (boyce := metrics.boyce(tested.ranks(), tested.available)) is not None:
        scores["boyce"] = boyce
    return scores, note


def _with_aicc(
    scores: dict[str, float], note: str, model: Union[Model, str]
) -> tuple[dict[str, float], str]:
    if isinstance(model, str):
        return {}, model
    training = required(model.training)
    terms = required(model.term_count)
    size = training.sample_size
    aicc = metrics.aicc(size * (training.gain - float(np.log(model.row_count))), terms, size)
    if aicc is None:
        note = note or tr("AICc is undefined: too many terms for the records.")
        return {**scores, "terms": terms}, note
    return {**scores, "terms": terms, "aicc": aicc}, note


METHODS = [
    replace(
        MAXENT,
        key="tuned",
        label=lambda: tr("MaxEnt with tuned settings"),
        settings=TuningSettings(),
        fit=fit_tuned,
    )
]
