"""Forests, boosted trees and their mixture, in every tool that takes a model."""

import re
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from qgis.core import QgsApplication, QgsProcessingException
from scipy.stats import spearmanr

import nichecast
from nichecast.core.methods import registry
from nichecast.core.modelfile import load_model
from support.agency import write_species
from support.landscape import read_csv, read_raster, write_csv

TEMPORARY = "TEMPORARY_OUTPUT"
FITS = {
    "forest": ("fitforest", {}),
    "boosted": ("fitboosted", {}),
    "mixed": ("fitensemble", {"MEMBERS": "smooth,maxent,forest,boosted"}),
}


@pytest.fixture
def samples(run, land, tmp_path):
    return run("samples", **land.inputs, BACKGROUND_SIZE=1500, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]


@pytest.fixture(params=FITS)
def fit(request, run, samples, tmp_path):
    name, settings = FITS[request.param]
    files = {"MODEL": tmp_path / "m.json", "REPORT": tmp_path / "fit.html"}
    return run(name, SAMPLES=samples, **settings, **files)


def test_the_map_follows_the_truth_on_every_scale(run, land, fit):
    given = {"MODEL": fit["MODEL"], "PREDICTORS": list(land.paths.values())}
    bounds = dict.fromkeys(("OUTPUT", "LOWER_90", "UPPER_90"), TEMPORARY)
    maps = run("predict", **given, **bounds)
    usual, lower, upper = (read_raster(maps[name])[0][land.valid] for name in bounds)
    assert spearmanr(usual, land.truth[land.valid])[0] > 0.7
    assert np.all((lower <= usual) & (usual <= upper))
    for scale in ("logistic", "raw", "ratio", "cumulative"):
        path = run("predict", **given, SCALE=scale, OUTPUT=TEMPORARY)["OUTPUT"]
        assert spearmanr(usual, read_raster(path)[0][land.valid])[0] > 0.99


def test_the_report_has_the_score_of_crossvalidate(run, fit, samples, tmp_path):
    tested = run("crossvalidate", MODEL=fit["MODEL"], SAMPLES=samples, TABLE=TEMPORARY)
    assert fit["TEST_AUC"] == pytest.approx(tested["TEST_AUC"])
    assert f"{tested['TEST_AUC']:.0%} of the time" in (tmp_path / "fit.html").read_text("utf-8")


def test_a_comparison_gives_trees_no_score_from_their_own_rows(run, fit, samples, tmp_path):
    plain = run("fitmaxent", SAMPLES=samples, MODEL=tmp_path / "plain.json")["MODEL"]
    run("comparemodels", MODELS=[fit["MODEL"], plain], SAMPLES=samples, TABLE=tmp_path / "t.csv")
    trees, terms = read_csv(tmp_path / "t.csv")
    assert float(trees["auc"]) == pytest.approx(fit["TEST_AUC"])
    assert not trees["variation"]
    assert terms["variation"]


def test_trees_beside_a_model_of_other_samples_get_no_auc_on_their_own(
    run, land, fit, samples, tmp_path
):
    other = run("samples", **land.inputs, BACKGROUND_SIZE=900, OUTPUT=tmp_path / "o.gpkg")["OUTPUT"]
    plain = run("fitmaxent", SAMPLES=other, MODEL=tmp_path / "plain.json")["MODEL"]
    files = {"TABLE": tmp_path / "t.csv", "REPORT": tmp_path / "t.html"}
    run("comparemodels", MODELS=[fit["MODEL"], plain], SAMPLES=samples, **files)
    assert [bool(row["auc"]) for row in read_csv(files["TABLE"])] == [False, True]
    assert "The comparison is unfair" in files["REPORT"].read_text("utf-8")


def test_the_change_that_the_export_asks_for_is_enough(run, fit, samples, tmp_path):
    with pytest.raises(QgsProcessingException, match=r"KIND.*blend|blend.*KIND"):
        run("exportmaxent", MODEL=fit["MODEL"], LAMBDAS=tmp_path / "m.lambdas")
    blend = run("fitensemble", SAMPLES=samples, KIND="blend", MODEL=TEMPORARY)["MODEL"]
    run("exportmaxent", MODEL=blend, LAMBDAS=tmp_path / "m.lambdas")
    assert "linearPredictorNormalizer" in (tmp_path / "m.lambdas").read_text()


@pytest.mark.parametrize("method", ["forest", "boosted"])
def test_the_main_tool_fits_the_same_trees(run, land, method, tmp_path):
    files = {"SAMPLES": tmp_path / "s.gpkg", "MODEL": tmp_path / "a.json"}
    run("modelspecies", **land.inputs, METHOD=method, OUTPUT=TEMPORARY, **files)
    own = run(f"fit{method}", SAMPLES=files["SAMPLES"], MODEL=tmp_path / "b.json")["MODEL"]
    first, second = load_model(files["MODEL"]), load_model(own)
    assert first.recipe == second.recipe
    assert_allclose(first.training.auc, second.training.auc)


