import base64
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.stats import spearmanr

from nichecast.core.messages import Cancelled, Progress
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.workflows.records.records import Records
from nichecast.workflows.simulation.example_data import write_example
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import box, read_raster, sources_of, wkb


def outputs(folder):
    return SpeciesOutputs(
        *(folder / name for name in ("map.tif", "model.json", "report.html", "curves.svg"))
    )


def noise(land, seed, count):
    cells = np.random.default_rng(seed).choice(np.flatnonzero(land.valid), count, replace=False)
    return Records.from_points("noise", *land.centres(*np.divmod(cells, 80)))


def charts(report):
    return [
        base64.b64decode(data)
        for data in re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', report)
    ]


def test_the_map_recovers_the_truth_and_the_report_says_what_was_found(land, tmp_path):
    run = model_species(land.records, land.sources, outputs(tmp_path))
    values, report = read_raster(tmp_path / "map.tif")[0], (tmp_path / "report.html").read_text()
    assert spearmanr(values[land.valid], land.truth[land.valid])[0] > 0.9
    threshold = run.model.default_threshold
    assert np.mean(values[land.rows, land.columns] >= threshold) >= 0.9
    assert run.map.habitat_area == pytest.approx(np.sum(values >= threshold), rel=1e-3)
    assert f"{run.validation.auc.value:.2f}" in report
    assert "The model leans most on heat" in report
    assert len(charts(report)) == 5
    assert not re.search(r'(src|href)="(?!data:)', report)


def test_noise_has_a_test_auc_of_a_half(land, tmp_path):
    only_map = SpeciesOutputs(tmp_path / "map.tif")
    runs = [model_species(noise(land, seed, 50), land.sources, only_map) for seed in range(40)]
    assert np.mean([run.validation.auc.value for run in runs]) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("count", [3, 4, 9, 50])
def test_the_report_on_noise_warns_against_the_map(land, tmp_path, count):
    model_species(noise(land, 1, count), land.sources, outputs(tmp_path))
    assert "Do not base a decision on it" in (tmp_path / "report.html").read_text()


def test_nothing_that_is_handed_over_places_a_record_unless_asked(land, tmp_path):
    records = replace(land.records, x=land.x + 123, y=land.y + 123)
    model_species(records, land.sources, outputs(tmp_path))
    text = (tmp_path / "report.html").read_text()
    shown = re.sub(r'src="[^"]*"', "", text) + (tmp_path / "model.json").read_text()
    assert not re.search(r"(?<![\d.])5[\d,]{2,5}623\b", shown)
    assert b"PathCollection" not in charts(text)[0]
    model_species(records, land.sources, outputs(tmp_path), SpeciesSettings(show_records=True))
    assert b"PathCollection" in charts((tmp_path / "report.html").read_text())[0]


@pytest.mark.parametrize("name", ["model.json", "report.html", "curves.svg", "uncertainty.tif"])
def test_each_output_can_be_made_without_the_map(land, tmp_path, name):
    kind = name.split(".")[0]
    run = model_species(land.records, land.sources, SpeciesOutputs(**{kind: tmp_path / name}))
    assert {path.stem for path in tmp_path.iterdir()} == {kind}
    assert (run.map is None) == (kind in ("model", "curves"))


def test_users_text_stays_text(land, tmp_path):
    name = "<script>{{7*7}} $\\frac{$ & 熊"
    records = Records.from_points(name, land.x, land.y)
    sources = [replace(land.sources[0], name=name), *land.sources[1:]]
    model_species(records, sources, outputs(tmp_path))
    report = (tmp_path / "report.html").read_text()
    assert "<script>" not in report
    assert "<h1>&lt;script&gt;{{7*7}} $\\frac{$ &amp; 熊</h1>" in report
    assert name in "".join(ElementTree.parse(tmp_path / "curves.svg").getroot().itertext())


def test_a_projection_area_is_mapped_instead_of_the_study_area(land, tmp_path):
    area = Shapes("park", [wkb(box(510_000, 5_010_000, 530_000, 5_020_000))])
    model_species(
        land.records, land.sources, outputs(tmp_path), SpeciesSettings(projection_area=area)
    )
    values, geotransform = read_raster(tmp_path / "map.tif")
    assert (values.shape, geotransform[0], geotransform[3]) == ((10, 20), 510_000, 5_020_000)


@pytest.mark.parametrize("stop_at", [0.1, 0.4, 0.7, 0.84, 0.91])
def test_cancelling_at_any_stage_leaves_nothing(land, tmp_path, stop_at):
    reached = [0.0]
    progress = Progress(reached.append, lambda: reached[-1] >= stop_at)
    with pytest.raises(Cancelled):
        model_species(land.records, land.sources, outputs(tmp_path), progress=progress)
    assert reached == sorted(reached)
    assert list(tmp_path.iterdir()) == []


def test_the_example_is_the_same_for_a_seed_and_declares_its_classes(tmp_path):
    first, again, other = (
        write_example(tmp_path / str(n), seed=seed) for n, seed in enumerate((0, 0, 1))
    )
    assert first.truth.read_bytes() == again.truth.read_bytes() != other.truth.read_bytes()
    assert [source.name for source in sources_of(*first.predictors) if source.categorical] == [
        "landcover"
    ]
