from dataclasses import replace

import numpy as np
import pytest

from nichecast.core.messages import InputError
from nichecast.workflows.mapping.pairing import pair_sources, parse_pairing
from nichecast.workflows.mapping.scenarios import Scenario
from nichecast.workflows.package.products import check_scenarios
from nichecast.workflows.package.settings import PackageSettings
from support.landscape import sources_of, write_raster

NUMBERS = sorted(range(1, 20), key=str)
PRESENT = [f"wc2.1_10m_bio_{n}" for n in NUMBERS]


@pytest.fixture
def rasters(tmp_path):
    def make(*stems, bands=(), count=1):
        values = np.zeros((len(bands) or count, 2, 2), "f4")
        return sources_of(
            *(write_raster(tmp_path / f"{s}.tif", values, names=bands) for s in stems)
        )

    return make


def paired(names, sources, pairing={}):  # noqa: B006
    return [source.name for source in pair_sources(names, sources, pairing).values()]


@pytest.mark.parametrize("band", ["bio{:02}", "wc2_{}", "BIO_{}"])
def test_files_pair_with_the_bands_of_a_scenario(rasters, band):
    future = rasters(
        "wc2.1_10m_bioc_MIROC6_ssp585_2041-2060", bands=[band.format(n) for n in range(1, 20)]
    )
    assert paired(PRESENT, future) == [band.format(n) for n in NUMBERS]


@pytest.mark.parametrize(
    ("name", "partner", "decoy"),
    [
        ("CHELSA_bio1_1981-2010_V.2.1", "CHELSA_bio01_2041-2070_gfdl-esm4_ssp370_V.2.1", "bio10"),
        ("CHELSA_gdd5_1981-2010_V.2.1", "CHELSA_gdd5_2071-2100_ukesm1-0-ll_ssp585_V.2.1", "gdd0"),
        ("rain_present", "Rain 2050", "rain_max"),
        ("temp", "temp_MPI-ESM1-2-HR_ssp245", "temp_range"),
        ("bio1_mean", "bio01", "bio1_sd"),
        ("Elev", "elev", "elevation"),
    ],
)
def test_a_variable_is_known_under_a_scenarios_name(rasters, name, partner, decoy):
    assert paired([name], rasters(decoy, partner)) == [partner]
    with pytest.raises(InputError, match="no raster has that name"):
        paired([name], rasters(decoy))


def test_bands_without_names_never_pair_by_position(rasters):
    with pytest.raises(InputError, match="PAIRING"):
        paired(["bio1", "bio2"], rasters("bio", count=2))
    assert paired(["bio_band2"], rasters("bio", count=2)) == ["bio_band2"]
    with pytest.raises(InputError, match="PAIRING"):
        paired(["bio_band2"], rasters("bio2"))


def test_the_present_beside_the_future_is_doubtful(rasters):
    with pytest.raises(InputError, match="unclear which raster stands for the predictor “bio1”"):
        paired(["bio1"], rasters("bio1", "bio1_2050"))


def test_two_years_of_one_variable_pair_only_by_their_own_names(rasters):
    names = ["forest_2000", "forest_2020"]
    assert paired(names, rasters(*names[::-1])) == names
    assert paired(names[:1], rasters(*names)) == names[:1]
    with pytest.raises(InputError, match="forest_2020"):
        paired(names, rasters("forest_2000", "forest_2050"))


def test_an_explicit_pairing_is_the_way_out(rasters):
    names, sources = ["heat", "a=b, c"], rasters("tas", "pr", "heat")
    pairing = parse_pairing("Heat = tas; a=b, c=pr.tif", names)
    assert paired(names, sources, pairing) == ["tas", "pr"]
    with pytest.raises(InputError, match="must name one predictor and one raster"):
        paired(names, sources, {"heat": "nothing"})
    with pytest.raises(InputError, match="pairs no predictor"):
        parse_pairing("wind=tas", names)


def test_a_raster_that_a_pairing_took_is_not_called_missing(rasters):
    with pytest.raises(InputError, match=r"“rain” is paired with “heat”.*predictor “rain”"):
        paired(["heat", "rain"], rasters("heat", "rain"), {"heat": "rain"})


def test_a_static_predictor_cannot_stand_for_another(rasters):
    heat, soil = rasters("heat", "soil2")
    settings = PackageSettings(scenarios=[Scenario("warm", [heat])], static=[soil])
    predictors = rasters("heat", "soil", "soil2")
    with pytest.raises(InputError, match=r"“soil2” is in STATIC.*cannot stand for “soil”"):
        check_scenarios(predictors, replace(settings, pairing={"soil": "soil2"}))
    check_scenarios(predictors, replace(settings, pairing={"soil": "soil2", "soil2": "soil2"}))
