"""Predictor values, and what a model remembers about each predictor."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ..arrays import Floats, Indexes, Mask
from .column_names import composed, folded

_QUANTILE_STEPS = 100
_QUANTILE_ROWS = 2_500
_RUG_BINS = 20


@dataclass(frozen=True)
class Variable:
    """One predictor's values, with NaN for missing. Classes are indexes into `labels`."""

    name: str
    values: Floats
    labels: Optional[tuple[str, ...]] = None
    as_written: Optional[Variable] = None  # Before `with_merged_classes`, if that merged any.

    @property
    def varies(self) -> bool:
        """Whether the values differ by more than rounding. None may be missing."""
        low, high = self.values.min(), self.values.max()
        return bool(high - low > 1e-12 * max(abs(low), abs(high)))

    def take(self, rows: Indexes) -> Variable:
        as_written = None if self.as_written is None else self.as_written.take(rows)
        return Variable(self.name, self.values[rows], self.labels, as_written)

    def with_merged_classes(self) -> Variable:
        """Merge classes that differ only in case or spaces, under their commonest spelling."""
        if self.labels is None or not _has_twins(self.labels):
            return self
        codes = np.nan_to_num(self.values, nan=-1).astype(np.intp)
        counts = np.bincount(codes[codes >= 0], minlength=len(self.labels))
        rarest_first = [self.labels[code] for code in np.argsort(counts, kind="stable")]
        commonest = {folded(label): label for label in rarest_first}
        labels = tuple(label for label in self.labels if commonest[folded(label)] == label)
        index = {folded(label): position for position, label in enumerate(labels)}
        table = np.array([index[folded(label)] for label in self.labels] + [np.nan])
        return Variable(self.name, table[codes], labels, as_written=self)

    def without_empty_classes(self) -> Variable:
        """Drop the labels that no row has. No value may be missing."""
        if self.labels is None:
            return self
        codes = self.values.astype(np.intp)
        seen = np.bincount(codes, minlength=len(self.labels)) > 0
        labels = tuple(label for label, kept in zip(self.labels, seen) if kept)
        return Variable(self.name, (np.cumsum(seen) - 1.0)[codes], labels)


@dataclass(frozen=True)
class Predictor:
    """A predictor as the training rows showed it. It has classes, or else a range."""

    name: str
    low: float = 0.0
    high: float = 0.0
    classes: tuple[str, ...] = ()
    quantiles: tuple[float, ...] = ()  # Of all rows, in equal steps from low to high.
    # The share of presences, and of background, in each class or equal bin of the range.
    presence_bins: tuple[float, ...] = ()
    background_bins: tuple[float, ...] = ()
    # The presences' mean, or the index of their commonest class.
    typical: float = 0.0
    mean: float = 0.0  # Of the background.

    @property
    def is_categorical(self) -> bool:
        return bool(self.classes)

    def spelt(self, labels: Iterable[str]) -> tuple[str, ...]:
        """Spell labels as its classes are. An older model may store accents apart."""
        keys = Counter(map(folded, self.classes))
        alike = {folded(label): label for label in self.classes if keys[folded(label)] == 1}
        own = {composed(label): label for label in self.classes}
        own.update(zip(self.classes, self.classes))
        return tuple(
            own.get(label) or own.get(composed(label)) or alike.get(folded(label), label)
            for label in labels
        )

    def respelt(self, variable: Variable) -> Variable:
        # An older model may keep “Forest” and “forest” apart.
        if variable.as_written is not None and _has_twins(self.classes):
            variable = replace(variable.as_written, name=variable.name)
        return replace(variable, labels=variable.labels and self.spelt(variable.labels))

    def encode(self, variable: Variable) -> Floats:
        """Return values for the evaluator: classes become indexes, or -1 if unseen."""
        if variable.labels is None:
            return variable.values
        index = {label: position for position, label in enumerate(self.classes)}
        variable = self.respelt(variable)
        table = np.array([index.get(label, -1) for label in variable.labels or ()] + [np.nan])
        return table[np.nan_to_num(variable.values, nan=-1).astype(np.intp)]


def _has_twins(labels: Sequence[str]) -> bool:
    return len(set(map(folded, labels))) < len(labels)


def encoded(predictors: Sequence[Predictor], variables: Iterable[Variable]) -> dict[str, Floats]:
    """Pair variables with predictors by name, and encode each."""
    named = {variable.name: variable for variable in variables}
    return {predictor.name: predictor.encode(named[predictor.name]) for predictor in predictors}


def describe(
    variable: Variable,
    presence: Mask,
    weights: Floats,
    limits: Optional[tuple[float, float]] = None,
) -> Predictor:
    """Summarise a variable with no missing value, on its own range or within given limits."""
    seen = variable.values[presence]
    shares = weights[presence] / weights[presence].sum()
    available = variable.values[~presence]
    if variable.labels is not None:
        used, offered = _shares(seen, shares, available, len(variable.labels))
        return Predictor(
            variable.name,
            classes=variable.labels,
            presence_bins=used,
            background_bins=offered,
            typical=float(np.argmax(used)),
        )
    low, high = limits or (float(variable.values.min()), float(variable.values.max()))
    if limits:
        seen, available = np.clip(seen, low, high), np.clip(available, low, high)
    ordered = np.sort(variable.values[:: max(1, len(presence) // _QUANTILE_ROWS)])
    ordered = np.clip(ordered, low, high) if limits else ordered
    ranks = np.arange(1, _QUANTILE_STEPS) * (len(ordered) - 1) // _QUANTILE_STEPS
    to_bin = _RUG_BINS * (1 - 1e-12) / (high - low)
    used, offered = _shares((seen - low) * to_bin, shares, (available - low) * to_bin, _RUG_BINS)
    return Predictor(
        variable.name,
        low,
        high,
        quantiles=(low, *ordered[ranks].tolist(), high),
        presence_bins=used,
        background_bins=offered,
        typical=float(seen @ shares),
        mean=float(available.mean()),
    )


def _shares(seen: Floats, shares: Floats, available: Floats, bins: int) -> list[tuple[float, ...]]:
    used = np.bincount(seen.astype(np.intp), shares, bins)
    offered = np.bincount(available.astype(np.intp), minlength=bins) / len(available)
    return [tuple(part.round(6).tolist()) for part in (used, offered)]
