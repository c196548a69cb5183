"""Reading a source's own cells as clean values, with NaN wherever data are missing."""

from __future__ import annotations

import threading
from typing import Any, Optional

import numpy as np
from osgeo import gdal

from ...core.arrays import Floats
from ...core.messages import InputError, tr
from ...core.tables import directions, nodata_values, wrapped_values
from ..earth.grid import Window
from ..errors import check, failing_as
from ..source import RasterSource
from .handles import Handles

_FITS_FLOAT32 = ("Byte", "Int8", "Int16", "UInt16", "Float16", "Float32")
_PROBE_CELLS = 1_000_000
_QUICK_PROBE_STEP = 16  # A question about most of the values needs only every 16th row.
# How many numbers the unsigned types hold. A copy in a wider type keeps the wrapped values.
_PERIODS = {"Byte": (wrapped_values.BYTE,), "Int8": (), "Int16": (), "Float32": (2**16,)}
_WIDE_PERIODS = (2**16, 2**32)


class Band:
    def __init__(self, source: RasterSource, handles: Handles) -> None:
        self.source = source
        self.grid = source.grid
        self.is_categorical = source.categorical
        self._handles = handles
        dataset = handles.dataset(source)
        band = dataset.GetRasterBand(source.band)
        self._is_scaled = (source.scale, source.offset) != (1, 0)
        single = gdal.GetDataTypeName(band.DataType) in _FITS_FLOAT32 and not self._is_scaled
        self.dtype: Any = np.float32 if single else np.float64
        self._is_only_band = dataset.RasterCount == 1
        self._is_south_up = dataset.GetGeoTransform()[5] > 0
        # Before GDAL 3.7, a tag marks signed bytes, and they are read as unsigned.
        structure = band.GetMetadata("IMAGE_STRUCTURE") if band.DataType == gdal.GDT_Byte else {}
        self._is_signed_byte = structure.get("PIXELTYPE") == "SIGNEDBYTE"
        self._has_mask = not band.GetMaskFlags() & (gdal.GMF_ALL_VALID | gdal.GMF_NODATA)
        declared = band.GetNoDataValue() if source.use_declared_nodata else None
        self._declared = None
        if declared is not None and abs(declared) <= nodata_values.HUGE:
            stored_single = band.DataType == gdal.GDT_Float32
            self._declared = float(np.float32(declared)) if stored_single else declared
        self._periods = _PERIODS.get(gdal.GetDataTypeName(band.DataType), _WIDE_PERIODS)
        if source.categorical or source.has_codes:
            self._periods = ()
        self._lock = threading.RLock()
        self._wrapped: dict[int, Optional[tuple[float, float]]] = {}
        self._has_unwrapped = False
        self._is_named_as_direction = directions.is_named_as_direction(source.name)
        self._turn: Optional[float] = None
        self._is_turn_known = source.categorical or not source.may_be_padded
        self._corners: Optional[list[float]] = None
        self._decisions: dict[float, bool] = {}

    def notes(self) -> list[str]:
        """Say how the values that have so far been met were understood."""
        name = self.source.name
        message = tr("In “{name}”, the value {value:g} is taken to mean “no data”.")
        fills = sorted(value for value, is_nodata in self._decisions.items() if is_nodata)
        notes = [message.format(name=name, value=value) for value in fills]
        if self._has_unwrapped:
            message = tr(
                "“{name}” has negative numbers that were stored without their sign, such as "
                "{stored} for -2. They are read as negative."
            )
            period = min(period for period, limits in self._wrapped.items() if limits)
            notes.append(message.format(name=name, stored=period - 2))
        if self._turn or (self._is_named_as_direction and self.full_turn()):
            message = tr(
                "“{name}” is circular, like aspect: its highest and lowest values are both north. "
                "It is averaged as a direction, but a model takes its two ends for opposites. "
                "Use northness and eastness instead. In the Raster Calculator, they are "
                "cos({angle}) and sin({angle}), with 0 for flat cells."
            )
            factor = " * 0.0174533" if self._turn == directions.DEGREES else ""
            notes.append(message.format(name=name, angle=f'"{name}@{self.source.band}"{factor}'))
        return notes

    def full_turn(self) -> Optional[float]:
        """Return 360 or 2π if the values are directions."""
        with self._lock:
            if not self._is_turn_known:
                pairs = self._probe(is_quick=True)
                ends = [end for end in _extremes(pairs) if nodata_values.is_customary(end)]
                pairs = pairs[:, ~np.isin(pairs, ends).any(axis=0)]
                pairs = pairs * self.source.scale + self.source.offset
                self._turn = directions.full_turn(pairs, self._is_named_as_direction)
                self._is_turn_known = True
            return self._turn

    def read(self, window: Window) -> Floats:
        values, extremes = self._raw(window)
        if self._unwrap(values, extremes[1]):
            extremes = _extremes(values)
        # A no-data value lies outside the real values, so only the extremes are checked.
        while nodata := [value for value in extremes if self._is_nodata(value)]:
            np.copyto(values, np.nan, where=np.isin(values, nodata))
            extremes = _extremes(values)
        if self._is_scaled:
            values *= self.source.scale
            values += self.source.offset
        return self._whole_codes(values) if self.source.categorical else values

    def _raw(self, window: Window) -> tuple[Floats, tuple[float, float]]:
        """Return stored values, less those known to be missing, and their extremes."""
        source = self.source
        band = self._handles.dataset(source).GetRasterBand(source.band)
        if self._is_south_up:
            window = window._replace(row=source.grid.rows - window.row - window.rows)
        values = np.empty((window.rows, window.columns), self.dtype)
        message = tr("The raster “{name}” cannot be read. Its file may be damaged or cut short.")
        with failing_as(message.format(name=source.name)):
            check(band.ReadAsArray(*window, buf_obj=values) is not None)
            if self._is_signed_byte:
                values[values > 127] -= 256
            if self._has_mask:
                values[band.GetMaskBand().ReadAsArray(*window) == 0] = np.nan
            if self._is_only_band:  # No other band needs the decoded blocks, which can be wide.
                band.FlushCache()
        if self._declared is not None:
            np.copyto(values, np.nan, where=values == self._declared)
        for limits in source.nodata:
            low, high = sorted((limit - source.offset) / source.scale for limit in limits)
            inside = (values >= low - 1e-7 * abs(low)) & (values <= high + 1e-7 * abs(high))
            np.copyto(values, np.nan, where=inside)
        extremes = _extremes(values)
        if max(map(abs, extremes)) > nodata_values.HUGE:
            np.copyto(values, np.nan, where=np.abs(values) > nodata_values.HUGE)
            extremes = _extremes(values)
        return values[::-1] if self._is_south_up else values, extremes

    def _unwrap(self, values: Floats, highest: float) -> bool:
        """Give wrapped negatives their sign back, in place. Tell whether there were any."""
        for period in self._periods:
            if not (period / 2 <= highest < period and highest.is_integer()):
                continue
            with self._lock:
                if period not in self._wrapped:
                    pairs = self._stored_pairs(is_quick=True)
                    self._wrapped[period] = wrapped_values.wrapped_range(pairs, period)
            if limits := self._wrapped[period]:
                negative = (values >= limits[0]) & (values <= limits[1])
                if negative.any():
                    np.subtract(values, period, out=values, where=negative)
                    self._has_unwrapped = True
                    return True
        return False

    def _is_nodata(self, value: float) -> bool:
        if not (nodata_values.is_customary(value) or nodata_values.could_be_padding(value)):
            return False
        with self._lock:
            if value not in self._decisions:
                self._decisions[value] = self._looks_like_nodata(value)
            return self._decisions[value]

    def _looks_like_nodata(self, value: float) -> bool:
        # Any class code may be real, even 999. 255 means no data only if it frames the map.
        if (self.source.categorical or self.source.has_codes) and 0 <= value < 32767:
            frames = value == 255 and self._corner_values().count(value) == 4
            return frames and nodata_values.is_isolated(value, self._probe()[0])
        if nodata_values.is_customary(value):
            return nodata_values.is_isolated(value, self._probe()[0])
        self._refuse_padding(value)
        return False

    def _corner_values(self) -> list[float]:
        if self._corners is None:
            grid = self.source.grid
            self._corners = [
                self._raw(Window(column, row, 1, 1))[0].item()
                for row in (0, grid.rows - 1)
                for column in (0, grid.columns - 1)
            ]
        return self._corners

    def _refuse_padding(self, value: float) -> None:
        source = self.source
        if source.categorical or source.nodata or not source.may_be_padded:
            return
        if value in self._corner_values() and nodata_values.is_padding(value, self._probe()):
            raise InputError(
                tr(
                    "The raster “{name}” is framed by the value {value:g}, which is far from its "
                    "other values. If that means “no data”, enter it under Layer Properties > "
                    "Transparency > Additional no data value, or declare it in the file. If it is "
                    "real, enter there a number that the layer does not use."
                ).format(name=source.name, value=value * source.scale + source.offset)
            )

    def _probe(self, is_quick: bool = False) -> Floats:
        pairs = self._stored_pairs(is_quick)
        self._unwrap(pairs, _extremes(pairs)[1])
        return pairs

    def _stored_pairs(self, is_quick: bool) -> Floats:
        """Sample pairs of neighbouring cells across the whole layer, whatever is being read."""
        grid = self.source.grid
        width, height = self.source.block
        height = max(1, min(height, _PROBE_CELLS // width))
        across, down = -(-grid.columns // width), -(-grid.rows // height)
        count = min(across * down, max(9, 0 if is_quick else _PROBE_CELLS // (width * height)))
        step = _QUICK_PROBE_STEP if is_quick and grid.size > _PROBE_CELLS / 4 else 1
        parts = []
        for index in np.random.default_rng(0).choice(across * down, count, replace=False):
            row, column = int(index) // across * height, int(index) % across * width
            size = min(width, grid.columns - column), min(height, grid.rows - row)
            values, _ = self._raw(Window(column, row, *size))
            pairs = np.array([values[::step, :-1], values[::step, 1:]])
            parts.append(pairs[:, ~np.isnan(pairs).any(axis=0)])
        probed = np.hstack(parts)
        return probed[:, :: 1 + probed.shape[1] // 250_000]

    def _whole_codes(self, values: Floats) -> Floats:
        codes = np.rint(values)
        fractional = np.abs(values - codes) > 1e-3
        if fractional.any():
            raise InputError(
                tr(
                    "The categorical raster “{name}” has values such as {value:.4g}, which "
                    "is no class code. Resample the original by nearest neighbour, or "
                    "use the layer as a continuous predictor."
                ).format(name=self.source.name, value=values[fractional][0])
            )
        return codes


def _extremes(values: Floats) -> tuple[float, float]:
    if not values.size:
        return np.nan, np.nan
    return float(np.fmin.reduce(values, axis=None)), float(np.fmax.reduce(values, axis=None))
