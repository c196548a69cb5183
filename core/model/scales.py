"""The output scales of a model."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..messages import tr

_EXACT_STEPS = 2_000


class Scale(str, Enum):
    CLOGLOG = "cloglog"
    LOGISTIC = "logistic"
    RAW = "raw"
    CUMULATIVE = "cumulative"
    RATIO = "ratio"

    @property
    def label(self) -> str:
        return {
            Scale.CLOGLOG: tr("Suitability (cloglog)"),
            Scale.LOGISTIC: tr("Suitability (logistic)"),
            Scale.RAW: tr("Relative occurrence rate (raw)"),
            Scale.CUMULATIVE: tr("Cumulative percent (cumulative)"),
            Scale.RATIO: tr("Probability ratio (ratio)"),
        }[self]

    @property
    def top(self) -> Optional[float]:
        """The largest possible value, if there is one."""
        return {Scale.CLOGLOG: 1.0, Scale.LOGISTIC: 1.0, Scale.CUMULATIVE: 100.0}.get(self)


@dataclass(frozen=True)
class Output:
    """How predictions are wanted."""

    scale: Scale = Scale.CLOGLOG
    clamp: bool = True
    tau: float = defaults.TAU  # The logistic output at a typical presence.


@dataclass(frozen=True)
class Cumulative:
    """The percent of all raw output at or below each of some ascending raw values."""

    raw: tuple[float, ...]
    percent: tuple[float, ...]


def cumulative_table(ordered: Floats, weights: Floats) -> Cumulative:
    """Tabulate ascending raw values. A long table is thinned, and then errs by under 0.05."""
    percent = np.cumsum(ordered * weights)
    percent *= 100 / percent[-1]
    last_of_ties = np.append(ordered[1:] > ordered[:-1] * (1 + 1e-9), True)
    ordered, percent = ordered[last_of_ties], percent[last_of_ties]
    if len(ordered) > _EXACT_STEPS:
        crossing = np.diff(np.floor(percent * _EXACT_STEPS / 100)) > 0
        kept = np.append(crossing, True) | np.append(True, crossing)
        ordered, percent = ordered[kept], percent[kept]
    return Cumulative((0.0, *ordered.tolist()), (0.0, *percent.round(6).tolist()))


def exponential(link: Floats) -> Floats:
    """Return exp(link), which stays finite in float32 however far a model extrapolates."""
    if link.max(initial=0) > 80:
        link = np.minimum(link, 80)
    return np.exp(link)


def cloglog(link: Floats) -> Floats:
    """Convert the link, ln(raw) + entropy, to Maxent's default output."""
    return -np.expm1(-exponential(link))


def default_output(link: Floats, is_discriminative: bool) -> Floats:
    return logistic(link, 0.5) if is_discriminative else cloglog(link)


def default_link(output: Floats, is_discriminative: bool) -> Floats:
    return logit(output) if is_discriminative else link_of_cloglog(output)


def link_of_cloglog(values: Floats) -> Floats:
    return np.log(np.maximum(-np.log1p(-np.minimum(values, 1 - 1e-16)), 1e-300))


def cloglog_of_raw(entropy: float) -> Callable[[Floats], Floats]:
    return lambda raw: -np.expm1(-raw * np.exp(entropy))


def logistic(link: Floats, tau: float) -> Floats:
    odds = exponential(link + float(np.log(tau / (1 - tau))))
    return odds / (1 + odds)


def logit(probability: Floats) -> Floats:
    """Return the log odds, which stay finite at 0 and 1."""
    return np.log(np.maximum(probability, 1e-35)) - np.log(np.maximum(1 - probability, 1e-16))
