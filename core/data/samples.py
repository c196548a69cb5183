"""Samples: presences and background rows, with their predictor values."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Optional

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask, dense_codes
from ..messages import InputError, tr
from .grid_facts import GridFacts, Landmarks
from .predictors import Predictor, Variable

BACKGROUND, ABSENCE, PSEUDO_ABSENCE = "background", "absence", "pseudo-absence"
DISTANT_ABSENCE = "distant absence"


@dataclass(frozen=True)
class Samples:
    """Rows with no missing value. Every array has one entry a row."""

    variables: tuple[Variable, ...]
    presence: Mask
    # Positive. By default each group weighs 1, shared equally among its rows.
    weight: Optional[Floats] = None
    # Rows with one number are one observation. By default each row is its own.
    group: Optional[Indexes] = None
    # Shape (rows, 2), east and north, with no break at the date line.
    position: Optional[Floats] = None
    name: str = ""
    grid: Optional[GridFacts] = None
    landmarks: Optional[Landmarks] = None
    fold: Optional[Variable] = None  # The cells of the `fold` column, as classes.
    row: Optional[Indexes] = None  # Each one's row in the table that they were read from.
    roles: frozenset[str] = frozenset()  # The values of the `role` column at the 0s.
    is_atlas: bool = False  # Whether the presences fill a lattice. Any part of them inherits it.
    # Absences beyond the species' reach. They shape a model, but set no level, threshold or score.
    distant: Optional[Mask] = None

    def __len__(self) -> int:
        return len(self.presence)

    @property
    def role_of_zeros(self) -> str:
        """Absences that are mixed with pseudo-absences are no survey."""
        if self.is_survey:
            return ABSENCE
        return PSEUDO_ABSENCE if self.has_absences else BACKGROUND

    @property
    def has_absences(self) -> bool:
        """Whether the 0s are absences or pseudo-absences, rather than background."""
        return bool(self.roles) and self.roles <= {ABSENCE, PSEUDO_ABSENCE}

    @property
    def is_survey(self) -> bool:
        """Whether someone looked for the species at every 0."""
        return self.roles == {ABSENCE}

    @property
    def has_folds(self) -> bool:
        return self.fold is not None and not np.isnan(self.fold.values).all()

    @cached_property
    def within_reach(self) -> Mask:
        return np.ones(len(self), bool) if self.distant is None else self.presence | ~self.distant

    @cached_property
    def observation(self) -> Indexes:
        """Number each row's observation from zero. No number has rows of both kinds."""
        if self.group is None:
            return np.arange(len(self))
        return dense_codes(self.group * 2 + self.presence)

    @cached_property
    def unit(self) -> Indexes:
        """Number each row's group from zero. A fold takes a whole one, 1s and 0s together."""
        return self.observation if self.group is None else dense_codes(self.group)

    @cached_property
    def size(self) -> int:
        """The sample size: the number of presence observations."""
        return self.observations_in(self.presence)

    @cached_property
    def weights(self) -> Floats:
        """Row weights that average 1 an observation, in presences and background alike.

        So the unit of the user's weights changes nothing, on either side.
        """
        if self.weight is None:
            return 1 / np.bincount(self.observation)[self.observation]
        weights = self.weight.astype(np.float64)
        for side in (self.presence, ~self.presence):
            if side.any():
                weights[side] *= self.observations_in(side) / weights[side].sum()
        return weights

    @cached_property
    def survey_weights(self) -> Floats:
        """Row weights that keep the balance of 1s and 0s, which sets a survey's prevalence."""
        if self.weight is None:
            return self.weights
        return self.weight * ((self.observation.max() + 1) / self.weight.sum())

    def require_survey(self) -> None:
        """Refuse 0s that are not absences. In a table with no roles, they count as absences."""
        if not self.roles <= {ABSENCE, ""}:
            message = tr(
                "The 0s of “{name}” are background or pseudo-absences, where no one looked for the "
                "species. Give a survey whose 0s all have the role “absence”."
            )
            raise InputError(message.format(name=self.name))

    def take(self, rows: Indexes) -> Samples:
        def of(values: Optional[Array]) -> Optional[Array]:
            return None if values is None else values[rows]

        return replace(
            self,
            variables=tuple(variable.take(rows) for variable in self.variables),
            presence=self.presence[rows],
            weight=of(self.weight),
            group=of(self.group),
            position=of(self.position),
            fold=self.fold and self.fold.take(rows),
            row=of(self.row),
            distant=of(self.distant),
        )

    def without(self, withheld: Mask) -> Samples:
        """Leave out the marked rows."""
        return self.take(np.flatnonzero(~withheld))

    def observations_in(self, rows: Array) -> int:
        """Count the observations among rows, given as a mask or as indexes."""
        return int(np.count_nonzero(np.bincount(self.observation[rows])))

    def with_only(self, names: Collection[str]) -> Samples:
        return replace(self, variables=tuple(v for v in self.variables if v.name in names))

    def spelt_as(self, predictors: Iterable[Predictor]) -> Samples:
        """Spell classes as a model does, so that a refit's terms are comparable with its own."""
        known = {predictor.name: predictor for predictor in predictors}
        variables = (known[v.name].respelt(v) if v.name in known else v for v in self.variables)
        return replace(self, variables=tuple(variables))
