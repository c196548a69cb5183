"""The record that describes a method. `registry.py` lists them all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Any, Callable, ClassVar

import numpy as np

from .. import defaults
from ..data.samples import Samples
from ..messages import Progress
from ..model.model import Model, Recipe


@dataclass(frozen=True)
class Settings:
    """What a user decides about a method. Its fields are numbers, words or lists of those."""

    NAME: ClassVar[str]  # In the model file. It must never change.

    @property
    def can_fit_survey(self) -> bool:
        return hasattr(self, "discriminative")

    def for_samples(self, samples: Samples) -> Settings:
        """Fit a survey as one, if the method can."""
        changes: dict[str, Any] = {"discriminative": True}
        return replace(self, **changes) if samples.is_survey and self.can_fit_survey else self

    def recipe(self, seed: int = defaults.SEED) -> Recipe:
        entries = {field.name: plain(getattr(self, field.name)) for field in fields(self)}
        return Recipe(self.NAME, entries, seed)


@dataclass(frozen=True)
class Description:
    """How a model was made, in words for a report."""

    title: str
    rows: Sequence[tuple[str, str]] = ()  # For the table of settings.
    summary: str = ""  # For the finding and the log, where the title is not enough.


@dataclass(frozen=True)
class Method:
    key: str  # What users type.
    label: Callable[[], str]  # In the dialog. It is a function, as the language can change.
    settings: Settings  # The defaults.
    fit: Callable[[Samples, Any, int, Progress], Model]  # It takes samples, settings and a seed.
    describe: Callable[[Model], Description]
    # Only a maximum-likelihood fit has an AIC, and takes part in nested tests.
    is_unpenalised: Callable[[Model], bool] = lambda model: False


def plain(value: Any) -> Any:
    """Return a setting as a model file can hold it."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [plain(item) for item in (sorted(value) if isinstance(value, set) else value)]
    return value
