"""Two exact Gibbs samplers of the multivariate probit.

Both take a design (sites × terms), signs (species × sites: 1 present, -1 absent, 0 unknown) and
each term's prior variance. A draw is coefficients on the probit scale, and loadings L with which
the residual correlation is L·L′ off the diagonal.
"""

from __future__ import annotations

from typing import Optional, Protocol

import numpy as np

from ..arrays import Floats, Indexes
from ..linalg import in_slices, lower_inverse
from .truncated_normal import on_their_side, take_unless_crossing

LOADING_VARIANCE = 0.5
# Gibbs steps walk at random, and slowly where a species is rare. Mirroring each block about its
# conditional mean leaves the posterior unchanged too, costs less, and keeps moving one way.
_FULL_REFLECTIONS, _FACTOR_REFLECTIONS = 2, 7


class Sampler(Protocol):
    def sweep(self) -> None: ...

    def draw(self) -> tuple[Floats, Floats]:
        """Return shapes (chains, species, terms) and (chains, species, factors)."""


def _transposed(matrices: Floats) -> Floats:
    return matrices.swapaxes(-1, -2)


class FullSampler:
    """Parameter expansion: draw a covariance, and rescale it (Talhouk, Doucet & Murphy 2012).

    The prior makes each correlation uniform, and each term's coefficients normal with the
    correlation R between species. All chains move at once, along the first axis.
    """

    def __init__(
        self, design: Floats, signs: Indexes, prior: Floats, chains: int, rng: np.random.Generator
    ) -> None:
        self._design = design
        self._rng = rng
        species, sites = signs.shape
        self._signs = signs[:, None].repeat(chains, axis=1).astype(np.float64)
        self._covariance = np.linalg.inv(design.T @ design + np.diag(1 / prior))
        self._root = np.linalg.cholesky(self._covariance)
        self._solver = design @ self._covariance
        self._degrees = sites + species + 1 - np.arange(species)
        self._lower = np.tri(species, k=-1)
        self._diagonal = np.arange(species)
        # Chains start apart, so that their agreement means something.
        self._coefficients: Floats = rng.normal(0, 0.5, (chains, species, len(prior)))
        self._precision: Floats = np.tile(np.eye(species), (chains, 1, 1))
        # In memory, each species' values lie together, as they are updated together.
        buffers = np.zeros((3, *self._signs.shape)).swapaxes(1, 2)
        self._latent, self._means, self._residuals = buffers

    def sweep(self) -> None:
        slopes = self._conditional_slopes()
        self._draw_latent(slopes)
        reflections = 2 * slopes - np.eye(len(self._signs))
        for _ in range(_FULL_REFLECTIONS):
            self._coefficients = 2 * (self._latent @ self._solver) - self._coefficients
            self._mirror_latent(reflections)
        self._draw_parameters()

    def _draw_parameters(self) -> None:
        rng = self._rng
        diagonal = self._diagonal
        count = self._latent.shape[:2]
        chi_square = rng.chisquare(count[1] + 1, count)
        scales = np.sqrt(self._precision[:, diagonal, diagonal] / chi_square)
        expanded = self._latent * scales[..., None]
        centre = expanded @ self._solver
        scatter = expanded @ _transposed(expanded) - (expanded @ self._design) @ _transposed(centre)
        scatter[:, diagonal, diagonal] += 1
        # Bartlett's factor gives a Wishart precision, and with it a root of the covariance.
        bartlett = rng.standard_normal(scatter.shape) * self._lower
        bartlett[:, diagonal, diagonal] = np.sqrt(rng.chisquare(self._degrees, count))
        lower = np.linalg.cholesky(scatter)
        inverse_root = _transposed(bartlett) @ lower_inverse(lower)
        root: Floats = lower @ _transposed(lower_inverse(bartlett))
        scales = np.sqrt(np.square(root).sum(axis=-1, keepdims=True))
        noise = root @ rng.standard_normal(centre.shape) @ self._root.T
        self._coefficients = (centre + noise) / scales
        np.divide(expanded, scales, out=self._latent)
        self._loadings = root / scales
        inverse_root *= _transposed(scales)
        self._precision = _transposed(inverse_root) @ inverse_root

    def draw(self) -> tuple[Floats, Floats]:
        return self._coefficients, self._loadings

    def _conditional_slopes(self) -> Floats:
        """Return how each species' expected residual follows those of the others."""
        slopes = -self._precision / self._precision[:, self._diagonal, self._diagonal, None]
        slopes[:, self._diagonal, self._diagonal] = 0
        return slopes

    def _split_latent(self) -> tuple[Floats, Floats]:
        means = np.matmul(self._coefficients, self._design.T, out=self._means)
        return means, np.subtract(self._latent, means, out=self._residuals)

    def _draw_latent(self, slopes: Floats) -> None:
        means, residuals = self._split_latent()
        roots = np.sqrt(self._precision[:, self._diagonal, self._diagonal, None])
        for species, signs in enumerate(self._signs):
            root = roots[:, species]
            mean = means[:, species]
            centre = (slopes[:, species, None] @ residuals)[:, 0]
            centre += mean
            centre *= root
            drawn = on_their_side(centre, signs, self._rng)
            drawn /= root
            np.subtract(drawn, mean, out=residuals[:, species])
        np.add(means, residuals, out=self._latent)

    def _mirror_latent(self, reflections: Floats) -> None:
        means, residuals = self._split_latent()
        for species, signs in enumerate(self._signs):
            mirrored = (reflections[:, species, None] @ residuals)[:, 0]
            latent = mirrored + means[:, species]
            take_unless_crossing(residuals[:, species], mirrored, latent, signs)
        np.add(means, residuals, out=self._latent)


