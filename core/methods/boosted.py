"""Boosted trees, as a method."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .. import defaults
from ..data.samples import Samples
from ..invariants import required
from ..messages import SILENT, Progress, grouped, tr
from ..model.design import Design
from ..model.model import Model
from ..trees.boosting import LEAVES, RATE, grow_boosted
from ..trees.function import tree_count
from ..trees.limits import require_tree_count
from .forest import model_of_trees
from .method import Description, Method, Settings


@dataclass(frozen=True)
class BoostedSettings(Settings):
    NAME = "boosted"
    trees: int = 0  # With 0, the number is chosen on withheld rows.
    discriminative: bool = False

    def __post_init__(self) -> None:
        require_tree_count(self.trees, fewest=0)


def fit_boosted(
    samples: Samples,
    settings: BoostedSettings = BoostedSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> Model:
    design = Design.of(samples, settings.discriminative)
    grown = grow_boosted(design, seed, settings.trees, progress)
    return replace(model_of_trees(design, grown), recipe=settings.recipe(seed))


def _label() -> str:
    return tr("Boosted trees")


def _describe(model: Model) -> Description:
    trees = tree_count(model)
    count = grouped(trees)
    if not required(model.recipe).settings.get("trees"):
        count = tr("{count}, chosen on withheld rows").format(count=count)
    summary = tr(
        "The model is a sum of {trees:,} boosted trees, each with up to {leaves} leaves. Its "
        "thresholds and training scores come from fits that did not see each record."
    ).format(trees=trees, leaves=LEAVES)
    return Description(
        _label(), [(tr("Trees"), count), (tr("Learning rate"), f"{RATE:g}")], summary
    )


METHODS = [Method("boosted", _label, BoostedSettings(), fit_boosted, _describe)]
