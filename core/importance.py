"""How much a model leans on each predictor."""

from __future__ import annotations

import numpy as np

from .messages import SILENT, Progress
from .metrics import auc
from .model import Model
from .prediction import Scorer, encode
from .samples import Samples
from .scales import Output, Scale

_SHUFFLES = 5
_MOST_BACKGROUND = 10_000


def permutation_importance(
    model: Model, samples: Samples, seed: int, progress: Progress = SILENT
) -> dict[str, float]:
    """Return the fall in training AUC when each predictor is shuffled, in percent of all.

    Maxent shuffles once. The mean of several shuffles is steadier.
    """
    random = np.random.default_rng(seed)
    background = random.permutation(np.flatnonzero(~samples.presence))[:_MOST_BACKGROUND]
    rows = np.append(np.flatnonzero(samples.presence), background)
    presence, weights = samples.presence[rows], samples.weights[rows]
    columns = encode(model, samples.take(rows).variables)
    score = Scorer(model, Output(Scale.RAW))
    intact = auc(score(columns, len(rows)), presence, weights)
    orders = [random.permutation(len(rows)) for _ in range(_SHUFFLES)]
    falls = dict.fromkeys(columns, 0.0)
    for done, name in enumerate(sorted(model.names_in_use)):
        progress.update(done / len(columns))
        shuffled = ({**columns, name: columns[name][order]} for order in orders)
        left = np.mean([auc(score(c, len(rows)), presence, weights) for c in shuffled])
        falls[name] = max(intact - float(left), 0.0)
    total = sum(falls.values())
    return {name: 100 * fall / total if total else 0.0 for name, fall in falls.items()}
