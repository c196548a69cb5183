"""Telling of a selection, in sections or in a report of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...core.analysis.crossvalidation import Validation
from ...core.analysis.importance import MEASURES
from ...core.invariants import required
from ...core.linear.nested_tests import Criterion
from ...core.messages import listing, tr
from ...core.methods.selection.procedure import Selection
from ...core.methods.selection.stepwise import Stage, Step
from ..parts import wording
from ..parts.figure import BLUE, Chart, bar_chart
from ..parts.page import Block, Lines, Picture, Rows, Section, render_page
from .crossvalidation import scores_in_words, validation_section, verdict
from .formula import formula_lines
from .settings import model_rows


def selection_in_words(selection: Selection) -> str:
    model = selection.model
    return tr(
        "Terms: {terms}. Predictors in use: {used} of {offered}. The model accounts for "
        "{variation:.1%} of the variation (V). Its corrected AUC on the training data is {auc:.3f}."
    ).format(
        terms=len(selection.variables),
        used=len(model.names_in_use),
        offered=len(model.predictors),
        variation=selection.variation,
        auc=required(model.training).auc,
    )


def selection_notes(selection: Selection) -> list[str]:
    notes = []
    criterion = Criterion(selection.settings.criterion)
    if selection.separating:
        message = tr(
            "These terms separate the data, or all but do, so their coefficients "
            "have no bound: {names}. V "
            "and the tests are the limits that they tend to. The model has finite coefficients "
            "instead, held by a weak penalty."
        )
        notes.append(message.format(names=listing(selection.separating)))
    if selection.redundant:
        message = tr("Left out, as constant or collinear with earlier terms: {names}.")
        notes.append(message.format(names=listing(selection.redundant)))
    if selection.settings.terms:
        return notes
    if criterion is Criterion.F:
        notes.append(
            tr("The F test accepts too many terms: on pure noise, up to half. χ² does not.")
        )
    if criterion.needs_survey:
        notes.append(
            tr(
                "The survey chose the terms, so it is no longer an independent test. "
                "Cross-validation keeps those terms, and finds only their coefficients again."
            )
        )
    return notes


def formula_section(selection: Selection) -> Section:
    model = selection.model
    blocks: list[Block] = [selection_in_words(selection), Lines(formula_lines(model))]
    if selection.variables:
        blocks += [
            tr(
                "[…] is 1 where it holds, and otherwise 0. A ramp rises from 0 to 1 between its "
                "knots; a peak is 0 at its outer knots, and 1 at the inner. A probability ratio of "
                "1 is an average place. To fit these terms again, give this as “Terms”:"
            ),
            Lines(["; ".join(variable.name for variable in selection.variables)]),
        ]
    return Section(tr("Formula"), blocks)


def trail_section(selection: Selection) -> Section:
    accepted = [step for step in selection.steps if step.accepted]
    main = [step for step in accepted if step.stage is not Stage.WITHIN]
    within = [step for step in accepted if step.stage is Stage.WITHIN]
    blocks: list[Block] = [
        tr(
            "Models tried: {count:,}. The table output has them all. A p-value holds for one test "
            "that was planned in advance. The best of many terms and knots passes more often "
            "than that, so judge the whole by the cross-validation."
        ).format(count=len(selection.steps))
    ]
    if main:
        caption = tr("The variation that the model accounts for after each step.")
        blocks += [Picture(_trail_chart(main), tr("The trail"), caption), _rows(main, selection)]
    if within:
        blocks += [
            tr("Before that, each predictor's own terms were chosen:"),
            _rows(within, selection),
        ]
    last = max(
        ((s.stage, s.round) for s in selection.steps if s.stage is Stage.BETWEEN), default=None
    )
    refused = [s for s in selection.steps if (s.stage, s.round) == last and not s.accepted]
    if refused:
        blocks += [
            tr("The last steps between predictors that were refused:"),
            _rows(refused, selection),
        ]
    return Section(tr("Selection trail"), blocks)


def selection_report(
    selection: Selection,
    validation: Validation,
    measures: Mapping[str, Mapping[str, float]],
    notes: Sequence[str],
    versions: Mapping[str, str],
) -> str:
    finding: list[Block] = [verdict(validation), " ".join(scores_in_words(validation)), *notes]
    sections = [
        Section(tr("Finding"), finding),
        formula_section(selection),
        trail_section(selection),
        *([_contributions(measures)] if selection.variables else []),
        validation_section(validation),
        Section(tr("Settings"), [Rows((), model_rows(selection.model, versions))]),
    ]
    return render_page(selection.model.name, tr("Selection of terms, by Nichecast"), sections)


def _step_name(step: Step) -> str:
    return ("− " if step.is_removal else "+ ") + step.candidate


def _rows(steps: Sequence[Step], selection: Selection) -> Rows:
    criterion = Criterion(selection.settings.criterion)
    columns = {
        "variation": (tr("V"), "{:.4f}"),
        "change": (tr("Change in V"), "{:+.4f}"),
        "auc": (tr("Corrected AUC"), "{:.3f}"),
        "df": (tr("df"), "{:.0f}"),
        **(
            {"f": (tr("F"), "{:.2f}")}
            if criterion is Criterion.F
            else {"chi_square": (tr("χ²"), "{:.2f}")}
        ),
        "p": (tr("p"), ""),
    }
    own = {
        Criterion.AIC: ("aic", tr("AIC"), "{:.1f}"),
        Criterion.BIC: ("bic", tr("BIC"), "{:.1f}"),
        Criterion.RANDOMISATION: ("p_randomisation", tr("p, by randomisation"), ""),
        Criterion.SURVEY_AUC: ("survey_auc", tr("Survey AUC"), "{:.3f}"),
        Criterion.SURVEY_ERROR: ("survey_error", tr("Survey error"), "{:.4f}"),
    }
    if criterion in own:
        columns[own[criterion][0]] = own[criterion][1:]
    rows = []
    for step in steps:
        values = [(step.figures.get(name, np.nan), style) for name, (_, style) in columns.items()]
        cells = (wording.figure(v, style) if style else wording.p_value(v) for v, style in values)
        rows.append((_step_name(step), *cells))
    header = (tr("Step"), *(title for title, _ in columns.values()))
    return Rows(header, rows, range(1, len(header)))


def _trail_chart(steps: Sequence[Step]) -> Chart:
    with bar_chart(list(map(_step_name, steps))) as (chart, axes):
        axes.barh(range(len(steps)), [s.figures["variation"] for s in steps], 0.7, color=BLUE)
        axes.set_xlabel(tr("Share of the variation (V)"))
    return chart


def _contributions(measures: Mapping[str, Mapping[str, float]]) -> Section:
    header = (tr("Predictor"), tr("Shuffled"), tr("Left out"), tr("Alone"), tr("On entry"))
    rows = [
        (name, *(f"{measures[m][name]:.1f}%" for m in MEASURES)) for name in measures[MEASURES[0]]
    ]
    text = tr(
        "Each column shares 100% among the predictors. Shuffled: the fall in AUC when the "
        "predictor is shuffled. Left out: the fall in V when the model is fitted without it. "
        "Alone: V of its own terms. On entry: the rise in V as its terms were added, which "
        "depends on their order. Where they differ, predictors share their signal."
    )
    return Section(tr("Contribution of each predictor"), [Rows(header, rows, range(1, 5)), text])
