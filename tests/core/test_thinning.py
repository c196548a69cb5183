import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist, pdist

from nichecast.core.stats.thinning import thin


def clustered(seed, count, clusters, spread, side=200):
    random = np.random.default_rng(seed)
    centres = random.uniform(0, side, (clusters, 2))
    return centres[random.integers(0, clusters, count)] + random.normal(0, spread, (count, 2))


def exact_optimum(points, distance):
    """Solve the integer programme: at most one point in each set of mutually close ones."""
    tree = cKDTree(points)
    pairs = tree.query_pairs(distance, output_type="ndarray")
    sets = [*pairs.tolist(), *tree.query_ball_point(points[pairs].mean(axis=1), 0.499 * distance)]
    matrix = np.zeros((len(sets), len(points)))
    for row, members in zip(matrix, sets):
        row[members] = 1
    ones = np.ones(len(points))
    result = optimize.milp(-ones, integrality=ones, bounds=(0, 1), constraints=(matrix, 0, 1))
    assert result.success
    return round(-result.fun)


@pytest.mark.skipif(not hasattr(optimize, "milp"), reason="needs scipy 1.9")
@pytest.mark.parametrize(
    "shape", [(300, 8, 10), (400, 5, 15), (400, 10, 6), (300, 4, 8), (500, 6, 25)]
)
def test_it_keeps_within_two_percent_of_the_exact_optimum(shape):
    points = clustered(sum(shape), *shape)
    kept = thin(points, 10, seed=0)
    assert pdist(points[kept]).min() >= 10
    assert len(kept) >= 0.98 * exact_optimum(points, 10)


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.integers(1, 60), st.sampled_from([0.01, 3, 30, 1000]))
def test_kept_points_are_apart_and_no_other_could_join_them(seed, count, distance):
    points = clustered(seed, count, 3, 10).round()  # Rounding makes duplicates, and exact ties.
    kept = thin(points, distance, seed)
    assert (pdist(points[kept]) >= distance - 1e-6).all()
    assert (cdist(points, points[kept]).min(axis=1) < distance).all()


def test_a_seed_gives_one_answer():
    points = clustered(0, 200, 3, 10)
    assert (
        thin(points, 10, 1).tolist() == thin(points, 10, 1).tolist() != thin(points, 10, 2).tolist()
    )


def test_a_dense_cluster_needs_no_table_of_all_pairs():
    points = clustered(0, 100_000, 2, 6)
    tracemalloc.start()
    kept = thin(points, 10, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300e6  # All close pairs would take 20 GB.
    assert pdist(points[kept]).min() >= 10
    assert cKDTree(points[kept]).query(points)[0].max() < 10
