"""The four kinds of community prediction, at any sites."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Array, Floats, Indexes, Mask, hashed_uniform
from ..messages import SILENT, InputError, Progress, tr
from ..stats.intervals import TAILS
from .model import JointModel, correlations, design_matrix
from .orthants import MOST_NODES, POINTS, Given, given

_CHUNK_VALUES = 150_000
_RICHNESS_DRAWS = 1_000


@dataclass(frozen=True)
class Question:
    """What to predict. Species are given by their numbers in the model."""

    wanted: Sequence[int]
    known: Sequence[int] = ()
    assemblage: Mapping[int, int] = field(default_factory=dict)  # 1 present, -1 absent.
    has_intervals: bool = False
    has_richness: bool = False
    simulations: int = 0
    draws: Optional[int] = None  # How many of the model's to use. By default, all.
    clamp: bool = True
    seed: int = defaults.SEED


@dataclass(frozen=True)
class Answer:
    """Sites run along the last axis. What was not asked for has no rows."""

    probabilities: Floats  # (wanted, sites)
    intervals: Floats  # (wanted × 2, sites): low, high, low, high and so on.
    richness: Floats  # (2, sites): its mean among the wanted species, and its standard deviation.
    assemblage: Floats  # (1, sites), or (3, sites) with its interval.
    communities: Array  # (simulations × wanted, sites)


def answer_names(model: JointModel, question: Question) -> dict[str, list[str]]:
    """Name the rows of each part of an answer."""
    wanted = [model.species[number] for number in question.wanted]
    ends = ("_low", "_high") if question.has_intervals else ()
    return {
        "probabilities": wanted,
        "intervals": [name + end for name in wanted for end in ends],
        "richness": ["richness", "richness_sd"] if question.has_richness else [],
        "assemblage": ["assemblage" + end for end in ("", *ends) if question.assemblage],
        "communities": [f"{name} {n + 1}" for n in range(question.simulations) for name in wanted],
    }


class JointScorer:
    """One instance serves many threads. No site's answer depends on the other sites."""

    def __init__(self, model: JointModel, question: Question) -> None:
        self._model = model
        self._question = question
        self._coefficients = model.coefficients[: question.draws].swapaxes(1, 2)
        self.loadings = model.loadings[: question.draws]
        self._wanted = list(question.wanted)
        own = set(question.known) & set(question.wanted)
        if len(own) > defaults.MOST_LEFT_OUT:
            message = tr("Up to {most} species can be both known and predicted. Name fewer.")
            raise InputError(message.format(most=defaults.MOST_LEFT_OUT))
        dimensions = min(len(question.known) + len(question.assemblage), 3)
        width = max(len(model.species), (1, MOST_NODES, 2 * POINTS, 3 * POINTS)[dimensions] // 4)
        self._chunk = max(1, _CHUNK_VALUES // (len(self.loadings) * width))
        self._residual_roots: Optional[Floats] = None

    def __call__(
        self,
        columns: Mapping[str, Floats],
        signs: Indexes,
        keys: Indexes,
        progress: Progress = SILENT,
    ) -> Answer:
        """`signs` is (sites, known). `keys` are integers that seed each site's draws."""
        if not len(keys):
            names = answer_names(self._model, self._question)
            return Answer(**{part: np.zeros((len(rows), 0)) for part, rows in names.items()})
        chunks = self.means(columns, progress)
        parts = [self._answer(means, signs[rows], keys[rows]) for means, rows in chunks]
        return Answer(*(np.hstack([getattr(p, f.name) for p in parts]) for f in fields(Answer)))

    def means(
        self, columns: Mapping[str, Floats], progress: Progress
    ) -> Iterator[tuple[Floats, slice]]:
        """Yield the latent means of some sites at a time, as (draws, sites, species)."""
        model = self._model
        design = design_matrix(model.predictors, model.terms, columns, self._question.clamp)
        for first in range(0, len(design), self._chunk):
            progress.update(first / len(design))
            rows = slice(first, first + self._chunk)
            yield design[rows] @ self._coefficients, rows

    def given(self, means: Floats, signs: Indexes, without: Collection[int] = ()) -> Given:
        known = list(self._question.known)
        kept = [place for place, species in enumerate(known) if species not in without]
        return given(means, self.loadings, [known[p] for p in kept], signs[:, kept])

    def _answer(self, means: Floats, signs: Indexes, keys: Indexes) -> Answer:
        question = self._question
        wanted = self._wanted
        others = self.given(means, signs, without=wanted)
        probabilities = together = others.probabilities(means, wanted)
        if set(wanted) & set(question.known):  # Each is given all the known species but itself.
            probabilities = self.given(means, signs).probabilities(means, wanted)
            for place, species in enumerate(wanted):
                if species in question.known:
                    rest = self.given(means, signs, without=[species])
                    probabilities[..., place] = rest.probabilities(means, [species])[..., 0]
        intervals = richness = assemblage = np.zeros((0, len(keys)), np.float32)
        communities = np.zeros((0, len(keys)), bool)
        if question.has_intervals:
            intervals = _interval(probabilities).transpose(2, 0, 1).reshape(-1, len(keys))
        if question.has_richness:
            drawn = self._simulated(means, others, _RICHNESS_DRAWS, np.zeros(1, np.intp))
            spread = drawn.sum(axis=2).std(axis=0)
            richness = np.array([together.mean(axis=0).sum(axis=1), spread])
        if question.assemblage:
            by_draw = self._assemblage(means, signs)
            ends = _interval(by_draw) if question.has_intervals else ()
            assemblage = np.vstack([by_draw.mean(axis=0), *ends])
        if question.simulations:
            drawn = self._simulated(means, others, question.simulations, keys)
            communities = drawn.swapaxes(1, 2).reshape(-1, len(keys))
        mean = probabilities.mean(axis=0, dtype=np.float64).T
        return Answer(mean, intervals, richness, assemblage, communities)

    def _assemblage(self, means: Floats, signs: Indexes) -> Floats:
        """Return its probability, given the known species. It is 0 where they contradict it."""
        known = list(self._question.known)
        assemblage = self._question.assemblage
        species = list(dict.fromkeys([*known, *assemblage]))
        asked = np.array([assemblage.get(number, 0) for number in species], np.int8)
        seen = np.pad(signs, ((0, 0), (0, len(species) - len(known))))
        logs = self.log_probability(means, species, np.where(seen != 0, seen, asked), signs)
        return np.exp(logs) * ~(seen * asked < 0).any(axis=1)

    def log_probability(
        self, means: Floats, species: list[int], states: Indexes, known: Indexes
    ) -> Floats:
        """Return ln P(the species' states, given the `known` signs of the first few)."""
        whole = given(means, self.loadings, species, states).log_probability
        part = given(means, self.loadings, species[: known.shape[1]], known)
        return np.minimum(whole - part.log_probability, 0)

    def _simulated(self, means: Floats, others: Given, count: int, keys: Indexes) -> Mask:
        """Draw communities, as (count, sites, wanted). One key for all gives a smooth map."""
        from scipy.special import ndtri

        wanted = self._wanted
        draws = np.arange(count) % len(means)
        mixing = others.mixing[:, wanted]
        if self._residual_roots is None:
            left = correlations(self.loadings[:, wanted]) - mixing @ mixing.swapaxes(1, 2)
            roots = np.linalg.cholesky(left + 1e-4 * np.eye(len(wanted)))
            self._residual_roots = roots.astype(np.float32)
        numbers = np.arange(count * (len(wanted) + 1)).reshape(count, 1, -1)
        offsets = keys[:, None].astype(np.int64) << 26
        uniform = hashed_uniform(numbers + offsets, self._question.seed)
        noise = ndtri(uniform[..., 1:])
        present = np.empty((count, means.shape[1], len(wanted)), bool)
        reached = others.weights.cumsum(axis=2)[..., :-1]
        sites = np.arange(means.shape[1])
        for first in range(0, count, len(means)):
            turn = slice(first, first + len(means))
            own = slice(len(draws[turn]))
            residuals = noise[turn] @ self._residual_roots[own].swapaxes(1, 2)
            latent = means[own][..., wanted] + residuals
            if mixing.shape[2]:
                points = (reached[own] < uniform[turn, :, :1]).sum(axis=2)
                picked = others.latent[draws[turn, None], sites, points]
                latent += picked @ mixing[own].swapaxes(1, 2)
            present[turn] = latent > 0
        return present


def _interval(values: Floats) -> Floats:
    """Return the 95% interval along the first axis, which holds the posterior draws."""
    return np.quantile(np.moveaxis(values, 0, -1).copy(), TAILS, axis=-1)
