"""A model's terms as a formula in the predictors' own units."""

from __future__ import annotations

import math

from ...core.invariants import required
from ...core.linear.terms import Kind, Term
from ...core.messages import tr
from ...core.model.model import Model


def formula_lines(model: Model) -> list[str]:
    """Return the left side with the constant, and then a line for each term."""
    level = 0 if model.is_discriminative else math.log(model.row_count)
    constant = level - model.fewest_members[0].normaliser
    lines = []
    for term, coefficient in required(model.terms):
        text, low, width = _unranged(term)
        constant -= coefficient * low / width
        lines.append(
            f"{'−' if coefficient < 0 else '+'} {_number(abs(coefficient / width))} × {text}"
        )
    left = tr("logit(probability)") if model.is_discriminative else tr("ln(probability ratio)")
    return [f"{left} = {_number(constant)}", *lines]


def _unranged(term: Term) -> tuple[str, float, float]:
    """Return an expression g, and the low and width with which the term is (g - low) / width."""
    name = term.predictors[0]
    kind = term.kind
    width = term.high - term.low
    if kind is Kind.CLASS:
        return f"[{name} = {term.label}]", 0, 1
    if kind is Kind.THRESHOLD:
        return f"[{name} ≥ {_number(term.low)}]", 0, 1
    if kind is Kind.HINGE:
        return f"max(0, {_less(name, term.low)})", 0, width
    if kind is Kind.REVERSE_HINGE:
        return f"max(0, {_number(term.high)} − {name})", 0, width
    if kind is Kind.INTERACTION:
        parts = [_unranged(part) for part in term.parts]
        text = " × ".join(_bracketed(text, low) for text, low, _ in parts)
        return text, 0, width * parts[0][2] * parts[1][2]
    return _shaped(term), term.low, width


def _shaped(term: Term) -> str:
    name = term.predictors[0]
    kind = term.kind
    shape = term.shape
    if kind is Kind.SPLINE:
        return f"{'ramp' if len(shape) == 2 else 'peak'}({', '.join([name, *map(_number, shape)])})"
    if kind is Kind.LOGARITHM:
        return f"ln({_less(name, shape[0])})"
    if kind is Kind.EXPONENTIAL:
        return f"exp({_number(shape[1])} × {_bracketed(name, shape[0])})"
    if kind is Kind.DEVIATION:
        return f"|{_less(name, shape[0])}|" + ("" if shape[1] == 1 else f"^{shape[1]:g}")
    if kind is Kind.COVARIANCE:
        return " × ".join(map(_bracketed, term.predictors, shape))
    return " × ".join(term.factors)


def _bracketed(text: str, centre: float) -> str:
    return f"({_less(text, centre)})" if centre else text


def _less(text: str, centre: float) -> str:
    return f"{text} {'−' if centre > 0 else '+'} {_number(abs(centre))}" if centre else text


def _number(value: float) -> str:
    return f"{value:.6g}".replace("-", "−")
