"""Scoring each kind of community prediction at sites that the model has not seen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal

import numpy as np

from .. import defaults
from ..arrays import Floats, Indexes, Mask
from ..data.predictors import encoded
from ..messages import SILENT, InputError, Progress, tr
from ..stats.fold_schemes import patch_codes
from ..stats.intervals import Estimate, mean_value
from ..tables.table import Table
from . import scores
from .fitting import JointSettings, fit_joint
from .model import Community, JointModel
from .prediction import JointScorer, Question

SEPARATE, MARGINAL, JOINT = "separate", "marginal", "joint"
CONDITIONAL_MARGINAL, CONDITIONAL_JOINT = "conditional marginal", "conditional joint"
_SIMULATIONS = 100
_GOOD_AUC, _FAIR_AUC = 0.7, 0.6
_LIKELIHOOD_WORK = 3e8  # In normal probabilities.


@dataclass(frozen=True)
class Predicted:
    """One kind of prediction. Sites run along the last axis."""

    probabilities: Floats  # (species, sites), NaN for a species that this kind does not predict.
    communities: Mask  # (simulations, compared species, sites)
    log_likelihoods: Floats  # Of the compared species together, if this kind has one.

    @classmethod
    def joined(cls, parts: Sequence[Predicted]) -> Predicted:
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts], -1) for f in fields(cls)))


@dataclass(frozen=True)
class JointEvaluation:
    community: Community
    known: Sequence[int]
    by_species: Mapping[str, Mapping[str, Floats]]  # By kind and metric, an entry for each species.
    by_site: Mapping[str, Mapping[str, Floats]]
    unconverged_fits: int

    @property
    def compared(self) -> list[int]:
        return compared_species(len(self.community.species), self.known)

    @property
    def scorable(self) -> Mask:
        """Mark the compared species that have enough presences and absences for an AUC."""
        signs = self.community.signs
        least = np.minimum((signs > 0).sum(axis=1), (signs < 0).sum(axis=1))
        return (least >= defaults.FEWEST_RECORDS) & np.isin(np.arange(len(signs)), self.compared)

    def mean_auc(self, kind: str) -> float:
        is_defined = kind in self.by_species and self.scorable.any()
        return float(self.by_species[kind]["auc"][self.scorable].mean()) if is_defined else np.nan

    def species_means(self, metric: str) -> list[float]:
        """Return a metric's mean over the scorable species for each kind, or NaN."""
        return [_defined_mean(own[metric][self.scorable]) for own in self.by_species.values()]

    def site_means(self, metric: str) -> list[float]:
        return [_defined_mean(own[metric]) for own in self.by_site.values()]

    @property
    def gain_over_separate(self) -> Estimate:
        """The joint model's log likelihood for a site, less that of the separate models."""
        joint, separate = (self.by_site[k]["joint_log_likelihood"] for k in (JOINT, SEPARATE))
        seen = ~np.isnan(joint)
        clusters = patch_codes(self.community.sites, seen)
        return mean_value((joint - separate)[seen], np.ones(len(clusters)), clusters)

    @property
    def gain_from_known(self) -> float:
        """How much the known species raise the mean AUC of the others."""
        return self.mean_auc(CONDITIONAL_MARGINAL) - self.mean_auc(MARGINAL)

    def grade(self, is_independent: bool) -> Literal["good", "caution", "bad"]:
        """Only converged fits that were tested at independent sites can be good."""
        auc = self.mean_auc(MARGINAL)
        if auc >= _GOOD_AUC and is_independent and not self.unconverged_fits:
            return "good"
        return "caution" if auc >= _FAIR_AUC else "bad"

    def species_table(self) -> Table:
        names = self.community.species
        found = (self.community.signs > 0).sum(axis=1)
        rows = [
            (kind, names[n], found[n], *(metrics[name][n] for name in scores.BY_SPECIES))
            for kind, metrics in self.by_species.items()
            for n in np.flatnonzero(~np.isnan(metrics["accuracy"]))
        ]
        return Table.of_rows("species", ("kind", "species", "presences", *scores.BY_SPECIES), rows)

    def site_table(self) -> Table:
        sites = self.community.sites
        rows = np.arange(len(sites)) if sites.row is None else sites.row
        columns = {n: np.hstack([own[n] for own in self.by_site.values()]) for n in scores.BY_SITE}
        kinds = np.repeat(list(self.by_site), len(rows)).tolist()
        numbers = np.tile(rows + 1, len(self.by_site))
        return Table("sites", {"kind": kinds, "row": numbers, **columns})


