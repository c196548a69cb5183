import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException
from session import ROOT

from nichecast.plugin.translation import Translation
from nichecast.reports.parts.wording import version
from nichecast.workflows.batch.jobs import worker_problem
from support.agency import contents, write_scenarios, write_species
from support.datums import project_choosing, records_in_old_datum
from support.landscape import read_csv, read_raster, write_csv, write_raster
from support.locks import locked
from support.qgis_tools import Log, as_text

SIZES = {"../a": 30, "=1+1": 40, "<b>": 25, "Toad": 60, "toad.": 35, "Seen twice": 2}


@pytest.fixture(scope="module")
def inputs(land, tmp_path_factory):
    folder = tmp_path_factory.mktemp("agency")
    return {
        **land.inputs,
        "OCCURRENCES": write_species(folder / "all.csv", land, SIZES),
        "SCENARIOS": write_scenarios(folder / "scenarios", land),
        "STATIC": [land.paths["cover"]],
        "PRODUCTS": "habitat,change,ledger",
    }


@pytest.fixture(scope="module")
def finished(plugin, inputs, tmp_path_factory):
    from support.qgis_tools import run_algorithm

    folder = tmp_path_factory.mktemp("finished") / "batch"
    run_algorithm("batch", **inputs, OUTPUT=folder)
    return folder


def rows_in(folder):
    return {row["species"].lstrip("'"): row for row in read_csv(folder / "species.csv")}


def test_odd_names_stay_text_and_never_collide(finished):
    assert os.listdir(finished.parent) == ["batch"]
    assert len({name.lower() for name in os.listdir(finished / "species")}) == 5
    assert set(rows_in(finished)) == set(SIZES)
    assert not any(row["species"][0] == "=" for row in read_csv(finished / "species.csv"))
    page = (finished / "index.html").read_text("utf-8")
    assert "&lt;b&gt;" in page
    assert "<b><" not in page


def test_a_failing_species_gets_its_reason_and_the_rest_finish(finished):
    rows = rows_in(finished)
    failed = rows.pop("Seen twice")
    assert failed["status"] == "failed"
    assert "at least" in failed["reason"]
    assert {name: int(row["records"]) for name, row in rows.items()} == {n: SIZES[n] for n in rows}


def test_each_map_is_what_predict_gives(run, finished, inputs, land, tmp_path):
    own = finished / rows_in(finished)["Toad"]["folder"]
    warmer = next((own / "scenarios").glob("warmer*"))
    future = [*sorted((inputs["SCENARIOS"] / "warmer").glob("*.tif")), land.paths["cover"]]
    for folder, rasters in ((own, list(land.paths.values())), (warmer, future)):
        run("predict", MODEL=own / "model.json", PREDICTORS=rasters, OUTPUT=tmp_path / "map.tif")
        ours, (left, width, _, top, _, _) = read_raster(folder / "suitability.tif")
        whole, corner = read_raster(tmp_path / "map.tif")
        row, column = round((corner[3] - top) / width), round((left - corner[0]) / width)
        part = whole[row : row + ours.shape[0], column : column + ours.shape[1]]
        assert np.isfinite(ours).mean() > 0.5
        np.testing.assert_allclose(ours, np.where(np.isnan(ours), np.nan, part), atol=1e-6)


def test_new_records_redo_one_species_and_keep_its_old_version(run, inputs, land, tmp_path):
    folder, sizes = tmp_path / "batch", {"a": 30, "b": 30, "c": 30}
    job = {**inputs, "OCCURRENCES": tmp_path / "all.csv", "PRODUCTS": "report,habitat,ledger"}
    write_species(job["OCCURRENCES"], land, sizes)
    run("batch", **job, OUTPUT=folder)
    before = contents(folder / "species")
    write_species(job["OCCURRENCES"], land, {**sizes, "a": 45}, changed="a")
    run("batch", **job, OUTPUT=folder)
    after = contents(folder / "species")
    assert {name[0] for name in before if before[name] != after[name]} == {"a"}
    assert [row["status"] for row in rows_in(folder).values()] == ["modelled", *["unchanged"] * 2]
    kept = set(contents(folder / "previous").values())
    assert kept == {data for name, data in before.items() if name[0] == "a"}


