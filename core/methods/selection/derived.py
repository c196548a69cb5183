"""The derived variables of Halvorsen's Table 2, each ranged to [0, 1]."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats
from ...data.column_names import class_label
from ...data.predictors import Predictor
from ...linear.term_notation import Call, parse_term, spelled
from ...linear.term_sum import term_values
from ...linear.terms import Kind, Term, shaped
from ...messages import SILENT, InputError, Progress, listing, tr
from ...model.design import Design
from . import knots
from .frequency import frequency_of_presence

SINGLE_CODES = ("L", "M", "Q", "Z", "D", "V", "DO", *knots.CODES, "X")
PAIR_CODES = ("P", "O", "I")
_POWERS = (0.5, 1.0, 2.0)
_LEAST_SKEW_CONSTANT, _MOST_SKEW_CONSTANT = 1e-6, 11.0


class OutsideSamples(InputError):
    """A term needs a predictor or a range of values that these samples lack."""


@dataclass(frozen=True)
class Derived:
    term: Term
    name: str  # With its knots, as a user would write it.


class Deriver:
    """Makes derived variables. Unless it is strict, it skips classes that the samples lack."""

    def __init__(self, design: Design, progress: Progress = SILENT, is_strict: bool = True) -> None:
        self._design = design
        self._progress = progress
        self._is_strict = is_strict
        self._predictors = {predictor.name: predictor for predictor in design.predictors}

    def of_predictor(self, predictor: Predictor, codes: Sequence[str]) -> list[Derived]:
        if predictor.is_categorical:
            return self._classes(predictor)
        singles = [code for code in codes if code in SINGLE_CODES]
        found = [derived for code in singles for derived in self._defaults(code, predictor)]
        return list({derived.term: derived for derived in reversed(found)}.values())[::-1]

    def of_pair(
        self, code: str, first: Sequence[Derived], second: Sequence[Derived]
    ) -> list[Derived]:
        """Return an interaction of two predictors, given their terms in the model."""
        if code == "I":
            return [both for a in first for b in second for both in self._product(a, b)]
        pair = [self._predictors[own[0].term.predictors[0]] for own in (first, second)]
        return [] if any(p.is_categorical for p in pair) else self._paired(code, *pair)

    def of_text(self, text: str) -> list[Derived]:
        """Return the terms that a user names."""
        first, *second = (self._of_call(call, text) for call in parse_term(text))
        if not second:
            return first
        named = {derived.term.predictors for derived in (*first, *second[0])}
        if len(named) != 2 or any(len(names) > 1 for names in named):
            raise _bad_term(text, tr("an interaction joins terms of two predictors"))
        return self.of_pair("I", first, second[0])

    def _of_call(self, call: Call, text: str) -> list[Derived]:
        code, names = call.code, call.predictors
        if unknown := [name for name in names if name not in self._predictors]:
            reason = tr("{name} is none of the predictors that vary, {names}")
            reason = reason.format(name=listing(unknown), names=listing(self._predictors, 40))
            raise _bad_term(text, reason, OutsideSamples)
        predictor = self._predictors[names[0]]
        rest = call.arguments[len(names) :]
        if any(self._predictors[name].is_categorical != (code == "C") for name in names):
            reason = tr("C is for categorical predictors, and the other codes for continuous ones")
            raise _bad_term(text, reason)
        if code == "C":
            labels = predictor.spelt(map(class_label, rest))
            if self._is_strict and set(labels) - set(predictor.classes):
                reason = tr("the classes are {names}").format(names=listing(predictor.classes))
                raise _bad_term(text, reason)
            return [d for d in self._classes(predictor) if not labels or d.term.label in labels]
        if code in ("P", "O") and len(set(names)) == 2 and not rest:
            return self._paired(code, predictor, self._predictors[names[1]])
        if code not in SINGLE_CODES:
            raise _bad_term(text, tr("there is no such code, or it takes other arguments"))
        if code in knots.CODES and not rest:
            profile = knots.KnotSearch(self._design, predictor).profile(code, self._progress)
            best = float(profile.knots[profile.variation.argmax()])
            return [_one_knot(code, predictor, best)]
        if not rest:
            return self._defaults(code, predictor)
        return [self._with_numbers(code, predictor, rest, text)]

    def _with_numbers(
        self, code: str, predictor: Predictor, words: Sequence[str], text: str
    ) -> Derived:
        try:
            numbers = [float(word.replace("−", "-")) for word in words]
        except ValueError:
            raise _bad_term(text, tr("knots and powers are numbers with a decimal point")) from None
        if code in ("D", "DO") and len(numbers) == 1 and 0 < numbers[0] <= 10:
            return self._deviations(code, predictor, numbers)[0]
        is_knot = code in knots.CODES and len(numbers) == 1
        is_spline = code == "X" and 2 <= len(numbers) <= 4
        if not is_knot and not is_spline:
            raise _bad_term(text, tr("its code takes other numbers"))
        is_below = numbers[0] <= predictor.high if code == "T" else numbers[0] < predictor.high
        is_inside = is_below and numbers[-1] > predictor.low
        if not (is_inside and np.isfinite(numbers).all() and (np.diff(numbers) > 0).all()):
            reason = tr("knots must rise, and lie between {low:g} and {high:g}")
            reason = reason.format(low=predictor.low, high=predictor.high)
            raise _bad_term(text, reason, OutsideSamples)
        return _one_knot(code, predictor, numbers[0]) if is_knot else _spline(predictor, numbers)

    def _defaults(self, code: str, predictor: Predictor) -> list[Derived]:
        name = predictor.name
        if code == "L":
            return [_named(Term(Kind.LINEAR, (name,), predictor.low, predictor.high), "L", name)]
        if code == "M":
            return self._defaults("Q", predictor) + self._defaults("Z", predictor)
        if code == "Q":  # From the minimum, so that it is monotonic in any units.
            return [_named(self._ranged(Kind.DEVIATION, [name], predictor.low, 2.0), "Q", name)]
        if code == "Z":
            kind, shape = _zero_skew(self._design.columns[name], predictor)
            return [_named(self._ranged(kind, [name], *shape), "Z", name)]
        if code in ("D", "DO", "V"):
            return self._deviations(code, predictor, [2.0] if code == "V" else _POWERS)
        search = knots.KnotSearch(self._design, predictor)
        if code == "X":
            return [_spline(predictor, places) for places in search.several_knots()]
        profile = search.profile(code, self._progress)
        return [_one_knot(code, predictor, k) for k in profile.knots[profile.peaks].tolist()]

    def _deviations(
        self, code: str, predictor: Predictor, powers: Sequence[float]
    ) -> list[Derived]:
        name = predictor.name
        centre = predictor.typical
        if code == "DO":
            centre = frequency_of_presence(self._design, predictor).optimum
        terms = [self._ranged(Kind.DEVIATION, [name], centre, power) for power in powers]
        return [_named(t, code.replace("V", "D"), name, power) for t, power in zip(terms, powers)]

    def _classes(self, predictor: Predictor) -> list[Derived]:
        """The commonest class comes last, so that it is the one that the others make redundant."""
        name = predictor.name
        order = np.argsort(predictor.background_bins, kind="stable")
        labels = [predictor.classes[index] for index in order]
        return [_named(Term(Kind.CLASS, (name,), label=c), "C", name, c) for c in labels]

    def _paired(self, code: str, first: Predictor, second: Predictor) -> list[Derived]:
        names = [first.name, second.name]
        centres = [p.typical if code == "O" else p.low for p in (first, second)]
        return [_named(self._ranged(Kind.COVARIANCE, names, *centres), code, *names)]

    def _product(self, first: Derived, second: Derived) -> list[Derived]:
        parts = (first.term, second.term)
        design = self._design
        term = Term(Kind.INTERACTION, parts[0].predictors + parts[1].predictors, parts=parts)
        top = float(term_values(design.predictors, term, design.columns).max())
        name = f"{first.name} * {second.name}"
        return [Derived(replace(term, high=top), name)] if top > 1e-9 else []

    def _ranged(self, kind: Kind, names: Sequence[str], *shape: float) -> Term:
        term = Term(kind, tuple(names), low=-np.inf, shape=shape)
        values = shaped(term, [self._design.columns[name] for name in names])
        low, high = float(values.min()), float(values.max())
        # A term that is constant but for rounding must not be stretched into noise.
        if high - low <= 1e-9 * abs(high):
            high = low + 1e9 * (abs(low) or 1)
        return replace(term, low=low, high=high)


def _named(term: Term, code: str, *arguments: object) -> Derived:
    return Derived(term, spelled(code, *arguments))


def _one_knot(code: str, predictor: Predictor, knot: float) -> Derived:
    return _named(knots.one_knot_term(code, predictor, knot), code, predictor.name, knot)


def _spline(predictor: Predictor, places: Sequence[float]) -> Derived:
    term = Term(Kind.SPLINE, (predictor.name,), shape=tuple(places))
    return _named(term, "X", predictor.name, *places)


def _bad_term(text: str, reason: str, kind: type[InputError] = InputError) -> InputError:
    return kind(tr("The term “{text}” cannot be used: {reason}.").format(text=text, reason=reason))


def _zero_skew(values: Floats, predictor: Predictor) -> tuple[Kind, list[float]]:
    """Return the kind and shape of ln(z + c) or exp(c·z), with c chosen for no skewness."""
    from scipy.optimize import brentq

    width = predictor.high - predictor.low
    ranged = (values - predictor.low) / width
    leans_right = _skewness(ranged) >= 0

    def skewness(log_c: float) -> float:
        c = np.exp(log_c)
        return _skewness(np.log(ranged + c) if leans_right else np.exp(c * ranged))

    # With ties at the minimum c would vanish, and then rounding in a raster would move the map.
    least = min(_LEAST_SKEW_CONSTANT * max(1, 100 * abs(predictor.low) / width), 1.0)
    ends = np.log([least if leans_right else 0.01, _MOST_SKEW_CONSTANT]).tolist()
    if skewness(ends[0]) >= 0:
        root = ends[0]
    elif skewness(ends[1]) <= 0:
        root = ends[1]
    else:
        root = brentq(skewness, *ends, xtol=1e-6)
    constant = float(np.exp(root))
    if leans_right:
        return Kind.LOGARITHM, [predictor.low - constant * width]
    return Kind.EXPONENTIAL, [predictor.high, constant / width]


def _skewness(values: Floats) -> float:
    centred = values - values.mean()
    squares = centred * centred
    return float((squares * centred).mean() / squares.mean() ** 1.5)
