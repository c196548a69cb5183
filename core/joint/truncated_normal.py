"""Draws from the normal distribution, on one side of zero."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats

_FAR = -30.0


def beyond(limits: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """Return standard normal values above -limits, at these upper-tail shares, and P(above)."""
    from scipy import special

    mass = special.ndtr(limits)
    values = -special.ndtri(np.maximum(shares * mass, 1e-300))
    if limits.min(initial=0) < _FAR:  # The mass underflows, and the tail is exponential there.
        limits, shares = np.broadcast_arrays(limits, shares)
        far = limits < _FAR
        values[far] = np.log(shares[far]) / limits[far] - limits[far]
    return values, mass


def log_mass(limits: Floats, mass: Floats) -> Floats:
    """Return the logarithm of that probability, even where it has underflowed."""
    from scipy.special import log_ndtr

    return log_ndtr(limits) if limits.min(initial=0) < _FAR else np.log(mass)


def on_their_side(means: Floats, signs: Floats, rng: np.random.Generator) -> Floats:
    """Draw N(mean, 1), above zero where the sign is 1, below where it is -1, and freely at 0.

    Most plain draws land on the right side, so only the others need the costly inversion.
    """
    values = rng.standard_normal(means.shape, means.dtype)
    values += means
    wrong = (values * signs < 0).ravel().nonzero()[0]
    own = signs.take(wrong)
    centres = means.take(wrong).astype(np.float64, copy=False)
    steps = beyond(own * centres, 1 - rng.random(len(wrong)))[0]
    values.put(wrong, centres + own * steps)
    return values


def take_unless_crossing(values: Floats, offers: Floats, latent: Floats, signs: Floats) -> None:
    """Replace values by offers, wherever the latent value that results is on its side of zero."""
    # Arithmetic avoids mispredicted branches, so it is faster than a masked copy.
    change = offers - values
    change *= latent * signs >= 0
    values += change
