import statistics
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import isnan, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from td_reference.experiments import average, cliff_interim, random_walk_rms


def uniform(rng):
    return {"x": [rng.random() for _ in range(20)]}


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(-1000, 1000), min_size=2, max_size=120))
def test_means_and_errors_agree_with_the_statistics_module(values):
    remaining = iter(values)
    mean, se = average({"t": lambda rng: {"x": [next(remaining)]}}, len(values))["t"]["x"]
    assert mean == pytest.approx([statistics.mean(values)])
    assert se == pytest.approx([statistics.stdev(values) / sqrt(len(values))], abs=1e-6)


def test_one_run_has_no_standard_error():
    assert isnan(average({"t": uniform}, 1)["t"]["x"].se[0])


def test_seeds_and_trials_have_streams_of_their_own():
    first, second = (average({"a": uniform, "b": uniform}, 3, seed=seed) for seed in (0, 1))
    assert first["a"] != first["b"] and first["a"] != second["a"]


@pytest.mark.parametrize("pool", [ProcessPoolExecutor, ThreadPoolExecutor])
def test_the_executor_changes_no_digit(pool):
    many_chunks = {str(i): uniform for i in range(12)}
    with pool(3) as executor:
        assert average(many_chunks, 53, executor=executor) == average(many_chunks, 53)
        assert random_walk_rms(2, seed=5, executor=executor) == random_walk_rms(2, seed=5)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_numbers():
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=2, dashboard_address=None, host="127.0.0.1"
    )
    with cluster, Client(cluster) as client:
        for figure in (cliff_interim, random_walk_rms):
            assert figure(2, executor=client.get_executor()) == figure(2)


def test_progress_rises_to_one():
    shares = []
    average({"a": uniform, "b": uniform}, 53, progress=shares.append)
    assert shares == sorted(set(shares)) and len(shares) > 10 and shares[-1] == 1


@pytest.mark.slow
def test_memory_does_not_grow_with_the_runs():
    def peak(runs):
        with ThreadPoolExecutor(1) as executor:
            tracemalloc.start()
            average({"t": uniform}, runs, executor=executor)
            size = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return size

    assert peak(100_000) < 2 * peak(15_000)


def test_an_error_in_a_run_arrives_and_cancels_the_rest():
    started = []

    def failing(rng):
        started.append(rng)
        raise ValueError("no good")

    with ThreadPoolExecutor(1) as executor, pytest.raises(ValueError, match="no good"):
        average({"t": failing}, 10**9, executor=executor)
    assert len(started) <= 256
