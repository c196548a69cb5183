"""The archives of rasters on loopback: their paths and layouts, with an invented climate."""

from __future__ import annotations

import io
import re
import tempfile
import threading
import zipfile
from pathlib import Path
from typing import Any, Optional

import numpy as np
from loopback import Answer, Asked, Server
from osgeo import gdal, gdal_array, osr

WARMING = 3.0
TEMPERATURES = (1, 5, 6, 8, 9, 10, 11)
_CELLS = {"10m": 1 / 6, "5m": 1 / 12, "2.5m": 1 / 24, "30s": 1 / 120}
_TILED = ("TILED=YES", "BLOCKXSIZE=64", "BLOCKYSIZE=64", "COMPRESS=DEFLATE", "ZLEVEL=1")
_CORNER = r"([NS])(\d\d)(?:_00_)?([EW])(\d\d\d)"


def climate(number: int, lon: Any, lat: Any, warming: float = 0.0) -> Any:
    """Return a bioclimatic variable that agrees with the other 18."""
    heat = 12 + warming + 6 * np.sin(np.radians(lon * 40)) + 4 * np.cos(np.radians(lat * 55))
    swing = 12 + 2 * np.sin(np.radians(lat * 90 + lon * 20))
    rain = 900 + 400 * np.sin(np.radians(lon * 25 - lat * 70))
    shifts = {1: 0, 5: 1, 6: -1, 8: 0.3, 9: -0.3, 10: 0.6, 11: -0.6}
    shares = {12: 1, 13: 0.15, 14: 0.03, 15: 0.04, 16: 0.4, 17: 0.12, 18: 0.3, 19: 0.2}
    if number in shifts:
        return heat + shifts[number] * swing
    if number in shares:
        return shares[number] * rain
    return {2: 0.7, 3: 3, 4: 50, 7: 2}[number] * swing


def height(lon: Any, lat: Any) -> Any:
    return 800 + 300 * np.sin(np.radians(lon * 200)) + 200 * np.cos(np.radians(lat * 300))


def cover(lon: Any, lat: Any) -> Any:
    """Stripes of a quarter of a degree."""
    return np.array([10, 30, 40, 80])[np.floor(lon * 4 + 0 * lat).astype(int) % 4]


def centres(west: float, north: float, cell: float, columns: int, rows: int) -> tuple[Any, Any]:
    lon = west + (np.arange(columns) + 0.5) * cell
    return lon[None], north - (np.arange(rows)[:, None] + 0.5) * cell


def geotiff(
    values: Any,
    corner: tuple[float, float],
    cell: float,
    *,
    options: Any = _TILED,
    scale: tuple[float, float] = (1, 0),
    names: Any = (),
    nodata: Optional[float] = None,
    overviews: Any = (),
) -> bytes:
    """Its directory is rewritten last, at the end of the file, as in many real ones."""
    bands = values.reshape(-1, *values.shape[-2:])
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(4326)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made.tif")
        driver = gdal.GetDriverByName("GTiff")
        dataset = driver.Create(str(path), *bands.shape[::-1], kind, list(options))
        dataset.WriteRaster(0, 0, *bands.shape[:0:-1], bands.tobytes())
        dataset.FlushCache()
        dataset.SetGeoTransform((corner[0], cell, 0, corner[1], 0, -cell))
        dataset.SetSpatialRef(crs)
        for index in range(len(bands)):
            band = dataset.GetRasterBand(index + 1)
            band.SetScale(scale[0])
            band.SetOffset(scale[1])
            band.SetDescription(names[index] if names else "")
            if nodata is not None:
                band.SetNoDataValue(nodata)
        if overviews:
            dataset.BuildOverviews("MODE" if values.dtype == np.uint8 else "AVERAGE", overviews)
        band = dataset = None
        return path.read_bytes()


