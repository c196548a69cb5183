"""A random forest, as a method."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.samples import Samples
from ..linear.likelihood import Likelihood
from ..messages import SILENT, Progress, grouped, tr
from ..model.design import Design
from ..model.model import Model
from ..trees.forest import grow_forest
from ..trees.function import Grown, tree_count
from ..trees.limits import require_tree_count
from ..trees.scorer import MOST_LEAVES
from .distant_absences import within_reach
from .method import Description, Method, Settings

_USUAL_SLOPE = 0.9
_SLOPE_SPREAD = 0.25
_SLOPES = 0.1, 3.0


@dataclass(frozen=True)
class ForestSettings(Settings):
    NAME = "forest"
    trees: int = 500
    discriminative: bool = False

    def __post_init__(self) -> None:
        require_tree_count(self.trees, fewest=1)


def fit_forest(
    samples: Samples,
    settings: ForestSettings = ForestSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    design = Design.of(samples, settings.discriminative)
    grown = grow_forest(design, seed, settings.trees, progress)
    return replace(model_of_trees(design, grown), recipe=settings.recipe(seed))


def model_of_trees(design: Design, grown: Grown) -> Model:
    """Make a model of trees alone, as steep as their withheld rows show that they should be."""
    near = within_reach(design)
    grown = grown._replace(withheld=grown.withheld[design.samples.within_reach])
    grown = grown.scaled(_slope(near.likelihood, grown.withheld))
    return near.mixture([grown.function], withheld=[grown.withheld])


def _slope(likelihood: Likelihood, link: Floats) -> float:
    """Return the likeliest factor for a link. Few records leave it near the usual one."""
    from scipy.optimize import minimize_scalar
    from scipy.special import logsumexp

    presence, weights = likelihood.presence, likelihood.weights
    at_records = np.average(link[presence], weights=weights[presence])

    def loss(slope: float) -> float:
        if likelihood.is_discriminative:
            return likelihood.loss(slope * link).value
        # MaxEnt's own loss counts records as background too, so very many would flatten the map.
        return float(logsumexp(slope * link[~presence], b=weights[~presence]) - slope * at_records)

    def cost(slope: float) -> float:
        prior = ((slope - _USUAL_SLOPE) / _SLOPE_SPREAD) ** 2 / 2
        return likelihood.effective_size * loss(slope) + prior

    found = minimize_scalar(cost, bounds=_SLOPES, method="bounded", options={"xatol": 0.005})
    return round(float(found.x), 2)


def _label() -> str:
    return tr("Random forest")


def _describe(model: Model) -> Description:
    trees = tree_count(model)
    summary = tr(
        "The model is a random forest of {trees:,} trees, each with up to {leaves} leaves. Its "
        "thresholds and training scores come from the trees that did not see each record."
    ).format(trees=trees, leaves=MOST_LEAVES)
    return Description(_label(), [(tr("Trees"), grouped(trees))], summary)


METHODS = [Method("forest", _label, ForestSettings(), fit_forest, _describe)]
