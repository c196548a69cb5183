"""Telling of tuning, in a section or in a report of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...core.analysis.crossvalidation import Validation
from ...core.invariants import required
from ...core.messages import tr
from ...core.methods.maxent import MaxentSettings
from ...core.methods.tuned_maxent import Trial
from ...core.model.model import Model
from ...geodata.rasters.style import palette
from ..parts import wording
from ..parts.figure import INK, Chart, name_ticks, new_chart, title_panel
from ..parts.page import Picture, Rows, Section, render_page
from .crossvalidation import scores_in_words, validation_section, verdict
from .settings import model_rows

_CHARTED = ("test_auc", "auc_difference", "omission_10", "omission_minimum", "boyce", "aicc")


def choice_in_words(model: Model) -> str:
    training = required(model.training)
    criteria = {
        "omission": tr("low omission and overfitting, and then AUC"),
        "aicc": tr("the lowest AICc"),
        "auc": tr("the highest test AUC"),
        "boyce": tr("the highest Boyce index"),
    }
    return tr(
        "Tuning chose the feature classes “{features}” and the multiplier "
        "{multiplier:g}, by {criterion}."
    ).format(
        features=training.features,
        multiplier=training.multiplier,
        criterion=criteria[required(model.recipe).settings["criterion"]],
    )


def tuning_section(model: Model, trials: Sequence[Trial], in_full: bool = False) -> Section:
    winner = MaxentSettings(**required(model.chosen_recipe).settings)
    caption = tr(
        "The scores of each setting; the ring marks the chosen one. They served to choose, so the "
        "best of them is too good. The evaluation above repeats the choice "
        "inside each fold. Tuning "
        "reduces overfitting, but seldom raises AUC on independent data."
    )
    picture = Picture(_chart(trials, winner), tr("Scores against the multiplier"), caption)
    names = ("terms", *_CHARTED)
    rows = [
        (
            trial.settings.features + " ✓" * (trial.settings == winner),
            f"{trial.settings.multiplier:g}",
            *(wording.score(name, trial.scores.get(name)) for name in names),
            trial.note,
        )
        for trial in trials
    ]
    header = (tr("Features"), tr("Multiplier"), *map(wording.score_label, names), tr("Note"))
    return Section(
        tr("Tuning"),
        [choice_in_words(model), picture, *[Rows(header, rows, range(1, 9))] * in_full],
    )


def tuning_report(
    model: Model, trials: Sequence[Trial], validation: Validation, versions: Mapping[str, str]
) -> str:
    finding = [choice_in_words(model), *scores_in_words(validation)]
    sections = [
        Section(tr("Finding"), [verdict(validation), " ".join(finding)]),
        validation_section(validation),
        tuning_section(model, trials, in_full=True),
        Section(tr("Settings"), [Rows((), model_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Tuning of MaxEnt, by Nichecast"), sections)


def _chart(trials: Sequence[Trial], winner: MaxentSettings) -> Chart:
    sets = list(dict.fromkeys(trial.settings.features for trial in trials))
    multipliers = sorted({trial.settings.multiplier for trial in trials})
    with new_chart(9.3, 5.3) as chart:
        for index, name in enumerate(_CHARTED):
            axes = chart.add_axes(0.65 + 3.05 * (index % 3), 0.7 + 2.3 * (index // 3), 2.4, 1.7)
            for number, features in enumerate(sets):
                values = [
                    t.scores.get(name, np.nan) for t in trials if t.settings.features == features
                ]
                axes.plot(
                    values,
                    color=palette(2 * number),
                    marker="osD^v"[number % 5],
                    markersize=3,
                    label=features,
                )
            chosen = next(trial for trial in trials if trial.settings == winner)
            axes.plot(
                multipliers.index(winner.multiplier),
                chosen.scores.get(name, np.nan),
                "o",
                color=INK,
                fillstyle="none",
                markersize=11,
            )
            shown = range(0, len(multipliers), 1 + len(multipliers) // 10)
            name_ticks(
                axes.xaxis, shown, [f"{multipliers[place]:g}" for place in shown], fontsize=7.5
            )
            title_panel(axes, wording.score_label(name))
            axes.set_xlabel(tr("Multiplier") if index >= 3 else "")
        chart.figure.legend(
            *axes.get_legend_handles_labels(), loc="upper center", ncol=min(len(sets), 8)
        )
    return chart
