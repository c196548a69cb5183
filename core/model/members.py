"""The members of a model. Each gives a link from the predictors, in any way that it likes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Callable, ClassVar

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from ..linear.term_sum import Evaluator
from ..linear.terms import Kind, Term

# It takes columns with no missing value, and their length. A class is its place in `classes`,
# and one that the model has not seen is -1.
Evaluate = Callable[[Mapping[str, Floats], int], Floats]


class LinkFunction(ABC):
    """A frozen dataclass, whose fields go into the model file beside its tag."""

    TAG: ClassVar[str]
    FORMAT: ClassVar[int] = 1  # A kind that is released needs a new format of the model file.
    KINDS: ClassVar[dict[str, type[LinkFunction]]] = {}

    def __init_subclass__(cls) -> None:
        if LinkFunction.KINDS.get(cls.TAG, cls).__name__ != cls.__name__:
            raise ValueError(f"{cls.__name__} needs a TAG of its own.")
        LinkFunction.KINDS[cls.TAG] = cls

    @property
    @abstractmethod
    def names_in_use(self) -> set[str]:
        """The predictors that it reads."""

    @abstractmethod
    def evaluator(
        self, predictors: Sequence[Predictor], constant: float, clamp: bool, fast: bool
    ) -> Evaluate:
        """Return what computes constant + function. Many threads will call it at once.

        With `clamp`, it is flat beyond each predictor's range. With `fast`, float32 will do.
        """

    @property
    def table_bytes(self) -> int:
        """The memory that its evaluator keeps, if that can be much more than its file."""
        return 0

    def faults(self, predictors: Mapping[str, Predictor]) -> Iterator[str]:
        """Name the parts of a damaged function. Each check may rely on those before it."""
        return iter(())

    def with_classes_of(self, predictors: Mapping[str, Predictor]) -> LinkFunction:
        """Drop what it knows of classes that these predictors lack."""
        return self


@dataclass(frozen=True)
class TermSum(LinkFunction):
    """Σ coefficient·term."""

    TAG = ""  # Files from before there were other kinds have no tag.
    terms: tuple[tuple[Term, float], ...]

    @property
    def names_in_use(self) -> set[str]:
        return {name for term, _ in self.terms for name in term.predictors}

    def evaluator(
        self, predictors: Sequence[Predictor], constant: float, clamp: bool, fast: bool
    ) -> Evaluate:
        return Evaluator(predictors, self.terms, constant, clamp=clamp, fast=fast)

    def with_classes_of(self, predictors: Mapping[str, Predictor]) -> TermSum:
        def is_known(part: Term) -> bool:
            return (
                part.kind is not Kind.CLASS or part.label in predictors[part.predictors[0]].classes
            )

        return TermSum(tuple((t, c) for t, c in self.terms if all(map(is_known, t.parts or (t,)))))


@dataclass(frozen=True)
class Member:
    """function - normaliser is ln(raw), or in a discriminative model the logit."""

    function: LinkFunction
    normaliser: float
    entropy: float
    weight: float = 1.0


def mean_entropy(members: Sequence[Member]) -> float:
    return sum(m.entropy * m.weight for m in members) / sum(m.weight for m in members)


def mean_normaliser(members: Sequence[Member]) -> float:
    return sum(m.normaliser * m.weight for m in members) / sum(m.weight for m in members)


def folded(members: Sequence[Member]) -> list[Member]:
    """Return members with the same weighted mean of links, and all the terms in one of them."""
    sums = [(m, m.function.terms) for m in members if isinstance(m.function, TermSum)]
    others = [m for m in members if not isinstance(m.function, TermSum)]
    if not sums or (len(sums) == 1 and len(dict(sums[0][1])) == len(sums[0][1])):
        return list(members)
    weights = np.array([member.weight for member, _ in sums], np.float64)
    shares = weights / weights.sum()
    coefficients: dict[Term, float] = defaultdict(float)
    for (_, terms), share in zip(sums, shares.tolist()):
        for term, coefficient in terms:
            coefficients[term] += share * coefficient
    merged = Member(
        TermSum(tuple(coefficients.items())),
        normaliser=float(shares @ [member.normaliser for member, _ in sums]),
        entropy=mean_entropy([member for member, _ in sums]),
    )
    return [replace(merged, weight=float(weights.sum())), *others] if others else [merged]


def levelled(members: Sequence[Member], whole: Member) -> tuple[Member, ...]:
    """Shift members alike, so that their mean of links has the constants of `whole`."""
    shift = whole.normaliser - mean_normaliser(members)
    rise = whole.entropy - mean_entropy(members)
    return tuple(
        replace(m, normaliser=m.normaliser + shift, entropy=m.entropy + rise) for m in members
    )
