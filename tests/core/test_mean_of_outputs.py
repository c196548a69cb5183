"""The ensemble of pairs averages outputs, so no tool may fold its members into one link."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import brentq
from scipy.special import expit, logit, logsumexp, softmax

from nichecast.core.analysis.comparison import compare
from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.importance import contributions
from nichecast.core.methods.ensemble.fitting import fit_ensemble
from nichecast.core.methods.ensemble.settings import EnsembleSettings
from nichecast.core.methods.maxent import fit_maxent
from nichecast.core.model import replicates
from nichecast.core.model.members import TermSum
from nichecast.core.model.prediction import predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, save_model
from nichecast.geodata.rasters.common_grid import common_grid
from nichecast.geodata.rasters.stack import Stack
from nichecast.workflows.mapping.suitability import write_map
from support import naive
from support.landscape import read_raster, sources_of, write_raster

SAMPLES = naive.simulated_samples(0, classes=0)


@pytest.fixture(scope="module", params=[False, True], ids=["background", "survey"])
def model(request):
    return fit_ensemble(SAMPLES, EnsembleSettings("pairs", discriminative=request.param))


@pytest.fixture(scope="module")
def folds(model):
    return cross_validate(SAMPLES, model.recipe).models


def link_of(model, terms):
    member = replace(model.members[0], function=TermSum(tuple(terms)))
    return naive.link(replace(model, members=(member,)), SAMPLES.variables)


def cloglog_on_all_rows(link):
    raw = softmax(link)
    return 1 - np.exp(-raw * np.exp(-raw @ np.log(raw)))


def mean_output(fit):
    outputs = [
        expit(link_of(fit, member.function.terms) - member.normaliser)
        if fit.is_discriminative
        else cloglog_on_all_rows(link_of(fit, member.function.terms))
        for member in fit.members
    ]
    return np.average(outputs, axis=0, weights=[member.weight for member in fit.members])


def test_a_stored_fold_model_is_the_mean_of_its_members_outputs(model, folds, tmp_path):
    save_model(with_replicates(model, folds, SAMPLES), tmp_path / "m.json")
    stored = load_model(tmp_path / "m.json").replicates
    assert len(stored) == len(folds) > 1
    for replicate, fit in zip(stored, folds):
        assert_allclose(predict(replicate, SAMPLES.variables), mean_output(fit), atol=1e-9)
        if not model.is_discriminative:
            raw = predict(replicate, SAMPLES.variables, Output(Scale.RAW))
            assert raw.sum() == pytest.approx(1)


def test_the_uncertainty_map_gives_every_fold_model_the_same_weight(model, folds, tmp_path):
    paths = [
        write_raster(tmp_path / f"{v.name}.tif", v.values.reshape(20, 28))
        for v in SAMPLES.variables
    ]
    sources = sources_of(*paths)
    stack = Stack(sources, common_grid(sources))
    stored = with_replicates(model, folds, SAMPLES)
    write_map(stored, stack, tmp_path / "map.tif", uncertainty=tmp_path / "spread.tif")
    expected = np.std([mean_output(fit) for fit in folds], axis=0, ddof=1)
    assert_allclose(read_raster(tmp_path / "spread.tif")[0].ravel(), expected, atol=1e-4)


def test_large_fold_models_are_thinned_to_fit_in_a_file(model, folds, monkeypatch):
    largest = max(sum(len(member.function.terms) for member in fit.members) for fit in folds)
    monkeypatch.setattr(replicates, "_MOST_REPLICATE_TERMS", 3 * largest)
    assert len(with_replicates(model, [*folds] * 3, SAMPLES).replicates) == 3


def test_contributions_follow_the_gain_of_the_mean_output(model):
    """The path integral again, by finite differences of a gain that is written out."""
    names = [predictor.name for predictor in model.predictors]
    presence = SAMPLES.presence
    weights = [member.weight for member in model.members]
    parts = np.array(
        [
            [
                link_of(model, [t for t in m.function.terms if t[0].predictors == (name,)])
                for name in names
            ]
            for m in model.members
        ]
    )

    def at_prevalence(link):
        return link + brentq(lambda c: expit(link + c).sum() - presence.sum(), -99, 99, xtol=1e-13)

    def gain(sizes):
        links = sizes @ parts
        if model.is_discriminative:
            mean = np.average([expit(at_prevalence(link)) for link in links], 0, weights)
            link = at_prevalence(logit(mean))
            return link[presence].sum() - np.logaddexp(0, link).sum()
        mean = np.average([cloglog_on_all_rows(link) for link in links], 0, weights)
        link = np.log(-np.log(1 - mean))
        return link[presence].mean() - logsumexp(link)

    gains = np.zeros(len(names))
    for size in (np.arange(200) + 0.5) / 200:
        gains += [gain(size + step) - gain(size - step) for step in 1e-5 * np.eye(len(names))]
    gains = np.maximum(gains, 0)
    found = contributions(model, SAMPLES)
    assert_allclose([found[name] for name in names], 100 * gains / gains.sum(), atol=0.02)


def test_a_comparison_counts_the_terms_of_every_member(model):
    entry, _ = compare({"pairs": model, "plain": fit_maxent(SAMPLES)}, SAMPLES).entries
    assert entry.scores["terms"] == sum(len(member.function.terms) for member in model.members)
