"""Recognising an atlas or a range map: a record for each occupied cell of a lattice."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..arrays import Floats, Indexes

_FEWEST_RECORDS = 10
_LEAST_FILLED = 0.5  # The share of a record's four neighbours that are records too.
_TOLERANCE = 0.05  # Of a step, for coordinates that were rounded.


def fills_lattice(x: Floats, y: Floats) -> bool:
    """Sightings that were only rounded to a lattice leave most of their neighbours empty."""
    if len(x) < _FEWEST_RECORDS:
        return False
    columns = _steps(x)
    rows = _steps(y)
    if columns is None or rows is None:
        return False
    nodes = np.unique(columns + 1j * rows)
    filled = np.mean([np.isin(nodes + side, nodes) for side in (1, -1, 1j, -1j)])
    return bool(filled >= _LEAST_FILLED)


def _steps(values: Floats) -> Optional[Indexes]:
    """Number the values along evenly spaced lines, if they lie on such lines."""
    lines, line_of = np.unique(values.round(6), return_inverse=True)
    if len(lines) < 2:
        return None
    gaps = np.diff(lines)
    steps = gaps / np.median(gaps)
    if np.mean(np.abs(steps - steps.round()) <= _TOLERANCE) < 0.9:
        return None
    return np.append(0, steps.round().cumsum()).astype(np.intp)[line_of]
