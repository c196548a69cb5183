"""The two ends of every fit: describing the predictors, and making a model of the optimum."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Array
from .likelihood import Likelihood
from .messages import InputError, tr
from .model import Member, Model, Training
from .predictors import Predictor, describe
from .samples import Samples
from .scales import cloglog_of_raw, cumulative_table
from .terms import Term
from .thresholds import Cuts, stored_thresholds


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

    def model(
        self,
        terms: Sequence[tuple[Term, float]],
        link: Array,
        features: str,
        multiplier: float = 0.0,
        penalty: float = 0.0,
        tabulate: bool = True,
    ) -> Model:
        """Normalise the terms, whose sum at each row is `link`, and find the thresholds."""
        samples, likelihood = self.samples, self.likelihood
        presence, weights = likelihood.presence, likelihood.weights
        point, prevalence, entropy = likelihood.loss(link), None, 0.0
        log_raw = link + point.intercept
        if likelihood.is_discriminative:
            prevalence = likelihood.found / likelihood.total
            log_raw = -np.logaddexp(0, -log_raw) - np.log(likelihood.found)
        raw = np.exp(log_raw)
        cuts = Cuts(raw, presence, weights)
        if likelihood.is_discriminative:
            values, omissions = stored_thresholds(cuts, lambda r: r * likelihood.found)
        else:
            entropy = -float((weights * raw * log_raw).sum())
            values, omissions = stored_thresholds(cuts, cloglog_of_raw(entropy))
        gain = np.log(likelihood.total) + np.average(log_raw[presence], weights=weights[presence])
        return Model(
            samples.name,
            self.predictors,
            (Member(tuple(terms), -point.intercept, entropy),),
            likelihood.total,
            cumulative=cumulative_table(cuts.values, cuts.mass) if tabulate else None,
            thresholds=values,
            omissions=omissions,
            training=Training(
                samples.size,
                features,
                gain=float(gain),
                regularised_gain=likelihood.null_loss - point.value - penalty,
                auc=cuts.auc,
                multiplier=float(multiplier),
            ),
            grid=samples.grid,
            landmarks=samples.landmarks,
            prevalence=prevalence,
        )
