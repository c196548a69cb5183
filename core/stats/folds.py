"""The folds of a cross-validation: those of the `fold` column, or a choice by sample size."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Optional

import numpy as np

from .. import defaults
from ..arrays import Indexes, Mask
from ..data.samples import Samples
from ..messages import InputError, tr
from ..tables.table import Table
from . import fold_schemes
from .fold_schemes import EAST, NORTH

SEPARATOR = ";"  # Between the folds of a row that several repeats withhold.
# Labels are written, read back and sorted as data, so they are the same in every language.
_QUARTERS = ("South-west", "South-east", "North-west", "North-east")


@dataclass(frozen=True)
class Folds:
    labels: Sequence[str]
    held: Sequence[Mask]  # For each fold, a mark on the rows that it withholds.
    description: str
    is_spatial: Optional[bool] = None  # None where the user made the folds.

    def is_masked(self, samples: Samples) -> bool:
        """Tell whether the folds withhold their 0s too. A stray row or two does not count."""
        withheld = np.logical_or.reduce(self.held)
        return bool(withheld[~samples.presence].mean() > 0.1 * withheld[samples.presence].mean())


class Scheme(str, Enum):
    AUTO = "auto"
    BLOCKS = "blocks"
    MASKED = "masked"
    GEOGRAPHIC = "geographic"
    CHECKERBOARD = "checkerboard"
    RANDOM = "random"
    LEAVE_ONE_OUT = "leaveoneout"
    HOLD_OUT = "holdout"
    FIELD = "field"


@dataclass(frozen=True)
class FoldSettings:
    scheme: Scheme = Scheme.AUTO
    count: Optional[int] = None  # Of folds or repeats.
    test_share: float = 0.25
    square: Optional[float] = None
    axes: tuple[int, ...] = (NORTH, EAST)
    seed: int = defaults.SEED


def fold_title(label: str) -> str:
    """Return what a report calls a fold."""
    titles = tr("South-west"), tr("South-east"), tr("North-west"), tr("North-east")
    return dict(zip(_QUARTERS, titles)).get(label, label)


def folds_of(samples: Samples, seed: int) -> Folds:
    """Return the folds of the samples' `fold` column, or else the default ones."""
    if samples.fold is None or not samples.has_folds:
        return default_folds(samples, seed)
    cells = samples.fold.labels or ()
    codes = np.nan_to_num(samples.fold.values, nan=-1).astype(np.intp)
    first_rows = np.unique(samples.unit, return_index=True)[1]
    if (codes != codes[first_rows][samples.unit]).any():
        message = tr("Rows of one “group” are in different folds. Give each group one “fold”.")
        raise InputError(message)
    members = [{part.strip() for part in cell.split(SEPARATOR)} - {""} for cell in cells]
    seen = set().union(*(members[code] for code in set(codes.tolist()) - {-1}))
    labels = _within_limit(sorted(seen, key=lambda label: (len(label), label)))
    held = [np.array([label in member for member in members] + [False])[codes] for label in labels]
    description = tr("The {count} folds are those of the column “fold”.").format(count=len(labels))
    return _with_own_absences(samples, Folds(labels, held, description), seed)


def default_folds(samples: Samples, seed: int, few: bool = False) -> Folds:
    """Choose by coordinates and sample size. With `few`, there are at most four folds."""
    if samples.position is None:
        if samples.size < defaults.FEWEST_FOR_RANDOM_FOLDS and not few:
            text = tr(
                "The samples have no coordinates and few records, so each of the {count} "
                "was left out in turn."
            )
            folds = _numbered(samples, fold_schemes.leave_one_out(samples), text, is_spatial=False)
            return _with_own_absences(samples, folds, seed)
        text = tr("The samples have no coordinates, so they were dealt into {count} random folds.")
        return _numbered(samples, fold_schemes.random_folds(samples, seed), text, is_spatial=False)
    if samples.size < defaults.FEWEST_FOR_BLOCKS and not few:
        text = tr(
            "With so few records, the study area was cut into {count} spatial blocks: one for each."
        )
        return _numbered(samples, fold_schemes.patches(samples), text, is_spatial=True)
    text = tr(
        "The study area was cut into {count} spatial blocks with near-equal numbers of records."
    )
    blocks = fold_schemes.spatial_blocks(samples)
    return _numbered(samples, blocks, text, is_spatial=True, names=_QUARTERS)


