"""Records count as background too, so thousands of them would flatten a map. This prevents it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...arrays import Floats
from ...linear.likelihood import Likelihood
from ...model.design import Design
from ...model.members import LinkFunction, Member
from .smooth import MOST_PRESENCE_MASS

# A small background is often all the sites that were searched, and the records belong with them.
_ALWAYS_COUNTED = 100


def uncrowded(design: Design) -> Likelihood:
    """Return a likelihood in which the records are a small part of the normaliser.

    The records of an atlas are cells of the land like any other, so they keep their weight.
    """
    whole = design.likelihood
    mass = max(_ALWAYS_COUNTED, MOST_PRESENCE_MASS * whole.total)
    if whole.is_discriminative or design.samples.is_atlas or whole.found <= mass:
        return whole
    return replace(whole, weights=whole.weights * np.where(whole.presence, mass / whole.found, 1))


class UncrowdedDesign(Design):
    """Its raw output still sums to 1 over all rows, but the records do not lower its cloglog."""

    def member(self, function: LinkFunction, link: Floats, weight: float = 1.0) -> Member:
        member = super().member(function, link, weight)
        likelihood = uncrowded(self)
        if likelihood is self.likelihood:
            return member
        mean = float(np.einsum("i,i", likelihood.loss(link).curvature, link))
        return replace(member, entropy=member.normaliser - mean)
