import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.stats import spearmanr

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.stats.collinearity import ScreeningSettings, screen


def samples_of(**columns):
    variables = tuple(
        v if isinstance(v, Variable) else Variable(name, v) for name, v in columns.items()
    )
    return Samples(variables, np.arange(len(variables[0].values)) < 10)


def by_regression(values):
    inflation = []
    for index, target in enumerate(values):
        others = np.column_stack([np.ones(len(target)), *np.delete(values, index, axis=0)])
        residual = target - others @ np.linalg.lstsq(others, target, rcond=None)[0]
        inflation.append(target.var() / residual.var())
    return np.array(inflation)


@given(st.integers(0, 10**6), st.sampled_from([0.5, 0.7, 0.95]), st.sampled_from([2, 10]))
def test_the_subset_meets_both_limits_and_could_take_no_more(seed, most_r, most_vif):
    random = np.random.default_rng(seed)
    values = random.normal(size=(8, 3)) @ random.normal(size=(3, 200)) + 0.3 * random.normal(
        size=(8, 200)
    )

    def passes(rows):
        r = np.abs(np.corrcoef(values[rows])) - np.eye(len(rows))
        return r.max() <= most_r and by_regression(values[rows]).max() <= most_vif

    result = screen(
        samples_of(**{str(i): v for i, v in enumerate(values)}), ScreeningSettings(most_r, most_vif)
    )

    kept = [int(name) for name in result.kept]
    assert_allclose(result.correlation, np.corrcoef(values), atol=1e-12)
    assert_allclose([verdict.vif for verdict in result.verdicts], by_regression(values))
    assert passes(kept)
    assert not any(passes([*kept, other]) for other in set(range(8)) - set(kept))


def test_exact_combinations_constants_and_classes():
    a, b, c, d = np.random.default_rng(0).normal(size=(4, 300))
    cover = Variable("cover", (a > 0) * 1.0, ("x", "y"))
    samples = samples_of(a=a, b=b, c=c, total=a + b + c, d=d, copy=-d, flat=0 * a, cover=cover)
    result = screen(samples)
    assert result.kept == ["a", "b", "c", "d", "cover"]
    assert [verdict.reason for verdict in result.verdicts[5:7]] == ["r = -1.00 with d", "constant"]
    assert result.verdicts[0].vif == np.inf
    assert "copy" in screen(samples, ScreeningSettings(keep=["copy"])).kept


def test_the_subset_is_never_empty():
    assert screen(samples_of(flat=np.ones(20), level=np.ones(20))).kept == ["flat"]


def test_ranks_give_spearmans_correlation():
    a, noise = np.random.default_rng(1).normal(size=(2, 100))
    b = np.exp(2 * a + noise).round()
    result = screen(samples_of(a=a, b=b), ScreeningSettings(by_rank=True))
    assert result.correlation[0, 1] == pytest.approx(spearmanr(a, b)[0])