def _defined_mean(values: Floats) -> float:
    defined = values[~np.isnan(values)]
    return float(defined.mean()) if len(defined) else np.nan


def compared_species(count: int, known: Sequence[int]) -> list[int]:
    """Return the species that are not known. If all are, each is predicted from the rest."""
    return [species for species in range(count) if species not in known] or list(range(count))


def cross_validate_joint(
    model: JointModel,
    community: Community,
    held: Sequence[Mask],
    known: Sequence[int],
    seed: int,
    progress: Progress = SILENT,
) -> JointEvaluation:
    """The community has the model's species, in its order. `held` marks each fold's sites."""
    settings = _settings_of(model)
    parts = []
    unconverged = 0
    for done, marks in enumerate(held):
        step = progress.step(done, len(held))
        training, test = (community.take(np.flatnonzero(rows)) for rows in (~marks, marks))
        if len(training.sites) < defaults.FEWEST_SITES:
            message = tr("A fold leaves too few sites to fit on. Use more folds, or smaller ones.")
            raise InputError(message)
        fit = fit_joint(training, settings.for_folds(training), seed, step.part(0, 0.5)).model
        parts.append(_predictions(fit, training, test, known, seed, step.part(0.5, 1)))
        unconverged += not fit.convergence.is_sound
    tested = community.take(np.concatenate([np.flatnonzero(marks) for marks in held]))
    joined = {kind: Predicted.joined([part[kind] for part in parts]) for kind in parts[0]}
    return _scored(joined, tested, known, unconverged, progress)


def evaluate_joint(
    model: JointModel,
    training: Community,
    test: Community,
    known: Sequence[int],
    seed: int,
    progress: Progress = SILENT,
) -> JointEvaluation:
    """Score the model as it is. `training` serves only to fit the separate models."""
    predictions = _predictions(model, training, test, known, seed, progress)
    return _scored(predictions, test, known, int(not model.convergence.is_sound), progress)


def _settings_of(model: JointModel) -> JointSettings:
    try:
        return JointSettings(**model.recipe.settings)
    except TypeError as error:
        raise InputError(tr("This version cannot refit the model. Update Nichecast.")) from error


def _predictions(
    model: JointModel,
    training: Community,
    test: Community,
    known: Sequence[int],
    seed: int,
    progress: Progress,
) -> dict[str, Predicted]:
    known = list(known)
    settings = replace(_settings_of(model), is_separate=True)
    separate = fit_joint(training, settings.for_folds(training), seed, progress.part(0, 0.5)).model
    count = len(model.species)
    rng = np.random.default_rng([seed, int(test.signs.sum()) % 2**31])
    compared = compared_species(count, known)
    keys = rng.integers(0, 2**36, len(test.sites))
    columns = encoded(model.predictors, test.sites.variables)
    signs = test.signs.T

    def predicted(
        fit: JointModel, given: Sequence[int], step: Progress, *, with_joint: bool
    ) -> list[Predicted]:
        """Return the marginal prediction, and then the joint one if it is asked for."""
        wanted = compared if given else list(range(count))
        probabilities = np.full((count, len(keys)), np.nan)
        scorer = JointScorer(fit, Question(wanted, given, seed=seed))
        answer = scorer(columns, signs[:, given], keys, step.part(0, 0.4))
        probabilities[wanted] = answer.probabilities
        uniform = rng.random((_SIMULATIONS, len(compared), len(keys)), np.float32)
        independent = uniform < probabilities[compared]
        logs = np.full(len(keys), np.nan)
        if fit is separate:  # Only there is a community's likelihood the product of its species'.
            states = test.signs[compared]
            each = scores.log_likelihoods(states > 0, probabilities[compared])
            logs = (each * abs(states)).sum(axis=0)
        marginal = Predicted(probabilities, independent, logs)
        if not with_joint:
            return [marginal]
        scorer = JointScorer(fit, Question(compared, given, simulations=_SIMULATIONS, seed=seed))
        answer = scorer(columns, signs[:, given], keys, step.part(0.4, 0.6))
        drawn = answer.communities.reshape(independent.shape)
        shares = np.full(probabilities.shape, np.nan)
        shares[compared] = drawn.mean(axis=0)
        logs = _log_likelihoods(fit, columns, signs, given, compared, step.part(0.6, 1))
        return [marginal, Predicted(shares, drawn, logs)]

    parts = predicted(separate, [], progress.part(0.5, 0.5), with_joint=False)
    parts += predicted(model, [], progress.part(0.5, 0.75), with_joint=True)
    if known:
        parts += predicted(model, known, progress.part(0.75, 1), with_joint=len(known) < count)
    return dict(zip((SEPARATE, MARGINAL, JOINT, CONDITIONAL_MARGINAL, CONDITIONAL_JOINT), parts))


