"""Telling class codes from measurements, by which values lie next to which."""

from __future__ import annotations

import re
from enum import Enum, auto

import numpy as np

from ..arrays import Floats, Indexes
from .directions import is_named_as_direction

MOST_CODES = 255
_USUAL_CODES = 50  # CORINE has 44.
_FEWEST_BORDERS = 50
_ORDERED, _UNORDERED, _SHUFFLED = 0.25, 0.35, 0.8
_PATCHY, _SOLID = 0.3, 0.7
_ORDERED_IF_SOLID = 0.18
_LEAST_SKIPPING = 0.5
_ERRATIC = 0.7
_CLASS_NAME = re.compile(
    r"land.?(cover|use)|lulc|corine|worldcover|globcover|nlcd|biome(?!t)|ecoregion|geolog|litholog"
    r"|(soil|veg[a-z]*|forest|habitat).?(type|class)",
    re.I,
)
_MEASURE_NAME = re.compile(
    r"percent|%|fraction|densit|elevation|altitud|temperat|precip|rainfall|distance|height|depth"
    r"|(?<![a-z])(pct|perc|frac|share|counts?|number|dem|elev|temp|days|age|bio_?\d+)(?![a-z])",
    re.I,
)


class Kind(Enum):
    NUMBERS = auto()
    CLASSES = auto()
    DOUBTFUL = auto()


def could_be_codes(values: Floats) -> bool:
    return not (values % 1).any() and len(np.unique(values)) <= MOST_CODES


def is_column_of_codes(values: Floats, name: str) -> bool:
    """Judge a column of a table. Its rows have no neighbours, so its name must say so."""
    if not _CLASS_NAME.search(name) or _MEASURE_NAME.search(name):
        return False
    codes = np.unique(values[~np.isnan(values)])
    is_few = 2 < len(codes) <= _USUAL_CODES
    return is_few and could_be_codes(codes) and not _are_percent_steps(codes)


def kind_of(pairs: Floats, name: str) -> Kind:
    """Judge a layer by pairs of neighbouring cells, with shape (2, pairs), and by its name."""
    if is_named_as_direction(name) or not could_be_codes(pairs):
        return Kind.NUMBERS
    codes, counts = np.unique(pairs, return_counts=True)
    if len(codes) <= 2:  # Two values give the same model either way.
        return Kind.NUMBERS
    ranks = codes.searchsorted(pairs)
    is_few = len(codes) <= _USUAL_CODES
    is_measure_name = bool(_MEASURE_NAME.search(name))
    is_class_name = bool(_CLASS_NAME.search(name)) and is_few and not is_measure_name
    disorder = _disorder(ranks, len(codes))
    patchiness = _patchiness(ranks)
    is_patchy = patchiness >= _PATCHY
    if disorder < _ORDERED:
        # A legend may list its classes much as they lie, from the lowland up.
        is_solid = patchiness >= _SOLID and is_few
        has_signs = (is_patchy and _has_uneven_steps(codes, counts)) or (
            is_solid and (disorder >= _ORDERED_IF_SOLID or _skips_by_chance(ranks, len(codes)))
        )
        is_doubtful = is_class_name or (has_signs and not is_measure_name)
        return Kind.DOUBTFUL if is_doubtful else Kind.NUMBERS
    if _are_percent_steps(codes):
        return Kind.DOUBTFUL if is_patchy and not is_measure_name else Kind.NUMBERS
    if is_class_name:
        return Kind.CLASSES if is_patchy or _is_erratic(counts) else Kind.DOUBTFUL
    if not is_patchy:  # Counts and percent cover change from cell to cell.
        if is_measure_name or not (is_few and _is_erratic(counts)):
            return Kind.NUMBERS
        return Kind.CLASSES if disorder >= _SHUFFLED else Kind.DOUBTFUL
    if is_measure_name:
        return Kind.DOUBTFUL if is_few and _is_erratic(counts) else Kind.NUMBERS
    has_gaps = len(np.unique(np.diff(codes))) > 1
    if is_few and disorder >= _UNORDERED and (has_gaps or _is_erratic(counts)):
        return Kind.CLASSES
    return Kind.DOUBTFUL


def is_smooth(pairs: Floats) -> bool:
    """Tell whether values border mostly on those close to them in order, as measurements do."""
    codes = np.unique(pairs)
    return len(codes) > 2 and _disorder(codes.searchsorted(pairs), len(codes)) < _ORDERED_IF_SOLID


def _disorder(ranks: Indexes, count: int) -> float:
    """Return 0 if values only border on the next in order, and about 1 if the order is random."""
    jumps = np.abs(ranks[0] - ranks[1])
    jumps = jumps[jumps > 0]
    if len(jumps) < _FEWEST_BORDERS:
        return 0.0
    shuffled = (count + 1) / 3
    disorder = (jumps.mean() - 1) / (shuffled - 1)
    if count < 8:
        return float(disorder)
    # In a direction, the last value is next to the first.
    around = np.minimum(jumps, count - jumps).mean()
    circular = (around - 1) / (count**2 // 4 / (count - 1) - 1)
    return float(min(disorder, circular) if circular < _ORDERED else disorder)


def _skips_by_chance(ranks: Indexes, count: int) -> bool:
    """Of a few values, those at the ends may be rare, so allow for the length of their borders."""
    borders = ranks[:, ranks[0] != ranks[1]]
    if count >= 8 or not borders.size:
        return False
    lengths = np.bincount(borders.ravel(), minlength=count).astype(float)
    steps = np.abs(np.subtract.outer(np.arange(count), np.arange(count)))
    chances = np.outer(lengths, lengths)
    expected = chances[steps > 1].sum() / chances[steps > 0].sum()
    return bool(np.mean(np.abs(borders[0] - borders[1]) > 1) > _LEAST_SKIPPING * expected)


def _has_uneven_steps(codes: Floats, counts: Indexes) -> bool:
    """A measurement has no wide gaps among its common values, or only one before a fill value."""
    is_common = counts >= 0.01 * counts.sum()
    steps = np.diff(codes)
    is_wide = (steps >= 3 * steps.min()) & is_common[:-1] & is_common[1:]
    return bool(is_wide.sum() >= 2)


def _patchiness(ranks: Indexes) -> float:
    """Return how often a typical value has itself as its neighbour."""
    cells = np.bincount(ranks.ravel())
    alike = np.bincount(ranks[0][ranks[0] == ranks[1]], minlength=len(cells))
    return float(np.median(2 * alike / cells))


def _is_erratic(counts: Indexes) -> bool:
    """A measurement is about as common as the values beside it. A class need not be."""
    bends = np.abs(np.diff(np.log(counts + 20), 2))
    return bool(np.median(bends) > _ERRATIC)


def _are_percent_steps(codes: Floats) -> bool:
    steps = np.diff(codes)
    return bool(codes[0] == 0 and codes[-1] <= 100 and steps.min() >= 4 and np.ptp(steps) <= 1)