def test_checking_estimates_and_writes_nothing(run, inputs, finished, tmp_path):
    result = run("batch", **inputs, CHECK_ONLY=True, OUTPUT=tmp_path / "batch")
    size = sum(map(len, contents(finished / "species").values())) / 1e6
    assert result["MEGABYTES"] == pytest.approx(size, rel=0.3)
    assert result["FAILED"] == 1
    assert not any(tmp_path.iterdir())


def test_a_folder_of_other_files_is_refused(run, inputs, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(QgsProcessingException, match="holds other files"):
        run("batch", **inputs, OUTPUT=tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_rerun_sees_a_sidecar_and_spares_its_inputs(run, land, tmp_path):
    folder, cover = tmp_path / "batch", shutil.copy(land.paths["cover"], tmp_path)
    records = write_species(tmp_path / "all.csv", land, {"a": 60})
    job = {**land.inputs, "OCCURRENCES": records, "CATEGORICAL": [cover], "PRODUCTS": "ledger"}
    run("batch", **job, OUTPUT=folder, TABLE=folder / "mine.csv")
    Path(f"{cover}.aux.xml").write_text(
        '<PAMDataset><PAMRasterBand band="1"><NoDataValue>10</NoDataValue>'
        "</PAMRasterBand></PAMDataset>"
    )
    run("batch", **job, OUTPUT=folder)
    assert int(rows_in(folder)["a"]["records"]) < 60
    inside = shutil.copy(records, folder / "species.csv")
    with pytest.raises(QgsProcessingException, match="also an input"):
        run("batch", **{**job, "OCCURRENCES": inside}, OUTPUT=folder)
    assert inside.read_bytes() == records.read_bytes()


def test_a_failed_species_may_stay_in_the_sensitivities(run, finished, tmp_path):
    table = write_csv(tmp_path / "s.csv", {"species": ["Seen twice"], "sensitivity": ["extreme"]})
    assert (
        run("publiccopy", FOLDER=finished, SENSITIVITIES=table, OUTPUT=tmp_path / "p")["COPIED"]
        == 5
    )


def test_richness_sums_the_usable_species(run, finished, tmp_path):
    usable = [row for row in rows_in(finished).values() if row["verdict"] not in ("unusable", "")]
    result = run("richness", FOLDER=finished, METHOD="sum", OUTPUT=tmp_path / "sum.tif")
    assert result["STACKED"] == len(usable) > 0
    maps = [read_raster(finished / row["folder"] / "suitability.tif")[0] for row in usable]
    total = np.nansum(read_raster(tmp_path / "sum.tif")[0])
    assert total == pytest.approx(sum(map(np.nansum, maps)), rel=1e-4)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_a_species(folder):
    return any(folder.glob("species/[!.]*/run.json"))


def started(**parameters):
    script = (
        "import json, sys; from session import start_qgis; start_qgis(); import processing; "
        "processing.run('nichecast:batch', json.loads(sys.argv[1]))"
    )
    values = {key: as_text(value) for key, value in parameters.items()}
    return subprocess.Popen([sys.executable, "-c", script, json.dumps(values)], cwd=ROOT / "tools")


def test_a_killed_batch_resumes_to_the_same_results(run, inputs, finished, tmp_path):
    folder = tmp_path / "batch"
    with started(**inputs, OUTPUT=folder) as process:
        wait_for(lambda: has_a_species(folder))
        process.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(QgsProcessingException, match="Another batch is running"):
                run("batch", **inputs, OUTPUT=folder)
        finally:
            process.kill()
    assert not (folder / "species.csv").exists()
    run("batch", **inputs, OUTPUT=folder)
    assert "unchanged" in [row["status"] for row in rows_in(folder).values()]
    assert contents(folder / "species") == contents(finished / "species")
    assert sorted(os.listdir(folder)) == sorted(os.listdir(finished))


def test_a_killed_rerun_shows_no_score_of_a_replaced_package(run, inputs, finished, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "batch")
    with started(**inputs, SEED=5, OUTPUT=folder) as process:
        wait_for(lambda: any(folder.glob("previous/*/1/run.json")))
        process.kill()
    assert {(row["status"], row["test_auc"]) for row in rows_in(folder).values()} == {("to do", "")}
    for tool, output in (("richness", "sum.tif"), ("publiccopy", "public")):
        with pytest.raises(QgsProcessingException, match="has not finished"):
            run(tool, FOLDER=folder, OUTPUT=tmp_path / output)


def test_one_new_species_joins_those_of_earlier_runs(run, inputs, finished, land, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "batch")
    before = rows_in(folder)
    shutil.copytree(folder / before["Toad"]["folder"], folder / f"{before['Toad']['folder']} copy")
    records = write_species(tmp_path / "new.csv", land, {"Newt": 50})
    result = run("batch", **{**inputs, "OCCURRENCES": records}, OUTPUT=folder)
    assert (result["MODELLED"], result["FAILED"]) == (1, 0)
    rows = rows_in(folder)
    assert rows.pop("Newt")["status"] == "modelled"
    kept = {name: {**row, "status": "kept"} for name, row in before.items() if row["folder"]}
    assert rows == {**before, **kept}
    assert run("publiccopy", FOLDER=folder, OUTPUT=tmp_path / "public")["COPIED"] == 6
    table = write_csv(tmp_path / "s.csv", {"species": ["Newt"], "sensitivity": ["extreme"]})
    with pytest.raises(QgsProcessingException, match=r"“Toad”.*old names"):
        run("publiccopy", FOLDER=folder, SENSITIVITIES=table, OUTPUT=tmp_path / "rated")


def test_a_locked_package_fails_its_own_species_alone(run, inputs, finished, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "batch")
    own = folder / rows_in(folder)["Toad"]["folder"]
    before = contents(own)
    with locked(own / "habitat.tif"):
        result = run("batch", **inputs, SEED=5, OUTPUT=folder)
    assert (result["MODELLED"], result["FAILED"]) == (4, 2)
    assert "Layers panel" in rows_in(folder)["Toad"]["reason"]
    assert contents(own) == before
    assert run("publiccopy", FOLDER=folder, OUTPUT=tmp_path / "public")["COPIED"] == 4


def test_an_open_table_stops_the_batch_before_the_work(run, inputs, finished, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "batch")
    with pytest.raises(QgsProcessingException, match="in use"), locked(folder / "species.csv"):
        run("batch", **inputs, SEED=5, OUTPUT=folder)
    assert contents(folder) == contents(finished)


def in_archive(raster):
    with zipfile.ZipFile(raster.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(raster, raster.name)
    return f"/vsizip/{raster.with_suffix('.zip')}/{raster.name}"


def in_virtual_rasters(raster):
    inner, outer = raster.with_name("inner.vrt"), raster.with_suffix(".vrt")
    if not outer.exists():
        gdal.BuildVRT(str(inner), [str(raster)]).FlushCache()
        gdal.BuildVRT(str(outer), [str(inner)]).FlushCache()
    return outer


def in_memory(raster):
    gdal.FileFromMemBuffer("/vsimem/heat.tif", raster.read_bytes())
    return "/vsimem/heat.tif"


@pytest.mark.parametrize(
    ("packed", "again"),
    [(in_archive, "unchanged"), (in_virtual_rasters, "unchanged"), (in_memory, "modelled")],
)
def test_new_data_behind_a_raster_is_never_unchanged(run, land, tmp_path, packed, again):
    records = write_species(tmp_path / "all.csv", land, {"a": 60})
    job = {"OCCURRENCES": records, "PRODUCTS": "ledger"}

    def row(folder):
        run("batch", **job, PREDICTORS=[address], OUTPUT=tmp_path / folder)
        return rows_in(tmp_path / folder)["a"]

    write_raster(tmp_path / "heat.tif", land.layers["heat"].astype("f4"))
    address = packed(tmp_path / "heat.tif")
    first = row("batch")
    assert row("batch")["status"] == again
    write_raster(tmp_path / "heat.tif", land.layers["rain"].astype("f4"))
    packed(tmp_path / "heat.tif")
    assert row("batch") == row("fresh") != first


@pytest.fixture
def cluster(tmp_path):
    """Start a scheduler and two workers on loopback. The workers cannot import QGIS."""
    distributed = pytest.importorskip("distributed")
    packages, file = tmp_path / "packages", tmp_path / "scheduler.json"
    packages.mkdir()
    (packages / "nichecast").symlink_to(ROOT)
    (packages / "qgis.py").write_text("raise ImportError('no QGIS here')")
    paths = os.pathsep.join([str(packages), os.environ.get("PYTHONPATH", "")])
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *local, "--scheduler-file", file]
            environment = {**os.environ, "PYTHONPATH": paths}
            process = stack.enter_context(subprocess.Popen(command, env=environment, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        with distributed.Client(scheduler_file=file, set_as_default=False, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, workers, scheduler


def test_a_cluster_that_loses_a_worker_gives_the_same_results(
    run, inputs, finished, cluster, tmp_path
):
    (address, workers, _), folder = cluster, tmp_path / "batch"

    def kill_one():
        wait_for(lambda: has_a_species(folder))
        workers[0].kill()

    Thread(target=kill_one, daemon=True).start()
    result = run("batch", Log(), **inputs, SCHEDULER=address, OUTPUT=folder)
    assert workers[0].poll() == -signal.SIGKILL
    assert (result["MODELLED"], result["FAILED"]) == (5, 1)
    assert contents(folder / "species") == contents(finished / "species")


def test_workers_get_the_searched_cells(run, land, cluster, tmp_path):
    records = write_species(tmp_path / "all.csv", land, dict.fromkeys("abcdefgh", 30))
    job = {**land.inputs, "OCCURRENCES": records, "PRODUCTS": "habitat"}
    run("batch", **job, SCHEDULER=cluster[0], OUTPUT=tmp_path / "batch")
    rows = rows_in(tmp_path / "batch").values()
    assert {row["status"] for row in rows} == {"modelled"}
    assert not any("sampling effort" in row["reason"] for row in rows)


def test_a_lost_scheduler_is_named_and_fails_no_species(run, inputs, cluster, tmp_path):
    (address, _, scheduler), folder = cluster, tmp_path / "batch"

    def kill_it():
        wait_for(lambda: has_a_species(folder))
        scheduler.kill()

    Thread(target=kill_it, daemon=True).start()
    with pytest.raises(QgsProcessingException, match=r"\AThe connection to the Dask.*was lost"):
        run("batch", **inputs, SCHEDULER=address, OUTPUT=folder)
    statuses = {row["status"] for name, row in rows_in(folder).items() if SIZES[name] > 2}
    assert statuses == {"modelled", "to do"}


def test_workers_write_in_the_language_of_the_batch(run, inputs, cluster, tmp_path):
    inputs, translation = {**inputs, "PRODUCTS": "report"}, Translation("es")
    try:
        run("batch", **inputs, SCHEDULER=cluster[0], OUTPUT=tmp_path / "es")
    finally:
        translation.remove()
    run("batch", **inputs, SCHEDULER=cluster[0], OUTPUT=tmp_path / "en")
    for language in ("es", "en"):
        pages = [page.read_text("utf-8") for page in (tmp_path / language).rglob("*.html")]
        assert len(pages) > 5
        assert all(f'<html lang="{language}">' in page for page in pages)


def test_workers_follow_the_datum_transformation(run, land, cluster, tmp_path):
    inputs = {**land.inputs, "OCCURRENCES": records_in_old_datum(land), "PRODUCTS": "ledger"}
    with project_choosing():
        run("batch", **inputs, OUTPUT=tmp_path / "threads")
        result = run("batch", **inputs, SCHEDULER=cluster[0], OUTPUT=tmp_path / "workers")
    assert result["MODELLED"] == 1
    assert contents(tmp_path / "workers" / "species") == contents(tmp_path / "threads" / "species")


def test_an_unreachable_scheduler_is_named(run, inputs, tmp_path):
    pytest.importorskip("distributed")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(QgsProcessingException, match=f"No Dask scheduler answers.*{address}"):
            run("batch", **inputs, SCHEDULER=address, OUTPUT=tmp_path / "batch")


def test_a_worker_says_what_it_lacks(tmp_path):
    assert not worker_problem(version(), [str(tmp_path)])
    assert "needs 0.0.1" in worker_problem("0.0.1", [])
    assert "gone.tif" in worker_problem(version(), [str(Path(tmp_path, "gone.tif"))])
