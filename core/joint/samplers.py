"""Two exact Gibbs samplers of the multivariate probit.

Both take a design (sites × terms), signs (species × sites: 1 present, -1 absent, 0 unknown) and
each term's prior variance. A draw is coefficients on the probit scale, and loadings L with which
the residual correlation is L·L′ off the diagonal.
"""

from __future__ import annotations

from typing import Optional, Protocol

import numpy as np

from ..arrays import Array
from ..linalg import in_slices, lower_inverse
from .truncated_normal import on_their_side, take_unless_crossing

LOADING_VARIANCE = 0.5
# Gibbs steps walk at random, and slowly where a species is rare. Mirroring each block about its
# conditional mean leaves the posterior unchanged too, costs less, and keeps moving one way.
_FULL_REFLECTIONS, _FACTOR_REFLECTIONS = 2, 7


class Sampler(Protocol):
    def sweep(self) -> None: ...

    def draw(self) -> tuple[Array, Array]:
        """Return shapes (chains, species, terms) and (chains, species, factors)."""


def _flipped(matrices: Array) -> Array:
    return matrices.swapaxes(-1, -2)


class FullSampler:
    """Parameter expansion: draw a covariance, and rescale it (Talhouk, Doucet & Murphy 2012).

    The prior makes each correlation uniform, and each term's coefficients normal with the
    correlation R between species. All chains move at once, along the first axis.
    """

    def __init__(
        self, design: Array, signs: Array, prior: Array, chains: int, rng: np.random.Generator
    ) -> None:
        self._design, self._rng = design, rng
        species, sites = signs.shape
        self._signs = signs[:, None].repeat(chains, axis=1).astype(np.float64)
        self._spread = np.linalg.inv(design.T @ design + np.diag(1 / prior))
        self._root, self._solver = np.linalg.cholesky(self._spread), design @ self._spread
        self._degrees = sites + species + 1 - np.arange(species)
        self._lower, self._diagonal = np.tri(species, k=-1), np.arange(species)
        # Chains start apart, so that their agreement means something.
        self._coefficients: Array = rng.normal(0, 0.5, (chains, species, len(prior)))
        self._precision: Array = np.tile(np.eye(species), (chains, 1, 1))
        # In memory, each species' values lie together, as they are updated together.
        self._latent, self._means, self._residuals = np.zeros((3, *self._signs.shape)).swapaxes(
            1, 2
        )

    def sweep(self) -> None:
        pulls = self._pulls()
        self._draw_latent(pulls)
        reflections = 2 * pulls - np.eye(len(self._signs))
        for _ in range(_FULL_REFLECTIONS):
            self._coefficients = 2 * (self._latent @ self._solver) - self._coefficients
            self._mirror_latent(reflections)
        self._draw_parameters()

    def _draw_parameters(self) -> None:
        rng, diagonal, count = self._rng, self._diagonal, self._latent.shape[:2]
        scales = np.sqrt(
            self._precision[:, diagonal, diagonal] / rng.chisquare(count[1] + 1, count)
        )
        expanded = self._latent * scales[..., None]
        centre = expanded @ self._solver
        scatter = expanded @ _flipped(expanded) - (expanded @ self._design) @ _flipped(centre)
        scatter[:, diagonal, diagonal] += 1
        # Bartlett's factor gives a Wishart precision, and with it a root of the covariance.
        bartlett = rng.standard_normal(scatter.shape) * self._lower
        bartlett[:, diagonal, diagonal] = np.sqrt(rng.chisquare(self._degrees, count))
        lower = np.linalg.cholesky(scatter)
        inverse_root = _flipped(bartlett) @ lower_inverse(lower)
        root: Array = lower @ _flipped(lower_inverse(bartlett))
        scales = np.sqrt(np.square(root).sum(axis=-1, keepdims=True))
        noise = root @ rng.standard_normal(centre.shape) @ self._root.T
        self._coefficients = (centre + noise) / scales
        np.divide(expanded, scales, out=self._latent)
        self._loadings = root / scales
        inverse_root *= _flipped(scales)
        self._precision = _flipped(inverse_root) @ inverse_root

    def draw(self) -> tuple[Array, Array]:
        return self._coefficients, self._loadings

    def _pulls(self) -> Array:
        """Return how each species' expected residual follows those of the others."""
        pulls = -self._precision / self._precision[:, self._diagonal, self._diagonal, None]
        pulls[:, self._diagonal, self._diagonal] = 0
        return pulls

    def _split_latent(self) -> tuple[Array, Array]:
        means = np.matmul(self._coefficients, self._design.T, out=self._means)
        return means, np.subtract(self._latent, means, out=self._residuals)

    def _draw_latent(self, pulls: Array) -> None:
        means, residuals = self._split_latent()
        roots = np.sqrt(self._precision[:, self._diagonal, self._diagonal, None])
        for species, signs in enumerate(self._signs):
            root, mean = roots[:, species], means[:, species]
            centre = (pulls[:, species, None] @ residuals)[:, 0]
            centre += mean
            centre *= root
            drawn = on_their_side(centre, signs, self._rng)
            drawn /= root
            np.subtract(drawn, mean, out=residuals[:, species])
        np.add(means, residuals, out=self._latent)

    def _mirror_latent(self, reflections: Array) -> None:
        means, residuals = self._split_latent()
        for species, signs in enumerate(self._signs):
            mirrored = (reflections[:, species, None] @ residuals)[:, 0]
            take_unless_crossing(
                residuals[:, species], mirrored, mirrored + means[:, species], signs
            )
        np.add(means, residuals, out=self._latent)


