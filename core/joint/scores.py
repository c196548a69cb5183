"""The 35 metrics of Wilkinson et al. (2021). What is undefined is NaN."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..stats.metrics import Confusion, auc, percentile_ranks

THRESHOLD_FREE = ("auc", "bias", "sse", "mse", "rmse", "pearson", "spearman", "kendall", "r2")
FROM_CONFUSION = (
    *("tpr", "fnr", "tnr", "fpr", "plr", "nlr", "dor", "ppv", "fdr", "npv", "for", "f1"),
    *("accuracy", "tss", "kappa"),
)
BY_SPECIES = (*THRESHOLD_FREE, *FROM_CONFUSION, "log_likelihood")
DISSIMILARITIES = (
    *("bray_curtis", "jaccard", "canberra", "gower", "gower_alternative", "kulczynski"),
    *("mountford", "raup_crick"),
)
BY_SITE = (*DISSIMILARITIES, "richness_difference", "joint_log_likelihood")
_LEAST_PROBABILITY = 1e-7


def log_likelihoods(found: Mask, probabilities: Floats) -> Floats:
    return np.log(np.maximum(np.where(found, probabilities, 1 - probabilities), _LEAST_PROBABILITY))


def threshold_free(found: Mask, probabilities: Floats) -> dict[str, float]:
    from scipy.stats import kendalltau

    errors = found - probabilities
    squares = float(errors @ errors)
    scores = {"bias": float(errors.mean()), "sse": squares, "mse": squares / len(errors)}
    scores["rmse"] = scores["mse"] ** 0.5
    scores["log_likelihood"] = float(log_likelihoods(found, probabilities).sum())
    if found.any() and not found.all():
        scores["auc"] = auc(probabilities, found)
        if np.ptp(probabilities) > 0:
            pearson = float(np.corrcoef(found, probabilities)[0, 1])
            spearman = float(np.corrcoef(found, percentile_ranks(probabilities))[0, 1])
            scores.update(pearson=pearson, r2=pearson**2, spearman=spearman)
            scores["kendall"] = float(kendalltau(found, probabilities)[0])
    return scores


def from_confusion(found: Mask, probabilities: Floats) -> dict[str, float]:
    """Each site counts as predicted present by its probability, so there is no threshold."""
    outcomes = probabilities, 1 - probabilities
    matrix = Confusion(*((part * side).sum() for side in (found, ~found) for part in outcomes))
    with np.errstate(divide="ignore", invalid="ignore"):
        tpr, tnr = matrix.sensitivity, matrix.specificity
        ppv = matrix.hits / (matrix.hits + matrix.false_alarms)
        npv = matrix.rejections / (matrix.rejections + matrix.misses)
        plr, nlr = tpr / (1 - tnr), (1 - tpr) / tnr
        rates = (tpr, 1 - tpr, tnr, 1 - tnr, plr, nlr, plr / nlr, ppv, 1 - ppv, npv, 1 - npv)
        values = (*rates, 2 * tpr * ppv / (tpr + ppv), matrix.accuracy, matrix.tss, matrix.kappa)
    return {name: float(v) for name, v in zip(FROM_CONFUSION, values) if np.isfinite(v)}


def dissimilarities(
    first: Indexes, second: Indexes, shared: Indexes, species: Indexes
) -> dict[str, Floats]:
    """Compare communities, from their richnesses and the counts of shared and surveyed species.

    Two empty communities are alike, and an empty one is wholly unlike any other.
    """
    from scipy.stats import hypergeom

    counts = np.broadcast_arrays(first, second, shared, species)
    cases, places = np.unique(np.reshape(counts, (4, -1)), axis=1, return_inverse=True)
    a, b, both, total = cases.astype(np.float64)
    apart = a + b - 2 * both
    jaccard = apart / np.maximum(both + apart, 1)
    values = (
        *(apart / np.maximum(a + b, 1), jaccard, jaccard, apart / np.maximum(total, 1), jaccard),
        (1 - (both / np.maximum(a, 1) + both / np.maximum(b, 1)) / 2) * (apart > 0),
        _mountford(a, b, both) * (apart > 0),
        hypergeom.sf(both - 1, np.maximum(total, 1), a, b),
    )
    return {name: v[places].reshape(counts[0].shape) for name, v in zip(DISSIMILARITIES, values)}


def _mountford(a: Floats, b: Floats, both: Floats) -> Floats:
    """Return 1 - θ/ln 2, where exp(θa) + exp(θb) = 1 + exp(θ(a + b - both))."""
    union: Floats = a + b - both
    low, high = np.zeros(len(a)), np.full(len(a), np.log(2))
    for _ in range(40):
        theta = (low + high) / 2
        # Both sides are divided by exp(θ·union), so that neither overflows.
        left = np.expm1(theta * (a - union)) + np.exp(theta * (b - union))
        is_below = left > np.exp(-theta * union)
        low, high = np.where(is_below, theta, low), np.where(is_below, high, theta)
    nested = np.where(both == np.minimum(a, b), 0, 1 - low / np.log(2))
    return np.where(both == 0, 1, nested)
