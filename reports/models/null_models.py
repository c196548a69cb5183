"""The results of null models, as a section or as a report of their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...core.analysis.null_models import CHANGES, ON_REAL, SCORES, NullTest
from ...core.analysis.verdict import (
    CAUTION,
    TOO_FEW,
    UNUSABLE,
    USABLE,
    Reason,
    judge_nulls,
    null_range,
)
from ...core.messages import tr
from ...core.model.model import Model
from ..parts import wording
from ..parts.figure import GREY, ORANGE, Chart, new_chart
from ..parts.page import Block, Callout, Picture, Rows, Section, render_page
from .settings import model_rows

# Of a verdict's callout.
TONES = {USABLE: "good", CAUTION: "caution", TOO_FEW: "caution", UNUSABLE: "bad"}


def null_verdict(test: NullTest) -> Callout:
    usability, reason = judge_nulls(test)
    if reason is Reason.FEW_NULLS:
        text = tr(
            "With only {runs} null models, no model could pass the test (p = "
            "{p:.3g}). Run 19 or more."
        )
    elif reason is Reason.LIKE_NULLS:
        text = tr(
            "Fake records often score as well as the real ones (p = {p:.3g}), so the "
            "model's score may be chance."
        )
        if test.keeps_pattern:
            text += " " + tr("Records in one patch, or along one edge of the area, seldom pass.")
    else:
        text = tr("The model scores better than models of fake records do (p = {p:.3g}).")
    return Callout(text.format(runs=test.runs, p=test.p_value), TONES[usability])


def null_section(test: NullTest, source: str) -> Section:
    method = tr(
        "{runs:,} sets of fake records went through the whole procedure, each with its own folds. "
        "They were drawn from {source}. The p-value is the share, the real set included, whose "
        "test AUC is at least the real {auc:.3f}."
    ).format(runs=test.runs, source=source, auc=test.real["test_auc"])
    if test.keeps_pattern:
        limit = tr(
            "Each is the records' own pattern, moved elsewhere, so it is as clustered as they are. "
            "If people searched some habitats more than others, the test needs a bias "
            "raster or a target group."
        )
    else:
        limit = tr(
            "They are scattered. Clustered records beat such fakes even by chance, unless a bias "
            "raster or a target group accounts for the clusters."
        )
    caption = tr("Grey bars are the fakes, and the line is the real records.")
    return Section(tr("Null models"), [f"{method} {limit}", *_figures(test, SCORES, caption)])


def null_report(model: Model, test: NullTest, source: str, versions: Mapping[str, str]) -> str:
    effect_caption = tr(
        "Here scattered fakes only train, and the real withheld records test, as in Collart and "
        "Guisan (2023). It shows how much the real records add. It is no test: it "
        "passes too often by chance."
    )
    sections = [
        Section(tr("Finding"), [null_verdict(test), test.folds.description]),
        null_section(test, source),
        Section(
            tr("Effect size"), _figures(test, [name + ON_REAL for name in SCORES], effect_caption)
        ),
    ]
    if CHANGES[0] in test.real:
        caption = tr(
            "The change that each model predicts over the study area. Where the real change "
            "lies among the fakes', any records would have given it."
        )
        sections.append(Section(tr("Change under the scenario"), _figures(test, CHANGES, caption)))
    sections.append(Section(tr("Settings"), [Rows((), model_rows(model, versions))]))
    return render_page(model.name, tr("Null models, by Nichecast"), sections)


def _label(name: str) -> str:
    labels = tr("Change in mean suitability"), tr("Relative change in habitat")
    return dict(zip(CHANGES, labels)).get(name) or wording.score_label(name.removesuffix(ON_REAL))


def _figures(test: NullTest, names: Sequence[str], caption: str) -> list[Block]:
    rows = []
    for name in names:
        style = "{:+.0%}" if name == CHANGES[1] else "{:.3f}"
        null = null_range(test, name)
        real, median = (wording.figure(value, style) for value in (test.real[name], null.value))
        effect = wording.figure(test.effect_size(name), "{:+.1f}")
        rows.append((_label(name), real, median, wording.interval(null, style), effect))
    header = (
        tr("Score"),
        tr("Real"),
        tr("Fakes' median"),
        tr("95% of the fakes"),
        tr("Real less fakes, in SDs"),
    )
    picture = Picture(_histograms(test, names), tr("Histograms of the fakes"), caption)
    return [picture, Rows(header, rows, range(1, 5))]


def _histograms(test: NullTest, names: Sequence[str]) -> Chart:
    with new_chart(0.3 + 2.95 * len(names), 2.3) as chart:
        for index, name in enumerate(names):
            axes = chart.add_axes(0.6 + 2.95 * index, 0.1, 2.45, 1.7)
            scores = test.defined(name)
            ends = np.append(scores, np.nan_to_num(test.real[name]))
            edges = np.linspace(ends.min() - 1e-3, ends.max() + 1e-3, 21)
            axes.stairs(np.histogram(scores, edges)[0], edges, fill=True, color=GREY)
            axes.axvline(test.real[name], color=ORANGE, linewidth=2)
            axes.set(xlabel=_label(name), ylabel="" if index else tr("Null models"))
            axes.locator_params(nbins=4)
    return chart