class FactorSampler:
    """One chain of z = Xβ + Λη + ε, with standard normal η and ε, and normal priors on β and Λ.

    Plain Gibbs steps crawl along the ridges of this posterior. So each sweep also moves along
    them, by generalised Gibbs steps (Liu & Sabatti 2000). With no factor, species are separate.
    """

    def __init__(
        self, design: Array, signs: Array, prior: Array, factors: int, rng: np.random.Generator
    ) -> None:
        self._design, self._signs, self._rng = design, signs.astype(np.float32), rng
        self._precisions = np.append(1 / prior, np.full(factors, 1 / LOADING_VARIANCE))
        self._terms, whitened = len(prior), design * np.sqrt(prior)
        self._design_values, vectors = np.linalg.eigh(whitened.T @ whitened)
        self._design_axes = np.sqrt(prior)[:, None] * vectors
        self._weights = rng.normal(0, 0.2, (len(signs), len(self._precisions)))  # β, then Λ.
        self._factors = rng.standard_normal((len(design), factors))
        self._regression: Optional[tuple[Array, Array]] = None  # With no factor, it never changes.

    def sweep(self) -> None:
        latent = on_their_side(self._means(1), self._signs, self._rng)
        for _ in range(_FACTOR_REFLECTIONS):
            root, projected = self._weights_given(latent)
            self._weights = 2 * projected @ root - self._weights
            if self._factors.size:
                root, projected = self._factors_given(latent)
                self._factors = 2 * projected @ root - self._factors
            mirrored = self._means(2)
            mirrored -= latent
            take_unless_crossing(latent, mirrored, mirrored, self._signs)
        rng, (root, projected) = self._rng, self._weights_given(latent)
        left = np.einsum("ij,ij->i", latent, latent) - np.square(projected).sum(axis=1)
        # Each species' latent values are stretched, with its weights integrated out.
        stretch = np.sqrt(rng.chisquare(latent.shape[1], len(latent)) / np.maximum(left, 1e-9))[
            :, None
        ]
        latent *= stretch.astype(np.float32)
        self._weights = (stretch * projected + rng.standard_normal(projected.shape)) @ root
        if self._factors.size:
            root, projected = self._factors_given(latent)
            self._factors = (projected + rng.standard_normal(projected.shape)) @ root
            coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
            self._trade_with_predictors(coefficients, loadings)
            self._trade_scale(loadings)

    def _means(self, times: float) -> Array:
        both = np.vstack([self._design.T, self._factors.T]).astype(np.float32)
        return in_slices((times * self._weights).astype(np.float32), both)

    def _weights_given(self, latent: Array) -> tuple[Array, Array]:
        """Return a root U of the conditional covariance, and P, such that the mean is P·U."""
        if self._factors.size or self._regression is None:
            both = np.hstack([self._design, self._factors])
            precision = in_slices(both.T, both) + np.diag(self._precisions)
            self._regression = lower_inverse(np.linalg.cholesky(precision)), both.astype(np.float32)
        root, regressors = self._regression
        return root, in_slices(latent, regressors) @ root.T

    def _factors_given(self, latent: Array) -> tuple[Array, Array]:
        coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
        root = lower_inverse(np.linalg.cholesky(loadings.T @ loadings + np.eye(loadings.shape[1])))
        whitened = loadings @ root.T
        explained = self._design @ (coefficients.T @ whitened)
        return root, in_slices(latent.T, whitened.astype(np.float32)) - explained

    def draw(self) -> tuple[Array, Array]:
        coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
        scales = np.sqrt(1 + np.square(loadings).sum(axis=1, keepdims=True))
        return (coefficients / scales)[None], (loadings / scales)[None]

    def _trade_with_predictors(self, coefficients: Array, loadings: Array) -> None:
        """Add X·A to the factors, and take Λ·A′ from the coefficients."""
        values, axes = np.linalg.eigh(loadings.T @ loadings)
        pull = (coefficients * self._precisions[: self._terms]).T @ loadings
        pull = self._design_axes.T @ (pull - self._design.T @ self._factors) @ axes
        precision = np.maximum(self._design_values[:, None] + values, 1e-9)
        noise = self._rng.standard_normal(pull.shape) * np.sqrt(precision)
        shift = self._design_axes @ ((pull + noise) / precision) @ axes.T
        self._factors += self._design @ shift
        coefficients -= loadings @ shift.T

    def _trade_scale(self, loadings: Array) -> None:
        """Turn the factors at random, then grow each as its loadings shrink (Metropolis)."""
        rng, count = self._rng, loadings.shape[1]
        turn, triangle = np.linalg.qr(rng.standard_normal((count, count)))
        turn *= np.sign(triangle.diagonal())
        self._factors, loadings[:] = self._factors @ turn, loadings @ turn
        rise, fall = (
            np.square(self._factors).sum(axis=0),
            np.square(loadings).sum(axis=0) / LOADING_VARIANCE,
        )
        power = len(self._factors) - len(loadings)
        mode = (power + np.sqrt(power**2 + 4 * rise * fall)) / (2 * rise)  # Of the squared scale.
        centre, width = np.log(mode) / 2, 1 / np.sqrt(2 * (rise * mode + fall / mode))

        def log_ratio(log_scale: Array) -> Array:
            density = (
                power * log_scale
                - (rise * np.exp(2 * log_scale) + fall * np.exp(-2 * log_scale)) / 2
            )
            return density + ((log_scale - centre) / width) ** 2 / 2

        proposed = rng.normal(centre, width)
        is_taken = -rng.exponential(size=count) < log_ratio(proposed) - log_ratio(np.zeros(count))
        scales = np.exp(proposed * is_taken)
        self._factors *= scales
        loadings /= scales
