"""Running the chains until they agree, and keeping some of their draws as the model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Optional

import numpy as np

from .. import defaults
from ..arrays import Floats, Indexes
from ..data.predictors import Predictor, Variable, describe, encoded
from ..messages import SILENT, InputError, Progress, tr
from ..model.model import Recipe
from ..threads import thread_count
from .diagnostics import convergence
from .model import Community, Convergence, JointModel, JointTerm, design_matrix
from .samplers import FactorSampler, FullSampler, Sampler

METHOD = "multivariate probit"
INTERCEPT_VARIANCE, SLOPE_VARIANCE = 4.0, 1.0
SOUND_R_HAT = 1.05
_MOST_FULL_SPECIES = 24
_MOST_AUTOMATIC_FACTORS = 10
_FIRST_SWEEPS = 150
_BURN_IN = 0.2
_WORK = 2e9  # The default limit, in latent values drawn.
_MONITORED_PAIRS = 2_000
_STORED_NUMBERS = 16_000_000
_MODEL_NUMBERS = 1_000_000


@dataclass(frozen=True)
class JointSettings:
    factors: Optional[int] = None  # By default, set by the community's size. 0 is the full matrix.
    squares: bool = True  # Without them, an optimum shows up as residual correlation.
    effective_size: int = defaults.EFFECTIVE_SIZE
    most_sweeps: Optional[int] = None
    is_separate: bool = False  # One probit regression for each species, with no correlation.

    def for_folds(self, community: Community) -> JointSettings:
        """An evaluation makes many fits and scores only their means, so each may be shorter."""
        sweeps = self.most_sweeps or _sweep_limit(4 * community.signs.size) // 4
        size = min(self.effective_size, 100)
        return replace(self, effective_size=size, most_sweeps=max(sweeps, 50))

    def factor_count(self, species: int, sites: int) -> int:
        if self.factors is not None:
            return min(self.factors, species - 1)
        is_small = species <= _MOST_FULL_SPECIES and species < sites
        return 0 if is_small else int(np.clip(species // 5, 1, _MOST_AUTOMATIC_FACTORS))


@dataclass(frozen=True)
class Posterior:
    """A model with all the draws that its diagnostics saw, by chain and then by draw."""

    model: JointModel
    coefficients: Floats
    loadings: Floats
    monitored: Floats  # The coefficients, and then the correlations of `pairs`.
    pairs: tuple[Indexes, Indexes]
    r_hats: Floats
    sizes: Floats

    def names(self, pairs: tuple[Indexes, Indexes]) -> list[str]:
        species = self.model.species
        terms = ["intercept", *(t.name for t in self.model.terms)]
        named = [f"beta[{name},{term}]" for name in species for term in terms]
        return named + [f"rho[{species[a]},{species[b]}]" for a, b in zip(*pairs)]

    def rows(self) -> Iterator[Sequence[object]]:
        """Yield a header, and then every draw of every coefficient and correlation."""
        pairs = np.triu_indices(len(self.model.species), 1)
        yield ["chain", "draw", *self.names(pairs)]
        for chain, draw in np.ndindex(*self.coefficients.shape[:2]):
            loadings = self.loadings[chain, draw]
            values = np.append(self.coefficients[chain, draw], (loadings @ loadings.T)[pairs])
            yield [chain + 1, draw + 1, *values.astype(np.float64).round(5).tolist()]


def fit_joint(
    community: Community,
    settings: JointSettings = JointSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Posterior:
    variables = [v.without_empty_classes() for v in community.sites.variables if v.varies]
    if not variables:
        raise InputError(tr("Every predictor has one value throughout the sites. Choose others."))
    predictors = tuple(map(_described, variables))
    terms = tuple(term for v in variables for term in _terms(v, settings.squares))
    design = design_matrix(predictors, terms, encoded(predictors, variables))
    chains = _Chains(design, community.signs, settings, seed)
    pairs = _monitored_pairs(len(community.species), settings.is_separate)
    limit = settings.most_sweeps or _sweep_limit(chains.count * community.signs.size)
    target = min(_FIRST_SWEEPS, limit)
    while True:
        chains.run(target, progress, limit)
        coefficients, loadings = chains.kept()
        monitored = monitored_values(coefficients, loadings, pairs)
        r_hats, sizes = convergence(monitored)
        is_sound = bool(sizes.min() >= settings.effective_size and r_hats.max() <= SOUND_R_HAT)
        if is_sound or target >= limit:
            break
        growth = np.clip(1.15 * settings.effective_size / sizes.min(), 1.3, 4)
        target = min(int(target * growth), limit)
    count, coefficient_draws, loading_draws = _thinned(coefficients, loadings, seed)
    outcome = Convergence(chains.count, target, float(sizes.min()), float(r_hats.max()), is_sound)
    model = JointModel(
        community.sites.name,
        predictors,
        community.species,
        presences=tuple((community.signs > 0).sum(axis=1).tolist()),
        site_count=len(design),
        terms=terms,
        draw_count=count,
        coefficient_draws=coefficient_draws,
        loading_draws=loading_draws,
        recipe=Recipe(METHOD, asdict(settings), seed),
        convergence=outcome,
    )
    return Posterior(model, coefficients, loadings, monitored, pairs, r_hats, sizes)


def _thinned(
    coefficients: Floats, loadings: Floats, seed: int
) -> tuple[int, tuple[float, ...], tuple[float, ...]]:
    """Return how many draws a model keeps, and those, shuffled so that any first few will do."""
    total = coefficients.shape[0] * coefficients.shape[1]
    numbers_a_draw = (coefficients.size + loadings.size) // total
    count = int(np.clip(_MODEL_NUMBERS // numbers_a_draw, 100, defaults.JOINT_DRAWS))
    evenly_spaced = np.unique(np.linspace(0, total - 1, count).astype(np.intp))
    chosen = np.random.default_rng(seed).permutation(evenly_spaced)

    def stored(draws: Floats) -> tuple[float, ...]:
        return tuple(draws.reshape(total, -1)[chosen].astype(np.float64).round(6).ravel().tolist())

    return len(chosen), stored(coefficients), stored(loadings)


def _sweep_limit(values_a_sweep: int) -> int:
    return int(np.clip(_WORK / values_a_sweep, 500, 50_000))


def monitored_values(
    coefficients: Floats, loadings: Floats, pairs: tuple[Indexes, Indexes]
) -> Floats:
    """Loadings can rotate freely, so convergence is judged on the correlations that they give."""
    between = np.zeros((*loadings.shape[:2], len(pairs[0])), np.float32)
    for factor in np.moveaxis(loadings, -1, 0):
        between += factor[..., pairs[0]] * factor[..., pairs[1]]
    return np.concatenate([coefficients.reshape(*between.shape[:2], -1), between], axis=2)


def _monitored_pairs(species: int, is_separate: bool) -> tuple[Indexes, Indexes]:
    first, second = np.triu_indices(0 if is_separate else species, 1)
    chosen = np.sort(np.random.default_rng(0).permutation(len(first))[:_MONITORED_PAIRS])
    return first[chosen], second[chosen]


def _described(variable: Variable) -> Predictor:
    """The sites stand for both the presences and the background of a single-species model."""
    rows = np.arange(2 * len(variable.values))
    return describe(variable.take(rows // 2), rows % 2 == 0, np.ones(len(rows)))


def _terms(variable: Variable, squares: bool) -> list[JointTerm]:
    name, values = variable.name, variable.values
    if variable.labels is None:
        powers = (1, 2) if squares and len(np.unique(values)) > 2 else (1,)
        return [JointTerm(name, float(values.mean()), float(values.std()), p) for p in powers]
    shares = np.bincount(values.astype(np.intp)) / len(values)
    others = np.delete(np.arange(len(shares)), shares.argmax())
    return [JointTerm(name, float(shares[n]), 1.0, label=variable.labels[n]) for n in others]


def _check_size(signs: Indexes, terms: int, is_full: bool) -> None:
    most_values, most_terms = defaults.MOST_JOINT_VALUES, defaults.MOST_PREDICTORS
    most_full = defaults.MOST_FULL_SPECIES
    if signs.size > most_values or terms > most_terms or (is_full and len(signs) > most_full):
        message = tr(
            "A joint model takes up to {values:,} species × sites and {terms} terms, and with a "
            "full correlation matrix up to {full} species."
        )
        raise InputError(message.format(values=most_values, terms=most_terms, full=most_full))


class _Chains:
    """Samplers and their draws, thinned as the run grows so that memory stays bounded."""

    def __init__(self, design: Floats, signs: Indexes, settings: JointSettings, seed: int) -> None:
        species, sites = signs.shape
        terms = design.shape[1]
        factors = 0 if settings.is_separate else settings.factor_count(species, sites)
        is_full = not factors and not settings.is_separate
        _check_size(signs, terms, is_full)
        prior = np.append(INTERCEPT_VARIANCE, np.full(terms - 1, SLOPE_VARIANCE))
        self.count = int(np.clip(15_000 // signs.size, 4, 16)) if is_full else 4
        # Of numpy's generators, this is the fastest.
        streams = [np.random.Generator(np.random.SFC64([seed, n])) for n in range(self.count)]
        self._samplers: list[Sampler] = (
            [FullSampler(design, signs, prior, self.count, streams[0])]
            if is_full
            else [FactorSampler(design, signs, prior, factors, stream) for stream in streams]
        )
        numbers = self.count * species * (terms + (species if is_full else factors))
        ceiling = max(1_000, settings.effective_size)
        self._most_stored = int(np.clip(_STORED_NUMBERS // numbers, 400, ceiling))
        self._threads = thread_count(len(self._samplers)) if signs.size > 50_000 else 1
        self._batch = max(1, min(200, 4_000_000 // signs.size))
        self._stored: list[list[tuple[Floats, Floats]]] = [[] for _ in self._samplers]
        self._sweeps = 0
        self._stride = 1

    def run(self, target: int, progress: Progress, limit: int) -> None:
        with ThreadPoolExecutor(self._threads) as pool:
            while self._sweeps < target:
                progress.update((self._sweeps / limit) ** 0.5)
                sweeps = range(self._sweeps + 1, min(self._sweeps + self._batch, target) + 1)
                advance = partial(self._advance, sweeps, progress)
                each = pool.map if self._threads > 1 else map
                list(each(advance, self._samplers, self._stored))
                self._sweeps = sweeps[-1]
                if len(self._stored[0]) > self._most_stored:
                    self._stored = [own[1::2] for own in self._stored]
                    self._stride = 2 * self._stride

    def kept(self) -> tuple[Floats, Floats]:
        """Return the coefficients and the loadings after the burn-in."""
        first = int(_BURN_IN * len(self._stored[0]))
        stacked = [[np.stack(part, axis=1) for part in zip(*own[first:])] for own in self._stored]
        coefficients, loadings = map(np.concatenate, zip(*stacked))
        return coefficients, loadings

    def _advance(
        self,
        sweeps: range,
        progress: Progress,
        sampler: Sampler,
        stored: list[tuple[Floats, Floats]],
    ) -> None:
        for sweep in sweeps:
            progress.check()
            sampler.sweep()
            if sweep % self._stride == 0:
                coefficients, loadings = sampler.draw()
                stored.append((coefficients.astype(np.float32), loadings.astype(np.float32)))
