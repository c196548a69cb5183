import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import gdal
from qgis.core import QgsProcessingException

from nichecast.core.joint.diagnostics import convergence
from nichecast.core.modelfile import load_joint_model
from support.communities import presences
from support.landscape import UTM, read_csv, write_csv, write_raster
from support.qgis_tools import Log, columns_in, run_algorithm

TEMPORARY = "TEMPORARY_OUTPUT"
SPECIES = ["A", "B", "C", "=D <b>"]
QUICK = {"EFFECTIVE_SIZE": 30, "MODEL": TEMPORARY}


@pytest.fixture(scope="module")
def survey(land, tmp_path_factory):
    random = np.random.default_rng(0)
    cells = random.choice(np.flatnonzero(land.valid), 200, replace=False)
    heat = land.layers["heat"].ravel()[cells]
    columns = dict(
        zip("xy", land.centres(*np.divmod(cells, 80))), heat=heat, depth=random.uniform(1, 3, 200)
    )
    columns.update(zip(SPECIES, 1 * presences((heat - 15) / 4, random)))
    return write_csv(tmp_path_factory.mktemp("survey") / "ponds.csv", columns), cells, columns


@pytest.fixture(scope="module")
def fit(plugin, land, survey):
    files = {"REPORT": survey[0].with_name("r.html"), "DRAWS": survey[0].with_name("d.csv")}
    rasters = {"PREDICTORS": [land.paths["heat"]], "CATEGORICAL": [land.paths["cover"]]}
    return run_algorithm(
        "fitjoint",
        SAMPLES=survey[0],
        SPECIES_FIELDS=SPECIES,
        FIELDS=["depth"],
        **rasters,
        **QUICK,
        **files,
    )


def bands(path):
    dataset = gdal.Open(str(path))
    return {
        (b := dataset.GetRasterBand(n + 1)).GetDescription(): b.ReadAsArray()
        for n in range(dataset.RasterCount)
    }


def test_the_draws_give_the_stated_diagnostics_and_names_stay_text(fit, survey):
    rows = read_csv(fit["DRAWS"])
    values = np.array([list(map(float, row.values())) for row in rows])
    r_hats, sizes = convergence(values[:, 2:].reshape(int(values[-1, 0]), -1, 4 * 7 + 6))
    assert list(rows[0])[:3] == ["chain", "draw", "beta[A,intercept]"]
    assert np.mean([float(row["rho[A,B]"]) for row in rows]) > 0.3
    assert (r_hats.max(), sizes.min()) == pytest.approx((fit["MAX_RHAT"], fit["MIN_ESS"]), rel=0.01)
    report = survey[0].with_name("r.html").read_text()
    assert "does not show that they interact" in report
    assert "<b>" not in report


def test_maps_agree_with_sites_for_every_kind(run, land, fit, survey, tmp_path):
    path, cells, columns = survey
    seen = np.full(4800, -9, "i2")
    seen[cells] = columns["A"]
    rasters = [land.paths["heat"], land.paths["cover"]]
    known = write_raster(tmp_path / "A.tif", seen.reshape(60, 80), nodata=-9)
    asked = {
        "MODEL": fit["MODEL"],
        "CONSTANTS": "depth=2",
        "KNOWN": "A",
        "ASSEMBLAGE": "B=1; C=0",
        "DRAW_COUNT": 20,
    }
    files = {
        name: tmp_path / f"{name}.tif"
        for name in ("MAP", "INTERVAL_MAP", "RICHNESS_MAP", "ASSEMBLAGE_MAP", "COMMUNITY_MAP")
    }
    run("predictjoint", **asked, PREDICTORS=[*rasters, known], SIMULATIONS=2, **files)
    at_sites = run(
        "predictjoint",
        **asked,
        PREDICTORS=rasters,
        INPUT=path,
        OUTPUT=TEMPORARY,
        COMMUNITIES=TEMPORARY,
    )
    table, maps = (
        columns_in(at_sites["OUTPUT"]),
        {name: bands(file) for name, file in files.items()},
    )
    assert list(maps["MAP"]) == SPECIES[1:]
    for name, values in (item for key in list(files)[:4] for item in maps[key].items()):
        assert_allclose(
            values.ravel()[cells], table[name if name[0] in "ra" else f"p_{name}"], atol=1e-5
        )
        assert (values[~land.valid] == -9999).all()
    assert maps["COMMUNITY_MAP"]["B 2"][land.valid].mean() == pytest.approx(
        maps["MAP"]["B"][land.valid].mean(), abs=0.08
    )
    assert len(columns_in(at_sites["COMMUNITIES"])["B"]) == 2000
    marginal = run(
        "predictjoint", MODEL=fit["MODEL"], CONSTANTS="depth=2", DRAW_COUNT=20, PREDICTORS=rasters
    )["MAP"]
    unsurveyed = land.valid & (seen.reshape(60, 80) < 0)
    assert_allclose(bands(marginal)["B"][unsurveyed], maps["MAP"]["B"][unsurveyed], atol=2e-3)


