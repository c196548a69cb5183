"""Scoring a model on the rows that it did not see."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Optional

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask
from ..data.samples import Samples
from ..invariants import required
from ..messages import InputError, tr
from ..model.model import Model
from ..model.prediction import from_cloglog, predict
from ..model.scales import Output, Scale
from ..stats import metrics, thresholds
from ..stats.metrics import BoyceWindows, Confusion, Distribution

_STEPS = 1_000
_RULES = (thresholds.MINIMUM, thresholds.TENTH_PERCENTILE, thresholds.MAX_TSS, thresholds.MAX_KAPPA)
_NOT_SCORES = ("below", "up_to", "kappa_hit", "kappa_alarms", "negatives")


@dataclass(frozen=True)
class ScoringSettings:
    output: Output = field(default_factory=Output)  # The scale of each fold's Boyce windows.
    windows: BoyceWindows = field(default_factory=BoyceWindows)
    is_thorough: bool = True  # Without it, the costlier scores are left out.
    rule: str = ""  # Of the threshold whose omission is tested. By default, each model's own.


QUICK = ScoringSettings(is_thorough=False)


@dataclass(frozen=True)
class HeldOut:
    """The test presences of one or more folds, each with its contribution to every score."""

    rows: Indexes
    weights: Floats
    values: Mapping[str, Floats]
    background: Floats  # The percentiles of the background that they were ranked among.
    background_weights: Floats
    others: Indexes  # The rows of that background.
    other_influence: Floats  # How far each of them moves the AUC, times the presences' weight.
    presence_weight: float
    own_boyce: Optional[float] = None  # Of one fold, on the model's own scale.

    @cached_property
    def available(self) -> Distribution:
        return Distribution(self.background, self.background_weights)

    def ranks(self, draws: Optional[Array] = None) -> Distribution:
        weights = self.weights if draws is None else self.weights * draws
        return Distribution(self.values["test_auc"][weights > 0], weights[weights > 0])

    def percentiles(self, row_count: int) -> Floats:
        """Return each test record's mean rank among the background, and NaN for other rows."""
        rows = self.rows
        ranks = np.full(row_count, np.nan)
        ranks[rows] = np.bincount(rows, self.values["test_auc"])[rows] / np.bincount(rows)[rows]
        return ranks

    def influence(self, row_count: int) -> Floats:
        """Return each 0's influence on the AUC. It matters where a survey has few absences."""
        return np.bincount(self.others, self.other_influence, row_count) / self.presence_weight

    def means(self) -> dict[str, float]:
        shares = self.weights / self.weights.sum()
        means = {n: float(v @ shares) for n, v in self.values.items() if n not in _NOT_SCORES}
        means["auc_difference"] = means["train_auc"] - means["test_auc"]
        means["exp_gain"] = float(np.exp(means["gain"]))
        means["kappa"] = kappa_of(self.values, self.weights)
        return means


def hold_out(
    model: Model,
    samples: Samples,
    held: Mask,
    is_masked: bool,
    settings: ScoringSettings = ScoringSettings(),
) -> HeldOut:
    """Rank the withheld presences among the withheld background, or else among all of it."""
    presence, weights = samples.presence, samples.weights
    rows = np.flatnonzero(held & presence)
    zeros = ~presence & samples.within_reach
    others = np.flatnonzero(zeros & held if is_masked else zeros)
    if len(others) < min(5, np.count_nonzero(zeros) / 200):
        raise InputError(tr("The fold has too little background to compare its records with."))
    both = np.append(rows, others)
    variables = [v.take(both) for v in samples.variables]
    is_found = presence[both]
    # The ratio keeps apart the high scores that cloglog rounds to 1.
    ratio = Output(Scale.RATIO)
    scores = predict(model, variables, ratio)
    found, available = scores[is_found], scores[~is_found]
    background = Distribution(available, weights[others])
    rules = (*_RULES, settings.rule or model.default_rule)
    limits = from_cloglog(model, np.array([model.thresholds[rule] for rule in rules]), ratio)
    omitted = found < limits[:, None]
    alarms = 1 - background.below(limits)
    # Where the fold has its own background, the model is judged on that land alone.
    level = np.average(scores, weights=weights[both]) if is_masked else 1
    negatives = weights[others].sum() / weights[rows if is_masked else presence].sum()
    placements = metrics.placements(scores, is_found, weights[both], background)
    values = {
        "below": background.below(found),
        "up_to": background.up_to(found),
        "test_auc": placements[is_found],
        "train_auc": np.full(len(rows), required(model.training).auc),
        "gain": np.log(np.maximum(found / max(level, 1e-300), 1e-300)),
        "omission_minimum": 1.0 * omitted[0],
        "omission_10": 1.0 * omitted[1],
        "omission": 1.0 * omitted[4],
        "tss": ~omitted[2] - alarms[2],
        "kappa_hit": 1.0 * ~omitted[3],
        "kappa_alarms": np.full(len(rows), alarms[3] * negatives),
        "negatives": np.full(len(rows), negatives),
    }
    own_boyce = None
    if settings.is_thorough:
        everywhere = predict(model, samples.variables, ratio)[zeros] if is_masked else available
        values["whole_area_auc"] = Distribution(everywhere, weights[zeros]).percentiles(found)
        shown = predict(model, variables, settings.output)
        sides = Distribution(shown[is_found], weights[rows]), Distribution(shown, weights[both])
        own_boyce = metrics.boyce(*sides, settings.windows)
    # Even steps through the background describe it as well as all its rows, and pool faster.
    ranks = background.percentiles(background.at_shares((np.arange(_STEPS) + 0.5) / _STEPS))
    shares = np.full(_STEPS, weights[rows].sum() / _STEPS)
    beaten = placements[~is_found]
    parts = weights[others] / weights[others].sum()
    total = float(weights[rows].sum())
    influence = total * parts * (beaten - np.einsum("i,i", parts, beaten))
    return HeldOut(rows, weights[rows], values, ranks, shares, others, influence, total, own_boyce)


def pooled(parts: Sequence[HeldOut], samples: Samples) -> HeldOut:
    """Join folds. A record that several repeats tested shares its weight among them."""
    rows = np.concatenate([part.rows for part in parts])
    return HeldOut(
        rows,
        samples.weights[rows] / np.bincount(rows)[rows],
        {name: np.concatenate([part.values[name] for part in parts]) for name in parts[0].values},
        np.concatenate([part.background for part in parts]),
        np.concatenate([part.background_weights for part in parts]),
        np.concatenate([part.others for part in parts]),
        np.concatenate([part.other_influence for part in parts]),
        sum(part.presence_weight for part in parts),
    )


def influence_variance(influence: Floats, samples: Samples) -> float:
    """Return the variance that the 0s add to an AUC."""
    return float(np.square(np.bincount(samples.observation, influence)).sum())


def kappa_of(values: Mapping[str, Floats], weights: Floats) -> float:
    names = "kappa_hit", "kappa_alarms", "negatives"
    hits, alarms, negatives = (values[name] @ weights for name in names)
    return float(Confusion(hits, weights.sum() - hits, alarms, negatives - alarms).kappa)
