"""A fitted model."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..core import defaults, modelfile
from ..core.arrays import Floats
from ..core.messages import tr
from ..core.model import model as plain
from ..core.model.prediction import predict
from ..core.tables.read_sites import check_units as require_same_units
from ..core.tables.read_sites import class_notes, predictor_columns, read_predictors
from ..geodata.files.staging import Staging
from .arguments import (
    FilePath,
    as_flag,
    as_output,
    as_path,
    checks_keywords,
    is_path,
    short_list,
    warn,
    wrong,
)
from .samples import open_columns
from .tables import read_columns


class Model:
    """A model of one species, as `fit` and `load_model` give it.

    Attributes
    ----------
    name : str
        The species.
    predictors : tuple of str
        The columns or rasters that a prediction needs.
    classes : dict
        The classes that each categorical predictor had in the samples.
    thresholds : dict
        The value above which a place counts as habitat, by each rule, on the default scale.
    core : nichecast.core.model.model.Model
        All that the model file holds. Its names may change between versions.
    """

    def __init__(self, core: plain.Model) -> None:
        self.core = core
        self.name = core.name
        self.predictors = tuple(predictor.name for predictor in core.predictors)
        self.classes = {p.name: p.classes for p in core.predictors if p.is_categorical}
        self.thresholds = dict(core.thresholds)

    @checks_keywords
    def predict(
        self,
        columns: Any,
        *,
        scale: str = "cloglog",
        clamp: bool = True,
        tau: float = defaults.TAU,
        check_units: bool = True,
    ) -> Floats:
        """Predict at each row of a table.

        Parameters
        ----------
        columns : dict of arrays, data frame, Samples or path
            A column for each predictor, in any order. Others are ignored. A single value stands
            for a whole column. Classes are given by their codes or labels, as in `fit`. One that
            the model never saw has no effect, and gives a warning.
        scale : {"cloglog", "logistic", "raw", "cumulative", "ratio"}
            All rank places alike. The first two run from 0 to 1. For a model that was fitted on
            surveyed absences, or calibrated, they are its probability of presence.
        clamp : bool, default True
            Hold each predictor within the range that the model saw.
        tau : float, default 0.5
            The value at a typical record, on the logistic scale only.
        check_units : bool, default True
            Stop if a predictor seems to be in other units than the model was fitted on.

        Returns
        -------
        ndarray of shape (rows,)
            NaN where a row lacks a value.

        Raises
        ------
        InputError
            If a column is missing, the lengths differ, or no class of a column is known.

        Examples
        --------
        >>> import nichecast
        >>> heat = list(range(100))
        >>> model = nichecast.fit({"heat": heat}, [value >= 80 for value in heat], method="maxent")
        >>> cold, warm, unknown = model.predict({"heat": [10, 90, None]}).tolist()
        >>> cold < warm, unknown
        (True, nan)
        """
        output = as_output(scale, clamp, tau)
        predictors = self.core.predictors
        source = open_columns("columns", columns)
        needed = predictor_columns(source.name, source.columns, predictors)
        variables = read_predictors(read_columns(source, needed, numeric=needed), predictors)
        warn(class_notes(self.core.predictors_in_use, variables))
        if as_flag("check_units", check_units):
            require_same_units(predictors, variables)
        return predict(self.core, variables, output)

    @checks_keywords
    def save(self, path: FilePath) -> Path:
        """Write the model file, which `load_model` and the QGIS algorithms read.

        It is JSON, with no code and no record's coordinates.

        Parameters
        ----------
        path : path
            End it in ``.json``, so that QGIS offers it. An earlier file is replaced.

        Returns
        -------
        Path

        Examples
        --------
        >>> import nichecast, tempfile
        >>> model = nichecast.fit({"heat": [9, 8, 7, 1, 2, 3]}, [1, 1, 1, 0, 0, 0], method="maxent")
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     model.save(f"{folder}/toad.json").name
        'toad.json'
        """
        path = as_path("path", path)
        with Staging() as staging:
            modelfile.save_model(self.core, staging.path(path))
        return Path(path)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self.core == other.core

    def __repr__(self) -> str:
        recipe = self.core.recipe
        facts = [recipe.settings.get("kind", recipe.method) if recipe else "imported"]
        if self.core.training:
            facts.append(f"{self.core.training.sample_size:,} records")
        return f"<Model of {self.name}: {', '.join(facts)}; {short_list(self.predictors)}>"


@checks_keywords
def load_model(path: FilePath) -> Model:
    """Read a model file, from `Model.save` or from any algorithm that fits one species.

    Parameters
    ----------
    path : path

    Returns
    -------
    Model

    Raises
    ------
    InputError
        If the file is missing or damaged, or holds a joint model.

    Examples
    --------
    >>> import nichecast, tempfile
    >>> heat = {"heat": [9, 8, 7, 1, 2, 3]}
    >>> model = nichecast.fit(heat, [1, 1, 1, 0, 0, 0], method="maxent", name="toad")
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     nichecast.load_model(model.save(f"{folder}/toad.json"))
    <Model of toad: maxent, 3 records; heat>
    """
    return Model(modelfile.load_model(as_path("path", path)))


def as_model(value: Any) -> plain.Model:
    value = load_model(value) if is_path(value) else value
    if not isinstance(value, (Model, plain.Model)):
        raise wrong("model", value, tr("a model, or the path of a model file"))
    return value.core if isinstance(value, Model) else value
