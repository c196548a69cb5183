import calendar
from fractions import Fraction
from statistics import mean, stdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from osgeo import gdal

from nichecast.core.derive.bioclim import bioclim
from nichecast.core.messages import InputError
from nichecast.geodata.earth.grid import Grid
from nichecast.workflows.derive.bioclim import MonthlyClimate, write_bioclim
from nichecast.workflows.derive.months import in_calendar_order
from support.landscape import ORIGIN, smooth_field, sources_of, wkt, write_raster

SHAPE = (8, 12)
MONTHS = range(1, 13)
SHUFFLED = [7, 10, 1, 12, 3, 2, 11, 9, 4, 8, 6, 5]
AS_TEXT = sorted(MONTHS, key=str)
DAYS = np.array([31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])[:, None, None]


def by_the_book(tmin, tmax, rain):
    """One cell's variables. Given fractions, ties between quarters are exact."""
    tavg = [(low + high) / 2 for low, high in zip(tmin, tmax)]
    quarters = [[(start + step) % 12 for step in range(3)] for start in range(12)]
    heat = [mean(tavg[month] for month in quarter) for quarter in quarters]
    wet = [sum(rain[month] for month in quarter) for quarter in quarters]
    day = mean(high - low for low, high in zip(tmin, tmax))
    year = max(tmax) - min(tmin)
    values = [mean(tavg), day, 100 * day / year, 100 * stdev(tavg), max(tmax), min(tmin), year]
    values += [heat[wet.index(max(wet))], heat[wet.index(min(wet))], max(heat), min(heat)]
    values += [sum(rain), max(rain), min(rain), 100 * stdev(rain) / (mean(rain) + 1)]
    values += [max(wet), min(wet), wet[heat.index(max(heat))], wet[heat.index(min(heat))]]
    return [float(value) for value in values]


def climate(warmth=5, seasons=9, day=10):
    """Return tmin, tmax and rain, to a tenth of a degree and a whole mm."""
    rng = np.random.default_rng(0)
    season = np.cos(np.arange(12) * np.pi / 6 - 0.2)[:, None, None]
    tmin = warmth + smooth_field(0, SHAPE, 2) - seasons * season + rng.normal(0, 0.2, (12, *SHAPE))
    tmax = tmin + day * rng.uniform(0.8, 1.2, tmin.shape)
    rain = rng.gamma(2, 30, tmin.shape) * (1 + season)
    return tmin.round(1), tmax.round(1), rain.round()


def expected(layers):
    cells = np.reshape(layers, (3, 12, -1)).transpose(2, 0, 1).round(6).tolist()
    exact = [[[Fraction(str(value)) for value in year] for year in cell] for cell in cells]
    return np.transpose([by_the_book(*cell) for cell in exact]).reshape(19, *SHAPE)


def stack(path, values, unit="", **options):
    write_raster(path, values, **options)
    dataset = gdal.Open(str(path), gdal.GA_Update)
    for month in MONTHS:
        dataset.GetRasterBand(month).SetUnitType(unit)
    del dataset
    return sources_of(path)


def stacks(folder, layers, units=("", "", "")):
    return [stack(folder / f"{n}.tif", v, unit) for n, v, unit in zip("abc", layers, units)]


def derive(folder, *inputs, template=None):
    write_bioclim(MonthlyClimate(*inputs), folder / "bio.tif", template)
    values = gdal.Open(str(folder / "bio.tif")).ReadAsArray()
    return np.where(values == -9999, np.nan, values)


def twelve(low, high):
    tenths = st.integers(low, high).map(lambda value: Fraction(value, 10))
    return st.lists(tenths, min_size=12, max_size=12)


@given(twelve(-400, 250), twelve(1, 200), twelve(0, 3) | twelve(0, 9000))
def test_the_formulas_match_a_plain_loop_even_in_ties(tmin, day, rain):
    year = tmin, [low + span for low, span in zip(tmin, day)], rain
    found = bioclim(*np.array(year, float)[:, :, None])
    assert_allclose(found.ravel(), by_the_book(*year), atol=1e-8)


def test_files_picked_in_any_order_give_the_same_variables(tmp_path):
    layers = climate()
    truth = expected(layers)
    layers[2][3, 0, 0] = truth[:, 0, 0] = np.nan
    inputs = [
        sources_of(*(write_raster(tmp_path / f"{name}_{m}.tif", values[m - 1]) for m in order))
        for name, values, order in zip(
            ("tmin", "tmax", "prec"), layers, (SHUFFLED, AS_TEXT, MONTHS)
        )
    ]
    assert_allclose(derive(tmp_path, *inputs), truth, atol=1e-3)


