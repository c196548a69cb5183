"""A fitted joint model, and the survey that it is fitted on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Optional

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..data.column_names import predictor_for
from ..data.grid_facts import GridFacts, Landmarks
from ..data.predictors import Predictor
from ..data.samples import Samples
from ..messages import InputError, listing, tr
from ..model.model import Recipe
from ..tables.table import find_column


@dataclass(frozen=True)
class Community:
    """A survey of several species."""

    sites: Samples  # Their predictors, places, groups and folds. Every row counts as a presence.
    species: tuple[str, ...]
    signs: Indexes  # Shape (species, sites): 1 present, -1 absent, 0 unknown.

    def take(self, rows: Indexes) -> Community:
        return Community(self.sites.take(rows), self.species, self.signs[:, rows])

    def with_species(self, kept: Mask) -> Community:
        names = tuple(name for name, is_kept in zip(self.species, kept) if is_kept)
        return replace(self, species=names, signs=self.signs[kept])


@dataclass(frozen=True)
class JointTerm:
    """(value - centre) / scale, to a power. For a class, the value is 1 within it."""

    predictor: str
    centre: float
    scale: float
    power: int = 1
    label: Optional[str] = None

    @property
    def name(self) -> str:
        if self.label is not None:
            return f"{self.predictor}={self.label}"
        return self.predictor if self.power == 1 else f"{self.predictor}^{self.power}"


@dataclass(frozen=True)
class Convergence:
    chains: int
    sweeps: int  # Of each chain, with its burn-in.
    least_size: float
    most_r_hat: float
    is_sound: bool


@dataclass(frozen=True)
class JointModel:
    name: str
    predictors: tuple[Predictor, ...]
    species: tuple[str, ...]
    presences: tuple[int, ...]
    site_count: int
    terms: tuple[JointTerm, ...]  # After the intercept.
    draw_count: int
    coefficient_draws: tuple[float, ...]  # By draw, then species, then intercept and terms.
    loading_draws: tuple[float, ...]  # By draw, then species, then factor.
    recipe: Recipe
    convergence: Convergence
    grid: Optional[GridFacts] = None
    landmarks: Optional[Landmarks] = None

    @cached_property
    def coefficients(self) -> Floats:
        return np.reshape(self.coefficient_draws, (self.draw_count, len(self.species), -1))

    @cached_property
    def loadings(self) -> Floats:
        shape = self.draw_count, len(self.species)
        return np.reshape(self.loading_draws, (*shape, len(self.loading_draws) // np.prod(shape)))

    def species_numbers(self, names: Sequence[str]) -> list[int]:
        found = {name: find_species(self.species, name) for name in names}
        if unknown := [name for name, own in found.items() if own is None]:
            message = tr("The model has no species {unknown}. Its species are {names}.")
            known = listing(self.species, 40)
            raise InputError(message.format(unknown=listing(unknown), names=known))
        return list(dict.fromkeys(self.species.index(str(own)) for own in found.values()))


def find_species(species: Sequence[str], name: str) -> Optional[str]:
    return find_column(species, name.strip(), predictor_for(name.strip()))


def design_matrix(
    predictors: Sequence[Predictor],
    terms: Sequence[JointTerm],
    columns: Mapping[str, Floats],
    clamp: bool = True,
) -> Floats:
    """Return shape (sites, 1 + terms), from columns that `Predictor.encode` gave."""
    known = {p.name: p for p in predictors}
    matrix = []
    for term in terms:
        predictor = known[term.predictor]
        values = columns[term.predictor].astype(np.float64)
        if term.label is not None:  # An unseen class gets the survey's mix of classes.
            is_in_class = values == predictor.classes.index(term.label)
            values = np.where(values < 0, term.centre, is_in_class)
        elif clamp:
            values = np.clip(values, predictor.low, predictor.high)
        matrix.append(((values - term.centre) / term.scale) ** term.power)
    return np.column_stack([np.ones(len(matrix[0])), *matrix])


def correlations(loadings: Floats) -> Floats:
    """From shape (…, species, factors) to (…, species, species)."""
    matrix = loadings @ loadings.swapaxes(-1, -2)
    diagonal = np.arange(loadings.shape[-2])
    matrix[..., diagonal, diagonal] = 1
    return matrix
