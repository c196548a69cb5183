"""Runs scikit-learn and LightGBM. Arguments: “fit” or “map”, and files of arrays.

“fit” prints, for each file and peer, the survey's AUC and the processor seconds of the fit.
“map” prints, for each number of threads, each peer's seconds to score the cells with a forest.
"""

import sys
import time
from typing import Any

import lightgbm
import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

FOREST_LEAVES = 32
BOOSTED_LEAVES = 8
RATE = 0.05


def bag_sizes(found: Any) -> tuple[int, int]:
    records = min(found.sum(), 1000)
    return records, min(max(2 * records, 20), (~found).sum())


def balanced(found: Any) -> Any:
    return np.where(found, 1, found.sum() / (~found).sum())


def tried_share(rows: Any) -> Any:
    return round(rows.shape[1] ** 0.5) / rows.shape[1]


def sklearn_forest(rows: Any, found: Any, classes: list[int], trees: int) -> Any:
    """Its own forest cannot down-sample, so its trees get the bags that ours would."""
    rng = np.random.default_rng(0)
    sides = np.flatnonzero(found), np.flatnonzero(~found)
    sizes = bag_sizes(found)
    grown = []
    for seed in range(trees):
        bag = np.concatenate([rng.choice(side, size) for side, size in zip(sides, sizes)])
        tree = DecisionTreeClassifier(
            max_features=round(rows.shape[1] ** 0.5),
            max_leaf_nodes=FOREST_LEAVES,
            random_state=seed,
        )
        grown.append(tree.fit(rows[bag], found[bag], balanced(found[bag]), check_input=False))
    forest = RandomForestClassifier(trees)
    forest.estimators_, forest.n_classes_, forest.n_outputs_ = grown, 2, 1
    return lambda cells, threads=1: forest.set_params(n_jobs=threads).predict_proba(cells)[:, 1]


def lightgbm_forest(rows: Any, found: Any, classes: list[int], trees: int) -> Any:
    records, zeros = bag_sizes(found)
    shares = 0.632 * records / found.sum(), min(zeros / (~found).sum(), 0.632)
    weights = np.where(found, 1, shares[0] * found.sum() / (shares[1] * (~found).sum()))
    settings = {
        "objective": "binary",
        "boosting": "rf",
        "boost_from_average": False,
        "num_leaves": FOREST_LEAVES,
        "bagging_fraction": 0.632,
        "bagging_freq": 1,
        "pos_bagging_fraction": shares[0],
        "neg_bagging_fraction": shares[1],
    }
    return _lightgbm(settings, rows, found, weights, classes, trees)


def lightgbm_boosted(rows: Any, found: Any, classes: list[int], trees: int) -> Any:
    settings = {
        "objective": "binary",
        "num_leaves": BOOSTED_LEAVES,
        "learning_rate": RATE,
        "lambda_l2": 1,
        "min_sum_hessian_in_leaf": 0.25,
        "bagging_fraction": 0.5,
        "bagging_freq": 1,
    }
    return _lightgbm(settings, rows, found, balanced(found), classes, trees)


def _lightgbm(
    settings: dict[str, Any], rows: Any, found: Any, weights: Any, classes: list[int], trees: int
) -> Any:
    settings |= {"feature_fraction_bynode": tried_share(rows), "min_data_in_leaf": 1}
    settings |= {"num_threads": 1, "verbose": -1}
    data = lightgbm.Dataset(rows, found, weight=weights, categorical_feature=classes)
    model = lightgbm.train(settings, data, trees)
    return lambda cells, threads=1: model.predict(cells, num_threads=threads)


def sklearn_boosted(rows: Any, found: Any, classes: list[int], trees: int) -> Any:
    model = HistGradientBoostingClassifier(
        learning_rate=RATE,
        max_iter=trees,
        max_leaf_nodes=BOOSTED_LEAVES,
        l2_regularization=1,
        max_features=tried_share(rows),
        categorical_features=classes or None,
        early_stopping=False,
        random_state=0,
    )
    return model.fit(rows, found, balanced(found)).decision_function


def fit(data: Any) -> None:
    training = data["rows"], data["found"], data["classes"].tolist()
    peers = sklearn_forest, lightgbm_forest, sklearn_boosted, lightgbm_boosted
    for peer, trees in zip(peers, data["trees"].repeat(2).tolist()):
        started = time.process_time()
        score = peer(*training, trees)
        elapsed = time.process_time() - started
        print(roc_auc_score(data["surveyed"], score(data["cells"])), elapsed)


def score_cells(data: Any) -> None:
    training = data["rows"], data["found"]
    forests = [
        grow(*training, [], int(data["trees"])) for grow in (sklearn_forest, lightgbm_forest)
    ]
    cells = data["cells"]
    for threads in (1, 2):
        times = []
        for score in forests:
            started = time.perf_counter()
            score(cells, threads)
            times.append(time.perf_counter() - started)
        print(*times)


for path in sys.argv[2:]:
    if sys.argv[1] == "map":
        score_cells(np.load(path))
    else:
        with threadpool_limits(1):
            fit(np.load(path))