def test_a_coarser_grid_gets_the_mean_and_coarser_rain_is_spread(tmp_path):
    tmin, tmax, rain = climate()
    rain = rain[:, ::2, ::2]
    inputs = [*stacks(tmp_path, (tmin, tmax)), stack(tmp_path / "rain.tif", rain, cell=2000)]
    truth = expected((tmin, tmax, np.kron(rain, np.ones((2, 2)))))
    found = derive(tmp_path, *inputs, template=Grid(wkt(32633), *ORIGIN, 4000, 4000, 4, 2))
    assert_allclose(found[..., :3], truth.reshape(19, 2, 4, 3, 4).mean(axis=(2, 4)), atol=1e-3)
    assert np.isnan(found[..., 3]).all()


NAMES = [
    "wc2.1_10m_tmin_{m:02}",
    "wc2.1_2.5m_tmin_{m}",
    "tmin{m}_12",  # A tile of WorldClim 1.
    "CHELSA_tasmin_{m:02}_1981-2010_V.2.1",
    "CHELSA_mpi-esm1-2-hr_r1i1p1f1_w5e5_ssp585_tasmin_{m:02}_2011_2040_norm",
    "PRISM_tmin_30yr_normal_4kmM5_{m:02}_bil",
    "tmin_2010{m:02}",
    "X2001.{m:02}.01",
    "2001{m:02}15",
    "mar_del_plata_{short}",
    "Tmin{long}_v2",
    "{spanish}",
    "{m:02}/tmin",
]
SPANISH = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"


def named(folder, names):
    return sources_of(*(write_raster(folder / f"{n}.tif", np.ones((2, 2))) for n in names))


@pytest.mark.parametrize("pattern", NAMES)
def test_months_are_read_from_file_names(tmp_path, pattern):
    words = {"short": calendar.month_abbr, "long": calendar.month_name}
    words["spanish"] = ["", *SPANISH.split()]
    names = [pattern.format(m=m, **{key: words[key][m] for key in words}) for m in MONTHS]
    sources = named(tmp_path, names)
    assert in_calendar_order([sources[m - 1] for m in SHUFFLED], "TMIN").sources == sources


@pytest.mark.parametrize(
    ("names", "first_band"),
    [
        ([f"wc2.1_30s_tmin_{m}" for m in SHUFFLED], 3),
        ([calendar.month_abbr[m] for m in SHUFFLED], 3),
        (["tmin"] * 12, 1),
        ([f"step{m - 1}" for m in MONTHS], 1),
        ([], 1),
    ],
)
def test_months_are_read_from_the_bands_of_a_stack(tmp_path, names, first_band):
    sources = stack(tmp_path / "wc2.1_10m_2.tif", np.ones((12, 2, 2)), names=names)
    bands = [source.band for source in in_calendar_order(sources, "TMIN").sources]
    assert bands == ([SHUFFLED.index(m) + 1 for m in MONTHS] if first_band > 1 else list(MONTHS))


def test_months_are_read_from_the_files_behind_a_virtual_stack(tmp_path):
    files = [source.path for source in named(tmp_path, [f"tmin_{m}" for m in AS_TEXT])]
    gdal.BuildVRT(str(tmp_path / "all.vrt"), files, separate=True).FlushCache()
    year = in_calendar_order(sources_of(tmp_path / "all.vrt"), "TMIN")
    assert [AS_TEXT[source.band - 1] for source in year.sources] == list(MONTHS)


def test_months_are_read_from_a_time_axis(tmp_path):
    path = write_raster(tmp_path / "cold.tif", np.ones((12, 2, 2)))
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.SetMetadataItem("time#units", "days since 2000-07-01 00:00:00")
    for band in MONTHS:
        dataset.GetRasterBand(band).SetMetadataItem("NETCDF_DIM_time", str(30 * band - 15))
    del dataset
    assert in_calendar_order(sources_of(path), "TMIN").sources[0].band == 7


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([f"t{m}" for m in range(1, 12)], "TMIN has 11 bands"),
        ([f"t{m}" for m in [*range(1, 12), 3]], "“t3”, “t3” are all for month 3, and month 12"),
        (list("abcdefghijkl"), "the month of “a”"),
        ([f"t{2000 + m}" for m in MONTHS], "not clear"),
        ([f"t{m}_{m % 12 + 1}" for m in MONTHS], "not clear"),
        ([f"t{m - 1}" for m in MONTHS], "the month of “t0” is not clear"),
        ([f"tmax_{m}" if m == 5 else f"tmin_{m}" for m in MONTHS], "“tmax_5” is given as TMIN"),
    ],
)
def test_unclear_months_are_refused(tmp_path, names, message):
    with pytest.raises(InputError, match=message):
        in_calendar_order(named(tmp_path, names), "TMIN")


