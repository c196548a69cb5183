"""Fitting sets of derived variables on fixed rows, and judging one set against another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Optional

import numpy as np

from ...arrays import Floats
from ...data.predictors import encoded
from ...data.samples import Samples
from ...invariants import required
from ...linear.nested_tests import Criterion, information, nested_test
from ...linear.solver import Solution
from ...linear.term_sum import Evaluator, term_values
from ...linear.terms import Term
from ...linear.unpenalised import fit_columns, independent
from ...messages import Progress
from ...model.design import Design
from ...scoring.calibration import calibrated_error
from ...stats.metrics import auc
from .derived import Derived
from .settings import SelectionSettings


@dataclass(frozen=True)
class Fitted:
    """A fitted set of derived variables, of which none is redundant."""

    variables: tuple[Derived, ...]
    solution: Solution
    scores: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Verdict:
    """Whether the larger of two nested models is the better."""

    passes: bool
    strength: tuple[float, float]  # Higher is better.
    figures: dict[str, float]


@dataclass(frozen=True)
class SelectionRun:
    """What stays the same throughout one selection."""

    settings: SelectionSettings
    survey: Optional[Samples]
    random: np.random.Generator
    with_auc: bool  # It costs a sort of the rows for each model.
    progress: Progress


class NestedFits:
    def __init__(self, design: Design, run: SelectionRun, only: str = "") -> None:
        """With `only`, all terms are of that predictor, so rows that share its value merge."""
        self._design = design
        self._run = run
        self._criterion = Criterion(run.settings.criterion)
        self.likelihood = design.likelihood
        self._columns = design.columns
        self._values: dict[Term, Floats] = {}
        if only and self._criterion is not Criterion.RANDOMISATION:
            distinct, keys = np.unique(design.columns[only], return_inverse=True)
            self.likelihood, places = design.likelihood.merged(keys)
            self._columns = {only: np.empty(len(self.likelihood.weights))}
            self._columns[only][places] = distinct[keys]

    def matrix(self, variables: Sequence[Derived]) -> Floats:
        matrix = np.empty((len(variables), len(self.likelihood.weights)))
        for row, term in zip(matrix, (variable.term for variable in variables)):
            values = self._values.get(term)
            if values is None:
                values = term_values(self._design.predictors, term, self._columns)
            if len(term.predictors) == 1:  # Interactions are too many to keep.
                self._values[term] = values
            row[:] = values
        return matrix

    def fit(self, variables: Sequence[Derived], near: Optional[Fitted] = None) -> Fitted:
        """Leave out redundant variables, and start from the coefficients of a similar model."""
        matrix = self.matrix(variables)
        kept = independent(matrix)
        variables = tuple(compress(variables, kept))
        start = None
        if near is not None:
            if variables == near.variables:
                return near
            known = dict(zip(near.variables, near.solution.coefficients))
            # Large coefficients balance each other, so a part of them is a poor start.
            if set(known) <= set(variables) or abs(near.solution.coefficients).max() < 10:
                start = np.array([known.get(variable, 0.0) for variable in variables])
        matrix = matrix if kept.all() else matrix[kept]
        solution = fit_columns(self.likelihood, matrix, start, self._run.progress)
        return Fitted(variables, solution, self._scores(variables, solution))

    def judge(self, smaller: Fitted, larger: Fitted) -> Verdict:
        """A randomisation test is costly, so this ranks by χ², and `confirm` runs the test."""
        settings = self._run.settings
        criterion = self._criterion
        losses = smaller.solution.objective, larger.solution.objective
        sizes = len(smaller.variables), len(larger.variables)
        test = nested_test(self.likelihood, losses, sizes)
        p = test.p_f if criterion is Criterion.F else test.p_chi_square
        figures = {"df": test.degrees, "chi_square": test.chi_square, "f": test.f, "p": p}
        if criterion.is_test:
            passes = p <= settings.alpha or criterion is Criterion.RANDOMISATION
            return Verdict(passes, (-np.nan_to_num(p, nan=1), test.chi_square), figures)
        gain = larger.scores[criterion.value] - smaller.scores[criterion.value]
        if criterion in (Criterion.AIC, Criterion.BIC):
            return Verdict(gain < 0, (-gain, test.chi_square), figures)
        if criterion is Criterion.SURVEY_ERROR:
            survey = required(self._run.survey)
            gain /= -calibrated_error(np.zeros(len(survey)), survey)
        return Verdict(gain > 0 and gain >= settings.least_gain, (gain, test.chi_square), figures)

    def confirm(self, smaller: Fitted, larger: Fitted, verdict: Verdict) -> Verdict:
        if self._criterion is not Criterion.RANDOMISATION:
            return verdict
        p = self._randomised_p(smaller, larger)
        figures = {**verdict.figures, "p_randomisation": p}
        return replace(verdict, passes=p <= self._run.settings.alpha, figures=figures)

    def _randomised_p(self, smaller: Fitted, larger: Fitted) -> float:
        """Shuffle the added variables among the observations. Stop once the test cannot pass."""
        settings = self._run.settings
        added = [variable for variable in larger.variables if variable not in smaller.variables]
        matrix = self.matrix([*smaller.variables, *added])
        count = len(smaller.variables)
        real = matrix[count:].copy()
        observation = self._design.samples.observation
        start = np.append(smaller.solution.coefficients, np.zeros(len(added)))
        one_row = np.empty(observation.max() + 1, np.intp)
        as_good = 0
        for done in range(1, settings.run_count + 1):
            order = self._run.random.permutation(len(observation))
            one_row[observation[order]] = order
            matrix[count:] = real[:, self._run.random.permutation(one_row)[observation]]
            loss = fit_columns(self.likelihood, matrix, start, self._run.progress).objective
            as_good += loss <= larger.solution.objective + 1e-7
            if (as_good + 1) / (settings.run_count + 1) > settings.alpha:
                return (as_good + 1) / (done + 1)
        return (as_good + 1) / (settings.run_count + 1)

    def _scores(self, variables: Sequence[Derived], solution: Solution) -> dict[str, float]:
        likelihood = self.likelihood
        survey = self._run.survey
        scores = {
            "variation": max(likelihood.variation(solution.objective), 0.0),
            **information(likelihood, solution.objective, len(variables)),
        }
        if self._run.with_auc or self._criterion is Criterion.AUC:
            # The paper's (AUC - C/2)/(1 - C) is the AUC against the 0s alone.
            scores["auc"] = auc(solution.link, likelihood.presence, likelihood.weights)
        if survey is not None:
            terms = list(zip((v.term for v in variables), solution.coefficients.tolist()))
            used = {name for term, _ in terms for name in term.predictors}
            predictors = [p for p in self._design.predictors if p.name in used]
            columns = encoded(predictors, survey.variables)
            link = Evaluator(predictors, terms)(columns, len(survey))
            scores["survey_auc"] = auc(link, survey.presence, survey.weights)
            scores["survey_error"] = calibrated_error(link, survey)
        return scores
