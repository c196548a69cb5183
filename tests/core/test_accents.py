"""A model that stores an accent apart from its letter still matches tables, however they do."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.analysis.comparison import compare
from nichecast.core.data.predictors import Variable
from nichecast.core.joint.read_survey import read_community
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.methods.selection.procedure import select
from nichecast.core.methods.selection.settings import SelectionSettings
from nichecast.core.model.prediction import predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.scoring.same_data import was_fitted_on
from nichecast.core.tables.read_samples import named_as_in
from nichecast.core.tables.read_sites import class_notes, read_predictors
from nichecast.core.tables.table import Table
from support import naive
from support.communities import model_of

COMPOSED, DECOMPOSED = "p\u00e1ramo", "pa\u0301ramo"


def samples_with(label):
    samples = naive.simulated_samples(0, numeric=1)
    heat, cover = samples.variables
    return replace(samples, variables=(heat, replace(cover, labels=("c0", label, "c2", "c3"))))


def test_two_spellings_are_one_label_and_one_class():
    table = Table("t", {"cover": [COMPOSED, DECOMPOSED, "bog"]})
    assert table.labels("cover") == [COMPOSED, COMPOSED, "bog"]
    assert table.classes("cover").values.tolist() == [1, 1, 0]


def test_a_stored_class_keeps_its_effect():
    model = fit_maxent(samples_with(DECOMPOSED))
    table = Table("t", {"v0": [290.0] * 3, "cover": [COMPOSED, DECOMPOSED, "c0"]})
    variables = read_predictors(table, model.predictors)
    stored = [variables[0], Variable("cover", np.array([0.0, 0, 1]), (DECOMPOSED, "c0"))]
    expected = naive.cloglog(model, stored)
    assert expected[0] > expected[2] + 0.05
    assert_allclose(predict(model, variables), expected)
    assert class_notes(model.predictors, variables) == []


def test_a_stored_model_knows_its_samples_and_its_replicates_keep_the_class():
    model, samples = fit_maxent(samples_with(DECOMPOSED)), samples_with(COMPOSED)
    assert was_fitted_on(model, samples)
    samples = named_as_in(model.predictors, samples, Table("t", {"v0": [], "cover": []}))
    (replicate,) = with_replicates(model, [fit_maxent(samples)], samples).replicates
    assert_allclose(*(predict(fit, samples.variables) for fit in (replicate, model)), atol=1e-5)


def test_models_of_either_spelling_compare_as_equal():
    settings = MaxentSettings("l", 0)
    models = {label: fit_maxent(samples_with(label), settings) for label in (COMPOSED, DECOMPOSED)}
    first, second = compare(models, samples_with(COMPOSED)).entries
    assert second.scores == pytest.approx(first.scores)


@pytest.mark.parametrize("stored", [COMPOSED, DECOMPOSED])
def test_a_given_term_finds_its_class(stored):
    settings = SelectionSettings(terms=[f"C(cover, {DECOMPOSED})"])
    assert [v.term.label for v in select(samples_with(stored), settings).variables] == [stored]


@pytest.mark.parametrize(("stored", "given"), [(DECOMPOSED, COMPOSED), (COMPOSED, DECOMPOSED)])
def test_a_joint_model_finds_its_species(stored, given):
    model = replace(model_of([0, 0], [[0.5], [0.5]]), species=("Rana", stored))
    assert model.species_numbers([given]) == [1]
    table = Table("t", {given: [1, 0, 0, 1, 1], "Rana": [0] * 5})
    variables = [Variable("x", np.arange(5.0))]
    community, _ = read_community(table, model.species, variables)
    assert community.signs.tolist() == [[-1] * 5, [1, -1, -1, 1, 1]]
    with pytest.raises(InputError, match="match one column"):
        read_community(table, [stored, given], variables)
