"""A virtual species: a known suitability, the product of its responses to some predictors."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..data.column_names import class_code, class_label
from ..linear.term_notation import parse_term, spelled
from ..messages import InputError, listing, tr

_MOST_RANDOM_RESPONSES = 3


@dataclass(frozen=True)
class Response:
    """From 0 to 1, along one predictor."""

    shape: str  # "gaussian", "logistic", "linear" or "classes".
    predictor: str
    numbers: tuple[float, ...]  # For classes: code, value, code, value and so on, then the rest's.

    def __call__(self, values: Floats) -> Floats:
        if self.shape == "classes":
            *pairs, rest = self.numbers
            return np.select([values == code for code in pairs[::2]], pairs[1::2], rest)
        first, second = self.numbers
        if self.shape == "linear":
            return np.clip((values - first) / (second - first), 0, 1)
        steps = np.clip((values - first) / second, -30, 30)
        return np.exp(-(steps**2) / 2) if self.shape == "gaussian" else 1 / (1 + np.exp(-steps))

    @property
    def text(self) -> str:
        if self.shape != "classes":
            return spelled(self.shape, self.predictor, *self.numbers)
        *pairs, rest = self.numbers
        listed = (f"{class_label(code)}={value:g}" for code, value in zip(pairs[::2], pairs[1::2]))
        return spelled(self.shape, self.predictor, *listed, f"*={rest:g}")


def suitability(responses: Sequence[Response], layers: Mapping[str, Floats]) -> Floats:
    return np.prod([r(layers[r.predictor].astype(np.float64)) for r in responses], axis=0)


def parse_response(text: str, names: Sequence[str]) -> Response:
    """Read such text as “gaussian(heat, 16, 2)” or “classes(cover, 1=1, *=0.3)”."""
    try:
        ((code, (name, *words)),) = parse_term(text)
        response = Response(code.lower(), name, _numbers(code.lower(), words))
    except (InputError, ValueError):
        message = tr(
            "“{text}” is not a response. Write gaussian(name, optimum, width), logistic(name, "
            "midpoint, width), linear(name, where 0, where 1), or classes(name, 1=1, 2=0.5, *=0) "
            "with values from 0 to 1."
        )
        raise InputError(message.format(text=text)) from None
    if name not in names:
        message = tr("The response “{text}” names none of the predictors, {names}.")
        raise InputError(message.format(text=text, names=listing(names, 40)))
    return response


def random_responses(
    layers: Mapping[str, Floats], classed: Sequence[str], seed: int
) -> list[Response]:
    """Invent a species whose best conditions are those of one real place."""
    rng = np.random.default_rng(seed)
    names = [name for name, values in layers.items() if np.ptp(values) > 0]
    if not names:
        raise InputError(tr("Every predictor has one value throughout the study area."))
    home = rng.integers(len(layers[names[0]]))
    responses = []
    for index in np.sort(rng.permutation(len(names))[:_MOST_RANDOM_RESPONSES]):
        name = names[index]
        best = float(layers[name][home])
        width = float(layers[name].std() * rng.uniform(0.5, 1))
        if name in classed:
            responses.append(Response("classes", name, (best, 1.0, 0.3)))
        else:
            rounded = float(f"{best:.6g}"), float(f"{width:.3g}")
            responses.append(Response("gaussian", name, rounded))
    return responses


def _numbers(shape: str, words: Sequence[str]) -> tuple[float, ...]:
    if shape == "classes":
        values = {key.strip(): float(value) for key, value in (word.split("=") for word in words)}
        if not values or not all(0 <= value <= 1 for value in values.values()):
            raise ValueError
        rest = values.pop("*", 0.0)
        pairs = []
        for label, value in values.items():
            if (code := class_code(class_label(label))) is None:
                raise ValueError
            pairs += [code, value]
        return (*pairs, rest)
    first, second = map(float, words)
    is_sound = {"gaussian": second > 0, "logistic": second != 0, "linear": first != second}
    if not is_sound.get(shape) or not np.isfinite([first, second]).all():
        raise ValueError
    return first, second
