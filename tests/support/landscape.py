"""Generated rasters and records."""

import csv

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr
from scipy.ndimage import gaussian_filter

from nichecast.core.data.predictors import Variable
from nichecast.geodata.rasters.common_grid import common_grid
from nichecast.geodata.rasters.stack import Stack
from nichecast.geodata.source import raster_sources
from nichecast.workflows.records.records import Records

UTM = 32633
ORIGIN = (500_000.0, 5_060_000.0)


def wkt(epsg):
    system = osr.SpatialReference()
    system.ImportFromEPSG(epsg)
    return system.ExportToWkt()


def write_raster(
    path,
    values,
    origin=ORIGIN,
    cell=1000.0,
    epsg=UTM,
    nodata=None,
    names=(),
    options=(),
    scale=None,
):
    """Write an array of (rows, columns) or (bands, rows, columns) in its own type."""
    bands = values.reshape(-1, *values.shape[-2:])
    width, height = np.broadcast_to(cell, 2).tolist()
    path.parent.mkdir(parents=True, exist_ok=True)
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), bands.shape[2], bands.shape[1], len(bands), kind, list(options)
    )
    dataset.SetGeoTransform((origin[0], width, 0, origin[1], 0, -height))
    if epsg:
        dataset.SetProjection(wkt(epsg))
    for number, band_values in enumerate(bands):
        band = dataset.GetRasterBand(number + 1)
        if nodata is not None:
            band.SetNoDataValue(nodata)
        if names:
            band.SetDescription(names[number])
        if scale:
            band.SetScale(scale[0])
            band.SetOffset(scale[1])
        band.WriteArray(band_values)
    dataset.FlushCache()
    return path


def read_raster(path):
    """Return the first band with NaN for nodata, and the geotransform."""
    dataset = gdal.Open(str(path))
    band = dataset.GetRasterBand(1)
    values = band.ReadAsArray().astype(float)
    return np.where(values == band.GetNoDataValue(), np.nan, values), dataset.GetGeoTransform()


def sources_of(*paths, categorical=()):
    return [s for path in paths for s in raster_sources(path, categorical=path in categorical)]


def read_stack(sources, grid=None, **options):
    """Return all layers as the block loop serves them."""
    grid = grid or common_grid(sources)
    layers = np.zeros((len(sources), *grid.shape))
    with Stack(sources, grid, **options).open() as reader:
        for block in reader.map(lambda block: block):
            layers[(slice(None), *block.window.slices)] = block.layers
    return layers


def smooth_field(seed, shape=(60, 80), sigma=5):
    field = gaussian_filter(np.random.default_rng(seed).normal(size=shape), sigma)
    return ((field - field.mean()) / field.std()).astype(np.float32)


def write_csv(path, columns, **dialect):
    with open(path, "w", newline="", encoding=dialect.pop("encoding", "utf-8")) as file:
        writer = csv.writer(file, **dialect)
        writer.writerow(columns)
        writer.writerows(zip(*(np.asarray(cells, object).tolist() for cells in columns.values())))
    return path


def read_csv(path):
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def box(west, south, east, north):
    ring = f"{west} {south}, {east} {south}, {east} {north}, {west} {north}, {west} {south}"
    return f"POLYGON (({ring}))"


def wkb(text):
    return bytes(ogr.CreateGeometryFromWkt(text).ExportToWkb())


class Landscape:
    """80 × 60 cells of 1 km with a lake, and 120 records of a species that likes warmth."""

    def __init__(self, folder):
        self.folder = folder
        self.layers = {
            "heat": 15 + 4 * smooth_field(1),
            "rain": 1200 + 250 * smooth_field(2),
            "cover": (10 * (np.digitize(smooth_field(3, sigma=2), [-0.5, 0.5]) + 1)).astype("f4"),
        }
        self.valid = np.ones((60, 80), bool)
        self.valid[20:26, 30:40] = False
        self.paths = {
            name: write_raster(
                folder / f"{name}.tif",
                np.where(self.valid, values, np.float32(-9999)),
                nodata=-9999,
            )
            for name, values in self.layers.items()
        }
        truth = np.exp(0.45 * self.layers["heat"] + 1.0 * (self.layers["cover"] == 20)) * self.valid
        self.truth = truth.astype(float) / truth.sum(dtype=float)
        cells = np.random.default_rng(0).choice(truth.size, 120, False, self.truth.ravel())
        self.rows, self.columns = np.divmod(cells, 80)
        self.x, self.y = self.centres(self.rows, self.columns)
        self.records = Records.from_points("toad", self.x, self.y)
        self.csv = write_csv(folder / "toad.csv", {"x": self.x, "y": self.y})
        self.sources = sources_of(*self.paths.values(), categorical=[self.paths["cover"]])
        self.inputs = {
            "OCCURRENCES": self.csv,
            "PREDICTORS": [self.paths["heat"], self.paths["rain"]],
            "CATEGORICAL": [self.paths["cover"]],
        }

    @staticmethod
    def centres(rows, columns):
        return ORIGIN[0] + 1000 * (columns + 0.5), ORIGIN[1] - 1000 * (rows + 0.5)

    def variables(self):
        """Return the predictors of all cells, row by row."""
        cover = Variable("cover", self.layers["cover"].ravel() / 10 - 1, ("10", "20", "30"))
        return [Variable(name, self.layers[name].ravel()) for name in ("heat", "rain")] + [cover]

    def variant(self, folder, name, values, **options):
        """Return the sources, with one layer written in another way."""
        path = write_raster(folder / f"{name}.tif", values, **options)
        paths = {**self.paths, name: path}
        return sources_of(*paths.values(), categorical=[paths["cover"]])
