"""The two ends of every fit: describing the predictors, and making a model of the optimum."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Optional

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..data.predictors import Predictor, describe
from ..data.samples import Samples
from ..linear.likelihood import Likelihood
from ..linear.term_sum import term_values
from ..linear.terms import POLYNOMIAL, Term
from ..messages import InputError, tr
from ..stats.metrics import Distribution
from ..stats.thresholds import Cuts, holding_ninety_percent, stored_thresholds
from .members import LinkFunction, Member, TermSum, levelled
from .model import Combination, Model, Training
from .optimism import optimism
from .scales import cloglog_of_raw, cumulative_table, default_link, default_output


@dataclass(frozen=True)
class Design:
    """Samples made ready for fitting. Constant predictors are left out."""

    samples: Samples
    likelihood: Likelihood
    predictors: tuple[Predictor, ...]
    columns: dict[str, Floats]

    @classmethod
    def of(cls, samples: Samples, is_discriminative: bool = False) -> Design:
        presence = samples.presence
        if presence.all() or not presence.any():
            raise InputError(tr("A fit needs both presences and background rows."))
        if is_discriminative:
            samples.require_survey()
        variables = [v.without_empty_classes() for v in samples.variables if v.varies]
        if not variables:
            raise InputError(
                tr(
                    "Every predictor has one value throughout the samples. Widen the "
                    "study area, or choose predictors that vary in it."
                )
            )
        return cls(
            samples,
            Likelihood.of(samples, is_discriminative),
            tuple(describe(variable, presence, samples.weights) for variable in variables),
            {v.name: v.values.astype(np.float64, copy=False) for v in variables},
        )

    @property
    def prevalence(self) -> Optional[float]:
        likelihood = self.likelihood
        return likelihood.found / likelihood.total if likelihood.is_discriminative else None

    def part(self, rows: Indexes) -> Design:
        """Keep some rows, but the predictors' ranges and classes on all."""
        columns = {name: values[rows] for name, values in self.columns.items()}
        samples = self.samples.with_only(()).take(rows)
        return Design(samples, self.likelihood.of_rows(rows), self.predictors, columns)

    def with_only(self, names: Collection[str]) -> Design:
        predictors = tuple(predictor for predictor in self.predictors if predictor.name in names)
        return replace(self, predictors=predictors, columns={n: self.columns[n] for n in names})

    def polynomial(self, factors: tuple[str, ...]) -> Optional[Term]:
        """Return the term that multiplies one or two predictors, unless it is all but constant."""
        values = self.columns[factors[0]] * (self.columns[factors[1]] if factors[1:] else 1)
        names = tuple(dict.fromkeys(factors))
        low, high = float(values.min()), float(values.max())
        kind = POLYNOMIAL[len(factors) + len(names) - 2]
        return Term(kind, names, low, high) if high - low > 1e-5 * max(-low, high) else None

    def matrix(self, terms: Sequence[Term]) -> Floats:
        """Return a row of values for each term."""
        rows = [term_values(self.predictors, term, self.columns) for term in terms]
        return np.array(rows).reshape(-1, len(self.likelihood.weights))

    def values(self, function: LinkFunction) -> Floats:
        evaluate = function.evaluator(self.predictors, 0.0, clamp=False, fast=False)
        return evaluate(self.columns, len(self.samples))

    def member(self, function: LinkFunction, link: Floats, weight: float = 1.0) -> Member:
        """Normalise a function, whose value at each row is `link`."""
        point = self.likelihood.loss(link)
        mean = float(np.einsum("i,i", point.curvature, link))  # MaxEnt's curvature is its mass.
        entropy = 0.0 if self.likelihood.is_discriminative else -point.intercept - mean
        return Member(function, -point.intercept, entropy, float(weight))

    def unseen(self, function: LinkFunction, link: Floats) -> Floats:
        """Return the link that each presence would have if the fit had left it out."""
        excess = optimism(function, link, self.likelihood, self.predictors, self.columns)
        return link[self.likelihood.presence] - excess

    def model(
        self,
        terms: Sequence[tuple[Term, float]],
        link: Floats,
        features: str,
        multiplier: float = 0.0,
        penalty: float = 0.0,
        tabulate: bool = True,
    ) -> Model:
        """Make the model of one sum of terms, whose value at each row is `link`."""
        member = self.member(TermSum(tuple(terms)), link)
        unseen = self.unseen(member.function, link) if tabulate else None
        return self._model(member, link, unseen, features, multiplier, penalty, tabulate)

    def mixture(
        self,
        functions: Sequence[LinkFunction],
        weights: Optional[Sequence[float]] = None,
        combination: Combination = Combination.LINK,
        *,
        features: str = "",
        multiplier: float = 0.0,
        left_out: Sequence[Optional[Mask]] = (),
        withheld: Sequence[Optional[Floats]] = (),
    ) -> Model:
        """Make the model of one or more fitted functions, of any kinds.

        `left_out` marks the rows that each of the first functions did not see, if any.
        `withheld` has, for each function that is made of trees, its value at every row from trees
        that did not see the row. Thresholds and training scores then come from those values.
        """
        weights = [1.0] * len(functions) if weights is None else weights
        if len(weights) != len(functions) or min(weights) <= 0:
            raise ValueError("Each function needs a weight above 0.")
        is_logit = self.likelihood.is_discriminative
        members = []
        mean = np.zeros(len(self.samples))
        fair = np.zeros(len(mean))  # The mean, with withheld values where there are any.
        presence = self.likelihood.presence
        unseen = np.zeros(np.count_nonzero(presence))
        ranks = np.full(len(mean), np.nan)
        for function, weight, held, apart in zip_longest(functions, weights, left_out, withheld):
            values = self.values(function)
            apart = values if apart is None else apart
            own = self.unseen(function, apart) if held is None else apart[presence]
            if held is not None:
                ranks[held] = self._distribution(values).percentiles(values[held])
            # Probabilities must be right at new sites. Raw output must sum to 1 at these rows.
            members.append(member := self.member(function, apart if is_logit else values, weight))
            if combination is Combination.OUTPUT:
                shift = member.entropy - member.normaliser
                values, apart, own = (
                    default_output(link + shift, is_logit) for link in (values, apart, own)
                )
            mean += weight / sum(weights) * values
            fair += weight / sum(weights) * apart
            unseen += weight / sum(weights) * own
        # A record takes its rank under the member that left it out, less the others' optimism.
        ranks = ranks[presence]
        if (is_ranked := ~np.isnan(ranks)).any():
            ranked = self._distribution(fair).at_shares(ranks[is_ranked])
            unseen[is_ranked] += ranked - fair[presence][is_ranked]
        if combination is Combination.LINK:
            whole = self.member(functions[0], fair if is_logit else mean)
            model = self._model(whole, fair, unseen, features, multiplier)
            return replace(model, members=levelled(members, whole))
        # This link already gives the default output, so its level must stay.
        link, fair, unseen = (default_link(output, is_logit) for output in (mean, fair, unseen))
        level = 0.0 if is_logit else self.member(functions[0], link).normaliser
        model = self._model(Member(functions[0], level, level), fair, unseen, features, multiplier)
        return replace(model, members=tuple(members), combination=combination, output_entropy=level)

    def _distribution(self, values: Floats) -> Distribution:
        return Distribution(values, self.likelihood.weights)

    def _log_raw(self, member: Member, link: Floats) -> Floats:
        if self.likelihood.is_discriminative:
            return -np.logaddexp(0, member.normaliser - link) - np.log(self.likelihood.found)
        return link - member.normaliser

    def _model(
        self,
        member: Member,
        link: Floats,
        unseen: Optional[Floats],
        features: str,
        multiplier: float,
        penalty: float = 0.0,
        tabulate: bool = True,
    ) -> Model:
        likelihood = self.likelihood
        presence = likelihood.presence
        log_raw = self._log_raw(member, link)
        ninety = None
        if unseen is not None:
            scores = self._log_raw(member, unseen)
            ninety = float(np.exp(holding_ninety_percent(scores, self.samples.weights[presence])))
        cuts = Cuts(np.exp(log_raw), presence, likelihood.weights)
        if likelihood.is_discriminative:
            values, omissions = stored_thresholds(cuts, lambda raw: raw * likelihood.found, ninety)
        else:
            values, omissions = stored_thresholds(cuts, cloglog_of_raw(member.entropy), ninety)
        mean_log_raw = np.average(log_raw[presence], weights=likelihood.weights[presence])
        return Model(
            self.samples.name,
            self.predictors,
            (member,),
            likelihood.total,
            cumulative=cumulative_table(cuts.values, cuts.mass) if tabulate else None,
            thresholds=values,
            omissions=omissions,
            training=Training(
                self.samples.size,
                features,
                gain=float(np.log(likelihood.total) + mean_log_raw),
                regularised_gain=likelihood.null_loss - likelihood.loss(link).value - penalty,
                auc=cuts.confusion.auc,
                multiplier=float(multiplier),
            ),
            grid=self.samples.grid,
            landmarks=self.samples.landmarks,
            prevalence=self.prevalence,
        )
