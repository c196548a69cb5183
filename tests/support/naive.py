"""MaxEnt written out the slow way, from its definitions, to check the fast one against."""

from itertools import combinations

import numpy as np

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples


def simulated_samples(seed, presences=60, background=500, numeric=3, classes=4, **extra):
    random = np.random.default_rng(seed)
    x = random.normal(size=(numeric, 4000))
    x[0] = np.round(x[0] * 20 + 280)  # Whole numbers with ties, far from zero.
    codes = random.integers(0, max(classes, 1), 4000).astype(float)
    truth = np.exp(-(((x[0] - 290) / 15) ** 2) + 0.8 * x[-1] * (numeric > 1) + 0.7 * (codes == 1))
    rows = np.append(random.choice(4000, presences, p=truth / truth.sum()), np.arange(background))
    variables = [Variable(f"v{i}", column[rows]) for i, column in enumerate(x)]
    if classes:
        variables.append(Variable("cover", codes[rows], tuple(f"c{i}" for i in range(classes))))
    return Samples(tuple(variables), np.arange(len(rows)) < presences, **extra)


def link(model, variables, clamp=True):
    """Return Σ coefficient·term term by term, as the weighted mean of the members'."""
    values = {}
    for predictor in model.predictors:
        variable = next(v for v in variables if v.name == predictor.name)
        if variable.labels:
            values[variable.name] = np.array(variable.labels)[variable.values.astype(int)]
        else:
            limits = (predictor.low, predictor.high) if clamp else (-np.inf, np.inf)
            values[variable.name] = np.clip(variable.values.astype(float), *limits)
    total = np.zeros(len(variables[0].values))
    weight = sum(member.weight for member in model.members)
    terms = [(t, c * m.weight / weight) for m in model.members for t, c in m.function.terms]
    for term, coefficient in terms:
        x, y = values[term.predictors[0]], values[term.predictors[-1]]
        width = term.high - term.low
        if term.kind == "class":
            value = x == term.label
        elif term.kind == "threshold":
            value = x >= term.low
        elif term.kind == "hinge":
            value = np.maximum(x - term.low, 0) / width
        elif term.kind == "reverse_hinge":
            value = np.maximum(term.high - x, 0) / width
        else:
            value = ((x if term.kind == "linear" else x * y) - term.low) / width
        total += coefficient * (np.clip(value, 0, 1) if clamp else value)
    return total


def cloglog(model, variables, clamp=True):
    weights = [member.weight for member in model.members]
    level = np.average([m.entropy - m.normaliser for m in model.members], weights=weights)
    return 1 - np.exp(-np.exp(link(model, variables, clamp) + level))


def features_and_penalties(samples, letters, shares=None):
    """Return maxnet's whole feature matrix, ranged to [0, 1], and its penalties."""
    numeric = [v.values for v in samples.variables if not v.labels]
    features = [("c", v.values == c) for v in samples.variables if v.labels for c in set(v.values)]
    for x in numeric:
        low, high = x.min(), x.max()
        knots = np.linspace(low, high, 50)
        features += [("l", x)] * ("l" in letters) + [("l", x * x)] * ("q" in letters)
        if "h" in letters:
            features += [("h", np.clip((x - k) / (high - k), 0, 1)) for k in knots[:-1]]
            features += [("h", np.clip((x - low) / (k - low), 0, 1)) for k in knots[1:]]
        if "t" in letters:
            features += [("t", x >= k) for k in np.linspace(low, high, 52)[2:51]]
    if "p" in letters:
        features += [("l", x * y) for x, y in combinations(numeric, 2)]
    n = samples.size
    if "p" in letters:
        polynomial = np.interp(n, [0, 10, 17, 30, 100], [2.6, 1.6, 0.9, 0.55, 0.05])
    elif "q" in letters:
        polynomial = np.interp(n, [0, 10, 17, 30, 100], [1.3, 0.8, 0.5, 0.25, 0.05])
    else:
        polynomial = np.interp(n, [10, 30, 100], [1, 0.2, 0.05])
    beta = {
        "l": polynomial,
        "h": 0.5,
        "t": np.interp(n, [0, 100], [2, 1]),
        "c": np.interp(n, [0, 10, 17], [0.65, 0.5, 0.25]),
    }
    matrix, penalties = [], []
    for kind, values in features:
        values = values.astype(float)
        values = (values - values.min()) / np.ptp(values)
        seen = values[samples.presence]
        spread = np.sqrt(np.cov(seen, aweights=shares, ddof=0) * n / (n - 1))
        spread = max(spread, n**-0.5) if kind == "h" else spread
        penalty = max(0.001, beta[kind] * spread / np.sqrt(n))
        penalties.append(1.0 if kind == "t" and np.ptp(seen) == 0 else penalty)
        matrix.append(values)
    return np.array(matrix).T, np.array(penalties)


def auc(presences, background):
    above = presences[:, None] > background[None]
    return (above + 0.5 * (presences[:, None] == background[None])).mean()
