"""Against the recorded outputs of maxnet, ecospat and ENMeval, and published figures."""

from dataclasses import replace

import numpy as np
import pytest
from datasets import nceas_species, variables_of
from scipy.stats import pearsonr, spearmanr

from nichecast.core.analysis.novelty import Similarity
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.stats import metrics
from nichecast.core.stats.fold_schemes import spatial_blocks
from nichecast.core.stats.thresholds import Cuts
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import build_samples
from support.landscape import sources_of
from support.shared import SHARED, columns_of, needs_shared, samples_of

pytestmark = needs_shared


@pytest.mark.parametrize("row", range(12))
def test_maxnet_models(row):
    expected = {
        key: cells[row] for key, cells in columns_of("reference/maxnet_summary.csv").items()
    }
    samples = samples_of(columns_of("data/bradypus/samples.csv"))

    model = fit_maxent(samples, MaxentSettings(str(expected["classes"]), expected["multiplier"]))

    objective = np.log(len(samples)) - model.training.regularised_gain
    assert objective == pytest.approx(expected["objective_at_optimum"], abs=1e-5)
    assert objective <= expected["objective"]
    ours = predict(model, samples.variables)
    theirs = columns_of("reference/maxnet_cloglog.csv")[expected["model"]]
    assert pearsonr(ours, theirs)[0] >= 0.9997
    assert spearmanr(ours, theirs)[0] >= 0.9994
    assert np.abs(ours - theirs).max() <= 0.04
    assert model.training.auc == pytest.approx(expected["auc_background_rows"], abs=2e-3)


def test_mean_survey_auc_on_the_nceas_species():
    scores = [
        metrics.auc(predict(fit_maxent(samples_of(s.training)), variables_of(s.survey)), s.found)
        for s in nceas_species()
    ]
    assert len(scores) == 124
    assert np.mean(scores) >= 0.725


def test_the_scales_on_halvorsens_worked_example():
    *_, x, y = columns_of("data/halvorsen/records.csv").values()
    sources = sources_of(SHARED / "data/halvorsen/z1.asc")
    samples = build_samples(Records.from_points("target", x, y), sources).samples()
    # The paper's values are sevenths, which the file rounds to three decimals.
    sevenths = Variable("z1", np.round(samples.variables[0].values * 7) / 7)
    samples = replace(samples, variables=(sevenths,))
    model = fit_maxent(samples, MaxentSettings("l", 0))
    along = [Variable("z1", np.unique(samples.variables[0].values))]

    def output(scale, **options):
        return predict(model, along, Output(scale, **options))

    assert (samples.size, len(samples)) == (10, 40)
    assert model.terms[0][1] == pytest.approx(-4.729, abs=5e-4)
    raw = [0.0987, 0.0502, 0.0256, 0.0130, 0.0066, 0.0034, 0.0017, 0.0009]
    assert output(Scale.RAW) == pytest.approx(raw, abs=5e-5)
    assert output(Scale.RATIO)[0] == pytest.approx(3.947, abs=5e-4)
    assert output(Scale.CUMULATIVE)[:3] == pytest.approx([100, 50.67, 25.56], abs=5e-3)
    assert output(Scale.LOGISTIC)[0] == pytest.approx(0.6627, abs=5e-5)
    assert output(Scale.LOGISTIC, tau=0.25)[0] == pytest.approx(0.3958, abs=5e-5)


def test_the_metrics_of_ecospat_and_enmeval():
    scores, table = columns_of("reference/scores.csv"), columns_of("reference/scores_expected.csv")
    expected = dict(zip(table["statistic"], table["value"]))
    values, role = scores["cloglog"], scores["role"]
    found, trained, tested = role != "background", role != "test", role != "train"
    sides = metrics.Distribution(values[found]), metrics.Distribution(values)
    rules = Cuts(values[trained], found[trained], np.ones(540)).by_agreement()
    lowest, tenth = rules["minimum_training_presence"], rules["tenth_percentile_training_presence"]
    ours = {
        "boyce_with_top_window": metrics.boyce(*sides),
        "auc_train": metrics.auc(values[trained], found[trained]),
        "auc_val": metrics.auc(values[tested], found[tested]),
        "threshold_mtp": lowest,
        "threshold_10p": tenth,
        "or_10p": np.mean(values[role == "test"] < tenth),
        "max_tss_exact": Cuts(values, found, np.ones(560)).confusion.tss.max(),
        "aicc_not_renormalised": metrics.aicc(np.log(scores["raw"][found]).sum(), 21, 60),
        "aicc": metrics.aicc(np.log(scores["raw"][found] / scores["raw"].sum()).sum(), 21, 60),
    }
    assert ours == pytest.approx({name: expected[name] for name in ours})
    curve = columns_of("reference/scores_boyce_curve.csv")  # ecospat loses the last window.
    assert metrics.predicted_to_expected(*sides)[1][:100] == pytest.approx(curve["p_over_e"])


def test_dismos_mess():
    columns, expected = columns_of("data/bradypus/samples.csv"), columns_of("reference/mess.csv")
    samples = samples_of({name: cells for name, cells in columns.items() if name != "ecoreg"})
    model, rows = fit_maxent(samples), expected["row"].astype(int) - 1
    similarity = Similarity(model, samples.take(np.flatnonzero(samples.presence)))
    for predictor in model.predictors:
        assert similarity.of(predictor, columns[predictor.name][rows]) == pytest.approx(
            expected[predictor.name], abs=1e-5
        )
    assert similarity({name: cells[rows] for name, cells in columns.items()})[0] == pytest.approx(
        expected["mess"], abs=1e-5
    )


@pytest.mark.parametrize("orientation", ["lat_lon", "lon_lat", "lon_lon", "lat_lat"])
def test_enmeval_blocks(orientation):
    records = columns_of("data/bradypus/records.csv")
    position = np.column_stack([records["lon"], records["lat"]])
    axes = tuple(int(axis == "lat") for axis in orientation.split("_"))
    blocks = spatial_blocks(Samples((), np.ones(len(position), bool), position=position), axes)
    differing = blocks + 1 != columns_of("reference/enmeval_blocks.csv")[orientation]
    # Only records that tie at a cut may fall on the other side.
    assert all(
        any((position[:, axis] == place[axis]).sum() > 1 for axis in axes)
        for place in position[differing]
    )
    assert differing.sum() <= 2