def test_evaluation_and_curves(run, land, fit, survey, tmp_path):
    inputs = {
        "MODEL": fit["MODEL"],
        "SAMPLES": survey[0],
        "PREDICTORS": [land.paths["cover"]],
        "KNOWN": "A",
    }
    result = run(
        "evaluatejoint",
        **inputs,
        FOLDS=2,
        TABLE=TEMPORARY,
        SITES=TEMPORARY,
        REPORT=tmp_path / "r.html",
    )
    assert result["CONDITIONAL_AUC"] > result["TEST_AUC"] > 0.55
    assert len(columns_in(result["TABLE"])) - 3 + len(columns_in(result["SITES"])) - 2 == 35
    assert "west to east" in (tmp_path / "r.html").read_text()
    own = run("evaluatejoint", log := Log(), **inputs, TEST_SAMPLES=survey[0], TABLE=TEMPORARY)
    assert own["TEST_AUC"] > result["TEST_AUC"]
    assert "fitted on 200 of the 200 test sites" in log.text
    assert "has not seen" not in log.text
    other = write_csv(tmp_path / "t.csv", {**survey[2], "depth": np.add(survey[2]["depth"], 0.01)})
    run("evaluatejoint", log := Log(), **inputs, TEST_SAMPLES=other, TABLE=TEMPORARY)
    assert "has not seen" in log.text
    curves = columns_in(
        run("responsecurves", MODEL=fit["MODEL"], WANTED="A", CURVES=TEMPORARY, TABLE=TEMPORARY)[
            "TABLE"
        ]
    )
    rising = [
        value for value, name in zip(curves["marginal"], curves["predictor"]) if name == "heat"
    ]
    assert rising == sorted(rising)


def test_the_shipped_workflow(run, survey):
    outputs = dict.fromkeys(
        ["fitjoint:MODEL", "evaluatejoint:TABLE", "predictjoint:OUTPUT", "responsecurves:CURVES"],
        TEMPORARY,
    )
    result = run(
        "jointworkflow",
        SAMPLES=survey[0],
        SPECIES_FIELDS=SPECIES[:3],
        FIELDS=["heat"],
        KNOWN=["A"],
        **outputs,
    )
    assert "conditional joint" in columns_in(result["evaluatejoint:TABLE"])["kind"]
    assert "p_B" in columns_in(result["predictjoint:OUTPUT"])


def test_a_long_list_becomes_a_row_for_each_site(run, land, tmp_path):
    sites = [0, 0, 0, 1, 2, 3, 3]
    listed = {
        "site": [f"pond {n}" for n in sites],
        "x": [*land.x[sites][:-1], ""],
        "y": [*land.y[sites][:-1], ""],
        "species": ["toad", "newt", "toad", "", "newt", "toad", "newt"],
        "presence": [0, 1, 1, 0, "", 0, 1],
    }
    inputs = {**land.inputs, "OCCURRENCES": write_csv(tmp_path / "l.csv", listed)}
    made = run("samples", **inputs, COMMUNITY=True, GROUP_FIELD="site", OUTPUT=TEMPORARY)
    table = columns_in(made["OUTPUT"])
    assert (made["SPECIES_FIELDS"], made["FIELDS"]) == ("newt;toad", "heat;rain;cover")
    assert (table["toad"], table["newt"]) == ([1, 0, 0, 0], [1, 0, None, 1])
    assert_allclose(table["heat"], land.layers["heat"][land.rows[:4], land.columns[:4]])


