"""Absences beyond a species' reach, which may be due to its history and not to its niche."""

from __future__ import annotations

import numpy as np

from ..model.design import Design


def within_reach(design: Design) -> Design:
    """Return the design on which fitted terms get their level, thresholds and training scores."""
    near = design.samples.within_reach
    return design if near.all() else design.part(np.flatnonzero(near))
