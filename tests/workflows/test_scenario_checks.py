"""Scenarios whose rasters are mislabelled, in other units, or stored as folders."""

from dataclasses import replace

import numpy as np
import pytest

from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import fit_maxent
from nichecast.core.tables.unit_checks import require_same_units
from nichecast.workflows.evaluation.independent_sites import sample_model
from nichecast.workflows.mapping import scenarios
from nichecast.workflows.mapping.model_inputs import MapSettings
from nichecast.workflows.mapping.suitability import predict_map
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from support.landscape import smooth_field, sources_of, write_raster

NAMES = ["bio1", "bio10", "bio5"]
# The year, its warmest quarter and its warmest month: alike in pattern, and 3 °C apart.
HEAT = np.array([15 + 3 * n + 4 * smooth_field(1) + smooth_field(5 + n) / 2 for n in range(3)])


def named(folder, bands):
    return sources_of(write_raster(folder / "climate.tif", bands, names=NAMES))


@pytest.fixture(scope="module")
def model(land, tmp_path_factory):
    sources = named(tmp_path_factory.mktemp("now"), HEAT)
    return fit_maxent(build_samples(land.records, sources).samples())


@pytest.mark.parametrize(
    ("order", "warming"), [([1, 0, 2], 0), ([1, 2, 0], 0), ([0, 0, 2], 0), ([2, 1, 0], 2)]
)
def test_bands_that_hold_other_predictors_are_refused(land, model, tmp_path, order, warming):
    sources = named(tmp_path, HEAT[order] + warming)
    with pytest.raises(InputError, match="another predictor"):
        predict_map(model, sources, tmp_path / "map.tif")
    with pytest.raises(InputError, match="another predictor"):
        sample_model(land.records, model, sources, SamplingSettings())


@pytest.mark.parametrize("warming", [0, 3, 6, -3])
def test_a_year_as_warm_as_todays_summer_is_mapped(model, tmp_path, warming):
    assert predict_map(model, named(tmp_path, HEAT + warming), tmp_path / "map.tif").area


def test_a_pairing_by_hand_is_trusted(model, tmp_path):
    settings = MapSettings(pairing={"bio1": "bio5", "bio5": "bio1"})
    for bands in (HEAT, HEAT[::-1]):
        assert predict_map(model, named(tmp_path, bands), tmp_path / "map.tif", settings).area


@pytest.mark.parametrize("name", ["bio1", "x"])
@pytest.mark.parametrize(("factor", "named_factor"), [(10, "0.1 "), (100, "0.01 "), (0.1, "10 ")])
def test_warming_does_not_change_the_named_factor(model, name, factor, named_factor):
    now = HEAT[0].ravel().astype(float)
    later = (now + 3) * factor
    with pytest.raises(InputError, match=f"× {named_factor}"):
        require_same_units(replace(model.predictors[0], name=name), "b", later, (now, later))


def test_esri_grids_are_rasters_and_not_folders_of_them(tmp_path, monkeypatch):
    monkeypatch.setattr(scenarios, "raster_sources", lambda path: [path.name])
    for file in ("a/heat/hdr.adf", "a/rain/HDR.ADF", "a/info/arc.dir", "b/hdr.adf", "info/arc.dir"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    found = {scenario.name: scenario.sources for scenario in scenarios.scenarios_in(tmp_path)}
    assert found == {"a": ["heat", "rain"], "b": ["b"]}