def test_constant_species_blanks_and_more_species_than_sites(run, tmp_path):
    random, log = np.random.default_rng(0), Log()
    species = {f"s{n}": random.permutation([1, 0, 0, 3, "", 0, 1, 0]) for n in range(12)}
    species.update(never=[0] * 8, always=[1] * 7 + [""])
    table = write_csv(tmp_path / "s.csv", {"heat": range(8), **species})
    model = load_joint_model(
        run("fitjoint", log, SAMPLES=table, SPECIES_FIELDS=list(species), FIELDS="heat", **QUICK)[
            "MODEL"
        ]
    )
    assert (model.presences, model.loadings.shape[2]) == ((3,) * 12, 2)
    assert "never or always found: “never”, “always”" in log.text


def test_plain_messages(run, land, fit, survey):
    single = run("modelspecies", **land.inputs, OUTPUT=TEMPORARY, MODEL=TEMPORARY)["MODEL"]
    rasters = {"MODEL": fit["MODEL"], "PREDICTORS": list(land.paths.values())}
    for name, inputs, message in (
        ("predictjoint", {"MODEL": single, "INPUT": survey[0]}, "a model of one species"),
        ("predict", {**rasters, "OUTPUT": TEMPORARY}, "is a joint model"),
        ("predictjoint", rasters, "needs the predictors “depth”"),
        ("predictjoint", {**rasters, "CONSTANTS": "dept=2"}, "no species “dept”"),
        (
            "predictjoint",
            {**rasters, "CONSTANTS": "depth=2", "KNOWN": "A", "PAIRING": "A=rain"},
            "rain",
        ),
        (
            "fitjoint",
            {"SAMPLES": survey[0], "SPECIES_FIELDS": ["A", "depth"], "FIELDS": "heat", **QUICK},
            "must hold 1, 0",
        ),
        (
            "fitjoint",
            {"SAMPLES": survey[0], "SPECIES_FIELDS": ["A", "B"], "FIELDS": "A", **QUICK},
            "given twice",
        ),
    ):
        with pytest.raises(QgsProcessingException, match=message):
            run(name, **inputs)


@pytest.fixture
def predict(run, land, fit):
    def at(log=None, rasters=(), **inputs):
        paths = [land.paths["heat"], land.paths["cover"], *rasters]
        inputs = {"MODEL": fit["MODEL"], "CONSTANTS": "depth=2", "DRAW_COUNT": 5, **inputs}
        return run("predictjoint", log or Log(), PREDICTORS=paths, **inputs)

    return at


def test_values_outside_the_fitted_range(predict, survey, tmp_path):
    deep = write_raster(tmp_path / "depth.tif", np.linspace(700, 900, 4800).reshape(60, 80))
    field = write_csv(tmp_path / "s.csv", {**survey[2], "depth": survey[2]["depth"] / 37})
    for inputs in (
        {"CONSTANTS": "depth=5000"},
        {"CONSTANTS": "depth=5000", "INPUT": survey[0]},
        {"CONSTANTS": "", "INPUT": field},
        {"CONSTANTS": "", "rasters": [deep]},
    ):
        with pytest.raises(QgsProcessingException, match=r"fitted on,? 1\.\d+ to 2\.\d+"):
            predict(**inputs)
        predict(log := Log(), **inputs, CHECK_UNITS=False)
        assert "100% of the values of “depth”" in log.text
    some = write_csv(tmp_path / "t.csv", {**survey[2], "depth": [2, 2, 2, 50] * 50})
    predict(log := Log(), CONSTANTS="", INPUT=some, MAP=tmp_path / "m.tif")
    assert "25% of the values of “depth”" in log.text
    assert "No map is written" in log.text
    predict(log := Log(), CONSTANTS="", INPUT=some, MAP=TEMPORARY)  # As the dialog has it.
    assert "No map is written" not in log.text


