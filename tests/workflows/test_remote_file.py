"""Parts of remote files, and the addresses of the archives. These tests only read the addresses."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from loopback import Server, plain_client

from nichecast.core.messages import SILENT
from nichecast.geodata.earth.grid import Bounds
from nichecast.workflows.fetch.archives import Archive, Future
from nichecast.workflows.fetch.remote_file import RemoteFile
from nichecast.workflows.fetch.sources import read_sources

DATA = np.random.default_rng(0).bytes(400_001)


@pytest.fixture(scope="module")
def server():
    with Server({"/file": DATA}) as started:
        yield started


@given(st.lists(st.tuples(st.integers(0, 410_000), st.integers(0, 90_000)), max_size=8))
def test_any_reads_give_the_files_bytes_and_fetch_none_twice(server, tmp_path_factory, reads):
    cache = tmp_path_factory.mktemp("cache")
    server.bytes_sent = 0
    for start, size in reads:
        file = RemoteFile(plain_client(), f"{server.url}/file", cache, SILENT)
        file.locate()
        assert file.read(start, start + size) == DATA[start : start + size]
    assert server.bytes_sent == sum(path.stat().st_size for path in cache.glob("*/*"))
    assert server.bytes_sent <= len(DATA)


@pytest.mark.parametrize(
    ("source", "layer", "resolution", "is_future", "url"),
    [
        (
            *("worldclim", "bio1", "30s", False),
            "geodata.ucdavis.edu/climate/worldclim/2_1/tiles/tile/tile_40_wc2.1_30s_bio.tif",
        ),
        (
            *("worldclim", "bio1", "5min", True),
            "geodata.ucdavis.edu/cmip6/5m/GFDL-ESM4/ssp370/wc2.1_5m_bioc_GFDL-ESM4_ssp370_P.tif",
        ),
        (
            *("chelsa", "bio4", "30s", True),
            "os.unil.cloud.switch.ch/chelsa02/chelsa/global/bioclim/bio04/P/GFDL-ESM4/ssp370/"
            "CHELSA_gfdl-esm4_ssp370_bio04_P_V.2.1.tif",
        ),
        (
            *("copernicus", "elevation", "1s", False),
            "copernicus-dem-30m.s3.amazonaws.com/Copernicus_DSM_COG_10_S01_00_W075_00_DEM/"
            "Copernicus_DSM_COG_10_S01_00_W075_00_DEM.tif",
        ),
        (
            *("worldcover", "landcover", "3s", False),
            "esa-worldcover.s3.eu-central-1.amazonaws.com/v200/2021/map/"
            "ESA_WorldCover_10m_2021_v200_S03W075_Map.tif",
        ),
    ],
)
def test_the_default_addresses(source, layer, resolution, is_future, url):
    future = Future("GFDL-ESM4", "ssp370", "P") if is_future else None
    archive = Archive(source, read_sources()[source])
    found = archive.addresses([layer], resolution, Bounds(-74.8, -0.7, -74.2, -0.1), future)
    assert [address.url for address in found] == [f"https://{url}"]
