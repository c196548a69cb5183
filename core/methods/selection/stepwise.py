"""Adding and removing candidates one at a time, with a record of every model tried."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional

from ... import defaults
from ...invariants import required
from ...messages import InputError, tr
from .derived import Derived
from .nested_fits import Fitted, NestedFits, Verdict
from .settings import Direction


class Stage(str, Enum):
    WITHIN = "within"
    BETWEEN = "between"
    INTERACTIONS = "interactions"
    GIVEN = "given"


class Candidate(NamedTuple):
    """Derived variables that enter and leave a model together."""

    name: str
    variables: tuple[Derived, ...]


@dataclass(frozen=True)
class Step:
    """One model that was tried."""

    stage: Stage
    predictor: str  # Whose derived variables compete, in the first stage.
    round: int
    is_removal: bool
    candidate: str
    model: tuple[str, ...]  # The names of its derived variables.
    figures: Mapping[str, float]  # Without `df` where the candidate was redundant.
    accepted: bool


class _Move(NamedTuple):
    candidate: Candidate
    fitted: Fitted
    verdict: Optional[Verdict]  # None where the candidate is redundant.


class Stepwise:
    def __init__(
        self, fits: NestedFits, stage: Stage, predictor: str = "", base: Optional[Fitted] = None
    ) -> None:
        """The variables of `base` stay in every model."""
        self._fits = fits
        self._stage = stage
        self._predictor = predictor
        self.model = base or fits.fit([])
        self._fixed = self.model.variables
        self._round = 0
        self.chosen: list[Candidate] = []
        self.steps: list[Step] = []

    def select(self, candidates: Sequence[Candidate], direction: Direction) -> None:
        if direction is Direction.BACKWARD:
            self._start_with(candidates)
            while self._remove_worst(self.chosen):
                pass
            return
        left = list(candidates)
        while left:
            moves = [self._addition(candidate) for candidate in left]
            best = self._decide_round(moves, is_removal=False)
            if best is None:
                return
            # Going forward only, a candidate that fails once is not tried again.
            left = [
                move.candidate
                for move in moves
                if move is not best
                and move.verdict is not None
                and (move.verdict.passes or direction is Direction.BOTH)
            ]
            while direction is Direction.BOTH and self._remove_worst(self.chosen[:-1]):
                pass

    def add(self, candidate: Candidate) -> None:
        """Take a candidate whatever its test says."""
        self._decide_round([self._addition(candidate)], is_removal=False, always=True)

    def _start_with(self, candidates: Sequence[Candidate]) -> None:
        variables = [variable for candidate in candidates for variable in candidate.variables]
        if len(variables) > defaults.MOST_BACKWARD_TERMS:
            message = tr(
                "Backward selection would start from {count:,} terms, and the limit is {most}. "
                "Select forward, or use fewer predictors or classes."
            )
            most = defaults.MOST_BACKWARD_TERMS
            raise InputError(message.format(count=len(variables), most=most))
        self.model = self._fits.fit([*self._fixed, *variables], self.model)
        self.chosen = [c for c in candidates if set(c.variables) & set(self.model.variables)]
        if self.chosen:
            whole = _Move(Candidate(" + ".join(c.name for c in self.chosen), ()), self.model, None)
            self._record(whole, is_removal=False, accepted=True, before=0.0)

    def _addition(self, candidate: Candidate) -> _Move:
        larger = self._fits.fit([*self.model.variables, *candidate.variables], self.model)
        is_new = len(larger.variables) > len(self.model.variables)
        return _Move(candidate, larger, self._fits.judge(self.model, larger) if is_new else None)

    def _remove_worst(self, candidates: Sequence[Candidate]) -> bool:
        moves = []
        for candidate in candidates:
            kept = [v for v in self.model.variables if v not in candidate.variables]
            smaller = self._fits.fit(kept, self.model)
            moves.append(_Move(candidate, smaller, self._fits.judge(smaller, self.model)))
        return self._decide_round(moves, is_removal=True) is not None

    def _decide_round(
        self, moves: list[_Move], is_removal: bool, always: bool = False
    ) -> Optional[_Move]:
        """Record a round, and make its best move if the criterion allows."""
        self._round += bool(moves)
        strengths = {n: move.verdict.strength for n, move in enumerate(moves) if move.verdict}
        taken = None
        if strengths:
            place = (min if is_removal else max)(strengths, key=strengths.__getitem__)
            candidate, fitted, verdict = moves[place]
            verdict = required(verdict)
            pair = (fitted, self.model) if is_removal else (self.model, fitted)
            verdict = self._fits.confirm(*pair, verdict)
            moves[place] = _Move(candidate, fitted, verdict)
            taken = moves[place] if always or verdict.passes != is_removal else None
        for move in moves:
            self._record(move, is_removal, move is taken, self.model.scores["variation"])
        if taken:
            self.model = taken.fitted
            if is_removal:
                self.chosen.remove(taken.candidate)
            else:
                self.chosen.append(taken.candidate)
        return taken

    def _record(self, move: _Move, is_removal: bool, accepted: bool, before: float) -> None:
        names = tuple(variable.name for variable in move.fitted.variables)
        figures = {**move.fitted.scores, "change": move.fitted.scores["variation"] - before}
        if move.verdict:
            figures.update(move.verdict.figures)
        where = self._stage, self._predictor, self._round
        self.steps.append(Step(*where, is_removal, move.candidate.name, names, figures, accepted))
