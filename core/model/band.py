"""The 90% band: bounds on a map that hold the true value in about 90% of habitat cells.

Most of a map's error is shared by its members, because all are shrunk and all lack the true
shape. So the band does not come from their spread. It is calibrated on virtual species, from
figures that every fitted model has. `benchmarks/truth/band.py` measures it on other species.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..messages import InputError, tr
from .members import TermSum
from .model import Model, Training
from .prediction import entropy_of

_MOST_CONCENTRATION = 3.0  # The band was not calibrated on narrower species.
_AREA_SHARE = 0.7  # Of the band, for a 90% range of an area. The errors of cells partly cancel.
_LEAST_AREA_SHARE = 0.2  # Of the mapped area. A flat map may have no cell above the higher cut.


class _Errors(NamedTuple):
    """How much each cause of error widens one side. Their squares add up."""

    shape: float  # No model has the true shape, however many the records.
    sampling: float  # Falls with the root of the number of records.
    shrinkage: float = 0.0  # A model that is held flat rates its records higher than it expects.
    crowding: float = 0.0  # Records count as background too, so very many flatten the map.


# Below and above the map. They minimise the interval score on other
# seeds, and were then rounded towards even coverage of the landscapes and sizes.
_UNPENALISED = _Errors(0.11, 1.9, 0.0, 0.9), _Errors(0.13, 2.5, 0.0, 0.6)
_ONE_MEMBER = _Errors(0.1, 1.8, 0.35, 0.9), _Errors(0.11, 1.6, 0.0, 0.6)
_MEAN_OF_LINKS = _Errors(0.08, 1.45, 0.58, 0.9), _Errors(0.11, 0.75, 0.0, 0.5)
_MEAN_OF_OUTPUTS = _Errors(0.32, 1.7, 0.7, 0.7), _Errors(0.2, 0.8, 0.0, 0.5)
_TREES = _Errors(0.14, 0.82, 0.3), _Errors(0.12, 0.82)
_MIXED = _Errors(0.1, 1.25, 0.55), _Errors(0.12, 0.75)
_SURVEY_MIXED = _Errors(0.13, 0.65), _Errors(0.15, 1.05)
_SURVEY_TREES = _Errors(0.22, 0.8), _Errors(0.2, 1.6)
_SURVEY_UNPENALISED = _Errors(0.1, 1.9), _Errors(0.13, 1.9)
_SURVEY_ONE_MEMBER = _Errors(0.08, 1.8), _Errors(0.11, 1.3)
_SURVEY_MEAN_OF_LINKS = _Errors(0.1, 1.1), _Errors(0.15, 1.05)
_SURVEY_MEAN_OF_OUTPUTS = _Errors(0.14, 1.4), _Errors(0.34, 1.0)


@dataclass(frozen=True)
class Band:
    """Distances from the map on the scale arcsin √value, where errors are about even.

    >>> band = Band(below=math.pi / 12, above=math.pi / 4)
    >>> band.lower(np.array([0, 0.5, 1])).round(2).tolist(), float(band.upper(np.array(0.5)))
    ([0.0, 0.25, 0.93], 1.0)
    """

    below: float
    above: float

    def lower(self, values: Floats) -> Floats:
        return np.minimum(_shifted(values, -self.below), values)

    def upper(self, values: Floats) -> Floats:
        return np.maximum(_shifted(values, self.above), values)

    def area_cuts(self, threshold: float) -> tuple[float, float]:
        """Return two cuts of the map, whose areas bound the area that truly reaches a threshold."""
        if threshold <= 0:
            return threshold, threshold
        value = np.array(threshold)
        inverse = Band(below=_AREA_SHARE * self.above, above=_AREA_SHARE * self.below)
        high = float(inverse.upper(value))
        return high if high < 1 else math.inf, float(inverse.lower(value))


def area_range(mapped: float, above_high_cut: float, above_low_cut: float) -> tuple[float, float]:
    """Return the 90% range of an area, from the areas at the threshold and at `area_cuts`."""
    return max(above_high_cut, _LEAST_AREA_SHARE * mapped), above_low_cut


def bound_labels() -> tuple[str, str]:
    return tr("Lower bound (90% band)"), tr("Upper bound (90% band)")


def band_of(model: Model) -> Band:
    """Return the band of the model's default output."""
    if model.training is None:
        message = tr(
            "The model “{name}” does not say how many records it was fitted on, so it has no "
            "90% band. Fit it in Nichecast first, or skip the bounds."
        )
        raise InputError(message.format(name=model.name))
    if model.calibration:
        message = tr(
            "The model “{name}” was calibrated on a survey whose error is unknown, so it has no "
            "90% band. Use the model from before the calibration, or skip the bounds."
        )
        raise InputError(message.format(name=model.name))
    size = model.training.sample_size
    if model.prevalence is not None:
        causes = [1.0, 1 / (size * (1 - model.prevalence)), 0.0, 0.0]
    else:
        # The gain that the records would have, if they were drawn from the model.
        expected_gain = math.log(model.row_count) - entropy_of(model)
        concentration = min(max(expected_gain, 0.0), _MOST_CONCENTRATION)
        shrinkage = max(model.training.gain - expected_gain, 0.0)
        sampling = size**-0.5 if _has_only_trees(model) else 1 / size  # Trees learn more slowly.
        causes = [1.0, sampling, shrinkage, concentration * (size / model.row_count) ** 2]
    return Band(*(math.sqrt(np.square(side) @ causes) for side in _errors(model, model.training)))


def _errors(model: Model, training: Training) -> tuple[_Errors, _Errors]:
    is_survey = model.is_discriminative
    if _has_only_trees(model):
        return _SURVEY_TREES if is_survey else _TREES
    if not all(isinstance(member.function, TermSum) for member in model.members):
        return _SURVEY_MIXED if is_survey else _MIXED
    if len(model.members) == 1 and not training.multiplier:
        return _SURVEY_UNPENALISED if is_survey else _UNPENALISED
    if len(model.members) == 1:
        return _SURVEY_ONE_MEMBER if is_survey else _ONE_MEMBER
    if model.has_one_link:
        return _SURVEY_MEAN_OF_LINKS if is_survey else _MEAN_OF_LINKS
    return _SURVEY_MEAN_OF_OUTPUTS if is_survey else _MEAN_OF_OUTPUTS


def _has_only_trees(model: Model) -> bool:
    return not any(isinstance(member.function, TermSum) for member in model.members)


def _shifted(values: Floats, step: float) -> Floats:
    angles = np.arcsin(np.sqrt(np.minimum(values, 1))) + step
    return np.square(np.sin(np.clip(angles, 0, math.pi / 2)))
