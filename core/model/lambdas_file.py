"""Maxent's `.lambdas` files, in both directions."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

import numpy as np

from ..data.column_names import class_code, class_label
from ..data.predictors import Predictor
from ..linear.terms import Kind, Term
from ..messages import InputError, listing, tr
from .members import Member, TermSum
from .model import Model

_FOOTER = ("linearPredictorNormalizer", "densityNormalizer", "numBackgroundPoints", "entropy")
_MARKS = "*^=<'`,()\n\r"
_HINGES = {"'": Kind.HINGE, "`": Kind.REVERSE_HINGE}


def read_lambdas(text: str, name: str) -> Model:
    """Return the model, with only the predictors that it uses."""
    terms = []
    footer = {}
    for number, line in enumerate(text.splitlines(), start=1):
        label, *cells = (cell.strip() for cell in line.split(","))
        try:
            values = [float(cell) for cell in cells if cell]
            if not all(map(math.isfinite, values)):
                raise ValueError
            if label in _FOOTER and len(values) == 1:
                footer[label] = values[0]
            elif label or values:
                coefficient, low, high = values
                terms.append((_term(label, low, high, coefficient), coefficient))
        except ValueError:
            raise _damaged(
                name, tr("line {number} is “{line}”").format(number=number, line=line[:60])
            ) from None
    if missing := [key for key in _FOOTER if key not in footer]:
        raise _damaged(name, tr("it lacks {keys}").format(keys=listing(missing)))
    top, total, rows, entropy = (footer[key] for key in _FOOTER)
    if not terms or total <= 0 or rows <= 0:
        raise _damaged(name, tr("it has no features, or no background"))
    used = tuple((term, coefficient) for term, coefficient in terms if coefficient)
    needed = {predictor for term, _ in used or terms for predictor in term.predictors}
    predictors = _predictors([term for term, _ in terms], needed, name)
    return Model(name, predictors, (Member(TermSum(used), top + math.log(total), entropy),), rows)


def write_lambdas(model: Model) -> str:
    _check_exportable(model)
    member = model.fewest_members[0]
    coefficients = dict(model.terms or ())
    # The jar clamps by each predictor's linear line, and knows classes by the first one.
    for p in model.predictors:
        first = Term(Kind.CLASS, (p.name,), label=p.classes[0]) if p.is_categorical else None
        coefficients.setdefault(first or Term(Kind.LINEAR, (p.name,), p.low, p.high), 0.0)
    order = [Kind.CLASS, *(kind for kind in Kind if kind is not Kind.CLASS)]
    lines = []
    for term in sorted(coefficients, key=lambda term: order.index(term.kind)):
        bounds = (0.0, 1.0) if term.kind in (Kind.CLASS, Kind.THRESHOLD) else (term.low, term.high)
        lines.append(", ".join([_label(term), *map(repr, (coefficients[term], *bounds))]))
    highest = model.cumulative.raw[-1] if model.cumulative else 1.0
    footer = (
        member.normaliser + math.log(highest),
        1 / highest,
        round(model.row_count),
        member.entropy,
    )
    return "\n".join([*lines, *(f"{key}, {value!r}" for key, value in zip(_FOOTER, footer)), ""])


def _term(label: str, low: float, high: float, coefficient: float) -> Term:
    if match := re.fullmatch(r"\((.+)=(.+)\)", label):
        return Term(Kind.CLASS, (match[1],), label=class_label(float(match[2])))
    if match := re.fullmatch(r"\((.+)<(.+)\)", label):
        return Term(Kind.THRESHOLD, (match[2],), float(match[1]))
    if not label or (coefficient and high <= low):
        raise ValueError
    if "*" in label:
        first, second = label.split("*")
        return Term(Kind.PRODUCT, (first, second), low, high)
    if label.endswith("^2"):
        return Term(Kind.QUADRATIC, (label[:-2],), low, high)
    kind = _HINGES.get(label[0])
    return Term(kind or Kind.LINEAR, (label[1:] if kind else label,), low, high)


def _label(term: Term) -> str:
    name = term.predictors[0]
    return {
        Kind.CLASS: f"({name}={class_code(term.label)!r})",
        Kind.LINEAR: name,
        Kind.QUADRATIC: f"{name}^2",
        Kind.PRODUCT: "*".join(term.predictors),
        Kind.HINGE: f"'{name}",
        Kind.REVERSE_HINGE: f"`{name}",
        Kind.THRESHOLD: f"({_single_safe(term.low)!r}<{name})",
    }[term.kind]


def _single_safe(knot: float) -> float:
    """Keep a step on the same side of a short decimal, although the jar reads that as float32."""
    decimal = float(f"{knot:.7g}")
    if not math.isclose(knot, decimal, rel_tol=1e-12):
        return knot
    forms = decimal, float(np.float32(decimal))
    return min(forms) if decimal >= knot else math.nextafter(max(forms), math.inf)


def _predictors(terms: Sequence[Term], needed: set[str], model_name: str) -> tuple[Predictor, ...]:
    own: dict[str, list[Term]] = defaultdict(list)
    for term in terms:
        for name in needed.intersection(term.predictors):
            own[name].append(term)
    predictors = []
    for name in dict.fromkeys(name for term in terms for name in term.predictors if name in needed):
        classes = tuple(dict.fromkeys(t.label for t in own[name] if t.kind is Kind.CLASS))
        limits = None if classes else _range(own[name])
        if classes and all(term.kind is Kind.CLASS for term in own[name]):
            predictors.append(Predictor(name, classes=classes))
        elif limits:
            predictors.append(Predictor(name, *limits, typical=sum(limits) / 2))
        else:
            raise _damaged(
                model_name, tr("the lines of “{name}” do not give its range").format(name=name)
            )
    return tuple(predictors)


def _range(terms: Sequence[Term]) -> Optional[tuple[float, float]]:
    """Take the range from the linear line. Hinges and steps do not change beyond their own."""
    linear = [term for term in terms if term.kind is Kind.LINEAR]
    if not linear and any(term.kind in (Kind.QUADRATIC, Kind.PRODUCT) for term in terms):
        return None
    ends = [
        end
        for t in linear or terms
        for end in ((t.low - 1, t.low + 1) if t.kind is Kind.THRESHOLD else (t.low, t.high))
    ]
    return (min(ends), max(ends)) if min(ends) < max(ends) else None


def _check_exportable(model: Model) -> None:
    if model.gives_probability() or not model.has_one_link:
        raise InputError(
            tr("Maxent has no form for a probability of presence, or for a mean of outputs.")
        )
    if model.terms is None:
        raise InputError(tr("This model is not a sum of terms, so Maxent has no form for it."))
    if any(term.is_derived for term, _ in model.terms):
        raise InputError(
            tr(
                "Maxent has no form for some of this model's terms. To export a model, "
                "select it among the derived variables L, HF, HR and T."
            )
        )
    if odd := [p.name for p in model.predictors if set(p.name) & set(_MARKS)]:
        message = tr(
            "Maxent cannot read the names {names}. Rename those predictors without "
            "{marks}, and fit again."
        )
        raise InputError(message.format(names=listing(odd), marks=" ".join(_MARKS.strip())))
    if worded := [p.name for p in model.predictors if None in map(class_code, p.classes)]:
        message = tr(
            "Maxent needs numbers as classes, but {names} has words. Recode it, and fit again."
        )
        raise InputError(message.format(names=listing(worded)))


def _damaged(name: str, detail: str) -> InputError:
    message = tr("“{name}” is not a whole Maxent .lambdas file: {detail}.")
    return InputError(message.format(name=name, detail=detail))