def test_predicting_again_replaces_the_columns(predict, survey, tmp_path):
    first = predict(INPUT=survey[0], OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    again, fresh = (
        columns_in(predict(INPUT=sites, KNOWN="A")["OUTPUT"]) for sites in (first, survey[0])
    )
    assert "p_B_" not in again
    assert again["p_B"] == fresh["p_B"]


def test_a_known_raster_must_suit_the_map(predict, tmp_path):
    ones = np.ones((60, 80), "i2")
    for number, (options, message) in enumerate(
        [
            ({"cell": 500.0}, "smaller cells"),
            ({"origin": (0, 0)}, "no data"),
            ({"nodata": 1}, "no data"),
        ]
    ):
        known = write_raster(tmp_path / str(number) / "A.tif", ones, **options)
        with pytest.raises(QgsProcessingException, match=message):
            predict(rasters=[known], KNOWN="A")


def test_an_assemblage_with_a_known_species(predict, survey, tmp_path):
    sites = write_csv(tmp_path / "s.csv", {**survey[2], "A": [1, 0, "", 1] * 50})
    asked, log = {"INPUT": sites, "ASSEMBLAGE": "A=1; B=1"}, Log()
    table = columns_in(predict(log, **asked, KNOWN="A", WANTED="A;B")["OUTPUT"])
    assert_allclose(table["assemblage"][::4], table["p_B"][::4], atol=5e-3)
    assert not any(table["assemblage"][1::4])
    free = columns_in(predict(**asked)["OUTPUT"])
    assert_allclose(table["assemblage"][2::4], free["assemblage"][2::4], atol=5e-3)
    assert "ignore what is known of “A”" in log.text


def test_untidy_lists(run, land, tmp_path):
    def build(name, places, **columns):
        x, y = ([axis[n] if n != "" else n for n in places] for axis in (land.x, land.y))
        path, log = write_csv(tmp_path / name, {"x": x, "y": y, **columns}), Log()
        inputs = {**land.inputs, "OCCURRENCES": path, "GROUP_FIELD": "site", "OUTPUT": TEMPORARY}
        made = run("samples", log, **inputs, COMMUNITY=True, MAX_UNCERTAINTY=100)
        return columns_in(made["OUTPUT"]), log.text

    with pytest.raises(QgsProcessingException, match=r"row 2.*false absences"):
        build("a.csv", [0, ""], site=["a", ""], species=["toad", "newt"])
    table, text = build(
        "b.csv", [0, 0, 1, 2], site=["a", "", "b", "b"], species=["toad", "newt", "none", "toad"]
    )
    assert (table["siteid"], table["newt"]) == (["a", "b"], [1, 0])
    for part in ("2 sites and 3 species", "site names “b”", "“none” is taken"):
        assert part in text
    table, _ = build(
        "c.csv",
        [0, 0, 1, 1, 2],
        site=list("aabbc"),
        species=["toad", "newt", "newt", "toad", "toad"],
        basisOfRecord=["", "FOSSIL_SPECIMEN", "", "", ""],
        uncertainty=[5, 5, 5, 500, 500],
    )
    assert (table["toad"], table["newt"]) == ([1, None], [0, 1])


def test_folds_follow_the_geometry_and_usual_coordinates(run, land, fit, survey, tmp_path):
    def design(x, y, as_points):
        columns = {{"x": x, "y": y}.get(name, name): cells for name, cells in survey[2].items()}
        path, log = str(write_csv(tmp_path / f"{x}.csv", columns)), Log()
        if as_points:
            options = [f"X_POSSIBLE_NAMES={x}", f"Y_POSSIBLE_NAMES={y}"]
            gdal.VectorTranslate(
                path + ".gpkg",
                gdal.OpenEx(path, open_options=options),
                dstSRS=f"EPSG:{UTM}",
                reproject=False,
            )
        inputs = {"SAMPLES": path + ".gpkg" * as_points, "PREDICTORS": [land.paths["cover"]]}
        run("evaluatejoint", log, MODEL=fit["MODEL"], **inputs, FOLDS=2, TABLE=TEMPORARY)
        return log.text

    assert "west to east" in design("easting", "northing", False)
    assert "west to east" in design("e", "n", True)


def test_messages_on_a_faulty_survey(run, tmp_path):
    ones = {"heat": range(8), "A": [1, ""] * 4, "B": [1, 1, 1, ""] * 2, "other": range(8)}
    for number, (columns, field, message) in enumerate(
        [
            (dict.fromkeys(ones, ()), "heat", "has no rows"),
            (ones, "hot", "Its columns are .*“other”"),
            ({**ones, "B": [1, 0] * 4}, "heat", "“A”: only presences and blanks"),
        ]
    ):
        path = write_csv(tmp_path / f"{number}.csv", columns)
        with pytest.raises(QgsProcessingException, match=message):
            run("fitjoint", SAMPLES=path, SPECIES_FIELDS=["A", "B"], FIELDS=field, **QUICK)
