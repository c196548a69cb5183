"""Draws from the normal distribution, on one side of zero."""

from __future__ import annotations

import numpy as np

from ..arrays import Array


def beyond(limits: Array, shares: Array) -> tuple[Array, Array]:
    """Return standard normal values above -limits, at these upper-tail shares, and ln P(above)."""
    from scipy.special import log_ndtr, ndtr, ndtri

    mass = ndtr(limits)
    values = -ndtri(np.maximum(shares * mass, 1e-300))
    logs = np.log(np.maximum(mass, 1e-300))
    if (far := limits < -30).any():  # The mass underflows, and the tail is exponential there.
        far, limits, shares = np.broadcast_arrays(far, limits, shares)
        values[far] = np.log(shares[far]) / limits[far] - limits[far]
        logs = np.where(far, log_ndtr(limits), logs)
    return values, logs


def on_their_side(means: Array, signs: Array, random: np.random.Generator) -> Array:
    """Draw N(mean, 1), above zero where the sign is 1, below where it is -1, and freely at 0.

    Most plain draws land on the right side, so only the others need the costly inversion.
    """
    values = random.standard_normal(means.shape, means.dtype)
    values += means
    wrong = np.flatnonzero(values * signs < 0)
    own, centres = signs.take(wrong), means.take(wrong).astype(np.float64)
    steps = beyond(own * centres, 1 - random.random(len(wrong)))[0]
    values.put(wrong, centres + own * steps)
    return values


def mirror(values: Array, doubled_means: Array, signs: Array) -> None:
    """Reflect values about their means, unless that would cross zero. It spoils `doubled_means`."""
    doubled_means -= values
    np.copyto(values, doubled_means, where=doubled_means * signs >= 0)
