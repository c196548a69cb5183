import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from nichecast.core.joint.diagnostics import convergence
from nichecast.core.joint.fitting import JointSettings, fit_joint
from nichecast.core.joint.model import correlations
from nichecast.core.joint.samplers import LOADING_VARIANCE, FactorSampler, FullSampler
from nichecast.core.joint.summaries import correlated_pairs, correlation_summary
from nichecast.core.joint.truncated_normal import on_their_side
from nichecast.core.messages import InputError
from nichecast.core.modelfile import load_joint_model, load_model, save_model
from support.communities import CORRELATION, SLOPES, independent_species, simulated_community

SPECIES, SITES, PRIOR = 3, 15, np.array([1.0, 0.6])


def prior_draw(kind, random):
    """Return probit coefficients and a correlation matrix, by the priors' definitions."""
    if kind == "full":
        covariance = stats.invwishart(SPECIES + 1, np.eye(SPECIES)).rvs(random_state=random)
        coefficients = random.multivariate_normal(np.zeros(SPECIES), covariance, 2).T
    else:
        loadings = random.normal(0, LOADING_VARIANCE**0.5, (SPECIES, 2))
        covariance, coefficients = (
            loadings @ loadings.T + np.eye(SPECIES),
            random.normal(size=(SPECIES, 2)),
        )
    scales = np.sqrt(covariance.diagonal())[:, None]
    return coefficients * np.sqrt(PRIOR) / scales, covariance / scales / scales.T


def summary(coefficients, correlation):
    pairs = correlation[..., [0, 0, 1], [1, 2, 2]]
    sizes = np.square(pairs).sum(axis=-1), np.square(coefficients).sum(axis=(-1, -2))
    return np.concatenate(
        [coefficients.reshape(*pairs.shape[:-1], -1), pairs, np.stack(sizes, -1)], -1
    )


@pytest.mark.parametrize("kind", ["full", "factors"])
def test_simulation_based_calibration(kind):
    """If the sampler is exact, a truth from the prior has a uniform rank among the draws."""
    random, ranks = np.random.default_rng(1), []
    for _ in range(300):
        coefficients, correlation = prior_draw(kind, random)
        design = np.column_stack([np.ones(SITES), random.normal(size=SITES)])
        latent = (
            coefficients @ design.T
            + random.multivariate_normal(np.zeros(SPECIES), correlation, SITES).T
        )
        signs = np.sign(latent) * (random.random(latent.shape) > 0.1)
        sampler = (FullSampler if kind == "full" else FactorSampler)(
            design, signs, PRIOR, 9 if kind == "full" else 2, random
        )
        draws = []
        for sweep in range(1, 61 if kind == "full" else 121):
            sampler.sweep()
            if sweep == 60 if kind == "full" else sweep >= 24 and sweep % 12 == 0:
                drawn, loadings = sampler.draw()
                draws.extend(summary(drawn, correlations(loadings)))
        ranks.append((np.array(draws) < summary(coefficients, correlation)).sum(axis=0))
    for quantity in np.transpose(ranks):
        assert stats.chisquare(np.bincount(quantity // 2, minlength=5)).pvalue > 0.001


@pytest.mark.parametrize("kind", ["full", "factors"])
def test_with_only_blanks_the_posterior_is_the_prior(kind):
    random = np.random.default_rng(0)
    design, signs = np.column_stack([np.ones(4), random.normal(size=4)]), np.zeros((SPECIES, 4))
    sampler = (FullSampler if kind == "full" else FactorSampler)(design, signs, PRIOR, 2, random)
    draws = []
    for _ in range(6000):
        sampler.sweep()
        coefficients, loadings = sampler.draw()
        draws.append(summary(coefficients[0], correlations(loadings[0])))
    expected = np.mean([summary(*prior_draw(kind, random)) for _ in range(4000)], axis=0)
    assert_allclose(np.mean(draws, axis=0)[-2:], expected[-2:], rtol=0.06)


@pytest.mark.parametrize("mean", [1.5, -1.0, -8.0, -50.0])
def test_latent_values_are_truncated_normal(mean):
    values = on_their_side(np.full(4000, mean), np.ones(4000), np.random.default_rng(0))
    shares = -np.expm1(stats.norm.logcdf(mean - values) - stats.norm.logcdf(mean))
    assert stats.kstest(shares, "uniform").pvalue > 0.001


def test_diagnostics_of_chains_with_a_known_autocorrelation():
    noise = np.random.default_rng(0).normal(size=(4, 20_000, 2))
    for step in range(1, 20_000):
        noise[:, step, 0] += 0.9 * noise[:, step - 1, 0]
    r_hats, sizes = convergence(np.exp(noise))
    assert_allclose(sizes, [80_000 * 0.1 / 1.9, 80_000], rtol=0.1)
    assert r_hats.max() < 1.01
    noise[0] += 2
    assert convergence(noise)[0].min() > 1.05


@pytest.mark.parametrize("factors", [None, 2])
def test_a_fit_recovers_the_truth_and_survives_its_file(factors, tmp_path):
    model = fit_joint(simulated_community(0, 800), JointSettings(factors, effective_size=100)).model
    assert model.convergence.is_sound
    assert_allclose(model.coefficients.mean(axis=0)[:, 1], SLOPES, atol=0.2)
    assert_allclose(correlations(model.loadings).mean(axis=0), CORRELATION, atol=0.17)
    save_model(model, tmp_path / "m.json")
    assert load_joint_model(tmp_path / "m.json") == model
    with pytest.raises(InputError, match="is a joint model"):
        load_model(tmp_path / "m.json")


def test_a_short_run_says_that_it_has_not_converged_and_a_seed_repeats():
    first, again = (
        fit_joint(simulated_community(0, 300), JointSettings(most_sweeps=50)).model for _ in "12"
    )
    assert not first.convergence.is_sound
    assert first == again


def test_species_with_optima_are_not_taken_for_associated():
    posterior = fit_joint(independent_species(0, 300), JointSettings(most_sweeps=300))
    assert len(correlated_pairs(correlation_summary(posterior, np.arange(8)))) <= 4  # Of 28.
