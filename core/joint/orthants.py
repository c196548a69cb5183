"""The probability of some species' known states, and that of the other species given them.

Arrays run over (draws, sites, points, …). The points are weighted samples of a few latent values,
given which the other species are normal again.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import numpy as np

from ..arrays import Floats, Indexes
from ..linalg import lower_inverse
from .model import correlations
from .truncated_normal import beyond, log_mass

POINTS = 127  # Of the lattice rule.
_FEWEST_NODES, MOST_NODES = 8, 40  # Of the Gauss-Hermite rule.
_LEAST_VARIANCE = 1e-6  # Stored draws are rounded, which could leave a matrix just singular.
_NEWTON_STEPS = 8


@dataclass(frozen=True)
class Given:
    latent: Floats  # (draws, sites, points, dimensions)
    weights: Floats  # (draws, sites, points), summing to 1.
    mixing: Floats  # (draws, species, dimensions): each species' mean moves by this × latent.
    log_probability: Floats  # (draws, sites): that of the known states.

    def probabilities(self, means: Floats, wanted: list[int]) -> Floats:
        """Return shape (draws, sites, wanted), for species that were not given."""
        mixing = self.mixing[:, wanted]
        own = (means if wanted == list(range(means.shape[2])) else means[..., wanted]).astype("f4")
        if not mixing.shape[2]:
            return normal_cdf(own)
        left = np.maximum(1 - np.square(mixing).sum(axis=2), _LEAST_VARIANCE)
        scales = 1 / np.sqrt(left)[:, None]
        own *= scales.astype(np.float32)
        slopes = (mixing.swapaxes(1, 2) * scales).astype(np.float32)
        total = np.zeros_like(own)
        for latent, weights in zip(np.moveaxis(self.latent, 2, 0), np.moveaxis(self.weights, 2, 0)):
            moved = latent.astype(np.float32) @ slopes
            moved += own
            total += weights[..., None].astype(np.float32) * normal_cdf(moved)
        return total


def normal_cdf(values: Floats) -> Floats:
    """Return Φ to within 10⁻⁶, and in float32 many times faster than scipy does."""
    values = np.clip(values, -5.5, 5.5)
    squares = values * values
    *others, last = _tanh_series()
    result = squares * last
    for coefficient in others[:0:-1]:
        result += coefficient
        result *= squares
    result += others[0]
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= 0.5
    return result


@cache
def _tanh_series() -> list[float]:
    """Fit the odd polynomial p for which Φ = (1 + tanh p)/2."""
    from scipy.special import log_ndtr, ndtr

    x = np.linspace(0.01, 5.5, 500)
    weights = ndtr(x) * ndtr(-x) + 1e-6
    powers = x[:, None] ** np.arange(1, 12, 2) * weights[:, None]
    targets = weights * (log_ndtr(x) - log_ndtr(-x)) / 2
    return list(np.linalg.lstsq(powers, targets, None)[0].tolist())


def given(means: Floats, loadings: Floats, known: list[int], signs: Indexes) -> Given:
    """`means` is (draws, sites, species). `signs` is (sites, known), with 0 for a blank."""
    from scipy.special import logsumexp

    draws, sites, species = means.shape
    if not known:
        return Given(
            latent=np.zeros((draws, sites, 1, 0)),
            weights=np.ones((draws, sites, 1)),
            mixing=np.zeros((draws, species, 0)),
            log_probability=np.zeros((draws, sites)),
        )
    method = _through_factors if len(known) > max(12, loadings.shape[2]) else _by_separation
    latent, logs, mixing = method(means[..., known], loadings, known, signs)
    total = logsumexp(logs, axis=2)
    return Given(latent, np.exp(logs - total[..., None]), mixing, total)


def _by_separation(
    means: Floats, loadings: Floats, known: list[int], signs: Indexes
) -> tuple[Floats, Floats, Floats]:
    """Genz's separation of variables: each species is drawn on its side, given those before it."""
    between = loadings @ loadings[:, known].swapaxes(1, 2)
    between[:, known] = correlations(loadings[:, known]) + _LEAST_VARIANCE * np.eye(len(known))
    root = np.linalg.cholesky(between[:, known])
    mixing = between @ lower_inverse(root).swapaxes(1, 2)
    shares, log_weights = _quadrature(len(known), len(means), _node_count(mixing, known))
    latent = np.zeros((*means.shape[:2], *shares.shape[2:]))
    logs = np.zeros(latent.shape[:3]) + log_weights
    for step, own in enumerate(signs.T[:, :, None]):
        centre = means[..., step, None]
        if step:
            centre = centre + (latent[..., :step] @ root[:, None, step, :step, None])[..., 0]
        limits = np.where(own == 0, 40, own * centre / root[:, step, step, None, None])
        values, mass = beyond(limits, shares[..., step])
        latent[..., step] = np.where(own < 0, -values, values)
        logs += log_mass(limits, mass)
    return latent, logs, mixing


