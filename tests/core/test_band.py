from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import entr

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.messages import InputError
from nichecast.core.methods import registry
from nichecast.core.model.band import Band, area_range, band_of
from nichecast.core.model.model import Calibration, Model
from nichecast.core.model.prediction import predict
from nichecast.core.modelfile import load_any_model
from nichecast.core.simulation.virtual_species import random_responses, suitability
from support.landscape import smooth_field

LAYERS = {f"layer{seed}": smooth_field(seed).ravel().astype(float) for seed in range(5)}
CELLS = [Variable(name, values) for name, values in LAYERS.items()]
bands = st.builds(Band, st.floats(0, 2), st.floats(0, 2))


def fitted(method, size, seed, is_survey):
    """Return a model of a virtual species, the truth on its scale, and the true habitat."""
    rng = np.random.default_rng([seed, size])
    rate = suitability(random_responses(LAYERS, (), seed), LAYERS)
    share = rate / rate.sum()
    if is_survey:
        truth = 0.9 * rate
        rows = rng.integers(len(rate), size=round(size / truth.mean()))
        presence = rng.uniform(size=len(rows)) < truth[rows]
    else:
        truth = 1 - np.exp(-share * np.exp(entr(share).sum()))
        rows = np.append(rng.choice(len(rate), size, p=share), np.arange(len(rate)))
        presence = np.arange(len(rows)) < size
    roles = frozenset([ABSENCE] if is_survey else [])
    samples = Samples(tuple(cells.take(rows) for cells in CELLS), presence, roles=roles)
    model = registry.fit(samples, registry.method_named(method).for_samples(samples).recipe(0))
    ordered = np.sort(share)
    return model, truth, share >= ordered[np.cumsum(ordered).searchsorted(0.1)]


@pytest.mark.parametrize("is_survey", [False, True])
@pytest.mark.parametrize("method", [registry.DEFAULT, "maxent"])
@pytest.mark.parametrize(("size", "widest"), [(10, 0.85), (50, 0.55), (1000, 0.35)])
def test_the_band_holds_the_truth_and_narrows_with_records(method, size, widest, is_survey):
    found = []
    for seed in range(10):
        model, truth, habitat = fitted(method, size, seed, is_survey)
        values, band = predict(model, CELLS), band_of(model)
        lower, upper = band.lower(values), band.upper(values)
        cuts = model.default_threshold, *band.area_cuts(model.default_threshold)
        least, most = area_range(*(np.sum(values >= cut) for cut in cuts))
        holds_area = least <= np.sum(truth >= model.default_threshold) <= most
        holds = (lower <= truth) & (truth <= upper)
        found.append([holds[habitat].mean(), (upper - lower)[habitat].mean(), holds_area])
    coverage, width, area_coverage = np.mean(found, axis=0)
    assert coverage >= 0.85
    assert width < widest
    assert area_coverage >= 0.8


@given(bands, st.lists(st.floats(0, 1, width=32), min_size=1))
def test_the_bounds_enclose_the_map_and_keep_its_order(band, values):
    values = np.sort(np.float32(values))
    lower, upper = band.lower(values), band.upper(values)
    assert np.all((lower >= 0) & (lower <= values) & (values <= upper) & (upper <= 1))
    assert np.diff([lower, upper]).min(initial=0) > -1e-6


@given(bands, st.floats(0, 1))
def test_the_range_of_an_area_holds_the_mapped_area(band, threshold):
    high, low = band.area_cuts(threshold)
    assert low <= threshold <= high


def test_the_fitted_models_of_a_release_have_a_band():
    paths = (Path(__file__).parent / "released").glob("*/*.json")
    models = [load_any_model(path) for path in paths if path.stem != "expected"]
    models = [m for m in models if isinstance(m, Model) and m.training and not m.calibration]
    sides = [astuple(band_of(model)) for model in models]
    assert len(sides) > 3
    assert 0.1 < np.min(sides) < np.max(sides) < 1


@pytest.mark.parametrize("change", [{"training": None}, {"calibration": Calibration(0, 1)}])
def test_a_model_whose_error_is_unknown_has_no_band(change):
    model = replace(fitted("maxent", 20, 0, False)[0], name="toad", **change)
    with pytest.raises(InputError, match=r"“toad” .* so it has no 90% band"):
        band_of(model)


@pytest.mark.parametrize("is_survey", [False, True])
@pytest.mark.parametrize("method", ["forest", "boosted"])
def test_the_band_of_trees_holds_the_truth(method, is_survey):
    coverage = []
    for seed in range(6):
        model, truth, habitat = fitted(method, 50, seed, is_survey)
        values, band = predict(model, CELLS), band_of(model)
        coverage.append(
            ((band.lower(values) <= truth) & (truth <= band.upper(values)))[habitat].mean()
        )
    assert 0.85 <= np.mean(coverage) < 0.99
