"""Surveys are fitted as surveys, and atlases as atlases."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from osgeo import gdal, osr

import nichecast
from nichecast.core.data.lattice import fills_lattice
from support.landscape import read_raster, write_csv, write_raster

LON, LAT = (values.ravel() for values in np.meshgrid(np.arange(1, 80, 2), np.arange(79, 0, -2)))
TRUTH = 1 / (1 + np.exp((LAT - 35) / 6))
FOUND = (np.random.default_rng(0).uniform(size=len(LAT)) < TRUTH).astype(int)


@pytest.fixture
def raster(tmp_path: Path) -> str:
    path = str(tmp_path / "cold.tif")
    dataset = gdal.GetDriverByName("GTiff").Create(path, 40, 40, 1, gdal.GDT_Float32)
    dataset.SetGeoTransform((0, 2, 0, 80, 0, -2))
    dataset.SetProjection(osr.SRS_WKT_WGS84_LAT_LONG)
    dataset.GetRasterBand(1).WriteArray((LAT + LON / 1000).reshape(40, 40))
    dataset.FlushCache()
    return path


def write_sites(folder: Path, **columns: Any) -> Path:
    columns = {"lon": LON, "lat": LAT, **columns}
    lines = [",".join(map(str, row)) for row in [list(columns), *zip(*columns.values())]]
    (folder / "sites.csv").write_text("\n".join(lines))
    return folder / "sites.csv"


def zeros_of(columns: dict[str, Any], raster: str, **options: Any) -> set[str]:
    samples = nichecast.make_samples(columns, raster, **options)
    return set(samples.columns["role"][~samples.presence])


def test_a_survey_gives_probabilities_and_their_scores(run, raster: str, tmp_path: Path) -> None:
    sites = write_sites(tmp_path, presence=FOUND)
    package = tmp_path / "package"
    output = tmp_path / "map.tif"

    run("modelspecies", OCCURRENCES=sites, PREDICTORS=[raster], OUTPUT=output, PACKAGE=package)

    mapped = read_raster(output)[0].ravel()  # The far north is beyond the presences' reach.
    assert np.isfinite(mapped).mean() > 0.8
    assert np.nanmean(np.abs(mapped - TRUTH[-len(mapped) :])) < 0.05
    report = (package / "report.html").read_text("utf-8")
    assert "Calibration plot" in report
    assert "TSS" in report
    assert f"{np.sum(FOUND == 0)} surveyed absences" in report
    assert "not probabilities" not in report
    summary = json.loads((package / "run.json").read_text("utf-8"))
    assert summary["brier_score"] < 0.15
    assert {"calibration", "test_tss"} <= set(summary)


def test_a_method_with_no_probability_keeps_its_background(
    run, raster: str, tmp_path: Path
) -> None:
    found = FOUND * (np.arange(len(FOUND)) % 23 == 0)
    sites = write_sites(tmp_path, presence=found)
    report = tmp_path / "report.html"

    run(
        "modelspecies",
        OCCURRENCES=sites,
        PREDICTORS=[raster],
        METHOD="tuned",
        OUTPUT=tmp_path / "map.tif",
        REPORT=report,
    )

    assert "not probabilities" in report.read_text("utf-8")


def test_a_background_size_gives_the_presences_alone(raster: str) -> None:
    survey = {"lon": LON, "lat": LAT, "presence": FOUND}

    assert zeros_of(survey, raster) == {"absence", "distant absence"}
    assert zeros_of(survey, raster, background_size=500) == {"background"}


@pytest.mark.parametrize(
    "absent",
    [
        np.arange(len(LAT)) % 400 == 7,
        np.arange(len(LAT)) % 37 == 7,
        (LON < 30) & (LAT < 30),
    ],
    ids=["few", "a small share", "in one corner"],
)
def test_stray_absences_are_no_survey(raster: str, absent: Any) -> None:
    records = {"lon": LON, "lat": LAT, "occurrenceStatus": np.where(absent, "ABSENT", "PRESENT")}

    assert zeros_of(records, raster) == {"background"}


def test_background_rows_are_no_survey(raster: str) -> None:
    places = {"lon": LON, "lat": LAT}
    roles = np.where(FOUND, "record", "background")

    assert zeros_of({**places, "presence": FOUND, "role": roles}, raster) == {"background"}
    assert zeros_of({**places, "pb": FOUND}, raster) == {"background"}


def test_a_batch_takes_a_column_for_each_species(run, raster: str, tmp_path: Path) -> None:
    partly = np.where(LON < 60, (1 - FOUND).astype(str), "")
    sites = write_sites(tmp_path, Panthera_onca=FOUND, Gulo_gulo=partly)

    result = run("batch", OCCURRENCES=sites, PREDICTORS=[raster], OUTPUT=tmp_path / "batch")

    assert result["MODELLED"] == 2
    report = next(tmp_path.glob("batch/species/Gulo*/report.html")).read_text("utf-8")
    assert f"{np.sum(partly == '0')} surveyed absences" in report


def test_only_an_atlas_has_a_background_that_ignores_area(raster: str) -> None:
    rng = np.random.default_rng(1)
    filled = (LAT > 40) & (LON < 50)
    sparse = filled & (rng.uniform(size=len(LAT)) < 0.2)
    lon, lat = LON[filled], LAT[filled]

    assert "weight" not in nichecast.make_samples({"lon": lon, "lat": lat}, raster).columns
    rounded = {"lon": LON[sparse], "lat": LAT[sparse]}
    assert "weight" in nichecast.make_samples(rounded, raster).columns
    assert fills_lattice((lon / 12).round(4), (lat / 12).round(4))
    assert not fills_lattice(lon + rng.uniform(-1, 1, len(lon)), lat + rng.uniform(-1, 1, len(lat)))


def test_absences_where_the_species_never_came_do_not_lower_its_probability(run, tmp_path):
    """Two islands have one climate, and only the western one has the species."""
    heat = np.tile(np.linspace(0, 10, 20, dtype="f4"), (20, 1))
    values = np.full((20, 1500), -9999, "f4")
    values[:, :20] = values[:, -20:] = heat
    raster = write_raster(tmp_path / "heat.tif", values, (4e6, 3e6), nodata=-9999, epsg=3035)
    rows, columns = np.nonzero(values >= 0)
    is_found = (np.random.default_rng(0).uniform(0, 10, len(rows)) < values[rows, columns]) & (
        columns < 20
    )
    survey = {
        "x": 4e6 + 1000 * columns + 500,
        "y": 3e6 - 1000 * rows - 500,
        "presence": 1 * is_found,
    }
    made = run(
        "modelspecies",
        OCCURRENCES=write_csv(tmp_path / "survey.csv", survey),
        PREDICTORS=[raster],
        OUTPUT=tmp_path / "map.tif",
        REPORT=tmp_path / "report.html",
    )
    assert "Of the 400 absences beyond reach" in (tmp_path / "report.html").read_text("utf-8")
    assert np.nansum(read_raster(made["OUTPUT"])[0][:, :20]) == pytest.approx(
        is_found.sum(), rel=0.01
    )
