"""What a model keeps of where it was fitted. None of it comes from a record."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..arrays import Floats, Mask
from .grid_facts import GridFacts, Landmarks
from .samples import Samples

_LANDMARKS = 100


def grid_of(centres: Floats, crs: str) -> Optional[GridFacts]:
    """Recover the grid, if the background rows stand at the centres of its cells."""
    axes = []
    for values in centres.T:
        lines = np.unique(values)
        if not 1 < len(lines) < len(values):
            return None
        span = lines[-1] - lines[0]
        count = round(span / np.diff(lines).min())
        steps = (lines - lines[0]) * count / span
        if count > 20 * len(lines) or np.abs(steps - steps.round()).max() > 0.01:
            return None
        axes.append((float(lines[0]), float(span / count), count + 1))
    (west, width, columns), (south, height, rows) = axes
    north = south + (rows - 0.5) * height
    return GridFacts(crs, west - width / 2, north, width, height, columns, rows)


def landmarks_of(samples: Samples, drawn: Mask) -> Optional[Landmarks]:
    """Pick evenly among the rows that were drawn at random."""
    grid = samples.grid
    rows = np.flatnonzero(drawn)
    if grid is None or samples.position is None or not len(rows):
        return None
    rows = np.sort(np.random.default_rng(0).permutation(rows)[:_LANDMARKS])
    x, y = samples.position[rows].T
    cells = (grid.north - y) // grid.cell_height * grid.columns + (x - grid.west) // grid.cell_width
    numeric = [variable for variable in samples.variables if variable.labels is None]
    values = {variable.name: tuple(variable.values[rows].tolist()) for variable in numeric}
    return Landmarks(tuple(cells.astype(np.int64).tolist()), values)
