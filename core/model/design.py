"""The two ends of every fit: describing the predictors, and making a model of the optimum."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ..arrays import Array
from ..data.predictors import Predictor, describe
from ..data.samples import Samples
from ..linear.likelihood import Likelihood
from ..linear.term_sum import term_values
from ..linear.terms import POLYNOMIAL, Term
from ..messages import InputError, tr
from ..stats.thresholds import Cuts, stored_thresholds
from .model import Member, Model, Training
from .scales import cloglog_of_raw, cumulative_table


@dataclass(frozen=True)
class Design:
    """Samples made ready for fitting. Constant predictors are left out."""

    samples: Samples
    likelihood: Likelihood
    predictors: tuple[Predictor, ...]
    columns: dict[str, Array]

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

    def part(self, rows: Array) -> Design:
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
        names, low, high = tuple(dict.fromkeys(factors)), float(values.min()), float(values.max())
        kind = POLYNOMIAL[len(factors) + len(names) - 2]
        return Term(kind, names, low, high) if high - low > 1e-5 * max(-low, high) else None

    def matrix(self, terms: Sequence[Term]) -> Array:
        """Return a row of values for each term."""
        rows = [term_values(self.predictors, term, self.columns) for term in terms]
        return np.array(rows).reshape(-1, len(self.likelihood.weights))

    def member(self, terms: Sequence[tuple[Term, float]], link: Array) -> Member:
        """Normalise the terms, whose sum at each row is `link`."""
        point = self.likelihood.loss(link)
        mean = float(np.einsum("i,i", point.curvature, link))  # MaxEnt's curvature is its mass.
        entropy = 0.0 if self.likelihood.is_discriminative else -point.intercept - mean
        return Member(tuple(terms), -point.intercept, entropy)

    def model(
        self,
        terms: Sequence[tuple[Term, float]],
        link: Array,
        features: str,
        multiplier: float = 0.0,
        penalty: float = 0.0,
        tabulate: bool = True,
        keeps_level: bool = False,
    ) -> Model:
        """With `keeps_level`, the link already gives the default output, and is not shifted."""
        samples, likelihood, member = self.samples, self.likelihood, self.member(terms, link)
        presence, weights = likelihood.presence, likelihood.weights
        log_raw = link - (0 if keeps_level and likelihood.is_discriminative else member.normaliser)
        if likelihood.is_discriminative:
            log_raw = -np.logaddexp(0, -log_raw) - np.log(likelihood.found)
        elif keeps_level:
            member = replace(member, entropy=member.normaliser)
        cuts = Cuts(np.exp(log_raw), presence, weights)
        if likelihood.is_discriminative:
            values, omissions = stored_thresholds(cuts, lambda raw: raw * likelihood.found)
        else:
            values, omissions = stored_thresholds(cuts, cloglog_of_raw(member.entropy))
        gain = np.log(likelihood.total) + np.average(log_raw[presence], weights=weights[presence])
        return Model(
            samples.name,
            self.predictors,
            (member,),
            likelihood.total,
            cumulative=cumulative_table(cuts.values, cuts.mass) if tabulate else None,
            thresholds=values,
            omissions=omissions,
            training=Training(
                samples.size,
                features,
                gain=float(gain),
                regularised_gain=likelihood.null_loss - likelihood.loss(link).value - penalty,
                auc=cuts.auc,
                multiplier=float(multiplier),
            ),
            grid=samples.grid,
            landmarks=samples.landmarks,
            prevalence=self.prevalence,
        )