def _log_likelihoods(
    model: JointModel,
    columns: Mapping[str, Floats],
    signs: Indexes,
    known: Sequence[int],
    compared: list[int],
    progress: Progress,
) -> Floats:
    """Return the log probability of each site's observed community, averaged over the draws."""
    from scipy.special import logsumexp

    species = [*known, *compared]
    draws = int(np.clip(_LIKELIHOOD_WORK / (128 * signs.size), 5, 50))
    question = Question(compared, assemblage=dict.fromkeys(species, 1), draws=draws)
    scorer = JointScorer(model, question)
    logs = [
        scorer.log_probability(means, species, signs[rows][:, species], signs[rows][:, known])
        for means, rows in scorer.means(columns, progress)
    ]
    return logsumexp(np.hstack(logs), axis=0) - np.log(len(scorer.loadings))


def _scored(
    kinds: Mapping[str, Predicted],
    test: Community,
    known: Sequence[int],
    unconverged: int,
    progress: Progress,
) -> JointEvaluation:
    compared = compared_species(len(test.species), known)
    by_species, by_site = {}, {}
    for kind, own in kinds.items():
        progress.check()
        by_species[kind] = _by_species(kind, own.probabilities, test.signs)
        progress.check()
        by_site[kind] = _by_site(own, test.signs, compared)
    return JointEvaluation(test, known, by_species, by_site, unconverged)


def _by_species(kind: str, probabilities: Floats, signs: Indexes) -> dict[str, Floats]:
    gives_probabilities = kind not in (JOINT, CONDITIONAL_JOINT)  # Those give communities.
    rows = []
    for states, own in zip(signs, probabilities):
        seen = (states != 0) & ~np.isnan(own)
        sides = (states[seen] > 0, own[seen])
        row = {}
        if seen.any():
            row = scores.from_confusion(*sides)
            if gives_probabilities:
                row.update(scores.threshold_free(*sides))
        rows.append([row.get(name, np.nan) for name in scores.BY_SPECIES])
    return dict(zip(scores.BY_SPECIES, np.array(rows).T))


def _by_site(predicted: Predicted, signs: Indexes, compared: list[int]) -> dict[str, Floats]:
    found = signs[compared] > 0
    is_surveyed = signs[compared] != 0
    drawn = predicted.communities & is_surveyed
    richness = found.sum(axis=0)
    surveyed = is_surveyed.sum(axis=0)
    shared = (drawn & found).sum(axis=1)
    distances = scores.dissimilarities(drawn.sum(axis=1), richness, shared, surveyed)
    metrics = {name: values.mean(axis=0) for name, values in distances.items()}
    expected = (predicted.probabilities[compared] * is_surveyed).sum(axis=0)
    metrics["richness_difference"] = expected - richness
    metrics["joint_log_likelihood"] = predicted.log_likelihoods
    return {name: np.where(surveyed > 0, values, np.nan) for name, values in metrics.items()}