class FactorSampler:
    """One chain of z = Xβ + Λη + ε, with standard normal η and ε, and normal priors on β and Λ.

    Plain Gibbs steps are slow along the ridges of this posterior. So each sweep also moves along
    them, by generalised Gibbs steps (Liu & Sabatti 2000). With no factor, species are separate.
    """

    def __init__(
        self, design: Floats, signs: Indexes, prior: Floats, factors: int, rng: np.random.Generator
    ) -> None:
        self._design = design
        self._signs = signs.astype(np.float32)
        self._rng = rng
        self._precisions = np.append(1 / prior, np.full(factors, 1 / LOADING_VARIANCE))
        self._terms = len(prior)
        whitened = design * np.sqrt(prior)
        self._design_values, vectors = np.linalg.eigh(whitened.T @ whitened)
        self._design_axes = np.sqrt(prior)[:, None] * vectors
        self._weights = rng.normal(0, 0.2, (len(signs), len(self._precisions)))  # β, then Λ.
        self._factors = rng.standard_normal((len(design), factors))
        # With no factor, this never changes.
        self._regression: Optional[tuple[Floats, Floats]] = None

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
        rng = self._rng
        root, projected = self._weights_given(latent)
        left = np.einsum("ij,ij->i", latent, latent) - np.square(projected).sum(axis=1)
        # Each species' latent values are stretched, with its weights integrated out.
        chi_square = rng.chisquare(latent.shape[1], len(latent))
        stretch = np.sqrt(chi_square / np.maximum(left, 1e-9))[:, None]
        latent *= stretch.astype(np.float32)
        self._weights = (stretch * projected + rng.standard_normal(projected.shape)) @ root
        if self._factors.size:
            root, projected = self._factors_given(latent)
            self._factors = (projected + rng.standard_normal(projected.shape)) @ root
            coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
            self._shift_factors(coefficients, loadings)
            self._rescale_factors(loadings)

    def _means(self, times: float) -> Floats:
        both = np.vstack([self._design.T, self._factors.T]).astype(np.float32)
        return in_slices((times * self._weights).astype(np.float32), both)

    def _weights_given(self, latent: Floats) -> tuple[Floats, Floats]:
        """Return a root U of the conditional covariance, and P, such that the mean is P·U."""
        if self._factors.size or self._regression is None:
            both = np.hstack([self._design, self._factors])
            precision = in_slices(both.T, both) + np.diag(self._precisions)
            self._regression = lower_inverse(np.linalg.cholesky(precision)), both.astype(np.float32)
        root, regressors = self._regression
        return root, in_slices(latent, regressors) @ root.T

    def _factors_given(self, latent: Floats) -> tuple[Floats, Floats]:
        coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
        root = lower_inverse(np.linalg.cholesky(loadings.T @ loadings + np.eye(loadings.shape[1])))
        whitened = loadings @ root.T
        explained = self._design @ (coefficients.T @ whitened)
        return root, in_slices(latent.T, whitened.astype(np.float32)) - explained

    def draw(self) -> tuple[Floats, Floats]:
        coefficients, loadings = np.split(self._weights, [self._terms], axis=1)
        scales = np.sqrt(1 + np.square(loadings).sum(axis=1, keepdims=True))
        return (coefficients / scales)[None], (loadings / scales)[None]

    def _shift_factors(self, coefficients: Floats, loadings: Floats) -> None:
        """Add X·A to the factors, and take Λ·A′ from the coefficients."""
        values, axes = np.linalg.eigh(loadings.T @ loadings)
        pull = (coefficients * self._precisions[: self._terms]).T @ loadings
        pull = self._design_axes.T @ (pull - self._design.T @ self._factors) @ axes
        precision = np.maximum(self._design_values[:, None] + values, 1e-9)
        noise = self._rng.standard_normal(pull.shape) * np.sqrt(precision)
        shift = self._design_axes @ ((pull + noise) / precision) @ axes.T
        self._factors += self._design @ shift
        coefficients -= loadings @ shift.T

    def _rescale_factors(self, loadings: Floats) -> None:
        """Rotate the factors at random, then grow each as its loadings shrink (Metropolis)."""
        rng = self._rng
        count = loadings.shape[1]
        rotation, triangle = np.linalg.qr(rng.standard_normal((count, count)))
        rotation *= np.sign(triangle.diagonal())
        self._factors, loadings[:] = self._factors @ rotation, loadings @ rotation
        rise = np.square(self._factors).sum(axis=0)
        fall = np.square(loadings).sum(axis=0) / LOADING_VARIANCE
        power = len(self._factors) - len(loadings)
        mode = (power + np.sqrt(power**2 + 4 * rise * fall)) / (2 * rise)  # Of the squared scale.
        centre, width = np.log(mode) / 2, 1 / np.sqrt(2 * (rise * mode + fall / mode))

        def log_ratio(log_scale: Floats) -> Floats:
            squares = rise * np.exp(2 * log_scale) + fall * np.exp(-2 * log_scale)
            density = power * log_scale - squares / 2
            return density + ((log_scale - centre) / width) ** 2 / 2

        proposed = rng.normal(centre, width)
        is_taken = -rng.exponential(size=count) < log_ratio(proposed) - log_ratio(np.zeros(count))
        scales = np.exp(proposed * is_taken)
        self._factors *= scales
        loadings /= scales
