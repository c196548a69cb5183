"""A forest's map is brightest at its records, so a report does not show its cells."""

import numpy as np
import pytest

from nichecast.core.methods.registry import DEFAULT, method_named
from nichecast.reports.species import report
from nichecast.workflows.records.records import Records
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import Landscape, smooth_field, sources_of, write_raster


@pytest.mark.parametrize("count", [8, 12, 30])
@pytest.mark.parametrize(("method", "is_coarse"), [("forest", True), (DEFAULT, False)])
def test_the_picture_is_coarse_where_the_map_has_spots(
    method, is_coarse, count, tmp_path, monkeypatch
):
    fields = [smooth_field(seed, sigma=sigma) for seed, sigma in enumerate((8, 5, 3, 2, 1))]
    paths = [write_raster(tmp_path / f"p{n}.tif", field) for n, field in enumerate(fields)]
    truth = np.exp(0.7 * fields[0].ravel().astype(float))
    cells = np.random.default_rng(0).choice(truth.size, count, False, truth / truth.sum())
    records = Records.from_points("toad", *Landscape.centres(*np.divmod(cells, 80)))
    drawn = []
    draw = report.map_chart
    monkeypatch.setattr(report, "map_chart", lambda *given: drawn.append(given[0]) or draw(*given))

    outputs = SpeciesOutputs(report=tmp_path / "r.html")
    settings = SpeciesSettings(method=method_named(method))
    model_species(records, sources_of(*paths), outputs, settings)

    assert drawn[0].grid.cell_width == pytest.approx(0.1 if is_coarse else 1000)
    assert ("brightest at the records" in outputs.report.read_text("utf-8")) == is_coarse
