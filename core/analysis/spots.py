"""Whether a map is brightest at its own records, as that of a forest is."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..data.samples import Samples
from ..model.model import Model
from ..model.prediction import log_scores
from ..stats.metrics import auc
from .importance import needs_withheld_rows

_LEAST_SHARE_LEFT = 0.5
_NEIGHBOURS = 12
_LEAST_SHARE_BRIGHTER = 0.15  # Models without trees seldom have less.


def has_spots(model: Model, samples: Samples) -> bool:
    """Tell whether trees have learnt their records, and rate them above the land around them.

    A record is learnt if seeing it halves the share of the land that is rated above it. The
    training AUC of trees comes from rows that they did not see. But one of a few records can
    lift a whole region, which is no spot.
    """
    if not needs_withheld_rows(model) or model.training is None:
        return False
    link = log_scores(model, samples.variables)
    seen = auc(link, samples.presence, samples.weights)
    is_learnt = 1 - seen < _LEAST_SHARE_LEFT * (1 - model.training.auc)
    return bool(is_learnt and _share_brighter_nearby(link, samples) < _LEAST_SHARE_BRIGHTER)


def _share_brighter_nearby(link: Floats, samples: Samples) -> float:
    """Return the share of each record's nearest 0s that are rated above it, on average."""
    from scipy.spatial import cKDTree

    if samples.position is None:
        return 0.0
    presence = samples.presence
    ranks = range(1, min(_NEIGHBOURS, np.count_nonzero(~presence)) + 1)
    land = cKDTree(samples.position[~presence])
    nearest = land.query(samples.position[presence], k=list(ranks))[1]
    return float(np.mean(link[~presence][nearest] > link[presence, None]))
