import os
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from osgeo import gdal
from session import ROOT

from nichecast.core.messages import InputError
from nichecast.geodata.files.scratch import Scratch
from nichecast.geodata.files.staging import Earlier, Staging
from support import agency
from support.landscape import write_csv, write_raster
from support.locks import locked


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def write(folder, *names, inputs=()):
    with Staging(inputs) as staging:
        for name in names:
            staging.path(folder / name).write_text("new")


def test_a_new_map_takes_the_old_ones_overviews_and_statistics_with_it(tmp_path):
    for name in ("map.tif", "map.tif.ovr", "map.tif.aux.xml", "other.tif"):
        (tmp_path / name).write_text("old")
    write(tmp_path, "map.tif")
    assert contents(tmp_path) == {"map.tif": "new", "other.tif": "old"}


def test_if_one_file_is_locked_at_the_end_no_file_changes(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("old")
    with pytest.raises(InputError, match=r"b” .*Layers panel"), locked(tmp_path / "b", after=1):
        write(tmp_path, "a", "b")
    assert contents(tmp_path) == {"a": "old", "b": "old"}


@pytest.mark.parametrize("after", [0, 1])
def test_a_brief_lock_is_waited_for(tmp_path, after):
    (tmp_path / "a").write_text("old")
    with locked(tmp_path / "a", after, times=3):
        write(tmp_path, "a")
    assert contents(tmp_path) == {"a": "new"}


def replace_package(folder):
    package = folder / "package"
    earlier = Earlier([package / "maps" / "old.tif", package / "list"], folder / "previous")
    with Staging() as staging:
        staging.path(folder / "map.tif").write_text("new")
        staged = staging.folder(package, earlier)
        (staged / "scenarios").mkdir()
        for name in ("list", "scenarios/new.tif"):
            (staged / name).write_text("new")


@pytest.fixture
def with_package(tmp_path):
    (tmp_path / "package" / "maps").mkdir(parents=True)
    for name in ("maps/old.tif", "maps/old.tif.aux.xml", "list", "mine.qgz", "../map.tif"):
        (tmp_path / "package" / name).write_text("old")
    return tmp_path


def test_a_folder_keeps_the_users_files_and_puts_ours_aside(with_package):
    replace_package(with_package)
    assert agency.contents(with_package) == {
        "map.tif": b"new",
        "package/list": b"new",
        "package/scenarios/new.tif": b"new",
        "package/mine.qgz": b"old",
        "previous/1/list": b"old",
        "previous/1/maps/old.tif": b"old",
        "previous/1/maps/old.tif.aux.xml": b"old",
    }
    assert not (with_package / "package" / "maps").exists()


@pytest.mark.parametrize(("name", "after"), [("list", 0), ("list", 1), ("scenarios", 0)])
def test_a_lock_in_a_folder_takes_back_every_move(with_package, name, after):
    before = agency.contents(with_package), sorted(with_package.rglob("*"))
    lock = locked(with_package / "package" / name, after)
    with pytest.raises(InputError, match=f"{name}” .*Layers panel"), lock:
        replace_package(with_package)
    assert (agency.contents(with_package), sorted(with_package.rglob("*"))) == before


def test_results_get_the_permissions_of_any_new_folder(tmp_path):
    (tmp_path / "usual").mkdir()
    with Staging() as staging:
        hidden = staging.path(tmp_path / "a").parents[1]
        assert hidden.stat().st_mode == (tmp_path / "usual").stat().st_mode


def killed(folder, script):
    start = (
        "import os, sys; from pathlib import Path; import session; session.import_checkout(); "
        "from nichecast.geodata.files.staging import Staging; folder = Path(sys.argv[1]); "
        "staging = Staging(); staging.path(folder / 'records.csv').write_text('secret'); "
    )
    subprocess.run([sys.executable, "-c", start + script, folder], cwd=ROOT / "tools", check=False)
    assert b"secret" in agency.contents(folder).values()


def test_the_next_run_clears_what_a_killed_one_left(tmp_path):
    killed(tmp_path, "os._exit(9)")
    write(tmp_path, "other")
    assert contents(tmp_path) == {"other": "new"}


def test_a_run_killed_between_two_moves_loses_no_earlier_file(tmp_path):
    (tmp_path / "records.csv").write_text("old")
    killed(
        tmp_path,
        "move = Path.replace; Path.replace = lambda a, b: (move(a, b), os._exit(9)); "
        "staging.__exit__(None, None, None)",
    )
    assert not (tmp_path / "records.csv").exists()
    write(tmp_path, "other")
    assert contents(tmp_path) == {"records.csv": "old", "other": "new"}


def test_a_run_leaves_another_running_one_alone(tmp_path):
    with Staging() as first:
        first.path(tmp_path / "a").write_text("new")
        write(tmp_path, "b")
    assert contents(tmp_path) == {"a": "new", "b": "new"}


def test_another_computers_hidden_folder_is_cleared_after_a_day(tmp_path):
    lock = tmp_path / ".nichecast-1" / "lock"
    lock.parent.mkdir()
    lock.write_text("another computer")
    write(tmp_path, "a")
    assert lock.exists()
    os.utime(lock, (0, 0))
    write(tmp_path, "a")
    assert contents(tmp_path) == {"a": "new"}


def test_names_that_differ_in_case_are_one_where_the_disk_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(Scratch, "ignores_case", True)
    with pytest.raises(InputError, match="both named"):
        write(tmp_path, "map.tif", "Map.TIF")


def virtual(path, source, relative):
    path.write_text(
        '<VRTDataset rasterXSize="4" rasterYSize="4"><VRTRasterBand dataType="Byte" band="1">'
        f'<SimpleSource><SourceFilename relativeToVRT="{relative:d}">{source}</SourceFilename>'
        "</SimpleSource></VRTRasterBand></VRTDataset>"
    )
    return path


def converted(raster, name, **options):
    gdal.Translate(str(raster.with_name(name)), str(raster), **options)
    return raster.with_name(name)


def zipped(raster):
    with zipfile.ZipFile(raster.with_name("all.ZIP"), "w") as archive:
        archive.write(raster, "in/heat.tif")
    return raster.with_name("all.ZIP")


def warped(raster):
    gdal.Warp(str(raster.with_name("w.vrt")), str(raster), format="VRT", dstSRS="EPSG:4326")
    return raster.with_name("w.vrt")


def virtual_table(raster):
    write_csv(raster.with_name("rows.csv"), {"x": [1], "y": [2]})
    raster.with_name("rows.vrt").write_text(
        '<OGRVRTDataSource><OGRVRTLayer name="rows"><SrcDataSource relativeToVRT="1">rows.csv'
        "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"
    )
    return raster.with_name("rows.vrt")


def tile_index(raster):
    if not gdal.GetDriverByName("GTI"):
        pytest.skip("This GDAL reads no tile index.")
    gdal.TileIndex(str(raster.with_name("tiles.gti.gpkg")), [str(raster)])
    return raster.with_name("tiles.gti.gpkg")


def variable_in_virtual(raster):
    converted(raster, "f.nc")
    return virtual(raster.with_name("v.vrt"), 'NETCDF:"f.nc":Band1', relative=True)


@pytest.mark.parametrize(
    ("address_of", "output"),
    [
        (lambda raster: f"GPKG:{converted(raster, 'f.gpkg')}:f", "f.gpkg"),
        (lambda raster: f'NETCDF:"{converted(raster, "f.nc")}":Band1', "f.nc"),
        (lambda raster: f"/vsizip/{zipped(raster)}/in/heat.tif", "all.ZIP"),
        (lambda raster: f"/vsizip/{{{zipped(raster)}}}/in/heat.tif", "all.ZIP"),
        (lambda raster: converted(raster, "f.asc"), "f.shp"),  # Both have an f.prj.
        (lambda raster: converted(raster, "f.bil", format="EHdr"), "f.hdr"),
        (lambda raster: virtual(raster.with_name("v.vrt"), raster, relative=False), "heat.tif"),
        (variable_in_virtual, "f.nc"),
        (warped, "heat.tif"),
        (virtual_table, "rows.csv"),
        (tile_index, "heat.tif"),
    ],
)
def test_every_file_behind_an_input_is_protected(tmp_path, address_of, output):
    write_raster(tmp_path / "heat.tif", np.ones((4, 4), "u1"))
    address = address_of(tmp_path / "heat.tif")
    before = agency.contents(tmp_path)
    with pytest.raises(InputError, match="overwrite an input"):
        write(tmp_path, output, inputs=[address])
    assert agency.contents(tmp_path) == before
    write(tmp_path, "other.tif", inputs=[address])
    write(tmp_path, "other.tif", inputs=[address])


def test_a_virtual_raster_that_names_itself_is_followed_once(tmp_path):
    loop = virtual(tmp_path / "v.vrt", f"../{tmp_path.name}/v.vrt", relative=True)
    (tmp_path / "a").write_text("old")
    write(tmp_path, "a", inputs=[loop])
    assert (tmp_path / "a").read_text() == "new"


def test_no_output_replaces_an_input_or_another_output(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(InputError, match="overwrite an input"):
        write(tmp_path, "a", inputs=[tmp_path / "a"])
    with pytest.raises(InputError, match="both named"):
        write(tmp_path, "b", "b")
    assert contents(tmp_path) == {"a": "old"}
