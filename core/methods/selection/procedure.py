"""Halvorsen's Table 4: select within each predictor, then between them, then interactions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, compress
from typing import Optional

import numpy as np

from ... import defaults
from ...data.samples import Samples
from ...linear.nested_tests import Criterion
from ...linear.term_notation import parse_term
from ...linear.unpenalised import finite_fit
from ...messages import SILENT, InputError, Progress, tr
from ...model.design import Design
from ...model.model import Model
from ...tables.table import Cells, Table
from ..distant_absences import within_reach
from .derived import PAIR_CODES, Derived, Deriver, OutsideSamples
from .nested_fits import Fitted, NestedFits, SelectionRun
from .settings import Direction, SelectionSettings
from .stepwise import Candidate, Stage, Step, Stepwise

_FIGURES = (
    *("variation", "change", "auc", "df", "chi_square", "f", "p", "p_randomisation"),
    *("aic", "bic", "survey_auc", "survey_error"),
)


@dataclass(frozen=True)
class Selection:
    model: Model
    settings: SelectionSettings
    variables: tuple[Derived, ...]  # In the order of the model's terms.
    variation: float  # V, or its limit where some terms separate the data.
    separating: tuple[str, ...]
    redundant: tuple[str, ...]  # Of the terms that a user gave.
    steps: Sequence[Step]

    def table(self) -> Table:
        """Return a row for every model that was tried."""
        steps = self.steps
        columns: dict[str, Cells] = {
            "stage": [step.stage.value for step in steps],
            "predictor": [step.predictor for step in steps],
            "round": np.array([step.round for step in steps], int),
            "action": ["remove" if step.is_removal else "add" for step in steps],
            "candidate": [step.candidate for step in steps],
            "accepted": np.array([step.accepted for step in steps], int),
            "terms": np.array([len(step.model) for step in steps], int),
        }
        for name in _FIGURES:
            columns[name] = np.array([step.figures.get(name, np.nan) for step in steps], float)
        return Table("selection", {**columns, "model": ["; ".join(s.model) for s in steps]})


def select(
    samples: Samples,
    settings: SelectionSettings = SelectionSettings(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
    survey: Optional[Samples] = None,
    is_refit: bool = False,
) -> Selection:
    """Select terms. A refit keeps fewer figures, and skips given terms outside its samples."""
    if Criterion(settings.criterion).needs_survey and survey is None:
        raise InputError(tr("This criterion needs a presence/absence survey (SURVEY)."))
    if survey is not None:
        survey.require_survey()
        if np.array_equal(survey.presence, samples.presence):
            raise InputError(tr("The survey (SURVEY) must be other data than the samples."))
    design = Design.of(samples, settings.discriminative)
    random = np.random.default_rng(seed)
    run = SelectionRun(settings, survey, random, with_auc=not is_refit, progress=progress)
    fits = NestedFits(design, run)
    deriver = Deriver(design, progress, is_strict=not is_refit)
    redundant = []
    if settings.terms:
        given = _given(deriver, settings.terms, is_refit)
        search = Stepwise(fits, Stage.GIVEN)
        for candidate in given:
            search.add(candidate)
        final, steps = search.model, search.steps
        redundant = [candidate.name for candidate in given if candidate not in search.chosen]
        design = _with_named_predictors(design, settings.terms)
    else:
        final, steps = _search(design, run, fits, deriver)
    fit = finite_fit(design.likelihood, fits.matrix(final.variables), progress)
    terms = zip((variable.term for variable in final.variables), fit.solution.coefficients.tolist())
    link = fit.solution.link[design.samples.within_reach]
    model = within_reach(design).model(tuple(terms), link, ",".join(settings.transforms))
    return Selection(
        replace(model, recipe=_repeatable(settings, final.variables).recipe(seed)),
        settings,
        final.variables,
        max(design.likelihood.variation(fit.limiting_loss), 0.0),
        separating=tuple(variable.name for variable in compress(final.variables, fit.runaway)),
        redundant=tuple(redundant),
        steps=steps,
    )


def fit_selected(
    samples: Samples, settings: SelectionSettings, seed: int, progress: Progress = SILENT
) -> Model:
    return select(samples, settings, seed, progress, is_refit=True).model


def _search(
    design: Design, run: SelectionRun, fits: NestedFits, deriver: Deriver
) -> tuple[Fitted, list[Step]]:
    settings = run.settings
    steps, sets = [], []
    direction = Direction(settings.direction)
    for done, predictor in enumerate(design.predictors):
        run.progress.update(0.7 * done / len(design.predictors))
        variables = deriver.of_predictor(predictor, settings.transforms)
        within = Stepwise(NestedFits(design, run, predictor.name), Stage.WITHIN, predictor.name)
        within.select([Candidate(v.name, (v,)) for v in variables], direction)
        steps += within.steps
        if within.model.variables:
            sets.append(Candidate(predictor.name, within.model.variables))
    between = Stepwise(fits, Stage.BETWEEN)
    between.select(sets, direction)
    run.progress.update(0.85)
    pairs = []
    for first, second in combinations(between.chosen, 2):
        for code in (code for code in PAIR_CODES if code in settings.transforms):
            if both := deriver.of_pair(code, first.variables, second.variables):
                name = f"{first.name} × {second.name}" if code == "I" else both[0].name
                pairs.append(Candidate(name, tuple(both)))
    last = Stepwise(fits, Stage.INTERACTIONS, base=between.model)
    # All interactions at once would be too many to start a backward selection from.
    last.select(pairs, Direction.BOTH if direction is Direction.BACKWARD else direction)
    return last.model, [*steps, *between.steps, *last.steps]


def _given(deriver: Deriver, texts: Sequence[str], is_refit: bool) -> list[Candidate]:
    candidates = []
    for text in texts:
        try:
            candidates.append(Candidate(text, tuple(deriver.of_text(text))))
        except OutsideSamples:
            if not is_refit:
                raise
    return candidates


def _with_named_predictors(design: Design, texts: Sequence[str]) -> Design:
    """Keep only the predictors that the terms name, so that a map needs no other raster."""
    names = {name for text in texts for call in parse_term(text) for name in call.predictors}
    named = tuple(predictor for predictor in design.predictors if predictor.name in names)
    return replace(design, predictors=named or design.predictors)


def _repeatable(settings: SelectionSettings, chosen: Sequence[Derived]) -> SelectionSettings:
    """A model file must not hold a survey. So its recipe lists the terms that the survey chose."""
    if not Criterion(settings.criterion).needs_survey:
        return settings
    terms = settings.terms or [variable.name for variable in chosen]
    if not terms:  # Nothing passed, and under this limit nothing can.
        return replace(settings, criterion=Criterion.AUC.value, least_gain=1.0)
    return replace(settings, criterion=Criterion.CHI_SQUARE.value, terms=terms)
