"""Fitting a model, and testing it on withheld records."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any, Optional

import numpy as np

from ..core import defaults
from ..core.analysis import crossvalidation
from ..core.arrays import Array
from ..core.data import samples as plain_samples
from ..core.messages import InputError, tr
from ..core.methods import registry
from ..core.model import model as plain
from ..core.model.replicates import with_replicates
from ..core.scoring.same_data import was_fitted_on
from ..core.tables.read_samples import named_as_in
from ..core.tables.read_sites import class_notes
from ..workflows.fitting import fit_model
from .arguments import Names, as_flag, as_names, as_seed, as_text, checks_keywords, counted, warn
from .model import Model, as_model
from .samples import as_samples


def fit(
    samples: Any = None,
    presence: Any = None,
    *,
    columns: Any = None,
    categorical: Names = (),
    fields: Names = (),
    method: str = registry.DEFAULT,
    seed: int = defaults.SEED,
    name: Optional[str] = None,
    **options: Any,
) -> Model:
    """Fit a model: ``fit(samples)``, or ``fit(columns, presence)``.

    Parameters
    ----------
    samples : Samples, dict of arrays, data frame or path
        The result of `make_samples`, or a table with a column for each predictor. Some columns
        are no predictors, as in any samples table: `presence`, `x` with `y`, `lon` with `lat`
        (for spatial folds), `weight`, `group`, `fold`, `role`, `species`, `id`, `fid`, `siteid`,
        `prediction`, and names that start with ``_``. Rows that lack a value are left out, with
        a warning.
    presence : array of 0/1 or bool, or the name of a column, optional
        1 for a record, and 0 for background or absence. Rows pair by their position, never by
        an index. A column with the same values is no predictor. By default, the column `presence`.
    columns : optional
        Another name for `samples`.
    categorical : name or list of names
        The columns whose numbers are class codes. Columns of words, and those with the
        categorical type of pandas, are always categorical.
    fields : name or list of names
        The predictors to use, even if their names are reserved. By default, all.
    method : str, default "mixed"
        ``"mixed"``, the most accurate, is an ensemble of smooth models, MaxEnt and trees.
        ``"blend"``, ``"subspace"`` and ``"pairs"`` are ensembles with no trees. ``"maxent"``
        is MaxEnt with a lasso penalty, ``"tuned"`` also chooses its settings, and ``"select"``
        picks a few terms. ``"forest"`` is a random forest, and ``"boosted"`` is boosted trees.
    seed : int, default 0
        The same inputs and seed give the same model.
    name : str, optional
        The model's name. By default, the species.
    **options
        The method's settings, such as ``features="lq"`` and ``multiplier=2.0`` for
        ``"maxent"``, ``trees=200`` for ``"forest"``, or ``members=["maxent", "forest"]`` for
        ``"mixed"``. ``discriminative=True`` takes the 0s as surveyed absences, so that the
        model gives a probability. That is the default where every 0 has the role “absence”.
        ``"tuned"`` has no such setting. An unknown setting gives an error that lists them all.

    Returns
    -------
    Model

    Raises
    ------
    InputError
        If a column, the method or an option is wrong, or there are under three records.

    Examples
    --------
    >>> import nichecast, numpy as np
    >>> random = np.random.default_rng(0)
    >>> columns = {"heat": random.normal(15, 5, 500), "cover": random.choice([10, 20, 30], 500)}
    >>> presence = random.random(500) < np.where(columns["cover"] == 20, 0.4, 0.05)
    >>> model = nichecast.fit(columns, presence, categorical="cover")
    >>> model.classes
    {'cover': ('10', '20', '30')}
    >>> int(model.predict({"heat": 15, "cover": [10, 20, 30]}).argmax())
    1
    """
    if samples is not None and columns is not None:
        raise InputError(tr("Give “samples” or “columns”: they are two names for one argument."))
    settings: Any = registry.method_named(method, **options)
    for option, value in options.items():
        if isinstance(getattr(registry.method_named(method), option), bool):
            as_flag(option, value)
    seed = as_seed(seed)
    table = columns if samples is None else samples
    data, _ = as_samples(table, presence, as_names(fields), as_names(categorical))
    if "discriminative" not in options:
        settings = settings.for_samples(data)
    data = replace(data, name=as_text("name", name) or data.name)
    model, notes = fit_model(data, settings.recipe(seed))
    warn(notes)
    return Model(model)


class Scores:
    """The scores on withheld records, as `cross_validate` gives them.

    A score has a `value`, and the `low` and `high` ends of its 95% interval.

    Attributes
    ----------
    auc : Estimate
        How often a withheld record ranks above the background. 0.5 is no better than chance.
    tss, boyce, omission : Estimate or None
        None where the samples do not define it. Omission is at the default threshold.
    pooled : dict of Estimate
        Every score that is defined, by name.
    columns : dict of ndarray
        The table that the algorithm `crossvalidate` writes: each fold, and then all pooled.
    folds : str
        How the folds were made.
    model : Model
        The model with its fold models. It predicts as before, and can map their spread.
    """

    def __init__(
        self,
        validation: crossvalidation.Validation,
        model: plain.Model,
        samples: plain_samples.Samples,
    ) -> None:
        self._validation = validation
        self._model = model
        self._samples = samples
        self.pooled = dict(validation.pooled)
        self.auc = self.pooled["test_auc"]
        self.tss = self.pooled.get("tss")
        self.boyce = self.pooled.get("boyce")
        self.omission = validation.omission
        self.folds = validation.folds.description

    @property
    def columns(self) -> dict[str, Array]:
        return {name: np.array(cells) for name, cells in self._validation.table().columns.items()}

    @cached_property
    def model(self) -> Model:
        return Model(with_replicates(self._model, self._validation.models, self._samples))

    def __repr__(self) -> str:
        auc = f"AUC {self.auc.value:.3f} ({self.auc.low:.3f} to {self.auc.high:.3f})"
        others = {"TSS": self.tss, "Boyce": self.boyce}
        scores = [auc, *(f"{name} {score.value:.3f}" for name, score in others.items() if score)]
        return f"<Scores on {counted(len(self._validation.by_fold), 'fold')}: {', '.join(scores)}>"


@checks_keywords
def cross_validate(
    model: Any, samples: Any, presence: Any = None, *, seed: int = defaults.SEED
) -> Scores:
    """Fit the model again without each fold of the samples, and score it on that fold.

    The folds are those of a column `fold`. With none, they are chosen by sample size, and are
    blocks in space where the samples have coordinates.

    Parameters
    ----------
    model : Model or path
    samples : Samples, dict of arrays, data frame or path
        Those that the model was fitted on.
    presence : array of 0/1 or bool, or the name of a column, optional
        As in `fit`.
    seed : int, default 0
        It decides the folds, and the fits on them.

    Returns
    -------
    Scores

    Raises
    ------
    InputError
        If a predictor is missing, the model was imported, or no fold can be tested.

    Examples
    --------
    >>> import nichecast, numpy as np
    >>> random = np.random.default_rng(0)
    >>> columns = {"heat": random.normal(size=1000)}
    >>> presence = random.random(1000) < 0.05 * np.exp(columns["heat"])
    >>> model = nichecast.fit(columns, presence, method="maxent")
    >>> auc = nichecast.cross_validate(model, columns, presence).auc
    >>> bool(0.6 < auc.low < auc.value < auc.high < 0.9)
    True
    """
    model = as_model(model)
    recipe = replace(registry.recipe_of(model), seed=as_seed(seed))
    names = [predictor.name for predictor in model.predictors]
    categorical = [predictor.name for predictor in model.predictors if predictor.is_categorical]
    data, table = as_samples(samples, presence, names, categorical)
    data = named_as_in(model.predictors, data, table)
    warn(class_notes(model.predictors_in_use, data.variables))
    registry.require_enough_records(data)
    if not was_fitted_on(model, data):
        message = tr(
            "The model “{name}” was fitted on other samples. The scores are those "
            "of its method on these."
        )
        warn([message.format(name=model.name)])
    validation = crossvalidation.cross_validate(data, recipe)
    message = tr("Fold {label} was not tested. {note}")
    notes = [message.format(label=f.label, note=f.note) for f in validation.by_fold if not f.scores]
    if validation.auc is None:
        raise InputError(" ".join([tr("No fold could be tested."), *notes[:1]]))
    warn(notes)
    return Scores(validation, model, data)
