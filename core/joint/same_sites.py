"""Checking whether a test repeats the sites that a joint model was fitted on."""

from __future__ import annotations

from ..data.predictors import encoded
from .model import Community, JointModel


def repeated_sites(model: JointModel, survey: Community, test: Community) -> int:
    """Count the test sites that have the predictors and the species of a training site."""

    def rows(community: Community) -> list[tuple[float, ...]]:
        columns = encoded(model.predictors, community.sites.variables).values()
        return list(zip(*(column.tolist() for column in (*columns, *community.signs))))

    trained, tested = rows(survey), rows(test)
    if sorted(trained) == sorted(tested):
        return len(tested)
    distinct = set(trained)
    count = sum(row in distinct for row in tested)
    # Coarse predictors make other sites alike by chance, about as often as the survey's own.
    by_chance = 1 - len(distinct) / len(trained)
    return count if count / len(tested) > 0.1 + 3 * by_chance else 0
