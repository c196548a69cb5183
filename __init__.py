"""Nichecast: species distribution modelling, in QGIS Processing and in plain Python.

The usual steps are `read_records` and `read_rasters`, then `make_samples`, `fit`,
`cross_validate` and `predict_map`. `fit` also takes a dict of arrays or a data frame.
Bad input raises `InputError`. None of these needs QGIS.

Examples
--------
>>> import nichecast
>>> example = nichecast.example_data()
>>> samples = nichecast.make_samples(example.records, example.predictors)
>>> model = nichecast.fit(samples, method="maxent")
>>> nichecast.cross_validate(model, samples).auc.value > 0.8
True
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import (
        InputError,
        InputWarning,
        cross_validate,
        example_data,
        fit,
        load_model,
        make_samples,
        predict_map,
        read_rasters,
        read_records,
    )

__all__ = [
    "InputError",
    "InputWarning",
    "cross_validate",
    "example_data",
    "fit",
    "load_model",
    "make_samples",
    "predict_map",
    "read_rasters",
    "read_records",
]


def __getattr__(name: str) -> Any:
    """Load the Python API on first use, so that QGIS starts without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "classFactory", *(name for name in globals() if name.startswith("__"))]


def classFactory(iface: Any) -> Any:
    """QGIS's entry point. The import waits, so that the lower layers work without QGIS."""
    from .plugin.plugin import NichecastPlugin

    return NichecastPlugin(iface)