def make_folds(samples: Samples, settings: FoldSettings) -> Folds:
    folds = _with_own_absences(samples, _by_scheme(samples, settings), settings.seed)
    if any(held[samples.presence].all() for held in folds.held):
        message = tr("All the records fall in one fold, so none is left to fit. Use smaller folds.")
        raise InputError(message)
    return folds


def _with_own_absences(samples: Samples, folds: Folds, seed: int) -> Folds:
    """Share out the absences among folds that have none.

    A model can overfit a survey's few absences, though not a large background. Ranking test
    records against absences that it was trained on would inflate its scores.
    """
    zeros = ~samples.presence
    held = [marks.copy() for marks in folds.held]
    is_survey = samples.has_absences or zeros.sum() < min(3 * samples.size, 500)
    if not is_survey or all((marks & zeros).any() for marks in held if marks[~zeros].any()):
        return folds
    is_spare = np.bincount(samples.unit, samples.presence | np.logical_or.reduce(held)) == 0
    spare = np.random.default_rng(seed).permutation(np.flatnonzero(is_spare))
    start = 0.0
    for marks in held if len(spare) else ():
        count = len(spare) * marks[~zeros].mean()
        places = np.arange(int(start), max(int(start + count + 1e-9), int(start) + 1))
        marks |= np.isin(samples.unit, spare.take(places, mode="wrap"))
        start += count
    return replace(folds, held=held)


def _by_scheme(samples: Samples, settings: FoldSettings) -> Folds:
    scheme = settings.scheme
    count = settings.count or 4
    seed = settings.seed
    if scheme is Scheme.AUTO and settings.count:
        is_power_of_two = count & (count - 1) == 0
        spatial = Scheme.BLOCKS if is_power_of_two else Scheme.MASKED
        scheme = Scheme.RANDOM if samples.position is None else spatial
    if scheme is Scheme.AUTO:
        return default_folds(samples, seed)
    if scheme is Scheme.FIELD:
        return folds_of(samples, seed)
    text = tr("There are {count} folds.")
    if scheme is Scheme.HOLD_OUT:
        repeats = settings.count or 20
        held = fold_schemes.repeated_hold_out(samples, seed, repeats, settings.test_share)
        return Folds([str(n + 1) for n in range(repeats)], list(held), text.format(count=repeats))
    if scheme is Scheme.BLOCKS:
        levels = max(1, round(np.log2(count)))
        if 2**levels != count:
            message = tr("Blocks come from halving, so their number must be 2, 4, 8, 16 and so on.")
            raise InputError(message)
        folds = fold_schemes.spatial_blocks(samples, (settings.axes * levels)[:levels])
    elif scheme is Scheme.CHECKERBOARD:
        if count not in (2, 4):
            raise InputError(tr("A checkerboard has 2 or 4 folds."))
        folds = fold_schemes.checkerboard(samples, count, settings.square)
    elif scheme is Scheme.RANDOM:
        folds = fold_schemes.random_folds(samples, seed, count)
    elif scheme is Scheme.LEAVE_ONE_OUT:
        folds = fold_schemes.leave_one_out(samples)
    else:
        masked = scheme is Scheme.MASKED or samples.has_absences
        folds = fold_schemes.geographic_bins(samples, count, masked)
    numbers = _within_limit(np.unique(folds[folds >= 0]).tolist())
    labels = [str(n + 1) for n in numbers]
    return Folds(labels, [folds == n for n in numbers], text.format(count=len(numbers)))


def with_folds(samples: Samples, folds: Folds) -> Samples:
    return replace(samples, fold=Table("", {"fold": fold_column(folds)}).classes("fold"))


def fold_column(folds: Folds) -> list[str]:
    """Return the cells that `folds_of` reads back as these folds."""
    cells = np.full(len(folds.held[0]), "", object)
    for label, held in zip(folds.labels, folds.held):
        cells[held] += SEPARATOR + label
    return [cell[1:] for cell in cells]


def _numbered(
    samples: Samples, folds: Indexes, text: str, *, is_spatial: bool, names: Sequence[str] = ()
) -> Folds:
    numbers = np.unique(folds[samples.presence]).tolist()
    labels = [names[number] if names else str(rank + 1) for rank, number in enumerate(numbers)]
    return Folds(labels, [folds == n for n in numbers], text.format(count=len(numbers)), is_spatial)


def _within_limit(folds: list[Any]) -> list[Any]:
    if len(folds) > defaults.MOST_FOLDS:
        message = tr(
            "That makes {count:,} folds, and the limit is {most:,}. Use fewer, larger folds."
        )
        raise InputError(message.format(count=len(folds), most=defaults.MOST_FOLDS))
    return folds
