"""The range of change in habitat, against closed forms and a known truth."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from nichecast.core.analysis.change_range import ChangeDoubt, change_ranges, tally
from nichecast.core.analysis.novelty import Similarity
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods import registry
from nichecast.core.model.prediction import Scorer
from nichecast.core.model.scales import Scale, cloglog, logistic
from nichecast.geodata.source import raster_sources
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.reports.species.conservation import change_in_words, change_section
from nichecast.workflows.conservation.change import Future, write_change
from nichecast.workflows.mapping.map_reach import reach_tags
from nichecast.workflows.mapping.tags import RECORDS_TAG, RULE_TAG, SCALE_TAG
from support.landscape import box, wkb, wkt, write_raster

DISPERSALS = ("no_dispersal", "limited_dispersal", "full_dispersal")
CLOGLOG = {SCALE_TAG: "cloglog"}
GOOD, BAD = 0.999, 0.07  # Equally far from the threshold in link, so no doubt moves their class.


def ranges(doubt, now, later, is_novel=False):
    is_novel = np.broadcast_to(is_novel, now.shape)
    levels = doubt.levels(now, later, is_novel)
    return change_ranges(tally(*levels, np.zeros(now.shape, bool), np.ones(1)))


@pytest.fixture
def change(tmp_path):
    def source(name, values, tags):
        """Write one row of 1 km cells."""
        path = write_raster(
            tmp_path / f"{name}.tif", np.array([values], "f4"), (4e6, 3e6), epsg=3035
        )
        gdal.Open(str(path), gdal.GA_Update).SetMetadata(tags)
        return raster_sources(path)[0]

    def run(now, futures, mess, tags=CLOGLOG, known="100", **options):
        novelty = mess and source("mess", mess, {RECORDS_TAG: known})
        later = [Future(n, source(n, values, tags), novelty) for n, values in futures.items()]
        return write_change(source("now", now, tags), later, 0.5, tmp_path / "c.tif", **options)[0]

    return run


def ends(table, dispersal, row=0):
    return [table.columns[f"{dispersal}_change_{end}"][row] for end in ("low", "high")]


def test_novel_habitat_runs_from_all_lost_to_all_kept(change):
    now = [GOOD] * 5 + [BAD] * 4 + [GOOD]
    later = [GOOD, GOOD, BAD, BAD, GOOD, GOOD, GOOD, BAD, GOOD, np.nan]
    mess = [5, -5, -5, 5, np.nan, 5, -5, -5, 5, 5]
    table = change(now, {"hot": later}, mess, dispersal_km=2.5)
    assert ends(table, "no_dispersal") == pytest.approx([-4 / 5, -1 / 5])
    assert ends(table, "full_dispersal") == pytest.approx([-2 / 5, 2 / 5])
    table = change(now[:-1], {"hot": later[:-1]}, mess[:-1], dispersal_km=2.5)
    assert ends(table, "limited_dispersal") == pytest.approx([-3 / 5, 1 / 5])
    (sentence,) = change_in_words(table)
    assert "-40% to +40% if the species can reach" in sentence
    assert "-80% to -20% if it cannot" in sentence
    assert change_section(table).blocks[1].rows[0][2] == "-60% to +20%"


@pytest.mark.parametrize(("km", "gain"), [(None, 0), (2.5, 0.5)])
def test_land_beyond_reach_of_records_counts_only_if_the_species_can_get_there(change, km, gain):
    west = Shapes("reach", [wkb(box(4e6, 3e6 - 1000, 4e6 + 2000, 3e6))], wkt(3035))
    tags = {**CLOGLOG, **reach_tags({"reach": west})}
    now, later = [GOOD, GOOD, BAD, GOOD, BAD, GOOD], [GOOD] * 5 + [BAD]
    table = change(now, {"hot": later}, [5] * 6, tags, dispersal_km=km)
    assert table.columns["full_dispersal_change"][0] == pytest.approx(gain)
    assert ends(table, "full_dispersal") == pytest.approx([gain, gain])


def test_the_sentence_spans_the_climate_models_of_one_future(change):
    futures = {"a_ssp585_2050": [GOOD, GOOD, GOOD, BAD], "b_ssp585_2050": [GOOD, BAD, BAD, BAD]}
    table = change([GOOD] * 4, futures, [5] * 4)
    assert ends(table, "full_dispersal", 2) == pytest.approx([-0.5, -0.5])
    (sentence,) = change_in_words(table)
    assert "-75% to -25%" in sentence
    many = replace(table, columns={n: [*c, *c] for n, c in table.columns.items()})
    many.columns["family"] = list("abcdef")
    assert len(change_in_words(many)) == 1


@pytest.mark.parametrize(
    "lacking",
    [
        {"mess": None, "records": 100},
        {"known": "many"},
        {"tags": {}},
        {"tags": {SCALE_TAG: "cumulative"}},
        {"tags": {**CLOGLOG, RULE_TAG: "minimum"}, "now": [1, 1], "futures": {"hot": [1, 0]}},
        {"now": [BAD, BAD]},
    ],
)
def test_inputs_that_cannot_give_a_range_leave_it_blank(change, lacking):
    usual = {"now": [GOOD, GOOD], "futures": {"hot": [GOOD, BAD]}, "mess": [5, 5]}
    table = change(**{**usual, **lacking})
    assert np.isnan(ends(table, "full_dispersal")).all()
    assert change_in_words(table) == []


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 1000), st.integers(5, 5000))
def test_the_range_holds_the_mapped_change_on_every_scale(seed, records):
    rng = np.random.default_rng(seed)
    links = rng.uniform(-5, 2, (2, 300))
    is_novel = rng.random(300) < 0.1
    found = ranges(ChangeDoubt(1.0, records, Scale.RATIO), *np.exp(links), is_novel)
    was, will_be = links >= 0
    for name, habitat in (("no_dispersal", was & will_be), ("full_dispersal", will_be)):
        assert found[name][0] <= habitat.sum() / was.sum() - 1 <= found[name][1]
    for scale, convert in ((Scale.CLOGLOG, cloglog), (Scale.LOGISTIC, lambda x: logistic(x, 0.3))):
        doubt = ChangeDoubt(convert(np.zeros(1))[0], records, scale)
        other = ranges(doubt, *convert(links), is_novel)
        np.testing.assert_allclose(list(other.values()), list(found.values()), atol=0.02)


def test_no_change_in_conditions_is_no_change_in_habitat():
    now = np.linspace(0, 1, 200)
    assert ranges(ChangeDoubt(0.4, 10), now, now) == dict.fromkeys(DISPERSALS, (0, 0))


def test_a_nearly_flat_model_of_few_records_cannot_tell_the_direction():
    now = np.linspace(0.55, 0.65, 200)
    few, many = (ranges(ChangeDoubt(0.56, size), now, now - 0.004) for size in (8, 8000))

    # Today's habitat spans 0.09. With few records, it may lose the mapped 0.004 eleven times.
    assert few["no_dispersal"][0] == pytest.approx(-11 * 0.004 / 0.09, abs=0.02)
    assert many["no_dispersal"][0] > -0.2
    assert few["full_dispersal"][1] > 0 >= many["full_dispersal"][1]


def warmed(optimum, size, seed):
    """Return the true change of a virtual species, and the range that the default gives."""
    rng = np.random.default_rng(seed)
    heat = rng.uniform(0, 30, 3000)
    now = {"heat": heat, "rain": heat + rng.normal(0, 6, 3000)}
    later = {**now, "heat": heat + 3}
    truth = np.exp(-0.5 * ((np.array([heat, heat + 3]) - optimum) / 4) ** 2)
    found = rng.choice(3000, size, p=truth[0] / truth[0].sum())
    ordered = np.sort(truth[0])
    was, will_be = truth >= ordered[np.cumsum(ordered) >= 0.1 * ordered.sum()][0]
    variables = tuple(Variable(name, np.append(v[found], v)) for name, v in now.items())
    samples = Samples(variables, np.arange(size + 3000) < size)
    model = registry.fit(samples, registry.method_named(registry.DEFAULT).recipe(0))
    maps = (Scorer(model)(columns, 3000) for columns in (now, later))
    is_novel = Similarity(model)(later)[0] < 0
    allowed = ranges(ChangeDoubt(model.default_threshold, size), *maps, is_novel)
    return will_be.sum() / was.sum() - 1, *allowed["full_dispersal"]


def test_the_range_holds_the_true_change_and_is_narrow_where_the_data_tell():
    cases = [(optimum, size) for optimum in (3, 15, 26) for size in (20, 300)]
    runs = np.array([[warmed(*case, seed) for seed in range(5)] for case in cases])
    truth, low, high = runs.transpose(2, 0, 1)
    assert np.mean((low <= truth) & (truth <= high)) >= 0.85
    width = dict(zip(cases, (high - low).mean(axis=1)))
    assert width[3, 300] < min(0.3, width[3, 20], width[26, 300])
