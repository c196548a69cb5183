"""The forest and the boosted trees, against a known truth. Then their model files."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import ABSENCE, Samples
from nichecast.core.messages import Cancelled, InputError, Progress
from nichecast.core.methods import registry
from nichecast.core.model import prediction
from nichecast.core.model.prediction import Scorer, encode, log_scores, predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.modelfile import load_model, model_text, save_model
from nichecast.core.stats.metrics import auc

each_method = pytest.mark.parametrize("method", ["forest", "boosted"])
STORED = Path(__file__).parent / "released" / "0.4.0" / "forest.json"
LAND = np.random.default_rng(0).uniform(-2, 2, (3, 6_000))
CELLS = [Variable(name, values) for name, values in zip("abc", LAND)]
LINK = 0.8 * LAND[0] * LAND[1] - 0.5 * LAND[0] ** 2
SHARE = np.exp(LINK) / np.exp(LINK).sum()


def fit(method, samples, seed=0, **options):
    options = {"trees": 128, **options} if method == "forest" else options
    settings = registry.method_named(method, **options).for_samples(samples)
    return registry.fit(samples, settings.recipe(seed))


def records(size, seed=0, share=SHARE, cells=CELLS):
    rows = np.append(np.random.default_rng(seed).choice(6_000, size, p=share), np.arange(3_000))
    return Samples(tuple(each.take(rows) for each in cells), np.arange(len(rows)) < size)


@each_method
def test_the_link_is_the_log_of_the_true_intensity(method):
    link = log_scores(fit(method, records(1_000)), CELLS)
    slope = np.polyfit(link, LINK, 1, w=np.sqrt(SHARE))[0]
    assert np.corrcoef(link, LINK)[0, 1] > 0.9
    assert slope == pytest.approx(1, abs=0.15)


@each_method
@pytest.mark.parametrize("level", [-2.5, 1.5])
def test_a_survey_gives_probabilities_at_new_sites(method, level):
    truth = expit(LINK + level)
    found = np.random.default_rng(1).random(6_000) < truth
    survey = Samples(tuple(CELLS), found, roles=frozenset([ABSENCE])).take(np.arange(3_000))
    predicted = predict(fit(method, survey), CELLS)[3_000:]
    for third in np.split(np.argsort(predicted), 3):
        assert predicted[third].mean() == pytest.approx(truth[3_000:][third].mean(), abs=0.04)


@each_method
def test_the_default_threshold_holds_new_records_and_the_auc_is_theirs(method):
    held, gaps = [], []
    for seed in range(6):
        model = fit(method, records(100, seed))
        scores = predict(model, CELLS)
        held.append(SHARE[scores >= model.default_threshold].sum())
        true = auc(np.tile(scores, 2), np.arange(12_000) < 6_000, np.append(SHARE, 0 * SHARE + 1))
        gaps.append(model.training.auc - true)
    assert np.mean(held) == pytest.approx(0.9, abs=0.04)
    assert np.mean(gaps) == pytest.approx(0, abs=0.03)


@each_method
def test_copies_in_a_group_do_not_vouch_for_each_other(method):
    aucs = []
    for seed in range(4):
        noise = records(60, seed, share=None)
        rows = np.append(np.arange(60).repeat(10), np.arange(60, len(noise)))
        aucs.append(fit(method, replace(noise.take(rows), group=rows)).training.auc)
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.06)


@each_method
@pytest.mark.parametrize("by", ["weight", "group"])
def test_records_count_by_weight_and_a_group_counts_once(method, by):
    samples = records(600, share=None)
    is_slight = samples.presence & (samples.variables[2].values < 0)
    if by == "weight":
        samples = replace(samples, weight=np.where(is_slight, 0.1, 1))
    else:
        numbers = np.arange(len(samples))
        samples = replace(samples, group=np.where(is_slight, 9_000 + numbers % 30, numbers))
    rate = np.exp(log_scores(fit(method, samples), CELLS))
    # The true ratio is 10, which the fit shrinks. By rows it would be 1.
    assert 5 < rate[LAND[2] > 0.2].mean() / rate[LAND[2] < -0.2].mean() < 16


@pytest.mark.filterwarnings("error")
def test_boosting_takes_a_fold_with_no_background():
    model = fit("boosted", records(100).take(np.arange(103)))
    assert np.isfinite(predict(model, CELLS)).all()


def test_a_few_heavy_records_leave_a_threshold_that_holds_new_records():
    share = np.exp(3 * LAND[0]) / np.exp(3 * LAND[0]).sum()
    held = []
    for seed in range(5):
        samples = records(100, seed, share)
        weight = np.where(np.arange(len(samples)) < 8, 100.0, 1)
        model = fit("forest", replace(samples, weight=weight))
        threshold = model.thresholds["tenth_percentile_training_presence"]
        held.append(share[predict(model, CELLS) >= threshold].sum())
    assert np.mean(held) == pytest.approx(0.9, abs=0.1)


@each_method
def test_classes_are_known_by_label_and_an_unseen_one_has_the_mean_effect(method):
    codes = np.arange(6_000) % 4.0
    share = np.array([1, 8, 2, 4])[codes.astype(int)] / 22_500
    samples = records(900, share=share, cells=[Variable("cover", codes, tuple("wxyz"))])
    model = fit(method, samples)
    link = log_scores(model, [Variable("cover", np.arange(5.0), (*"wxyz", "new"))])
    assert np.exp(link[:4]) == pytest.approx(np.array([1, 8, 2, 4]) / 3.75, rel=0.25)
    assert link[4] == pytest.approx(link[:4].mean(), abs=0.15)

    fold = fit(method, samples.without(samples.variables[0].values == 0))
    [replicate] = with_replicates(model, [fold], samples).replicates
    cells = [Variable("cover", np.arange(4.0), tuple("wxyz"))]
    assert np.diff(log_scores(replicate, cells)) == pytest.approx(np.diff(log_scores(fold, cells)))


@each_method
def test_the_classes_with_most_records_are_told_apart_among_very_many(method):
    codes = np.arange(6_000) % 600.0
    is_good = codes >= 590
    cells = [Variable("cover", codes, tuple(map(str, range(600))))]
    scores = predict(fit(method, records(200, share=is_good / 100, cells=cells)), cells)
    assert scores[is_good].min() > scores[~is_good].max()


@each_method
@pytest.mark.parametrize("size", [1, 3])
def test_very_few_records_give_a_model_that_a_file_keeps(method, size, tmp_path):
    model = fit(method, records(size))
    save_model(model, tmp_path / "model.json")
    assert load_model(tmp_path / "model.json") == model == fit(method, records(size))
    assert np.isfinite(predict(model, CELLS)).all()
    assert 0 < model.default_threshold < 1


@each_method
def test_300_000_records_give_the_truth(method):
    link = log_scores(fit(method, records(300_000), trees=150), CELLS)
    assert np.corrcoef(link, LINK)[0, 1] > 0.9


@each_method
def test_the_bins_do_not_depend_on_which_rows_are_records(method):
    samples = records(20)
    others = replace(samples, presence=np.roll(samples.presence, 500))
    first, second = (fit(method, each).members[0].function for each in (samples, others))
    assert first.bins == second.bins


def test_boosting_stops_early_on_noise_and_keeps_a_given_number_of_trees():
    def count(samples, **options):
        return len(fit("boosted", samples, **options).members[0].function.sizes)

    assert count(records(500, share=None)) < 40 < count(records(500))
    assert count(records(500, share=None), trees=90) == 90


@each_method
@pytest.mark.parametrize("trees", [-1, 2.5, 5_001, "many"])
def test_a_wrong_number_of_trees_is_refused(method, trees):
    with pytest.raises(InputError, match="number of trees"):
        registry.method_named(method, trees=trees)


@each_method
def test_more_trees_than_memory_allows_are_refused_before_they_grow(method):
    cells = [Variable(f"x{number}", LAND[0] + number) for number in range(60)]
    with pytest.raises(InputError, match="at most"):
        fit(method, records(20, cells=cells), trees=5_000)


@each_method
def test_a_fit_can_be_cancelled(method):
    shares = []
    progress = Progress(shares.append, lambda: len(shares) > 1)
    with pytest.raises(Cancelled):
        registry.fit(records(50), registry.method_named(method).recipe(), progress)


def test_many_trees_are_scored_in_parts_between_which_cancel_works(monkeypatch):
    model = fit("forest", records(50))
    whole = predict(model, CELLS)
    monkeypatch.setattr(prediction, "_MOST_WORK", 700 * model.table_bytes)
    assert np.array_equal(predict(model, CELLS), whole)
    answers = iter([False, False, False, True])
    score = Scorer(model, progress=Progress(is_cancelled=lambda: next(answers)))
    with pytest.raises(Cancelled):
        score(encode(model, CELLS), len(whole))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("parents", 0), 1),  # A leaf that would be its own parent.
        (("parents", 1), -1),
        (("parents",), []),
        (("predictors", 0), 3),
        (("predictors", 0), -1),
        (("cuts", 0), 256),
        (("cuts", 0), -1),
        (("cuts", 0), 1.5),
        (("sizes", 0), 33),
        (("sizes", 0), 10**30),
        (("sizes",), []),
        (("sizes",), [1] * 5_001),
        (("values", 0), float("nan")),
        (("values", 0), 10_001),
        (("values", 0), -1),
        (("scale",), 1e300),
        (("class_sets", 0), [256]),
        (("class_sets",), []),
        (("bins", 0, "name"), "other"),
        (("bins", 0, "name"), "rain"),
        (("bins", 0, "origin"), float("inf")),
        (("bins", 0, "edges", 0), 60_000),
        (("bins", 0, "edges", -1), 10**9),
        (("bins", 0, "edges"), list(range(256))),
        (("bins", 0, "labels"), ["10"]),
        (("bins", 2, "labels"), []),
        (("bins", 2, "labels"), list(map(str, range(256)))),
        (("bins", 0, "origin"), 1e308),
    ],
)
def test_damaged_trees_are_refused_when_the_file_opens(path, value, tmp_path):
    entries = json.loads(STORED.read_bytes())
    place = entries["members"][0]["function"]
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    (tmp_path / "model.json").write_text(json.dumps(entries))
    with pytest.raises(InputError, match="damaged"):
        load_model(tmp_path / "model.json")


def test_a_small_file_that_would_need_huge_tables_is_refused(tmp_path):
    model = load_model(STORED)
    [member] = model.members
    stumps = {"sizes": (1,) * 5_000, "values": (0,) * 5_000}
    no_splits = dict.fromkeys(("parents", "predictors", "cuts", "class_sets"), ())
    member = replace(member, function=replace(member.function, **stumps, **no_splits))
    save_model(replace(model, members=(member,)), tmp_path / "model.json")
    assert load_model(tmp_path / "model.json").members == (member,)
    (tmp_path / "model.json").write_text(model_text(replace(model, members=(member,) * 100)))
    with pytest.raises(InputError, match="too many trees"):
        load_model(tmp_path / "model.json")
