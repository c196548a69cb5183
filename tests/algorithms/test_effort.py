"""The other species of a layer stand for sampling effort."""

import json
import re

import numpy as np
import pytest
from scipy.stats import rankdata

from nichecast.core.analysis.verdict import USABLE, judge
from nichecast.core.tables.table import Table
from nichecast.workflows.batch.jobs import species_seed
from nichecast.workflows.batch.planning import plan_batch
from nichecast.workflows.records.checks import Checks
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import (
    ORIGIN,
    read_csv,
    read_raster,
    smooth_field,
    sources_of,
    write_csv,
    write_raster,
)
from support.qgis_tools import Log

UNKNOWN = "Nothing is known of sampling effort"
HEIGHT = smooth_field(1, (120, 160), sigma=3)
VALLEYS = np.exp(-8 * rankdata(HEIGHT) / HEIGHT.size)
TEN = {f"s{number}": 50 for number in range(10)}


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("valleys")
    layers = {"height": HEIGHT, "rain": smooth_field(2, HEIGHT.shape)}
    return [write_raster(folder / f"{name}.tif", values) for name, values in layers.items()]


def along_valleys(sizes):
    """Return the columns of species that have no niche."""
    cells = [
        np.random.default_rng(seed).choice(HEIGHT.size, size, p=VALLEYS / VALLEYS.sum())
        for seed, size in enumerate(sizes.values())
    ]
    rows, columns = np.divmod(np.concatenate(cells), HEIGHT.shape[1])
    return {
        "species": np.repeat(list(sizes), list(sizes.values())).tolist(),
        "x": ORIGIN[0] + 1000 * (columns + 0.5),
        "y": ORIGIN[1] - 1000 * (rows + 0.5),
    }


def as_records(columns):
    return Records(Table("all", {"species": columns["species"]}), columns["x"], columns["y"])


def settings_for(name, **others):
    return SamplingSettings(RecordRules(species=name), background_size=1000, **others)


def test_species_with_no_niche_are_not_usable(paths):
    records = as_records(along_valleys(TEN))

    def is_usable(name, finds_effort):
        settings = SpeciesSettings(settings_for(name), finds_effort=finds_effort)
        result = model_species(records, sources_of(*paths), SpeciesOutputs(), settings)
        return judge(result.validation).usability == USABLE

    assert all(is_usable(name, False) for name in ("s0", "s1"))
    assert sum(is_usable(name, True) for name in TEN) <= 1


@pytest.mark.parametrize("case", ["few species", "few cells", "one species", "elsewhere", "absent"])
def test_a_poor_group_changes_nothing(paths, case):
    sizes = {
        "few species": dict.fromkeys(list(TEN)[:5], 100),
        "few cells": {**dict.fromkeys(TEN, 5), "s0": 50},
        "one species": {**TEN, "s1": 2000},
    }
    columns = along_valleys(sizes.get(case, TEN))
    if case == "elsewhere":
        columns["x"][50:] = ORIGIN[0] + (columns["x"][50:] - ORIGIN[0]) / 5
    records = as_records(columns)
    if case == "absent":
        records.table.columns["presence"] = ["1"] * 50 + ["0"] * 450
    sources = sources_of(*paths)
    plain = settings_for("s0")
    sampling = build_samples(records, sources, plain.with_effort_from(records, sources))
    assert not sampling.is_effort_known
    expected = build_samples(records, sources, plain)
    assert np.array_equal(sampling.table.columns["x"], expected.table.columns["x"])


def test_what_the_user_gives_comes_first(paths):
    records = as_records(along_valleys(TEN))
    sources = sources_of(*paths)
    assert settings_for("s0").with_effort_from(records, sources).searched is not None
    assert settings_for("*").with_effort_from(records, sources).searched is None
    for given in ({"bias": sources[0]}, {"target_group": records}, {"absences": records}):
        assert settings_for("s0", **given).with_effort_from(records, sources).searched is None


def test_the_model_keeps_no_searched_cell(paths):
    records = as_records(along_valleys(TEN))
    sources = sources_of(*paths)
    sampling = build_samples(
        records, sources, settings_for("s0").with_effort_from(records, sources)
    )
    assert sampling.is_effort_known
    landmarks = sampling.samples().landmarks
    table = sampling.table.columns
    searched = np.array(table["role"]) == "target group"
    cells = sampling.stack.grid.cell_numbers(table["x"][searched], table["y"][searched])
    assert not set(landmarks.cells) & set(cells.tolist())


