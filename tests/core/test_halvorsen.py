"""The worked example of Halvorsen (2013), against figures that were recomputed independently."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.selection.procedure import select
from nichecast.core.methods.selection.settings import SelectionSettings
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output, Scale
from support import naive
from support.shared import SHARED, columns_of, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def cells():
    grids = {
        f"z{n}": np.loadtxt(SHARED / f"data/halvorsen/z{n}.asc", skiprows=6) for n in range(1, 5)
    }
    grids["z1"] = np.round(grids["z1"] * 7) / 7  # The file rounds its sevenths; the figures do not.
    records, presence = columns_of("data/halvorsen/records.csv"), np.zeros((8, 5), bool)
    presence[7 - records["y"].astype(int), records["x"].astype(int)] = True
    return Samples(tuple(Variable(n, grid.ravel()) for n, grid in grids.items()), presence.ravel())


def fitted(cells, *terms, **settings):
    return select(cells, SelectionSettings(terms=terms, **settings))


@pytest.mark.parametrize(
    ("terms", "variation"),
    [
        *zip(["L(z1)", "Q(z1)", "V(z1)"], [0.5030, 0.5558, 0.5307]),
        *zip(["L(z2)", "Q(z2)", "V(z2)"], [0.0291, 0.0286, 0.0095]),
        *zip(["L(z3)", "Q(z3)", "V(z3)"], [0.0422, 0.0480, 0.0058]),
        *zip(["L(z4)", "Q(z4)", "V(z4)"], [0.0025, 0.0014, 0.0038]),
        *zip(["HF(z1,0.126)", "HF(z1,0.240)", "T(z1,0.45)"], [0.5298, 0.5472, 0.5000]),
        ("Q(z1) L(z2)", 0.5849),
        ("Q(z1) Q(z3)", 0.6191),
    ],
)
def test_variation_explained(cells, terms, variation):
    assert fitted(cells, *terms.split()).variation == pytest.approx(variation, abs=6e-5)


def test_coefficients_loss_and_auc(cells):
    model = fitted(cells, "L(z1)").model
    ratio = predict(model, cells.variables, Output(Scale.RATIO))
    assert model.terms[0][1] == pytest.approx(-4.729, abs=6e-4)
    assert -model.members[0].normaliser == pytest.approx(-2.316, abs=6e-4)
    assert np.log(40) - model.training.gain == pytest.approx(2.9915, abs=6e-5)
    assert ratio.max() == pytest.approx(3.947, abs=6e-4)
    assert model.training.auc == pytest.approx(0.917, abs=6e-4)
    assert model.training.auc == pytest.approx(
        (naive.auc(ratio[cells.presence], ratio) - 0.125) / 0.75
    )
    assert fitted(cells, "L(z2)").model.terms[0][1] == pytest.approx(-0.814, abs=6e-4)


@pytest.mark.parametrize(
    ("terms", "f", "p"),
    [
        ("L(z1)", 27.33, 0.0000),
        ("Q(z1)", 33.79, 0.0000),
        ("Q(z1) L(z2)", 1.82, 0.189),
        ("Q(z1) Q(z3)", 4.32, 0.0477),
    ],
)
def test_f_ratios(cells, terms, f, p):
    figures = fitted(cells, *terms.split(), criterion="f").steps[-1].figures
    assert figures["f"] == pytest.approx(f, abs=6e-3)
    assert figures["p"] == pytest.approx(p, rel=3e-3, abs=5e-5)


def test_information_criteria_and_chi_square(cells):
    figures = fitted(cells, "L(z1)").steps[0].figures
    deviance = 20 * (2.9915 - np.log(10))
    assert figures["chi_square"] == pytest.approx(20 * (np.log(40) - 2.9915), abs=2e-3)
    assert figures["aic"] == pytest.approx(deviance + 2 * 3, abs=2e-3)
    assert figures["bic"] == pytest.approx(deviance + np.log(30) * 3, abs=2e-3)


def test_output_scales(cells):
    model, along = (
        fitted(cells, "L(z1)").model,
        [Variable("z1", np.unique(cells.variables[0].values))],
    )
    raw = [0.0987, 0.0502, 0.0256, 0.0130, 0.0066, 0.0034, 0.0017, 0.0009]
    assert_allclose(predict(model, along, Output(Scale.RAW)), raw, atol=6e-5)
    assert_allclose(
        predict(model, along, Output(Scale.CUMULATIVE))[:3], [100, 50.67, 25.56], atol=6e-3
    )
    logistic = [predict(model, along, Output(Scale.LOGISTIC, tau=tau))[0] for tau in (0.5, 0.25)]
    assert_allclose(logistic, [0.6627, 0.3958], atol=6e-5)


@pytest.mark.parametrize(
    ("term", "gain"),
    [
        ("T(z1, 0.45)", np.log(2)),
        # The five cells at 3/7 get just their one record, and the 15 below them get nine.
        ("HF(z1, 0.428)", 0.9 * np.log(0.9 / 15) + 0.1 * np.log(0.1 / 5) + np.log(40)),
    ],
)
def test_separation_gives_the_limit_and_a_usable_model(cells, term, gain):
    selection = fitted(cells, term)
    ratio = predict(selection.model, cells.variables, Output(Scale.RATIO))
    assert selection.separating == (term,)
    assert selection.variation == pytest.approx(gain / np.log(4), abs=1e-5)
    assert 1e-9 < ratio.min() < 0.05
    assert ratio.mean() == pytest.approx(1)


def test_the_papers_selection_ends_with_the_square_of_z1(cells):
    selection = select(cells, SelectionSettings(("L", "Q", "V"), 0.05, "f"))
    assert [variable.name for variable in selection.variables] == ["Q(z1)"]


def test_randomisation_gives_the_p_of_table_8(cells):
    selection = fitted(cells, "L(z3)", criterion="randomisation", alpha=0.9, runs=1999)
    assert selection.steps[0].figures["p_randomisation"] == pytest.approx(0.2305, abs=0.06)
