"""The choice among all the ways to fit one species."""

from __future__ import annotations

from dataclasses import replace

from ...core import defaults
from ...core.messages import InputError, tr
from ...core.methods.ensemble.settings import EnsembleKind, EnsembleSettings
from ...core.methods.maxent import MaxentSettings
from ...core.methods.selection.settings import SelectionSettings
from ...core.methods.tuned_maxent import TuningSettings
from ...reports.models.settings import ensemble_labels
from ...workflows.fitting import Method
from ..base import Algorithm
from ..run import Run
from . import basic, selection, training

DEFAULTS: dict[str, Method] = {
    **{kind.value: EnsembleSettings(kind.value) for kind in EnsembleKind},
    "maxent": MaxentSettings(),
    "tuned": TuningSettings(),
    "select": SelectionSettings(),
}


def add(algorithm: Algorithm) -> None:
    options = {
        "auto": tr("Automatic"),
        "maxent": tr("MaxEnt with a lasso penalty"),
        "select": tr("A few terms, by forward selection"),
        **ensemble_labels(),
    }
    algorithm.add(
        basic.Choice.with_keys("METHOD", tr("Method"), options),
        tr(
            "Automatic is the most accurate: the ensemble “blend”, unless you change a setting of "
            "another method. Forward selection gives a small model with a formula."
        ),
    )
    training.add_maxent(algorithm)
    algorithm.add(
        basic.flag("TUNE", tr("Tune the feature classes and multiplier"), False),
        tr(
            "Choose them as “Tune a MaxEnt model” does. It takes some seconds, and reduces "
            "overfitting. Feature classes other than “auto”, or a multiplier other than 1, are "
            "kept as you set them, and only the rest is tuned."
        ),
        advanced=True,
    )
    selection.add_main(algorithm, advanced=True)


def read(run: Run) -> Method:
    """A setting that is not at its default says which method is meant."""
    name, maxent, selected = (
        basic.choice(run, "METHOD"),
        training.read_maxent(run),
        selection.read_main(run),
    )
    own = {"maxent": _tuned(maxent) if run.flag("TUNE") else maxent, "select": selected}
    meant = [method for method, settings in own.items() if settings != DEFAULTS[method]]
    name = name if name != "auto" else (*meant, EnsembleKind.BLEND.value)[0]
    if meant not in ([], [name]):
        message = tr(
            "FEATURES, MULTIPLIER and TUNE belong to the method “maxent”, and TRANSFORMS and ALPHA "
            "to “select”. Leave those of other methods than “{name}” at their defaults."
        )
        raise InputError(message.format(name=name))
    return own.get(name, DEFAULTS[name])


def _tuned(given: MaxentSettings) -> Method:
    """Keep the settings that are not at their defaults, and tune the others."""
    settings = TuningSettings()
    if not given.has_automatic_features:
        settings = replace(settings, feature_sets=(given.features,))
    if given.multiplier != defaults.MULTIPLIER:
        settings = replace(settings, multipliers=(given.multiplier,))
    return settings if len(settings.candidates) > 1 else given


def named(name: str) -> Method:
    if name.lower() not in DEFAULTS:
        message = tr("“{value}” is no method. Give any of {keys}.")
        raise InputError(message.format(value=name, keys=", ".join(DEFAULTS)))
    return DEFAULTS[name.lower()]