class Archives(Server):
    """It makes each file when it is first asked for. Climate has data only within `region`."""

    def __init__(self, region: tuple[int, int, int, int] = (14, 46, 17, 49)) -> None:
        super().__init__({"/*": self._serve})
        self.region = region  # West, south, east and north.
        self.files: dict[str, Optional[bytes]] = {}  # A test may put its own here, or None.
        self._making = threading.Lock()

    def content(self, path: str) -> Optional[bytes]:
        with self._making:
            if path not in self.files:
                self.files[path] = self._made(path)
        return self.files[path]

    def _serve(self, asked: Asked) -> Answer:
        content = self.content(asked.path)
        return Answer(b"NoSuchKey", 404) if content is None else self.file(content, asked)

    def _made(self, path: str) -> Optional[bytes]:
        future = r"([\w-]+)/(ssp\d+)/"
        patterns: dict[str, Any] = {
            r"/climate/worldclim/2_1/base/wc2.1_(.+m)_bio.zip": self._zip,
            r"/climate/worldclim/2_1/tiles/tile/tile_(\d+)_wc2.1_30s_bio.tif": self._tile,
            rf"/cmip6/(.+m)/{future}wc2.1_\1_bioc_\2_\3_20\d1-2\d\d0.tif": (
                lambda resolution, *_: self.stack(self.region, resolution, WARMING)
            ),
            rf"/cmip6/tiles/{future}wc2.1_30s_bioc_\1_\2_20\d1-2\d\d0_tile-(\d+).tif": (
                lambda *found: self._tile(found[-1], WARMING)
            ),
            r"/bioclim/bio(\d\d)/1981-2010/CHELSA_bio\1_1981-2010_V.2.1.tif": self._chelsa,
            rf"/bioclim/bio(\d\d)/([\d-]+)/{future}CHELSA_[a-z\d-]+_\4_bio\1_\2_V.2.1.tif": (
                lambda number, *_: self._chelsa(number, WARMING)
            ),
            rf"/(Copernicus_DSM_COG_[13]0_{_CORNER}_00_DEM)/\1.tif": self._elevation,
            rf"/v200/2021/map/(ESA)_WorldCover_10m_2021_v200_{_CORNER}_Map.tif": self._cover,
        }
        for pattern, make in patterns.items():
            if found := re.fullmatch(pattern, path):
                return make(*found.groups())
        return None

    def layers(self, box: Any, resolution: str, warming: float = 0.0) -> Any:
        lon, lat = _centres_in(box, resolution)
        return np.array([climate(n, lon, lat, warming) for n in range(1, 20)], np.float32)

    def stack(self, box: Any, resolution: str, warming: float = 0.0) -> bytes:
        names = [f"wc2_{number}" for number in range(1, 20)]
        values = self.layers(box, resolution, warming)
        strips = ("COMPRESS=DEFLATE", "ZLEVEL=1")
        return geotiff(values, (box[0], box[3]), _CELLS[resolution], options=strips, names=names)

    def _zip(self, resolution: str) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, values in enumerate(self.layers(self.region, resolution), 1):
                data = geotiff(values, (self.region[0], self.region[3]), _CELLS[resolution])
                archive.writestr(f"wc2.1_{resolution}_bio_{number}.tif", data)
        return packed.getvalue()

    def _tile(self, number: str, warming: float = 0.0) -> Optional[bytes]:
        row, column = divmod(int(number) - 1, 12)
        west, south, east, north = self.region
        for turn in (0, 360):
            left = column * 30 - 180 + turn
            top = 90 - row * 30
            box = max(west, left) - turn, max(south, top - 30), min(east, left + 30) - turn
            if box[0] < box[2] and box[1] < min(north, top):
                return self.stack((*box, min(north, top)), "30s", warming)
        return None

    def _chelsa(self, number: str, warming: float = 0.0) -> bytes:
        """Whole numbers with a scale, on cells half a second off the degrees, sea included."""
        values = climate(int(number), *_centres_in(self.region, "30s"), warming)
        scale = (0.1, -273.15) if int(number) in TEMPERATURES else (0.1, 0)
        scale = (1, 0) if int(number) == 12 else scale
        stored = np.rint((values - scale[1]) / scale[0]).astype(np.uint16)
        corner = self.region[0] - 1 / 7200, self.region[3] - 1 / 7200
        return geotiff(stored, corner, _CELLS["30s"], scale=scale)

    def _elevation(self, _: str, *corner: str) -> bytes:
        """The cells' centres lie on the degrees."""
        west, south = _south_west(*corner)
        cell = 1 / 1200
        place = west - cell / 2, south + 1 + cell / 2
        values = height(*centres(*place, cell, 1200, 1200)).astype(np.float32)
        return geotiff(values, place, cell, overviews=[2, 4])

    def _cover(self, _: str, *corner: str) -> bytes:
        """It has a thirtieth of the real cells along each side."""
        west, south = _south_west(*corner)
        values = cover(*centres(west, south + 3, 1 / 400, 1200, 1200)).astype(np.uint8)
        return geotiff(values, (west, south + 3), 1 / 400, nodata=0, overviews=[2, 4])


def _centres_in(box: Any, resolution: str) -> tuple[Any, Any]:
    west, south, east, north = box
    cell = _CELLS[resolution]
    return centres(west, north, cell, round((east - west) / cell), round((north - south) / cell))


def _south_west(hemisphere: str, lat: str, side: str, lon: str) -> tuple[int, int]:
    return int(lon) * (-1 if side == "W" else 1), int(lat) * (-1 if hemisphere == "S" else 1)
