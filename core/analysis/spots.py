"""Whether a map is brightest at its own records, as that of a forest is."""

from __future__ import annotations

from ..data.samples import Samples
from ..model.model import Model
from ..model.prediction import log_scores
from ..stats.metrics import auc
from .importance import needs_withheld_rows

_LEAST_SHARE_LEFT = 0.5


def has_spots(model: Model, samples: Samples) -> bool:
    """Tell whether seeing a record halves the share of the land that trees rate above it.

    The training AUC of trees comes from rows that they did not see.
    """
    if not needs_withheld_rows(model) or model.training is None:
        return False
    seen = auc(log_scores(model, samples.variables), samples.presence, samples.weights)
    return bool(1 - seen < _LEAST_SHARE_LEFT * (1 - model.training.auc))