def test_the_group_reaches_across_the_date_line(tmp_path):
    world = write_raster(tmp_path / "w.tif", smooth_field(3, (180, 360)), (-180, 90), 1.0, 4326)
    rng = np.random.default_rng(0)
    x = (rng.uniform(160, 200, 500) + 180) % 360 - 180
    columns = {**along_valleys(TEN), "x": x, "y": rng.uniform(-20, 20, 500)}
    records = as_records(columns)
    sources = sources_of(world)
    rules = RecordRules(species="s0", checks=Checks(()))
    settings = SamplingSettings(rules).with_effort_from(records, sources)
    assert build_samples(records, sources, settings).sizes["target group"] > 330


def test_the_fingerprint_covers_the_group_unless_it_is_fixed(paths, tmp_path):
    before = as_records(along_valleys(TEN))
    after = as_records(along_valleys({**TEN, "s9": 70}))

    def changed(settings):
        plans = [plan_batch(r, sources_of(*paths), tmp_path, settings) for r in (before, after)]
        assert len({id(job.settings.sampling.searched) for job in plans[0]}) == 1
        return {old.name for old, new in zip(*plans) if old.fingerprint != new.fingerprint}

    assert changed(SpeciesSettings()) == set(TEN)
    assert changed(SpeciesSettings(finds_effort=False)) == {"s9"}
    assert changed(SpeciesSettings(SamplingSettings(target_group=before))) == {"s9"}


def test_a_batch_screens_the_users_group_once(paths, tmp_path):
    records = as_records(along_valleys(TEN))
    sources = sources_of(*paths)
    given = SamplingSettings(target_group=records)

    jobs = plan_batch(records, sources, tmp_path, SpeciesSettings(given))

    shared = jobs[0].settings.sampling
    assert shared.screened_group is not None
    assert all(job.settings.sampling.screened_group is shared.screened_group for job in jobs)
    assert shared.with_group_screened(records, sources) is shared


def test_a_batch_equals_one_run_and_gives_no_site_away(run, paths, tmp_path):
    columns = along_valleys(TEN)
    layer = write_csv(tmp_path / "all.csv", columns)
    job = {"OCCURRENCES": layer, "PREDICTORS": paths, "PRODUCTS": "habitat"}
    run("batch", **job, OUTPUT=tmp_path / "batch")
    row = read_csv(tmp_path / "batch" / "species.csv")[0]
    assert UNKNOWN not in row["reason"]
    own = {"OUTPUT": tmp_path / "map.tif", "REPORT": tmp_path / "report.html"}
    run("modelspecies", **job, **own, SPECIES="s0", SEED=species_seed(0, "s0"))
    package = tmp_path / "batch" / row["folder"]
    maps = (read_raster(path)[0] for path in (own["OUTPUT"], package / "suitability.tif"))
    np.testing.assert_array_equal(*maps)
    report = own["REPORT"].read_text("utf-8")
    assert "other species of" in report
    assert UNKNOWN not in report
    sites = {str(int(y)) for y in columns["y"]}
    assert not sites & set(re.findall(r"\d+", re.sub(r"data:[^\"]+", "", report)))
    assert len(read_csv(package / "records.csv")) <= TEN["s0"]


def test_the_verdict_line_says_when_effort_is_unknown(run, paths, tmp_path):
    layer = write_csv(tmp_path / "all.csv", along_valleys(TEN))
    job = {"OCCURRENCES": layer, "PREDICTORS": paths, "SPECIES": "s0", "EFFORT": "none"}
    log = Log()
    run("modelspecies", log, **job, OUTPUT=tmp_path / "map.tif", PACKAGE=tmp_path / "package")
    finding = json.loads((tmp_path / "package" / "run.json").read_text("utf-8"))["finding"]
    assert UNKNOWN in finding
    assert finding in log.text
    assert finding in (tmp_path / "package" / "report.html").read_text("utf-8")


def test_a_workflow_corrects_for_effort_as_the_main_job_does(run, paths, tmp_path):
    layer = write_csv(tmp_path / "all.csv", along_valleys(TEN))
    job = {"OCCURRENCES": layer, "PREDICTORS": paths, "SPECIES": "s0"}
    run("modelspecies", **job, OUTPUT=tmp_path / "main.tif")
    outputs = {
        "predict:OUTPUT": tmp_path / "workflow.tif",
        "fitmaxent:MODEL": tmp_path / "model.json",
        "responsecurves:CURVES": tmp_path / "curves.png",
    }
    run("speciesworkflow", **job, **outputs)
    maps = (read_raster(tmp_path / name)[0] for name in ("main.tif", "workflow.tif"))
    np.testing.assert_allclose(*maps, atol=1e-6)
