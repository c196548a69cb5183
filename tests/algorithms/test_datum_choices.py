"""Algorithms follow the project's datum transformation."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

from support.datums import (
    LAND,
    OLD,
    far_choice,
    moved_by_qgis,
    project_choosing,
    records_in_old_datum,
)
from support.landscape import read_csv, read_raster, write_raster
from support.qgis_tools import columns_in, memory_layer


def test_records_fall_in_the_cells_where_qgis_draws_them(run, land):
    inputs = {**land.inputs, "OCCURRENCES": records_in_old_datum(land)}

    def heat_at_records():
        samples = columns_in(run("samples", **inputs, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"])
        return np.sort(np.array(samples["heat"])[np.array(samples["presence"]) == 1])

    expected = np.sort(land.layers["heat"][land.rows, land.columns])
    with project_choosing():
        assert_allclose(heat_at_records(), expected, rtol=1e-6)
    assert not np.isin(heat_at_records().astype("f4"), expected).all()


def test_rasters_and_polygons_lie_where_qgis_draws_them(run, land, tmp_path):
    west, north = 3_490_000, 5_075_000
    numbers = np.arange(100 * 100, dtype="f4").reshape(100, 100)
    raster = write_raster(tmp_path / "old.tif", numbers, (west, north), epsg=3333)
    corners = np.array([[510, 530, 530, 510, 510], [5020, 5020, 5050, 5050, 5020]]) * 1000
    ring = ", ".join(f"{x} {y}" for x, y in moved_by_qgis(*corners, LAND, OLD, far_choice()).T)
    with project_choosing():
        run(
            "alignpredictors",
            PREDICTORS=[raster],
            GRID=land.paths["heat"],
            MASK=memory_layer("Polygon", 3333, [f"POLYGON (({ring}))"]),
            OUTPUT=tmp_path / "aligned.tif",
        )
    values, (left, _, _, top, _, _) = read_raster(tmp_path / "aligned.tif")
    rows, columns = np.isfinite(values).nonzero()
    x, y = left + 1000 * (columns + 0.5), top - 1000 * (rows + 0.5)
    assert (x.min(), x.max(), y.min(), y.max()) == (510_500, 529_500, 5_020_500, 5_049_500)
    old_x, old_y = moved_by_qgis(x, y, LAND, OLD, far_choice())
    cells = ((north - old_y) // 1000).astype(int), ((old_x - west) // 1000).astype(int)
    assert_array_equal(values[rows, columns], numbers[cells])


def test_a_batch_follows_the_choice_and_notices_a_new_one(run, land, tmp_path):
    inputs = {**land.inputs, "OCCURRENCES": records_in_old_datum(land), "PRODUCTS": "ledger"}

    def status_and_score():
        run("batch", **inputs, OUTPUT=tmp_path)
        (row,) = read_csv(tmp_path / "species.csv")
        return row["status"], row["test_auc"]

    _, by_default = status_and_score()
    with project_choosing():
        status, by_choice = status_and_score()
        assert status == "modelled"
        assert by_choice != by_default
        assert status_and_score() == ("unchanged", by_choice)
