import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import expit, softmax

from nichecast.core.linear import solver
from nichecast.core.linear.losses import BernoulliLoss, MaxentLoss
from nichecast.core.linear.solver import solve
from nichecast.core.linear.working_set import DenseTerms
from nichecast.core.messages import Cancelled, InputError, Progress


def dense(matrix):
    return DenseTerms(matrix.T)


def problem(seed, rows=400, terms=8):
    random = np.random.default_rng(seed)
    x = random.uniform(size=(rows, terms))
    presence = random.uniform(size=rows) < expit(4 * x[:, 0] - 3 * x[:, 1] - 2)
    return x, presence, random.uniform(0.2, 3, rows), random.normal(0, 0.5, rows)


@given(
    st.integers(0, 10**6),
    st.sampled_from([0, 0.002, 0.03]),
    st.sampled_from([0, 0.05]),
    st.booleans(),
)
def test_both_losses_meet_the_optimality_conditions(seed, l1, l2, bernoulli):
    x, presence, weights, offset = problem(seed)
    x[:, 5], x[:, 6] = x[:, 0], 1 - x[:, 1]  # Exactly collinear terms must do no harm.
    loss = (BernoulliLoss if bernoulli else MaxentLoss)(presence, weights)

    fit = solve(dense(x), loss, np.full(8, l1), l2=l2, offset=offset)

    link, theta = x @ fit.coefficients + offset, fit.coefficients
    if bernoulli:
        residual = weights * (expit(link + fit.intercept) - presence) / weights[presence].sum()
    else:
        residual = softmax(link + np.log(weights)) - presence * weights / weights[presence].sum()
    gradient, used = residual @ x + l2 * theta, theta != 0
    assert used.any()
    assert residual.sum() == pytest.approx(0, abs=1e-9)
    assert_allclose(gradient[used], -l1 * np.sign(theta[used]), atol=2e-7)
    assert np.all(np.abs(gradient[~used]) <= l1 + 2e-7)


def test_unpenalised_bernoulli_is_logistic_regression():
    x, presence, _, _ = problem(1, terms=3)

    def deviance(beta):
        link = beta[0] + x @ beta[1:]
        return np.sum(np.logaddexp(0, link) - presence * link)

    fit = solve(dense(x), BernoulliLoss(presence, np.ones(len(x))), np.zeros(3))

    assert_allclose(
        [fit.intercept, *fit.coefficients], minimize(deviance, np.zeros(4)).x, atol=1e-3
    )


def test_a_warm_start_reaches_the_same_optimum():
    x, presence, weights, _ = problem(2)
    arguments = dense(x), MaxentLoss(presence, weights), np.full(8, 0.01)
    warm = solve(*arguments, start=np.linspace(-3, 3, 8))
    assert_allclose(warm.coefficients, solve(*arguments).coefficients, atol=1e-5)


def test_a_separating_term_gives_the_limiting_loss():
    presence = np.arange(40) < 10
    x = (np.arange(40) >= 20)[:, None].astype(float)
    fit = solve(dense(x), MaxentLoss(presence, np.ones(40)), np.zeros(1))
    assert fit.objective == pytest.approx(np.log(20), abs=1e-6)


def test_an_unconverged_fit_is_never_returned(monkeypatch):
    x, presence, weights, _ = problem(3)
    monkeypatch.setattr(solver, "_MOST_ROUNDS", 2)
    with pytest.raises(InputError, match="did not converge"):
        solve(dense(x), MaxentLoss(presence, weights), np.zeros(8))


def test_it_can_be_cancelled():
    x, presence, weights, _ = problem(3)
    with pytest.raises(Cancelled):
        solve(
            dense(x),
            MaxentLoss(presence, weights),
            np.zeros(8),
            progress=Progress(is_cancelled=lambda: True),
        )
