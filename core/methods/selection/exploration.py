"""A look at each predictor before any model is chosen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...data.column_names import class_word
from ...data.predictors import Predictor
from ...linear.term_notation import spelled
from ...messages import SILENT, Progress
from ...model.design import Design
from ...tables.table import Table
from . import knots
from .frequency import Frequency, frequency_of_presence


@dataclass(frozen=True)
class Exploration:
    predictor: Predictor
    frequency: Frequency
    profiles: Mapping[str, knots.KnotProfile]  # By code. Classes have none.

    @property
    def peaks(self) -> list[tuple[str, float]]:
        """The splines that a selection would try, each with its V, the best first."""
        found = [
            (spelled(code, self.predictor.name, knot), variation)
            for code, p in self.profiles.items()
            for knot, variation in zip(p.knots[p.peaks].tolist(), p.variation[p.peaks].tolist())
        ]
        return sorted(found, key=lambda peak: -peak[1])


def explore(design: Design, progress: Progress = SILENT) -> list[Exploration]:
    found = []
    for done, predictor in enumerate(design.predictors):
        progress.update(done / len(design.predictors))
        profiles = {}
        if not predictor.is_categorical:
            search = knots.KnotSearch(design, predictor)
            profiles = {code: search.profile(code, progress) for code in knots.CODES}
        found.append(Exploration(predictor, frequency_of_presence(design, predictor), profiles))
    return found


def frequency_table(explored: Sequence[Exploration]) -> Table:
    rows: list[tuple[Any, ...]] = []
    for each in explored:
        bins = each.frequency
        classes = each.predictor.classes
        smooth = np.full(len(bins.rows), np.nan) if bins.smooth is None else bins.smooth.clip(0, 1)
        for value, *figures in zip(bins.values, bins.rows, bins.share, smooth):
            place = (np.nan, class_word(classes[int(value)])) if classes else (value, "")
            rows.append((each.predictor.name, *place, *figures))
    header = ("predictor", "value", "class", "rows", "frequency", "smooth")
    return Table.of_rows("frequency", header, rows)


def knot_table(explored: Sequence[Exploration]) -> Table:
    rows = [
        (each.predictor.name, code, knot, variation, int(is_peak))
        for each in explored
        for code, profile in each.profiles.items()
        for knot, variation, is_peak in zip(profile.knots, profile.variation, profile.peaks)
    ]
    return Table.of_rows("knots", ("predictor", "kind", "knot", "variation", "is_peak"), rows)
