"""The settings of scores: Boyce windows, and threshold rules."""

from __future__ import annotations

from collections.abc import Mapping

from ...core.messages import tr
from ...core.stats import thresholds
from ...core.stats.metrics import BoyceWindows
from ..base import Algorithm
from ..run import Run
from . import basic

AUTOMATIC = "auto"


def add_windows(algorithm: Algorithm) -> None:
    settings = {
        "BOYCE_WIDTH": (
            tr("Boyce: window width"),
            tr("In the units of the predictions. By default, a tenth of their range."),
        ),
        "BOYCE_STEP": (
            tr("Boyce: step"),
            tr("From one window to the next. By default, there are 101 windows."),
        ),
        "BOYCE_CUTOFF": (
            tr("Boyce: upper cut-off"),
            tr("No window reaches above this. By default, they reach the highest prediction."),
        ),
    }
    for name, (label, meaning) in settings.items():
        algorithm.add(basic.number(name, label, None, 1e-12, 1e12), meaning, advanced=True)


def read_windows(run: Run) -> BoyceWindows:
    return BoyceWindows(*map(run.optional_number, ("BOYCE_WIDTH", "BOYCE_STEP", "BOYCE_CUTOFF")))


def add_threshold(algorithm: Algorithm, meaning: str, more: Mapping[str, str] = {}) -> None:
    rules = {AUTOMATIC: tr("the default"), **thresholds.rule_labels(), **more}
    # Saved models choose by position, and this rule is newer than those in `more`.
    rules[thresholds.NINETY_PERCENT] = rules.pop(thresholds.NINETY_PERCENT)
    algorithm.add(basic.Choice("RULE", tr("Threshold rule"), rules), meaning)
    algorithm.add(
        basic.number("VALUE", tr("Threshold value"), None, -1e30, 1e30),
        tr("A threshold on the scale of the predictions. It overrules the rule."),
    )


def add_training_rule(algorithm: Algorithm) -> None:
    rules = {AUTOMATIC: tr("the default"), **thresholds.rule_labels()}
    offered = {rule: label for rule, label in rules.items() if rule not in thresholds.TEST_RULES}
    algorithm.add(
        basic.Choice("RULE", tr("Threshold rule"), offered),
        tr("What counts as habitat. By default, the value expected to hold 90% of occurrences."),
        advanced=True,
    )


def read_rule(run: Run) -> str:
    """Return the rule, or nothing for the default."""
    rule = basic.choice(run, "RULE")
    return "" if rule == AUTOMATIC else rule
