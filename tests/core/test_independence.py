from dataclasses import replace

import numpy as np
import pytest

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.messages import InputError
from nichecast.core.methods import registry
from nichecast.core.model.model import Recipe
from nichecast.core.scoring.independence import Independence, independence_of
from nichecast.core.stats.folds import FoldSettings, Scheme, make_folds, with_folds
from nichecast.core.stats.separation import are_apart


def sites(seed, count=60, east=0.0):
    rng = np.random.default_rng(seed)
    presence = np.arange(count + 500) < count
    position = rng.uniform(size=(len(presence), 2)) + np.array([east, 0])
    values = rng.normal(size=(2, len(presence))) + 2 * presence
    return Samples(
        (Variable("a", values[0]), Variable("b", values[1])), presence, position=position
    )


@pytest.fixture(scope="module")
def model():
    return registry.fit(sites(0), Recipe("maxent", {}, 0))


def test_only_evidence_makes_a_test_independent(model):
    own = sites(0)
    less_one = own.take(np.arange(1, len(own)))
    survey = replace(sites(1), roles=frozenset([ABSENCE]))
    assert independence_of(own, model) is Independence.SAME_RECORDS
    assert independence_of(less_one, model) is Independence.UNKNOWN
    assert independence_of(less_one, model, own) is Independence.SHARED_CELLS
    assert independence_of(sites(1), model, own) is Independence.SAME_PLACES
    assert independence_of(sites(1, east=1), model, own) is Independence.SHOWN
    assert independence_of(survey, model, own) is Independence.SHOWN
    with pytest.raises(InputError, match="not those that the model was fitted on"):
        independence_of(survey, model, sites(2))


@pytest.mark.parametrize("count", [20, 60, 300])
def test_blocks_are_told_from_random_folds(count):
    samples = sites(3, count)
    for scheme in (Scheme.BLOCKS, Scheme.RANDOM, Scheme.HOLD_OUT, Scheme.LEAVE_ONE_OUT):
        if scheme is not Scheme.LEAVE_ONE_OUT or count < 100:
            held = make_folds(samples, FoldSettings(scheme)).held
            assert are_apart(samples, held) == (scheme is Scheme.BLOCKS)


@pytest.mark.parametrize("scheme", [Scheme.BLOCKS, Scheme.RANDOM])
def test_a_column_of_folds_is_judged_by_its_places(model, scheme):
    samples = with_folds(sites(0), make_folds(sites(0), FoldSettings(scheme)))
    validation = cross_validate(samples, registry.recipe_of(model))
    assert validation.folds.is_spatial == (scheme is Scheme.BLOCKS)
