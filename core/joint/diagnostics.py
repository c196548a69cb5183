"""Rank-normalised split R-hat and bulk effective sample size (Vehtari et al. 2021)."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats


def convergence(draws: Floats) -> tuple[Floats, Floats]:
    """From shape (chains, draws, quantities), return each quantity's R-hat and effective size."""
    parts = [_of_batch(draws[..., first : first + 200]) for first in range(0, draws.shape[2], 200)]
    r_hats, sizes = zip(*parts)
    return np.concatenate(r_hats), np.concatenate(sizes)


def _of_batch(draws: Floats) -> tuple[Floats, Floats]:
    from scipy.fft import irfft, next_fast_len, rfft
    from scipy.special import ndtri

    length = draws.shape[1] // 2
    values = draws[:, -2 * length :].reshape(-1, draws.shape[2]).T.copy()
    total = values.shape[1]
    scores = ndtri((np.arange(1, total + 1) - 0.375) / (total + 0.25))
    np.put_along_axis(values, np.argsort(values, axis=1), scores, axis=1)
    halves = values.reshape(len(values), -1, length)
    means = halves.mean(axis=2, keepdims=True)
    padded = next_fast_len(2 * length)
    power = np.square(abs(rfft(halves - means, padded))).mean(axis=1)
    covariance = irfft(power, padded)[:, :length] / length
    within = covariance[:, 0] * length / (length - 1)
    pooled = covariance[:, 0] + means[..., 0].var(axis=1, ddof=1)
    correlation = 1 - (within[:, None] - covariance) / pooled[:, None]
    correlation[:, 0] = 1
    # Geyer's rule: sums of neighbouring lags count while they are positive and falling.
    pairs = correlation[:, : length // 2 * 2].reshape(len(values), -1, 2).sum(axis=2)
    time = 2 * np.maximum(np.minimum.accumulate(pairs, axis=1), 0).sum(axis=1) - 1
    return np.sqrt(pooled / within), total / np.maximum(time, 1 / np.log10(total))
