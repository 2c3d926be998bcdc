"""Example 6.6, the world of Homework 7."""

import pytest

from td_reference import TERMINAL, CliffWalking, dijkstra, value_iteration

env = CliffWalking()


def test_the_grid_is_4_by_12_from_3_0_to_3_11():
    assert (env.rows, env.columns, env.reset()) == (4, 12, (3, 0))
    assert env.outcomes((2, 11), "down") == [(1, -1, TERMINAL)]


@pytest.mark.parametrize("column", range(1, 11))
def test_a_fall_costs_100_and_leads_back_to_the_start(column):
    assert env.outcomes((2, column), "down") == [(1, -100, (3, 0))]


def test_the_optimal_return_is_minus_13():
    assert value_iteration(env, gamma=1)[3, 0] == -13


def test_the_optimal_route_runs_along_the_edge():
    assert [A for _, A, _, _ in dijkstra(env, (3, 0))] == ["up", *["right"] * 11, "down"]
