"""Cutting a predictor into at most 256 bins. Trees see only the bins.

A search among the edges would be too slow for a map. So a value is first rounded to a step:
the top bits of its float32 distance from an origin. A table then gives the bin of each step.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Callable

import numpy as np

from ..arrays import Floats, Indexes
from ..data.predictors import Predictor

BIN_BITS = 8
MOST_BINS = 1 << BIN_BITS
_DROPPED_BITS = 15  # A step is then at most 1/256 of its distance from the origin.
STEPS_A_SIDE = 1 << (31 - _DROPPED_BITS)
_SAMPLE_ROWS = 2_000
_OFFSET = 0.000618034  # Of the spread. It keeps the origin, and so the edges, off round values.

Binner = Callable[[Floats], Indexes]


@dataclass(frozen=True)
class Bins:
    """Numbers have edges, and classes have labels. The bin after the labels is any other class."""

    name: str
    origin: float = 0.0
    edges: tuple[int, ...] = ()  # The first step of each bin but the lowest.
    labels: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.edges) + len(self.labels) + 1

    def binner(self, predictor: Predictor) -> Binner:
        """Return what gives the bin of each value, as `predictor` encodes it."""
        if self.labels:
            places = {label: place for place, label in enumerate(self.labels)}
            known = [places.get(label, len(places)) for label in predictor.classes]
            of_class = np.array([*known, len(places)], np.uint8)
            return lambda values: of_class.take(values.astype(np.intp))
        widths = np.diff([-STEPS_A_SIDE, *self.edges, STEPS_A_SIDE])
        runs = (bytes([place]) * width for place, width in enumerate(widths.tolist()))
        rising = np.frombuffer(b"".join(runs), np.uint8)  # Much faster than `repeat`.
        of_bits = np.append(rising[STEPS_A_SIDE:], rising[STEPS_A_SIDE - 1 :: -1])
        return lambda values: of_bits.take(_top_bits(values, self.origin), mode="wrap")


def bins_of(predictor: Predictor, values: Floats, weights: Floats) -> Bins:
    """Choose bins. The weights say which classes to keep, if there are too many."""
    if predictor.is_categorical:
        mass = np.bincount(values.astype(np.intp), weights, len(predictor.classes))
        kept = np.sort(np.argsort(-mass, kind="stable")[: MOST_BINS - 1])
        return Bins(predictor.name, labels=tuple(predictor.classes[code] for code in kept))
    sample = np.sort(values[:: max(1, len(values) // _SAMPLE_ROWS)])
    origin = _origin(sample, predictor.high - predictor.low)
    # Equal counts give detail where most land is, and equal widths give it in the tails.
    # Neither looks at which rows are records, so no edge points to one.
    half = MOST_BINS // 2
    by_count = sample[np.arange(1, half) * len(sample) // half]
    by_width = np.linspace(predictor.low, predictor.high, half + 1)[:-1]
    wanted = _steps(np.append(by_count, by_width), origin)
    is_taken = np.zeros(2 * STEPS_A_SIDE, bool)
    is_taken[_steps(values, origin) + STEPS_A_SIDE] = True
    taken = np.flatnonzero(is_taken) - STEPS_A_SIDE
    above = np.unique(taken.searchsorted(wanted, "right"))
    if len(taken) <= MOST_BINS:
        above = np.arange(len(taken))
    above = above[(above > 0) & (above < len(taken))]
    middles = (_distances(taken[above - 1]) + _distances(taken[above])) / 2
    edges = np.clip(_steps(middles, 0.0), taken[above - 1] + 1, taken[above])
    return Bins(predictor.name, origin, tuple(edges.tolist()))


def binners(bins: Sequence[Bins], predictors: Sequence[Predictor]) -> list[Binner]:
    known = {predictor.name: predictor for predictor in predictors}
    return [own.binner(known[own.name]) for own in bins]


def _origin(ordered: Floats, width: float) -> float:
    """Return a point near the median. If it is a float32, a map needs no conversion."""
    lower, median, upper = ordered[np.arange(1, 4) * len(ordered) // 4].tolist()
    spread = (upper - lower) or 1e-3 * width
    wanted = float(median + _OFFSET * spread)
    rounded = _as_float32(wanted)
    return rounded if abs(rounded - wanted) < 0.1 * spread else wanted


def _as_float32(value: float) -> float:
    return float(np.float32(min(max(value, -3e38), 3e38)))


def _top_bits(values: Floats, origin: float) -> Indexes:
    is_single = values.dtype == np.float32 and _as_float32(origin) == origin
    with np.errstate(over="ignore"):
        distances = np.subtract(values, origin, dtype=np.float32 if is_single else np.float64)
        bits = distances.astype(np.float32, copy=False).view(np.uint32)
    bits >>= _DROPPED_BITS
    return bits


def _steps(values: Floats, origin: float) -> Indexes:
    """Number the steps in rising order. Those below the origin are negative."""
    bits = _top_bits(values, origin).astype(np.intp)
    return np.where(bits < STEPS_A_SIDE, bits, STEPS_A_SIDE - 1 - bits)


def _distances(steps: Indexes) -> Floats:
    """Return how far each step lies above the origin."""
    bits = np.where(steps < 0, STEPS_A_SIDE - 1 - steps, steps) << _DROPPED_BITS
    return np.nan_to_num(bits.astype(np.uint32).view(np.float32)).astype(np.float64)
