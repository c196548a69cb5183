"""Records that owe nothing to the predictors, in several spatial patterns, and some that do."""

from __future__ import annotations

import numpy as np
from scipy.ndimage import gaussian_filter
from session import import_checkout

import_checkout()

from nichecast.core.data.predictors import Variable  # noqa: E402
from nichecast.core.data.samples import Samples  # noqa: E402

PATTERNS = ("scattered", "in the middle", "one patch", "3 clusters", "10 clusters", "a true niche")
_SIDE = 128


def noise_samples(pattern: str, seed: int, records: int = 40, background: int = 1000) -> Samples:
    """Return samples of five smooth random predictors."""
    random = np.random.default_rng(seed)
    layers = np.array(
        [gaussian_filter(random.normal(size=(_SIDE, _SIDE)), s) for s in (4, 6, 8, 12, 20)]
    )
    if pattern == "scattered":
        places = random.uniform(0, _SIDE, (records, 2))
    elif pattern == "in the middle":  # As the default study area leaves them.
        places = random.uniform(_SIDE / 6, _SIDE * 5 / 6, (records, 2))
    elif pattern == "one patch":
        places = random.uniform(30, 98, 2) + random.normal(0, 12, (records, 2))
    elif pattern == "a true niche":
        chance = np.exp(2 * layers[0] / layers[0].std()).ravel()
        places = np.column_stack(
            np.divmod(random.choice(chance.size, records, p=chance / chance.sum()), _SIDE)
        )
    else:
        centres = random.uniform(8, _SIDE - 8, (int(pattern.split()[0]), 2))
        places = random.choice(centres, records) + random.normal(0, 3, (records, 2))
    cells = (
        np.vstack([places, random.uniform(0, _SIDE, (background, 2))])
        .clip(0, _SIDE - 1)
        .astype(int)
    )
    variables = tuple(
        Variable(f"v{n}", layer[cells[:, 0], cells[:, 1]]) for n, layer in enumerate(layers)
    )
    return Samples(variables, np.arange(len(cells)) < records, position=1.0 * cells)