def test_a_file_and_its_band_must_agree(tmp_path):
    cells = np.ones((2, 2))
    files = [write_raster(tmp_path / f"t{m}.tif", cells, names=[f"m{13 - m}"]) for m in MONTHS]
    with pytest.raises(InputError, match="different orders of the months: see “m12”, “t1”"):
        in_calendar_order(sources_of(*files), "TMIN")


def test_a_nameless_stack_in_the_order_of_its_file_names_is_refused(tmp_path):
    layers = [values[np.subtract(AS_TEXT, 1)] for values in climate()]
    with pytest.raises(InputError, match="order 1, 10, 11"):
        derive(tmp_path, *stacks(tmp_path, layers))


CLIMATES = {"temperate": (5, 9, 10), "tropical": (22, 1, 8), "polar": (-35, 18, 7)}
STORED = {
    "tenths": lambda degrees: (degrees * 10).round().astype("i2"),
    "hundredths": lambda degrees: (degrees * 100).round().astype("i2"),
    "kelvin": lambda degrees: degrees + 273.15,
    "tenths of kelvin": lambda degrees: (degrees + 273.15) * 10,
}


@pytest.mark.parametrize("place", CLIMATES)
@pytest.mark.parametrize("unit", STORED)
def test_units_of_temperature_are_found_from_the_values(tmp_path, place, unit):
    tmin, tmax, rain = layers = climate(*CLIMATES[place])
    inputs = stacks(tmp_path, (STORED[unit](tmin), STORED[unit](tmax), rain))
    assert_allclose(derive(tmp_path, *inputs), expected(layers), atol=1e-3)


def test_scale_and_offset_are_applied_once_whatever_unit_is_declared(tmp_path):
    tmin, tmax, rain = layers = climate()
    inputs = [
        stack(tmp_path / f"{n}.tif", (v * 10 + 2730).round().astype("u2"), "K", scale=(0.1, -273))
        for n, v in enumerate((tmin, tmax))
    ]
    found = derive(tmp_path, *inputs, stack(tmp_path / "rain.tif", rain))
    assert_allclose(found, expected(layers), atol=1e-3)


def test_declared_or_chosen_units_settle_what_the_values_cannot(tmp_path):
    tmin, tmax, rain = layers = climate()
    stored = tmin * 1.8 + 32, tmax * 1.8 + 32, rain / DAYS / 86_400
    declared = stacks(tmp_path, stored, ("degF", "degF", "kg m-2 s-1"))
    assert_allclose(derive(tmp_path, *declared), expected(layers), atol=1e-3)
    bare = stacks(tmp_path, stored)
    with pytest.raises(InputError, match="TEMPERATURE_UNITS"):
        derive(tmp_path, *bare)
    with pytest.raises(InputError, match="PRECIPITATION_UNITS"):
        derive(tmp_path, *bare, "fahrenheit")
    found = derive(tmp_path, *bare, "fahrenheit", "mm_a_second")
    assert_allclose(found, expected(layers), atol=1e-3)


def one_month(values, factor):
    return values * np.where(np.arange(12) == 6, factor, 1)[:, None, None]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda low, high, rain: (high, low, rain), "not swapped"),
        (lambda low, high, rain: (low, low, rain), "not swapped"),
        (lambda low, high, rain: (low, np.roll(high, 6, 0), rain), "in the same order"),
        (lambda low, high, rain: (low, high * 10, rain), "unclear or mixed"),
        (lambda low, high, rain: (low, high + 273.15, rain), "unclear or mixed"),
        (lambda low, high, rain: (one_month(low, 10), one_month(high, 10), rain), "mixed"),
        (lambda low, high, rain: (low, np.where(high == high.max(), 300, high), rain), "mixed"),
        (lambda low, high, rain: (low, rain, high), "unclear or mixed"),
        (lambda low, high, rain: (low, high, rain / DAYS), "unlikely in mm per month"),
        (lambda low, high, rain: (low, high, rain * 100), "unlikely in mm per month"),
        (lambda low, high, rain: (low, high, rain * np.nan), "has no data"),
    ],
)
def test_values_that_no_climate_has_are_refused(tmp_path, spoil, message):
    with pytest.raises(InputError, match=message):
        derive(tmp_path, *stacks(tmp_path, spoil(*climate())))
    assert not (tmp_path / "bio.tif").exists()


def test_a_layer_may_serve_only_once(tmp_path):
    tmin, tmax, _ = stacks(tmp_path, climate(22, 1, 8))
    with pytest.raises(InputError, match="“b_band1” is given twice"):
        derive(tmp_path, tmin, tmax, tmax)