def _node_count(mixing: Floats, known: list[int]) -> int:
    """The closer a species follows the known ones, the sharper the step that is integrated."""
    explained = np.square(mixing).sum(axis=2)
    explained[:, known] -= np.square(mixing[:, known].diagonal(axis1=1, axis2=2))
    # The errors of a few extreme draws vanish in the mean.
    share = min(float(explained.mean(axis=0).max()), 0.99)
    return int(np.clip(3 * share / (1 - share), _FEWEST_NODES, MOST_NODES))


def _through_factors(
    means: Floats, loadings: Floats, known: list[int], signs: Indexes
) -> tuple[Floats, Floats, Floats]:
    """With many species, sample the factors instead, around their most likely values."""
    from scipy.special import log_ndtr, ndtri

    factors = loadings.shape[2]
    own = loadings[:, known]
    scales = 1 / np.sqrt(np.maximum(1 - np.square(own).sum(axis=2), _LEAST_VARIANCE))
    means, own = means * scales[:, None], own * scales[..., None]
    outer = (own[..., None] * own[:, :, None]).reshape(*own.shape[:2], -1)
    mode = np.zeros((*means.shape[:2], factors))
    for _ in range(_NEWTON_STEPS if factors else 0):
        limits = signs * (means + mode @ own.swapaxes(1, 2))
        hazard = abs(signs) * np.exp(-(limits**2) / 2 - log_ndtr(limits)) / np.sqrt(2 * np.pi)
        curvature = (hazard * (hazard + limits)) @ outer
        precision = curvature.reshape(*mode.shape, factors) + np.eye(factors)
        root = lower_inverse(np.linalg.cholesky(precision))
        mode += (((signs * hazard) @ own - mode)[:, :, None] @ root.swapaxes(2, 3) @ root)[:, :, 0]
    shares, log_weights = _quadrature(factors, len(means))
    normals = ndtri(shares)
    latent = mode[:, :, None] + (normals @ root if factors else normals)
    logs = log_weights + (np.square(normals).sum(axis=3) - np.square(latent).sum(axis=3)) / 2
    if factors:
        logs += np.log(root.diagonal(axis1=2, axis2=3)).sum(axis=2, keepdims=True)
    for point in range(len(log_weights)):
        limits = signs * (means + latent[:, :, point] @ own.swapaxes(1, 2))
        logs[..., point] += (log_ndtr(limits) * abs(signs)).sum(axis=2)
    return latent, logs, loadings


@lru_cache(maxsize=16)
def _quadrature(dimensions: int, draws: int, count: int = _FEWEST_NODES) -> tuple[Floats, Floats]:
    """Return points of the unit cube, as (draws, 1, points, dimensions), and their log weights."""
    from scipy.special import ndtr

    if dimensions <= 2 and count**dimensions <= POINTS:  # Gauss's nodes are then the cheaper.
        nodes, weights = np.polynomial.hermite_e.hermegauss(count)
        picks = np.array(list(product(range(count), repeat=dimensions)), np.intp)
        shares = ndtr(nodes[picks]).clip(1e-15, 1 - 1e-15)
        return shares[None, None], np.log(weights / weights.sum())[picks].sum(axis=1)
    # Korobov's lattice, shifted afresh for each draw, so that its errors cancel in their mean.
    generators = range(2, POINTS // 2)
    steps = np.array([[pow(a, n, POINTS) for n in range(dimensions)] for a in generators])
    lattices = np.arange(POINTS)[:, None] * steps[:, None] % POINTS / POINTS
    unevenness = np.prod(1 + (lattices**2 - lattices + 1 / 6), axis=2).sum(axis=1)
    shifts = np.random.default_rng(0).random((draws, 1, 1, dimensions))
    shares = abs(2 * ((lattices[unevenness.argmin()] + shifts) % 1) - 1)
    return shares.clip(1e-9, 1 - 1e-9), np.full(POINTS, -np.log(POINTS))
