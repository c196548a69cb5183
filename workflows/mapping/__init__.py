"""From a model and rasters to maps."""

from .suitability import predict_map

__all__ = ["predict_map"]
