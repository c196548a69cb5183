"""A survey that reaches far beyond its species: every absence is fitted or scored."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import pytest

import nichecast
from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.null_records import NullRecords
from nichecast.core.analysis.survey_scores import DistantScore, survey_scores
from nichecast.core.methods import registry
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output
from nichecast.core.tables.table import Table
from nichecast.geodata.rasters.stack import StackReader
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import Sampling, build_samples
from support.landscape import write_raster

HEAT = np.tile(np.linspace(0, 10, 20, dtype="f4"), (20, 1))
FOUND = np.random.default_rng(0).uniform(0, 10, HEAT.shape) < HEAT


def two_islands(folder: Path, eastern_heat: Any) -> Sampling:
    """Both were surveyed, 1,500 km apart, and only the western one has the species."""
    values = np.full((20, 1500), -9999, "f4")
    values[:, :20] = HEAT
    values[:, -20:] = eastern_heat
    found = np.zeros(values.shape, int)
    found[:, :20] = FOUND
    raster = write_raster(folder / "heat.tif", values, (4e6, 3e6), nodata=-9999, epsg=3035)
    rows, columns = np.nonzero(values > -9999)
    table = Table("survey", {"presence": found[rows, columns]})
    survey = Records(table, 4e6 + 1000 * columns + 500, 3e6 - 1000 * rows - 500)
    return build_samples(survey, nichecast.read_rasters(raster))


def fitted(sampling: Sampling, method: str = "blend") -> Any:
    samples = sampling.samples()
    return registry.fit(samples, registry.METHODS[method].settings.for_samples(samples).recipe(1))


@pytest.mark.parametrize("method", ["blend", "subspace", "maxent", "select"])
def test_absences_in_other_conditions_are_fitted_and_set_no_level(tmp_path: Path, method) -> None:
    sampling = two_islands(tmp_path, HEAT - 9)
    samples = sampling.samples()
    west = samples.without(~samples.within_reach)

    model = fitted(sampling, method)

    assert sampling.sizes == {
        "record": FOUND.sum(),
        "absence": np.sum(~FOUND),
        "distant absence": 400,
    }
    assert sampling.ledger.used.all()
    assert sampling.stack.grid.columns < 100
    assert predict(model, west.variables, Output()).sum() == pytest.approx(FOUND.sum(), rel=1e-3)
    assert model.prevalence == pytest.approx(FOUND.mean())


def test_distant_absences_do_not_raise_the_scores(tmp_path: Path) -> None:
    sampling = two_islands(tmp_path, HEAT - 9)
    samples = sampling.samples()
    west = samples.without(~samples.within_reach)
    model = fitted(sampling)

    whole, alone = (cross_validate(sites, model.recipe) for sites in (samples, west))
    scores = survey_scores(whole, samples, model, sampling.distant_sites)

    assert whole.auc.value == pytest.approx(alone.auc.value, abs=0.02)
    assert scores.flat_error == pytest.approx(FOUND.mean() * (1 - FOUND.mean()))
    assert scores.distant == DistantScore(sites=400, suitable=0)


def test_random_records_stay_within_reach(tmp_path: Path) -> None:
    samples = two_islands(tmp_path, HEAT - 9).samples()

    drawn = NullRecords(samples, np.random.default_rng(0)).scattered()

    assert drawn.position[drawn.presence, 0].max() < 4.1e6


def test_absences_in_like_conditions_are_scored_and_not_fitted(tmp_path: Path) -> None:
    sampling = two_islands(tmp_path, HEAT)
    samples = sampling.samples()
    model = fitted(sampling)
    suitable = np.sum(predict(model, samples.variables, Output()) >= model.default_threshold)

    assert len(samples) == 400
    assert sampling.ledger.removed() == {"absence beyond reach of the presences": 400}
    assert DistantScore.of(model, sampling.distant_sites) == DistantScore(400, suitable)


def test_each_site_is_read_once(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    counts = []
    read = StackReader.at

    def counted(reader: StackReader, rows: Any, *others: Any) -> Any:
        counts.append(len(rows))
        return read(reader, rows, *others)

    monkeypatch.setattr(StackReader, "at", counted)

    two_islands(tmp_path, HEAT)

    assert sum(counts) == 800
