"""Where to put the knots of a predictor's splines: at distinct peaks of the variation explained."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Mask
from ...data.predictors import Predictor
from ...linalg import gram
from ...linear.term_sum import term_values
from ...linear.terms import Kind, Term
from ...linear.unpenalised import fit_columns
from ...messages import SILENT, Progress
from ...model.design import Design

CODES = ("HF", "HR", "T")
_PLACES = (np.arange(20) + 0.5) / 20  # As shares of the range.
_REACH = 2  # A peak is higher than this many knots on each side: a fifth of the range in all.
_BINS = 200  # Every knot is on an edge, so a hinge is straight within each bin.


@dataclass(frozen=True)
class KnotProfile:
    knots: Floats
    variation: Floats  # V of the model with the one term.

    @property
    def peaks(self) -> Mask:
        """Mark the distinct local maxima. Of equal ones, the first counts."""
        marks = np.zeros(len(self.knots), bool)
        height = self.variation.round(7)
        for knot in range(_REACH, len(marks) - _REACH):
            before, after = height[knot - _REACH : knot], height[knot + 1 : knot + 1 + _REACH]
            marks[knot] = height[knot] > before.max() and height[knot] >= after.max()
        return marks


def one_knot_term(code: str, predictor: Predictor, knot: float) -> Term:
    if code == "HF":
        return Term(Kind.HINGE, (predictor.name,), knot, predictor.high)
    if code == "HR":
        return Term(Kind.REVERSE_HINGE, (predictor.name,), predictor.low, knot)
    return Term(Kind.THRESHOLD, (predictor.name,), knot)


class KnotSearch:
    """Fits on narrow bins of one predictor, so its cost does not grow with the rows."""

    def __init__(self, design: Design, predictor: Predictor) -> None:
        self._predictor = predictor
        values = design.columns[predictor.name]
        width = predictor.high - predictor.low
        bins = ((values - predictor.low) * (_BINS / width)).astype(np.intp)
        self._likelihood, places = design.likelihood.merged(bins)
        sums = np.bincount(places, design.likelihood.weights * values)
        self._values = sums / self._likelihood.weights
        self._knots = predictor.low + _PLACES * width

    def profile(self, code: str, progress: Progress = SILENT) -> KnotProfile:
        predictor = self._predictor
        variation = []
        start = None
        for knot in self._knots.tolist():
            term = one_knot_term(code, predictor, knot)
            column = term_values([predictor], term, {predictor.name: self._values})
            fit = fit_columns(self._likelihood, column[None], start, progress)
            start = fit.coefficients if abs(fit.coefficients[0]) < 5 else None
            variation.append(self._likelihood.variation(fit.objective))
        return KnotProfile(self._knots, np.maximum(variation, 0))

    def several_knots(self) -> list[tuple[float, ...]]:
        """Return the knots of the ramp, and of the peak, with the highest score statistic."""
        starts, ends = np.triu_indices(len(self._knots), 1)
        low, high = self._knots[starts, None], self._knots[ends, None]
        ramps = np.clip((self._values - low) / (high - low), 0, 1)
        point = self._likelihood.loss(np.zeros(len(self._values)))
        ramps -= np.average(ramps, axis=1, weights=point.curvature)[:, None]
        scores = np.einsum("ij,j->i", ramps, point.residual)
        covariance = gram(ramps * np.sqrt(point.curvature))
        variance = covariance.diagonal()
        ramp = np.argmax(scores**2 / (variance + 1e-12))
        # A peak is one ramp less another that starts where it ends.
        up, down = np.nonzero(ends[:, None] == starts)
        spread = variance[up] + variance[down] - 2 * covariance[up, down]
        peak = np.argmax((scores[up] - scores[down]) ** 2 / (spread + 1e-12))
        chosen = [starts[ramp], ends[ramp]], [starts[up[peak]], ends[up[peak]], ends[down[peak]]]
        return [tuple(self._knots[places].tolist()) for places in chosen]
