"""The model file: JSON with a format number, no code and no record's coordinates."""

from __future__ import annotations

import hashlib
import json
import math
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import numpy as np

from .data.predictors import Predictor
from .joint.model import JointModel
from .linear.terms import PAIRED, Kind, Term
from .messages import InputError, tr
from .model.members import LinkFunction, Member, TermSum
from .model.model import Model

import_module(".methods.registry", __package__)  # Each method brings its kinds of member.

AnyModel = Union[Model, JointModel]
FORMAT = max(2, *(kind.FORMAT for kind in LinkFunction.KINDS.values()))  # The newest one.
_SINGLE = "single-species"
_JOINT = "joint"
_MOST_BYTES = 200 << 20
_MOST_TABLE_BYTES = 768 << 20  # No fit makes a model that needs more.
_SHAPE_SIZES = dict.fromkeys((Kind.EXPONENTIAL, Kind.DEVIATION, Kind.COVARIANCE), range(2, 3)) | {
    Kind.LOGARITHM: range(1, 2),
    Kind.SPLINE: range(2, 5),
}


def model_text(model: AnyModel) -> str:
    """Return the file's text, with a line for each top-level entry.

    It has the oldest format that holds the model, so a model keeps the hash that its maps carry.
    """
    kind = _JOINT if isinstance(model, JointModel) else _SINGLE
    formats = {2 if kind == _JOINT else 1}

    def entries_of(value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        entries: dict[str, Any] = {}
        for field in fields(value):
            entry = getattr(value, field.name)
            if isinstance(entry, TermSum):
                entries["terms"] = entry.terms
            elif isinstance(entry, LinkFunction):
                entries.update(kind=entry.TAG, function=entry)
                formats.add(entry.FORMAT)
            elif "format" not in field.metadata or entry != field.default:
                entries[_key(field)] = entry
                formats.add(field.metadata.get("format", 1))
        return entries

    lines = [
        f'"{key}": ' + json.dumps(value, default=entries_of, ensure_ascii=False, allow_nan=False)
        for key, value in {"type": kind, **entries_of(model)}.items()
    ]
    return "{\n" + ",\n".join([f'"format": {max(formats)}', *lines]) + "\n}\n"


def model_hash(model: AnyModel) -> str:
    """Return the SHA-256 of the model's file without replicates, which move no prediction."""
    bare = replace(model, replicates=()) if isinstance(model, Model) else model
    return hashlib.sha256(model_text(bare).encode()).hexdigest()


def save_model(model: AnyModel, path: Union[str, Path]) -> None:
    content = model_text(model).encode()
    _refuse_oversized(len(content), Path(path).name)  # It could not be opened again.
    Path(path).write_bytes(content)


def load_model(path: Union[str, Path]) -> Model:
    model = load_any_model(path)
    if isinstance(model, JointModel):
        message = tr(
            "“{path}” is a joint model of several species. Use the tools under “8 Communities”."
        )
        raise InputError(message.format(path=path))
    return model


def load_joint_model(path: Union[str, Path]) -> JointModel:
    model = load_any_model(path)
    if isinstance(model, Model):
        message = tr(
            "“{path}” is a model of one species. This tool needs one from “Fit a "
            "joint species model”."
        )
        raise InputError(message.format(path=path))
    return model


def load_any_model(path: Union[str, Path]) -> AnyModel:
    file = Path(path)
    if not file.is_file():
        raise InputError(tr("The model file “{path}” does not exist.").format(path=path))
    _refuse_oversized(file.stat().st_size, path)
    try:
        entries = json.loads(file.read_bytes())
        _require(_read(int, entries["format"]) >= 1, "format")
        if entries["format"] > FORMAT:
            raise InputError(
                tr(
                    "The model file “{path}” has format {number}, which is newer than "
                    "this version reads. Update Nichecast."
                ).format(path=path, number=entries["format"])
            )
        model: AnyModel = _read({_SINGLE: Model, _JOINT: JointModel}[entries["type"]], entries)
        _check_predictors(model)
        if isinstance(model, Model):
            _check(model)
            tables = sum(each.table_bytes for each in (model, *model.replicates))
            _require(tables <= _MOST_TABLE_BYTES, "too many trees")
        else:
            _check_joint(model)
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise InputError(
            tr(
                "The model file “{path}” is damaged, or is not a Nichecast model "
                "({detail}). Restore it from a copy, or fit the model again."
            ).format(path=path, detail=error)
        ) from error
    return model


def _refuse_oversized(size: int, path: Union[str, Path]) -> None:
    if size > _MOST_BYTES:
        message = tr(
            "“{path}” is too large for a model file: it has {size:,} MB, and the limit is "
            "{most:,} MB. Fit a model with fewer predictors or species."
        )
        megabytes = math.ceil(size / 2**20)
        raise InputError(message.format(path=path, size=megabytes, most=_MOST_BYTES >> 20))


class _Field(NamedTuple):
    name: str
    key: str  # In the file.
    type: Any
    is_required: bool


@cache
def _fields(kind: type) -> list[_Field]:
    types = get_type_hints(kind)
    return [
        _Field(f.name, _key(f), types[f.name], "format" not in f.metadata) for f in fields(kind)
    ]


def _key(field: Any) -> str:
    return str(field.metadata.get("key", field.name))


def _function_kind(tag: str) -> type[LinkFunction]:
    if tag not in LinkFunction.KINDS:
        message = tr(
            "The model has a member of the kind “{kind}”, which this version does not know. "
            "Update Nichecast."
        )
        raise InputError(message.format(kind=str(tag)[:60]))
    return LinkFunction.KINDS[tag]


def _read(kind: Any, value: Any) -> Any:
    """Rebuild a value of an annotated type from JSON, and refuse any other shape."""
    if kind is float:
        _require(type(value) in (int, float) and math.isfinite(value), value)
        return float(value)
    if kind in (int, str, bool):
        _require(type(value) is kind, value)
        return value
    origin = get_origin(kind)
    parts = get_args(kind)
    if origin is Union:
        return None if value is None else _read(parts[0], value)
    if origin is tuple:
        _require(isinstance(value, list), value)
        if parts == (float, ...) and set(map(type, value)) <= {float}:  # The long tables.
            _require(all(map(math.isfinite, value)), "NaN")
            return tuple(value)
        if parts == (int, ...) and set(map(type, value)) <= {int}:
            return tuple(value)
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        _require(len(parts) == len(value), value)
        return tuple(map(_read, parts, value))
    if origin is not None:
        return {key: _read(parts[1], item) for key, item in dict(value).items()}
    if kind is LinkFunction:
        tag, entries = value
        return _read(_function_kind(tag), entries)
    if isinstance(kind, type) and is_dataclass(kind):
        if kind is Member:  # A sum of terms has no tag, and its terms stand in the member.
            tag = dict(value).get("kind", TermSum.TAG)
            value = {**value, "function": (tag, value["function"] if tag else value)}
        stored = [field for field in _fields(kind) if field.is_required or field.key in value]
        return kind(**{field.name: _read(field.type, value[field.key]) for field in stored})
    return kind(value) if isinstance(kind, type) and issubclass(kind, Enum) else value


def _check_predictors(model: AnyModel) -> None:
    _require(0 < len({p.name for p in model.predictors}) == len(model.predictors), "predictors")
    for predictor in model.predictors:
        if predictor.is_categorical:
            _require(0 <= predictor.typical < len(predictor.classes), predictor.name)
        else:
            _require(predictor.low < predictor.high, predictor.name)
        bins = {len(predictor.presence_bins), len(predictor.background_bins)}
        _require(len(bins) == 1, predictor.name)
        _require(not predictor.classes or bins <= {0, len(predictor.classes)}, predictor.name)


def _check_joint(model: JointModel) -> None:
    predictors = {predictor.name: predictor for predictor in model.predictors}
    _require(len(set(model.species)) == len(model.presences) == len(model.species) > 1, "species")
    _require(
        model.draw_count > 0 and model.coefficients.shape[2] == len(model.terms) + 1 > 1, "draws"
    )
    _require(bool(((model.loadings**2).sum(axis=2) < 1.0001).all()), "loadings")
    for term in model.terms:
        _require(term.label in (predictors[term.predictor].classes or (None,)), term.label)
        _require(term.scale > 0 and term.power in (1, 2), term.predictor)


def _check(model: Model) -> None:
    """Refuse a file that has the right shape, but whose parts do not agree."""
    predictors = {predictor.name: predictor for predictor in model.predictors}
    _require(bool(model.members) and model.row_count > 0, "members")
    for member in model.members:
        _require(member.weight > 0, "weight")
        _require(member.function.names_in_use <= set(predictors), "predictors in use")
        fault = next(member.function.faults(predictors), None)
        _require(fault is None, fault)
        if isinstance(member.function, TermSum):
            for term, _ in member.function.terms:
                _check_term(term, predictors)
    _require(model.prevalence is None or 0 < model.prevalence < 1, "prevalence")
    _require(model.calibration is None or model.calibration.slope > 0, "calibration")
    if table := model.cumulative:
        _require(0 < len(table.raw) == len(table.percent), "cumulative")
        _require(list(table.raw) == sorted(table.raw), "cumulative")
    if grid := model.grid:
        _require(min(grid.cell_width, grid.cell_height, grid.columns, grid.rows) > 0, "grid")
    if marks := model.landmarks:
        _require(
            all(len(values) == len(marks.cells) for values in marks.values.values()), "landmarks"
        )
        _require(
            bool(marks.cells) and 0 <= min(marks.cells) <= max(marks.cells) < 2**62, "landmarks"
        )
    _require(all(0 <= value < 1 for value in model.thresholds.values()), "thresholds")
    for replicate in model.replicates:
        _check_predictors(replicate)
        _check(replicate)
        _require(
            all(p.classes == predictors[p.name].classes for p in replicate.predictors), "replicates"
        )


def _check_term(term: Term, predictors: dict[str, Predictor]) -> None:
    classes = [predictors[name].classes for name in term.predictors]
    _require(len(classes) == 1 + (term.kind in PAIRED), term.predictors)
    _require(len(term.shape) in _SHAPE_SIZES.get(term.kind, range(1)), term.shape)
    named = [(name,) for name in term.predictors] if term.kind is Kind.INTERACTION else []
    _require([part.predictors for part in term.parts] == named, term.predictors)
    for part in term.parts:
        _check_term(part, predictors)
    if term.kind is Kind.CLASS:
        _require(term.label in classes[0], term.label)
    else:
        _require(bool(term.parts) or not any(classes), term.predictors)
        _require(term.kind is Kind.THRESHOLD or term.low < term.high, term.predictors)
    _require(term.kind is not Kind.DEVIATION or term.shape[1] > 0, term.shape)
    _require(term.kind is not Kind.SPLINE or sorted(term.shape) == list(term.shape), term.shape)


def _require(holds: bool, subject: object) -> None:
    if not holds:
        raise ValueError(repr(subject)[:60])