@pytest.mark.parametrize("name", ["fitforest", "fitboosted"])
def test_the_number_of_trees_reaches_the_recipe(run, samples, name):
    model = load_model(run(name, SAMPLES=samples, TREES=17, SEED=3, MODEL=TEMPORARY)["MODEL"])
    assert (model.recipe.settings["trees"], model.recipe.seed) == (17, 3)


@pytest.mark.parametrize(
    ("given", "kind"),
    [({}, "mixed"), ({"KIND": 0}, "blend"), ({"KIND": "blend"}, "blend"), ({"KIND": 3}, "mixed")],
)
def test_a_saved_choice_keeps_its_kind(run, samples, given, kind):
    model = load_model(run("fitensemble", SAMPLES=samples, **given, MODEL=TEMPORARY)["MODEL"])
    assert model.recipe.settings["kind"] == kind


def test_methods_were_only_appended(run):
    algorithm = QgsApplication.processingRegistry().algorithmById("nichecast:modelspecies")
    keys = algorithm.parameterDefinition("METHOD").keys
    assert keys[:7] == ["auto", "maxent", "select", "blend", "subspace", "pairs", "tuned"]
    assert {"forest", "boosted", "mixed"} <= set(keys[7:])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"MEMBERS": "maxent, gam"}, "“gam”.*smooth, maxent, forest, boosted"),
        ({"MEMBERS": "forest", "KIND": "blend"}, "Only the kind “mixed” takes MEMBERS"),
    ],
)
def test_wrong_members_are_refused(run, samples, given, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("fitensemble", SAMPLES=samples, **given, MODEL=TEMPORARY)


def test_the_members_are_scored_with_no_more_fits(run, samples, tmp_path, monkeypatch):
    fits = []
    method = registry.METHODS["blend"]

    def counted(*arguments):
        fits.append(arguments)
        return method.fit(*arguments)

    for key in ("blend", "mixed"):
        monkeypatch.setitem(registry.METHODS, key, replace(registry.METHODS[key], fit=counted))
    page = tmp_path / "r.html"
    fit = run(
        "fitensemble", SAMPLES=samples, MEMBERS=["Forest", "maxent"], MODEL=TEMPORARY, REPORT=page
    )
    count = len(fits)
    run("crossvalidate", MODEL=fit["MODEL"], SAMPLES=samples, TABLE=TEMPORARY)
    assert count == 1 + len(fits[count:])
    text = re.sub(r"\s*(<[^>]*>\s*)+", "|", page.read_text("utf-8"))
    rows = re.findall(r"\|(MaxEnt|Random forest|Ensemble)\|(\d+)%\|(0\.\d+)\|", text)
    (_, first, _), (_, second, _), whole = rows
    assert int(first) + int(second) == pytest.approx(100, abs=1)
    assert whole == ("Ensemble", "100", f"{fit['TEST_AUC']:.3f}")


@pytest.mark.parametrize("method", ["forest", "boosted"])
def test_a_batch_an_experiment_and_a_script_take_the_method(run, land, samples, method, tmp_path):
    records = write_species(tmp_path / "many.csv", land, {"toad": 40})
    inputs = {**land.inputs, "OCCURRENCES": records, "SPECIES_FIELD": "species"}
    run("batch", **inputs, METHOD=method, OUTPUT=tmp_path / "batch")
    (path,) = (tmp_path / "batch").rglob("model.json")
    assert load_model(path).recipe.method == method

    settings = {"METHODS": method, "SIZES": "30", "REPEATS": 2, "TABLE": tmp_path / "t.csv"}
    run("sampleexperiment", PREDICTORS=land.inputs["PREDICTORS"], **settings)
    assert [row["method"] for row in read_csv(settings["TABLE"])] == [method] * 2

    fitted = run(f"fit{method}", SAMPLES=samples, TREES=20, MODEL=TEMPORARY)["MODEL"]
    assert (
        nichecast.fit(samples, method=method, trees=20).core.members == load_model(fitted).members
    )


def test_a_survey_calibrates_trees_to_its_prevalence(run, land, fit, tmp_path):
    rng = np.random.default_rng(1)
    rows, columns = np.divmod(rng.choice(np.flatnonzero(land.valid), 600, False), 80)
    found = rng.random(600) < 1 - np.exp(-1500 * land.truth[rows, columns])
    x, y = land.centres(rows, columns)
    survey = write_csv(tmp_path / "survey.csv", {"x": x, "y": y, "presence": 1 * found})
    rasters = {"PREDICTORS": list(land.paths.values()), "OUTPUT": TEMPORARY}
    model = run("calibrate", MODEL=fit["MODEL"], OCCURRENCES=survey, **rasters)["OUTPUT"]
    mapped = read_raster(run("predict", MODEL=model, **rasters)["OUTPUT"])[0]
    assert mapped[rows, columns].mean() == pytest.approx(found.mean(), abs=0.02)
