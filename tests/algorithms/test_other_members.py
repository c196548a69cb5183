"""A member that is no sum of terms, mixed with a lasso, in every tool that takes a model."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from qgis.core import QgsProcessingException
from scipy.special import softmax
from session import ROOT

from nichecast.core.messages import InputError
from nichecast.core.methods import registry
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.methods.method import Description, Method, Settings
from nichecast.core.model.design import Design
from nichecast.core.model.members import LinkFunction, TermSum
from nichecast.core.model.model import Calibration, Combination, Recipe
from nichecast.core.model.prediction import predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, model_hash, save_model
from nichecast.reports.models.settings import model_rows
from support import naive
from support.landscape import read_csv, read_raster, write_raster

SAMPLES = naive.simulated_samples(0)


@dataclass(frozen=True)
class Wave(LinkFunction):
    TAG = "wave"
    FORMAT = 2
    name: str
    peak: float
    weight: float = 3.0  # A member has a field of this name too.

    @property
    def names_in_use(self):
        return {self.name}

    def evaluator(self, predictors, constant, clamp, fast):
        return lambda columns, count: (
            constant + np.cos((columns[self.name] - self.peak) / self.weight)
        )


@dataclass(frozen=True)
class WaveSettings(Settings):
    NAME = "wave and lasso"
    combination: str = "link"


def fit_wave(samples, settings, seed, progress):
    design = Design.of(samples)
    name = design.predictors[0].name
    wave = Wave(name, float(design.columns[name][samples.presence].mean()))
    lasso = TermSum(fit_maxent(samples).terms)
    return design.mixture([wave, lasso], [1, 3], Combination(settings.combination))


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    method = Method("wave", str, WaveSettings(), fit_wave, lambda model: Description("A wave"))
    monkeypatch.setitem(registry.METHODS, "wave", method)


def member_links(model, variables):
    wave, lasso = model.members
    values = next(v.values for v in variables if v.name == wave.function.name)
    terms = naive.link(replace(model, members=(lasso,)), variables)
    return np.array([np.cos((values - wave.function.peak) / 3), terms])


def cloglog(link):
    raw = softmax(link)
    return 1 - np.exp(-raw * np.exp(-raw @ np.log(raw)))


def by_hand(model, combination):
    links = member_links(model, SAMPLES.variables)
    if combination == "link":
        return cloglog(np.average(links, axis=0, weights=[1, 3]))
    return np.average([cloglog(link) for link in links], axis=0, weights=[1, 3])


@pytest.mark.parametrize("combination", ["link", "output"])
def test_the_mixture_and_its_fold_models_are_saved_and_scored(combination, tmp_path):
    recipe = WaveSettings(combination).recipe()
    half = SAMPLES.take(np.arange(0, len(SAMPLES), 2))
    model = with_replicates(registry.fit(SAMPLES, recipe), [registry.fit(half, recipe)], SAMPLES)
    save_model(model, tmp_path / "m.json")
    loaded = load_model(tmp_path / "m.json")
    assert (loaded, model_hash(loaded)) == (model, model_hash(model))
    assert json.loads((tmp_path / "m.json").read_text())["format"] == 2
    for fit in (loaded, *loaded.replicates):
        assert_allclose(predict(fit, SAMPLES.variables), by_hand(fit, combination), atol=1e-9)
        assert predict(fit, SAMPLES.variables, Output(Scale.RAW)).sum() == pytest.approx(1)


def test_three_members_keep_their_weights_in_the_map_and_in_its_spread(run, tmp_path):
    samples = replace(SAMPLES, variables=(replace(SAMPLES.variables[0], name="heat"),))
    sums = [TermSum(fit_maxent(samples, MaxentSettings(f)).terms) for f in ("l", "lqh")]
    model = Design.of(samples).mixture([sums[0], Wave("heat", 280), sums[1]], np.array([1, 2, 5]))
    outputs = np.array([predict(alone, samples.variables) for alone in model.spread_models])
    mean = np.average(np.log(-np.log1p(-outputs)), axis=0, weights=[1, 2, 5])
    assert_allclose(predict(model, samples.variables), -np.expm1(-np.exp(mean)), atol=1e-9)
    save_model(model, tmp_path / "m.json")
    heat = write_raster(tmp_path / "heat.tif", samples.variables[0].values[:100].reshape(10, 10))
    paths = {"OUTPUT": tmp_path / "p.tif", "UNCERTAINTY": tmp_path / "u.tif"}
    run("predict", MODEL=tmp_path / "m.json", PREDICTORS=[heat], CHECK_UNITS=False, **paths)
    spread = [np.cov(cell, aweights=[1, 2, 5]) ** 0.5 for cell in outputs.T[:100]]
    assert_allclose(read_raster(paths["UNCERTAINTY"])[0].ravel(), spread, atol=1e-4)


def test_a_fold_model_takes_its_parents_classes_and_calibration():
    cover = SAMPLES.variables[-1]
    parent = fit_maxent(SAMPLES.take(np.flatnonzero(cover.values != 0)))
    parent = replace(parent, calibration=Calibration(-1.0, 0.5))
    fold = fit_maxent(SAMPLES, MaxentSettings("l", 0.01))
    assert cover.labels[0] in {term.label for term, _ in fold.terms}
    (replicate,) = with_replicates(parent, [fold], SAMPLES).replicates
    assert cover.labels[0] not in {term.label for term, _ in replicate.terms}
    assert replicate.calibration == parent.calibration


def test_a_tag_is_never_shared():
    with pytest.raises(ValueError, match="TAG of its own"):
        type("Ripple", (Wave,), {})


def test_what_only_a_later_version_knows_is_named(tmp_path):
    model = registry.fit(SAMPLES, WaveSettings().recipe())
    later = replace(model, recipe=Recipe("neural network", {}, 0))
    described = str(model_rows(later, {}))
    assert "“neural network”, which this version" in described
    assert "MaxEnt" not in described
    save_model(model, tmp_path / "m.json")
    text = (tmp_path / "m.json").read_text()
    (tmp_path / "m.json").write_text(text.replace('"kind": "wave"', '"kind": "net"'))
    with pytest.raises(InputError, match=r"“net”.*Update Nichecast"):
        load_model(tmp_path / "m.json")
    (tmp_path / "m.json").write_text(text.replace('"name": "v0", "peak"', '"name": "x", "peak"'))
    with pytest.raises(InputError, match="damaged"):
        load_model(tmp_path / "m.json")


@pytest.fixture
def files(run, land, tmp_path):
    """Fit by the main job, which also writes the report."""
    names = {"MODEL": "m.json", "SAMPLES": "s.gpkg", "REPORT": "r.html", "OUTPUT": "map.tif"}
    paths = {key: tmp_path / name for key, name in names.items()}
    run("modelspecies", **land.inputs, METHOD="wave", UNCERTAINTY=tmp_path / "sd.tif", **paths)
    return paths


def test_maps_and_the_report(run, land, files, tmp_path):
    model = load_model(files["MODEL"])
    levels = np.array([[member.entropy - member.normaliser] for member in model.members])
    links = (member_links(model, land.variables()) + levels)[:, land.valid.ravel()]
    paths = {"OUTPUT": tmp_path / "p.tif", "UNCERTAINTY": tmp_path / "u.tif"}
    run("predict", MODEL=files["MODEL"], PREDICTORS=list(land.paths.values()), **paths)
    mapped, spread = (read_raster(path)[0][land.valid] for path in paths.values())
    assert_allclose(mapped, 1 - np.exp(-np.exp(np.average(links, 0, [1, 3]))), atol=1e-4)
    outputs = (1 - np.exp(-np.exp(links))).T[::40]
    assert_allclose(spread[::40], [np.cov(o, aweights=[1, 3]) ** 0.5 for o in outputs], atol=1e-4)
    page = files["REPORT"].read_text("utf-8")
    assert "A wave" in page
    assert "MaxEnt" not in page


def test_the_tools_that_judge_a_model(run, files, tmp_path):
    given = {"MODEL": files["MODEL"], "SAMPLES": files["SAMPLES"]}
    tables = {"TABLE": tmp_path / "t.csv", "REPORT": tmp_path / "t.html"}
    tested = run("crossvalidate", **given, **tables, OUTPUT=tmp_path / "cv.json")
    before, after = load_model(files["MODEL"]), load_model(tested["OUTPUT"])
    assert after.members == before.members
    assert len(after.replicates) > 2

    run("importance", **given, **tables)
    rows = read_csv(tables["TABLE"])
    assert sum(float(row["permutation"]) for row in rows) == pytest.approx(100)
    assert all(row["gain_alone"] and not row["contribution"] for row in rows)
    assert "no contributions" in tables["REPORT"].read_text("utf-8")

    plain = run("fitmaxent", SAMPLES=files["SAMPLES"], MODEL=tmp_path / "plain.json")["MODEL"]
    run("comparemodels", MODELS=[files["MODEL"], plain], SAMPLES=files["SAMPLES"], **tables)
    mixed, _ = read_csv(tables["TABLE"])
    assert float(mixed["auc"]) == pytest.approx(tested["TEST_AUC"])
    assert (mixed["terms"], mixed["aic"]) == ("", "")

    with pytest.raises(QgsProcessingException, match="not a sum of terms"):
        run("exportmaxent", MODEL=files["MODEL"], LAMBDAS=tmp_path / "m.lambdas")


def test_the_manuals_method_needs_one_file_and_one_line(land, tmp_path):
    root = tmp_path / "nichecast"
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "tests", "docs", "dist"))
    manual = (ROOT / "docs" / "development.md").read_text("utf-8")
    (root / "core/methods/distance.py").write_text(
        re.search(r"```python\n(.*?)```", manual, re.S)[1]
    )
    listed = root / "core/methods/registry.py"
    listed.write_text(listed.read_text("utf-8").replace('",\n)\n_ALL', '", "distance")\n_ALL'))
    script = (
        "import json, sys, session; session.start_qgis(); import jobs; "
        "print(jobs.run('modelspecies', **json.loads(sys.argv[1]))['TEST_AUC'], flush=True); "
        "session.leave()"
    )
    job = {**land.inputs, "METHOD": "distance", "OUTPUT": tmp_path / "m.tif"}
    job = json.dumps({**job, "REPORT": tmp_path / "r.html"}, default=str)
    done = subprocess.run(
        [sys.executable, "-c", script, job], cwd=root / "tools", capture_output=True, text=True
    )
    assert float(done.stdout or 0) > 0.6, done.stderr
    assert "Distance from the records" in (tmp_path / "r.html").read_text("utf-8")
