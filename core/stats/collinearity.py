"""Finding collinear predictors, and a subset that is not collinear.

The choice never looks at where the records are, so it cannot inflate a later test score.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.predictors import Variable
from ..data.samples import Samples
from ..linalg import gram
from ..messages import tr
from ..tables.table import Cells, Table
from .metrics import percentile_ranks

_EXACT_VIF = 1e8  # Above this, a predictor is an exact combination of others.


@dataclass(frozen=True)
class ScreeningSettings:
    most_correlation: float = defaults.MOST_CORRELATION
    most_vif: float = defaults.MOST_VIF
    by_rank: bool = False
    keep: Collection[str] = ()


@dataclass(frozen=True)
class Verdict:
    name: str
    is_kept: bool
    reason: str
    vif: Optional[float] = None  # Among all continuous predictors.
    vif_kept: Optional[float] = None  # Among the kept ones.


@dataclass(frozen=True)
class Screening:
    names: Sequence[str]  # The continuous predictors that vary.
    correlation: Floats
    verdicts: Sequence[Verdict]  # Of every predictor.

    @property
    def kept(self) -> list[str]:
        return [verdict.name for verdict in self.verdicts if verdict.is_kept]

    def table(self) -> Table:
        columns: dict[str, Cells] = {
            "predictor": [verdict.name for verdict in self.verdicts],
            "kept": np.array([verdict.is_kept for verdict in self.verdicts], int),
            "reason": [verdict.reason for verdict in self.verdicts],
            "vif": np.array([verdict.vif for verdict in self.verdicts], float),
            "vif_kept": np.array([verdict.vif_kept for verdict in self.verdicts], float),
        }
        return Table("screening", columns)


def screen(samples: Samples, settings: ScreeningSettings = ScreeningSettings()) -> Screening:
    """Suggest a subset, which is never empty. Categorical predictors always stay."""
    numeric = [v for v in samples.variables if v.labels is None and v.varies]
    names = [variable.name for variable in numeric]
    correlation = _correlation(numeric, samples.weights, settings.by_rank)
    kept = _subset(correlation, [name in settings.keep for name in names], settings)
    before = variance_inflation(correlation).tolist()
    after = dict(zip(kept, variance_inflation(correlation[np.ix_(kept, kept)]).tolist()))
    verdicts = []
    for variable in samples.variables:
        name = variable.name
        if name in names:
            index = names.index(name)
            reason = tr("asked for") if name in settings.keep else ""
            if index not in kept:
                reason = _why_dropped(correlation[index, kept], [names[k] for k in kept], settings)
            verdicts.append(Verdict(name, index in kept, reason, before[index], after.get(index)))
        else:
            reason = tr("categorical, so not screened") if variable.varies else tr("constant")
            verdicts.append(Verdict(name, variable.varies or name in settings.keep, reason))
    if not any(verdict.is_kept for verdict in verdicts):
        verdicts[0] = Verdict(verdicts[0].name, True, verdicts[0].reason)
    return Screening(names, correlation, verdicts)


def variance_inflation(correlation: Floats) -> Floats:
    """Return 1 / (1 - R²) of each predictor on the others, which may be infinite.

    >>> variance_inflation(np.array([[1, 0.8], [0.8, 1]])).round(3).tolist()
    [2.778, 2.778]
    """
    eigenvalues, vectors = np.linalg.eigh(correlation)
    inflation = (vectors**2 / np.maximum(eigenvalues, 1e-13)).sum(axis=1)
    return np.where(inflation > _EXACT_VIF, np.inf, inflation)


def _correlation(variables: Sequence[Variable], weights: Floats, by_rank: bool) -> Floats:
    if not variables:
        return np.zeros((0, 0))
    rows = [percentile_ranks(v.values, weights) if by_rank else v.values for v in variables]
    values = np.array(rows)
    centred = values - np.average(values, 1, weights)[:, None]
    covariance = gram(centred * np.sqrt(weights))
    spreads = np.sqrt(covariance.diagonal())
    return np.clip(covariance / np.outer(spreads, spreads), -1, 1)


def _subset(correlation: Floats, forced: Sequence[bool], settings: ScreeningSettings) -> list[int]:
    """Drop the most collinear predictor until all pass. Then restore any that now passes."""
    strength = np.abs(correlation) - np.eye(len(forced))

    def most_collinear(members: list[int]) -> Optional[int]:
        part = np.ix_(members, members)
        free = ~np.array(forced, bool)[members]
        inflation = variance_inflation(correlation[part])
        closest = strength[part].max(axis=1)
        failing = free & (closest > settings.most_correlation)
        if failing.any():
            failing &= closest >= closest[failing].max() - 1e-9
        else:
            failing = free & (inflation > settings.most_vif)
        ranks = zip(inflation.round(6), strength[part].sum(axis=1).round(9), members)
        return max((rank for rank, fails in zip(ranks, failing) if fails), default=(None,))[-1]

    kept, dropped = list(range(len(forced))), []
    while kept and (worst := most_collinear(kept)) is not None:
        kept.remove(worst)
        dropped.append(worst)
    for index in reversed(dropped):
        if most_collinear([*kept, index]) is None:
            kept.append(index)
    return sorted(kept)


def _why_dropped(correlations: Floats, kept: Sequence[str], settings: ScreeningSettings) -> str:
    closest = int(np.abs(correlations).argmax())
    if abs(correlations[closest]) > settings.most_correlation:
        return tr("r = {r:.2f} with {name}").format(r=correlations[closest], name=kept[closest])
    return tr("it would raise a variance inflation above {most:g}").format(most=settings.most_vif)
