"""Scoring predictions against independent data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Optional, Union

import numpy as np

from .. import defaults
from ..arrays import Array, Floats, Mask, dense_codes
from ..data.samples import Samples
from ..messages import SILENT, Progress
from ..stats import fold_schemes, metrics
from ..stats.intervals import Estimate, bootstrap, mean_share
from ..stats.metrics import BoyceWindows, Confusion, Distribution
from ..stats.thresholds import Cuts
from ..tables.table import Table

SCORES = ("test_auc", "boyce", "sensitivity", "specificity", "accuracy", "tss", "kappa")
_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Evaluation:
    has_absences: bool  # Otherwise the 0s are background.
    sizes: tuple[int, int]  # Observations: presences, and the others.
    threshold: float
    confusion: Confusion
    scores: Mapping[str, Estimate]  # The defined ones.
    roc: tuple[Floats, Floats]
    predicted_to_expected: tuple[Floats, Floats]
    calibration: Sequence[tuple[float, Estimate]]  # Mean prediction, and share found.

    def table(self) -> Table:
        rows = [(name, self.scores.get(name, Estimate(np.nan, np.nan, np.nan))) for name in SCORES]
        plain = {"threshold": self.threshold, **self.confusion._asdict()}
        rows += [(name, Estimate(value, np.nan, np.nan)) for name, value in plain.items()]
        parts = {p: np.array([getattr(e, p) for _, e in rows]) for p in ("value", "low", "high")}
        return Table("evaluation", {"score": [name for name, _ in rows], **parts})


def evaluate(
    scores: Floats,
    samples: Samples,
    threshold: Union[float, str],
    has_absences: bool,
    windows: BoyceWindows = BoyceWindows(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Evaluation:
    """`threshold` is a value, or a rule to maximise on these very data.

    In that case each fifth of the sites is judged at the threshold of the other four, so
    that the choice does not inflate the scores.
    """
    order = np.argsort(scores, kind="stable")  # Each resample then sorts quickly.
    scores, samples = scores[order], samples.take(order)
    presence, weights = samples.presence, samples.weights
    value, suitable = _classified(scores, samples, threshold, seed)

    def statistics(draws: Array) -> dict[str, Optional[float]]:
        progress.check()
        drawn = draws > 0
        counts = weights * draws
        if presence[drawn].all() or not presence[drawn].any():
            return {}
        confusion = Confusion.of(suitable, presence, counts)
        found, everywhere = (Distribution(scores[r], counts[r]) for r in (drawn & presence, drawn))
        return {
            "test_auc": metrics.auc(scores[drawn], presence[drawn], counts[drawn]),
            "boyce": metrics.boyce(found, everywhere, windows) if samples.size > 1 else None,
            **{name: float(getattr(confusion, name)) for name in SCORES[2:]},
        }

    found, others = (Distribution(scores[side], weights[side]) for side in (presence, ~presence))
    available = Distribution(scores, weights)
    seen = scores[presence]
    return Evaluation(
        has_absences,
        sizes=(samples.size, samples.observations_in(~presence)),
        threshold=value,
        confusion=Confusion.of(suitable, presence, weights),
        scores=bootstrap(statistics, fold_schemes.patch_codes(samples), seed),
        roc=metrics.roc_curve(others.below(seen), others.up_to(seen), weights[presence]),
        predicted_to_expected=metrics.predicted_to_expected(found, available, windows.finer()),
        calibration=calibration_bins(scores, samples) if has_absences else (),
    )


def with_boyce_of(evaluation: Evaluation, landscape: Optional[Evaluation]) -> Evaluation:
    """Take the Boyce index and its curve from a test of the same records against the background."""
    scores = {name: score for name, score in evaluation.scores.items() if name != "boyce"}
    if landscape is None:
        return replace(evaluation, scores=scores, predicted_to_expected=(np.zeros(0), np.zeros(0)))
    if "boyce" in landscape.scores:
        scores["boyce"] = landscape.scores["boyce"]
    ordered = {name: scores[name] for name in SCORES if name in scores}
    curve = landscape.predicted_to_expected
    return replace(evaluation, scores=ordered, predicted_to_expected=curve)


def _classified(
    scores: Floats, samples: Samples, threshold: Union[float, str], seed: int
) -> tuple[float, Mask]:
    if not isinstance(threshold, str):
        # A cell of a float32 map that shows 0.7 is at the threshold 0.7, though just below it.
        single = (scores.astype(np.float32) == scores).all()
        return threshold, scores >= (float(np.float32(threshold)) if single else threshold)

    def best(rows: Mask) -> float:
        """Return a threshold midway between two scores, as a score suits only these rows."""
        cuts = Cuts(scores[rows], samples.presence[rows], samples.weights[rows])
        value = cuts.by_agreement(of_test=True)[str(threshold)]
        return (value + float(cuts.values[max(cuts.values.searchsorted(value) - 1, 0)])) / 2

    whole = best(np.ones(len(scores), bool))
    folds = fold_schemes.random_folds(samples, seed, 5)
    suitable = scores >= whole
    for fold in np.unique(folds):
        rest = folds != fold
        if samples.presence[rest].any() and not samples.presence[rest].all():
            suitable[~rest] = scores[~rest] >= best(rest)
    return whole, suitable


def calibration_bins(scores: Floats, samples: Samples) -> list[tuple[float, Estimate]]:
    count = int(np.clip(len(scores) // 15, 2, _CALIBRATION_BINS))
    bins = (Distribution(scores, samples.survey_weights).below(scores) * count).astype(np.intp)
    points = []
    for rows in (bins == number for number in np.unique(bins)):
        weights = samples.survey_weights[rows]
        sites = dense_codes(samples.observation[rows])
        found = mean_share(1.0 * samples.presence[rows], weights, sites, sites.max() + 1)
        points.append((float(np.average(scores[rows], weights=weights)), found))
    return points
