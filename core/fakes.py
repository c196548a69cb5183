"""Fake presences: records that are like the real ones in all but their link to the predictors."""

from __future__ import annotations

from dataclasses import replace
from typing import Optional

import numpy as np

from .arrays import Array
from .messages import InputError, tr
from .pattern import Pattern
from .samples import Samples

_ROOMY = 10  # With so many 0s for each record, the 0s alone show where a record could be.


class Faker:
    def __init__(
        self, samples: Samples, random: np.random.Generator, effort: Optional[Array] = None
    ) -> None:
        """`effort` says for each row how likely a record is there, beyond the row's own weight."""
        self._samples, self._random, presence = samples, random, samples.presence
        observations, self._records = np.unique(samples.observation[presence], return_index=True)
        self._records = np.flatnonzero(presence)[self._records]
        self._record_weights = np.bincount(samples.observation, samples.weights)[observations]
        # Among few sites, as in a survey, the fakes and the real records trade places.
        self._trades = samples.has_absences or np.count_nonzero(~presence) < _ROOMY * samples.size
        chance = samples.weights * (self._trades | ~presence) * (1 if effort is None else effort)
        self._pool = np.flatnonzero(chance > 0)
        self._chance = chance[self._pool]
        self._pattern: Optional[Pattern] = None
        if len(self._pool) <= samples.size:
            message = tr(
                "There are only {places:,} places for {count:,} fake records. Give more "
                "background, or a wider bias raster or target group."
            )
            raise InputError(message.format(places=len(self._pool), count=samples.size))

    def scattered(self, withheld: Optional[Array] = None) -> Samples:
        """Return the samples less any withheld rows, with fakes drawn one by one."""
        kept = np.ones(len(self._samples), bool) if withheld is None else ~withheld
        weights, chance = self._record_weights[kept[self._records]], self._chance * kept[self._pool]
        if not len(weights) or not chance.any():
            raise InputError(tr("The fold leaves no place for fake records."))
        repeats = not self._trades or np.count_nonzero(chance) < len(weights)
        rows = self._random.choice(self._pool, len(weights), repeats, chance / chance.sum())
        return self._with_fakes(rows, weights, kept)

    def shifted(self) -> Samples:
        """Move the records' whole pattern, so that the fakes are as clustered as they are."""
        position = self._samples.position
        if position is None:
            return self.scattered()
        if self._pattern is None:
            pool, records = position[self._pool], position[self._records]
            self._pattern = Pattern(records, pool, self._chance, self._random)
        rows = self._pool[self._pattern.moved(distinct=self._trades)]
        return self._with_fakes(rows, self._record_weights, np.ones(len(self._samples), bool))

    def _with_fakes(self, rows: Array, weights: Array, kept: Array) -> Samples:
        samples = self._samples
        others = kept & (self._trades | ~samples.presence)
        others[rows] = False
        both = np.append(rows, np.flatnonzero(others))
        fake, presence = samples.take(both), np.arange(len(both)) < len(rows)
        group = (
            None
            if fake.group is None
            else np.where(presence, -1 - np.arange(len(both)), samples.unit[both])
        )
        weight = None if fake.weight is None else np.append(weights, samples.weights[others])
        return replace(fake, presence=presence, group=group, weight=weight, fold=None)
