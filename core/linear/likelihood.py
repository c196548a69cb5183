"""What a fit maximises, and the measures of variation that follow from it.

Losses are per presence, so that twice the sample size times a fall in loss is χ².
See Halvorsen (2013), Sommerfeltia 36, eq. 36-41 and 56.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask, dense_codes
from ..data.samples import Samples
from .losses import BernoulliLoss, Loss, MaxentLoss


@dataclass(frozen=True)
class Likelihood:
    presence: Mask
    weights: Floats
    is_discriminative: bool  # Whether the 0s are taken as absences, rather than background.
    # The number of presences, divided by the design effect of unequal weights on the score.
    effective_size: float

    @classmethod
    def of(cls, samples: Samples, is_discriminative: bool = False) -> Likelihood:
        presence = samples.presence
        weights = samples.survey_weights if is_discriminative else samples.weights
        found, total = weights[presence].sum(), weights.sum()
        residuals = np.bincount(samples.observation, weights * (presence - found / total))
        size = found**2 * (1 - found / total) / np.square(residuals).sum()
        return cls(presence, weights, is_discriminative, float(size))

    @cached_property
    def loss(self) -> Loss:
        kind = BernoulliLoss if self.is_discriminative else MaxentLoss
        return kind(self.presence, self.weights)

    @cached_property
    def total(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def found(self) -> float:
        return float(self.weights[self.presence].sum())

    @cached_property
    def null_loss(self) -> float:
        return self.loss(np.zeros(len(self.weights))).value

    @property
    def saturated_loss(self) -> float:
        return 0.0 if self.is_discriminative else float(np.log(self.found))

    @property
    def residual_size(self) -> float:
        """The number of independent observations behind F and BIC: Halvorsen's η."""
        return self.total if self.is_discriminative else self.total - self.found

    def variation(self, loss: float) -> float:
        """Return V, the share of all variation that a model with this loss accounts for."""
        return (self.null_loss - loss) / (self.null_loss - self.saturated_loss)

    def chi_square(self, fall_in_loss: float) -> float:
        return 2 * self.effective_size * max(fall_in_loss, 0.0)

    def of_rows(self, rows: Indexes) -> Likelihood:
        """Keep some rows. Those of the background stand for all of it."""
        presence, weights = self.presence[rows], self.weights[rows]
        if not self.is_discriminative and not presence.all():
            weights[~presence] *= (self.total - self.found) / weights[~presence].sum()
        return replace(self, presence=presence, weights=weights)

    def merged(self, keys: Indexes) -> tuple[Likelihood, Indexes]:
        """Make one row of each key's presences, and one of its 0s. Return each old row's place.

        A term that depends on the key alone fits the merged rows exactly as it does the old.
        """
        places = dense_codes(2 * keys + self.presence)
        presence = np.bincount(places, self.presence) > 0
        weights: Array = np.bincount(places, self.weights)
        return replace(self, presence=presence, weights=weights), places
