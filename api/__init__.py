"""The Python API. It checks its arguments, and calls the same workflows as the algorithms."""

from ..core.messages import InputError
from .arguments import InputWarning
from .example import example_data
from .fitting import Scores, cross_validate, fit
from .mapping import predict_map
from .model import Model, load_model
from .rasters import Rasters, read_rasters
from .records import Records, read_records
from .samples import Samples, make_samples

__all__ = [
    "InputError",
    "InputWarning",
    "Model",
    "Rasters",
    "Records",
    "Samples",
    "Scores",
    "cross_validate",
    "example_data",
    "fit",
    "load_model",
    "make_samples",
    "predict_map",
    "read_rasters",
    "read_records",
]
