"""The report on what a model leans on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Union

import numpy as np

from ...core.analysis.importance import COLUMNS, needs_withheld_rows
from ...core.messages import tr
from ...core.model.model import Model
from ..charts.scores import importance_chart
from ..parts.figure import BLUE, INK, ORANGE, Chart, bar_chart
from ..parts.page import Callout, Picture, Rows, Section, render_page
from .settings import model_rows

Scores = Mapping[str, Mapping[str, float]]  # By predictor, and under “” for all together.


def contribution_notes(model: Model) -> list[str]:
    text = tr("The model is not a sum of terms, so it has no contributions.")
    return [text] if model.term_count is None else []


def permutation_in_words(model: Model) -> str:
    if needs_withheld_rows(model):
        return tr(
            "How far the AUC of withheld records falls when a predictor is shuffled, as a share "
            "of all such falls."
        )
    return tr(
        "How far the training AUC falls when a predictor is shuffled, as a share of all such falls."
    )


def leaders_in_words(leaders: Sequence[str], importance: Mapping[str, float]) -> str:
    """Name the predictors whose effect is shown. They need not be those that weigh most."""
    names = ", ".join(f"{name} ({importance[name]:.0f}%)" for name in leaders)
    others = [share for name, share in importance.items() if name not in leaders]
    if max(others, default=0) > min(importance[name] for name in leaders):
        text = tr(
            "The records show an effect of {names}, but not of every predictor that weighs more."
        )
        return text.format(names=names)
    return tr("The model leans most on {names}.").format(names=names)


def importance_report(
    model: Model, scores: Scores, leaders: Sequence[str], versions: Mapping[str, str]
) -> str:
    names = sorted((name for name in scores if name), key=lambda name: -scores[name]["permutation"])
    shares = {name: scores[name]["permutation"] for name in names}
    finding = (
        leaders_in_words(leaders, shares)
        if leaders
        else tr("The records do not show which predictor matters most.")
    )
    caveat = tr(
        "These measures show what this model leans on, not what causes the distribution. Of two "
        "correlated predictors, one may take all the credit. A predictor that does well alone, but "
        "costs nothing to leave out, shares its signal with others."
    )
    pictures: list[Union[str, Picture]] = [
        Picture(importance_chart(shares), tr("Permutation importance"), permutation_in_words(model))
    ]
    if "" in scores:
        pictures.append(_jackknife(model, names[:30], scores))
    header = (
        *(tr("Predictor"), tr("Permutation (%)"), tr("Contribution (%)"), tr("Gain without")),
        *(tr("Gain alone"), tr("Test AUC without"), tr("Test AUC alone")),
    )
    styles = (".1f", ".1f", ".3f", ".3f", ".3f", ".3f")
    rows = [(name, *map(partial(_cell, scores[name]), COLUMNS, styles)) for name in names]
    text = " ".join(contribution_notes(model)) or tr(
        "Contribution is each predictor's share of the gain, as all coefficients "
        "grow together from zero."
    )
    if "test_auc_all" in scores.get("", {}):
        text += " " + tr(
            "With all predictors, the gain is {gain_all:.3f} and the test AUC {test_auc_all:.3f}."
        ).format(**scores[""])
    sections = [
        Section(tr("Finding"), [Callout(finding, "good" if leaders else "caution"), caveat]),
        Section(tr("Predictor importance"), [*pictures, text, Rows(header, rows, range(1, 7))]),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Importance of predictors, by Nichecast"), sections)


def _cell(scores: Mapping[str, float], column: str, style: str) -> str:
    return format(scores[column], style) if column in scores else ""


def _jackknife(model: Model, names: list[str], scores: Scores) -> Picture:
    """Trees rank places well, but their values are rough. So a gain says little of them."""
    if needs_withheld_rows(model):
        chart = _jackknife_chart(names, scores, "test_auc", tr("Test AUC"), chance=0.5)
        caption = tr("The test AUC of refits with one predictor alone, and without it.")
    else:
        chart = _jackknife_chart(names, scores, "gain", tr("Regularised training gain"), chance=0)
        caption = tr(
            "The regularised training gain of refits with one predictor alone, and without it."
        )
    return Picture(chart, tr("Jackknife"), caption)


def _jackknife_chart(
    names: list[str], scores: Scores, measure: str, along: str, chance: float
) -> Chart:
    places = np.arange(len(names))
    bars = [(-0.2, "alone", ORANGE, tr("Alone")), (0.2, "without", BLUE, tr("Without it"))]
    with bar_chart(names, 0.36, 0.45) as (chart, axes):
        for shift, kind, colour, label in bars:
            leads = [scores[name].get(f"{measure}_{kind}", chance) - chance for name in names]
            axes.barh(places + shift, leads, 0.38, chance, color=colour, label=label)
        whole = scores[""].get(f"{measure}_all", chance)
        axes.axvline(whole, color=INK, linestyle="--", label=tr("All predictors"))
        axes.set_xlabel(along)
        chart.figure.legend(loc="upper center", ncol=3)
    return chart
