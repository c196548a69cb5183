"""The choice among all the ways to fit one species."""

from __future__ import annotations

from ...core.messages import InputError, tr
from ...core.tuning import TuningSettings
from ...workflows.fitting import Method
from ..base import Algorithm
from ..run import Run
from . import basic, selection, training


def add(algorithm: Algorithm) -> None:
    options = {
        "auto": tr("Automatic"),
        "maxent": tr("MaxEnt with a lasso penalty"),
        "select": tr("A few terms, by forward selection"),
    }
    algorithm.add(
        basic.Choice.with_keys("METHOD", tr("Method"), options),
        tr("Forward selection gives a small model with a formula, and a test behind each term."),
    )
    training.add_maxent(algorithm)
    algorithm.add(
        basic.flag("TUNE", tr("Tune the feature classes and multiplier"), False),
        tr(
            "Choose both as “Tune a MaxEnt model” does. It takes some seconds, and "
            "reduces overfitting."
        ),
        advanced=True,
    )
    selection.add_main(algorithm, advanced=True)


def read(run: Run) -> Method:
    name, is_tuned = basic.choice(run, "METHOD"), run.flag("TUNE")
    if name == "select":
        if is_tuned:
            raise InputError(tr("Only the method “maxent” can be tuned. Choose it, or clear TUNE."))
        return selection.read_main(run)
    return TuningSettings() if is_tuned else training.read_maxent(run)
