"""The 19 bioclimatic variables (O'Donnell & Ignizio 2012), as dismo computes them."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Mask

MONTHS = 12
VARIABLES = 19
_TIE = 1e-9  # Quarters that differ by less are equal but for rounding.
_COUNTDOWN = np.arange(MONTHS, 0, -1, dtype=np.uint8)[:, None]


def bioclim(tmin: Floats, tmax: Floats, rain: Floats) -> Floats:
    """Turn °C and mm with shape (12, cells), none of them missing, into shape (19, cells)."""
    mean = (tmin + tmax) / 2
    warm_quarters = _quarter_sums(mean) / 3
    wet_quarters = _quarter_sums(rain)
    bio = {}
    bio[1] = mean.mean(axis=0)
    bio[2] = 2 * (tmax.mean(axis=0) - bio[1])
    bio[4] = 100 * _deviation(mean, bio[1])
    bio[5] = tmax.max(axis=0)
    bio[6] = tmin.min(axis=0)
    bio[7] = bio[5] - bio[6]
    bio[3] = 100 * bio[2] / np.where(bio[7] == 0, np.inf, bio[7])
    bio[10] = warm_quarters.max(axis=0)
    bio[11] = warm_quarters.min(axis=0)
    bio[12] = rain.sum(axis=0)
    bio[13] = rain.max(axis=0)
    bio[14] = rain.min(axis=0)
    bio[15] = 100 * _deviation(rain, bio[12] / MONTHS) / (bio[12] / MONTHS + 1)
    bio[16] = wet_quarters.max(axis=0)
    bio[17] = wet_quarters.min(axis=0)
    bio[8] = _first(warm_quarters, wet_quarters >= bio[16] - _TIE)
    bio[9] = _first(warm_quarters, wet_quarters <= bio[17] + _TIE)
    bio[18] = _first(wet_quarters, warm_quarters >= bio[10] - _TIE)
    bio[19] = _first(wet_quarters, warm_quarters <= bio[11] + _TIE)
    return np.array([bio[number] for number in sorted(bio)])


def _quarter_sums(months: Floats) -> Floats:
    """Sum the three months that start with each month, across the new year too."""
    longer = np.concatenate([months, months[:2]])
    sums = longer[:-2] + longer[1:-1]
    sums += longer[2:]
    return sums


def _deviation(months: Floats, mean: Floats) -> Floats:
    gaps = months - mean
    return np.sqrt(np.einsum("mc,mc->c", gaps, gaps) / (MONTHS - 1))


def _first(quarters: Floats, marked: Mask) -> Floats:
    """Return each cell's first marked quarter. Down the rows, argmax is far slower."""
    rows = MONTHS - (marked * _COUNTDOWN).max(axis=0)
    return quarters[rows, np.arange(len(rows))]
