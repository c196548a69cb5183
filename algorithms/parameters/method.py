"""The choice among all the ways to fit one species."""

from __future__ import annotations

from dataclasses import replace

from ...core import defaults
from ...core.messages import InputError, tr
from ...core.methods.maxent import MaxentSettings
from ...core.methods.method import Settings
from ...core.methods.registry import DEFAULT, METHODS
from ...core.methods.tuned_maxent import TuningSettings
from ..base import Algorithm
from ..run import Run
from . import basic, selection, training


def add(algorithm: Algorithm) -> None:
    options = {"auto": tr("Automatic"), **{key: method.label() for key, method in METHODS.items()}}
    algorithm.add(
        basic.Choice.with_keys("METHOD", tr("Method"), options),
        tr(
            "Automatic is the most accurate: the ensemble “mixed”, unless you change a setting of "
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


def read(run: Run) -> Settings:
    """A setting that is not at its default says which method is meant."""
    name = basic.choice(run, "METHOD")
    maxent = training.read_maxent(run)
    is_tuned = run.flag("TUNE") or name == "tuned"
    own = {"maxent": _tuned(maxent) if is_tuned else maxent, "select": selection.read_main(run)}
    meant = [key for key, settings in own.items() if settings != METHODS[key].settings]
    if name == "auto":
        name = meant[0] if meant else DEFAULT
    elif name == "tuned":
        name = "maxent"
    if meant not in ([], [name]):
        message = tr(
            "FEATURES, MULTIPLIER and TUNE belong to the method “maxent”, and TRANSFORMS and ALPHA "
            "to “select”. Leave those of other methods than “{name}” at their defaults."
        )
        raise InputError(message.format(name=name))
    return own.get(name, METHODS[name].settings)


def _tuned(given: MaxentSettings) -> Settings:
    """Keep the settings that are not at their defaults, and tune the others."""
    settings = TuningSettings()
    if not given.has_automatic_features:
        settings = replace(settings, feature_sets=(given.features,))
    if given.multiplier != defaults.MULTIPLIER:
        settings = replace(settings, multipliers=(given.multiplier,))
    return settings if len(settings.candidates) > 1 else given
