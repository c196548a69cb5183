"""Tests of one model against a larger one that contains it (Halvorsen 2013, eq. 56-71)."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

import numpy as np

from .likelihood import Likelihood


class Criterion(str, Enum):
    CHI_SQUARE = "chi2"
    F = "f"
    AIC = "aic"
    BIC = "bic"
    RANDOMISATION = "randomisation"
    AUC = "auc"
    SURVEY_AUC = "survey_auc"
    SURVEY_ERROR = "survey_error"

    @property
    def needs_survey(self) -> bool:
        return self in (Criterion.SURVEY_AUC, Criterion.SURVEY_ERROR)

    @property
    def is_test(self) -> bool:
        return self in (Criterion.CHI_SQUARE, Criterion.F, Criterion.RANDOMISATION)


@dataclass(frozen=True)
class NestedTest:
    degrees: int
    chi_square: float
    p_chi_square: float
    f: float
    p_f: float


def nested_test(
    likelihood: Likelihood, losses: tuple[float, float], terms: tuple[int, int]
) -> NestedTest:
    """Each pair has the smaller model first. `terms` does not count the intercept."""
    from scipy.special import chdtrc, fdtrc

    degrees = terms[1] - terms[0]
    decrease = max(losses[0] - losses[1], 0.0)
    residual_df = likelihood.residual_size - (terms[1] + 1) - 1
    chi_square = likelihood.chi_square(decrease)
    f = p_f = np.nan
    if residual_df > 0:
        f = decrease / degrees / (max(losses[1] - likelihood.saturated_loss, 1e-12) / residual_df)
        p_f = float(fdtrc(degrees, residual_df, f))
    return NestedTest(degrees, chi_square, float(chdtrc(degrees, chi_square)), f, p_f)


def information(likelihood: Likelihood, loss: float, terms: int) -> dict[str, float]:
    """Return AIC and BIC. The paper counts the intercept, and then one parameter more."""
    deviance = likelihood.chi_square(loss - likelihood.saturated_loss)
    penalties = {"aic": 2.0, "bic": float(np.log(likelihood.residual_size))}
    return {name: deviance + penalty * (terms + 2) for name, penalty in penalties.items()}
