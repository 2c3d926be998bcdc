"""Example 6.5, the world of Homework 6."""

import pytest

from td_reference import TERMINAL, WindyGridworld, dijkstra, value_iteration

env = WindyGridworld()


def test_the_grid_is_7_by_10_from_3_0_to_3_7():
    assert (env.rows, env.columns, env.reset()) == (7, 10, (3, 0))
    assert env.outcomes((4, 8), "left") == [(1, -1, TERMINAL)]


def test_the_wind_of_the_column_being_left_is_0_0_0_1_1_1_2_2_1_0():
    landings = [env.outcomes((6, column), "right")[0][2] for column in range(10)]
    assert [6 - row for row, _ in landings] == [0, 0, 0, 1, 1, 1, 2, 2, 1, 0]


def test_move_and_wind_are_clipped_to_the_grid_once():
    assert env.outcomes((6, 3), "down") == [(1, -1, (6, 3))]
    assert env.outcomes((0, 3), "down") == [(1, -1, (0, 3))]


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        pytest.param({}, 15, id="15 steps with four moves"),
        pytest.param({"kings_moves": True}, 7, id="7 steps with King's moves"),
        pytest.param({"kings_moves": True, "stay": True}, 7, id="7 steps with a ninth action"),
    ],
)
def test_shortest_path(options, steps):
    windy = WindyGridworld(**options)
    assert len(dijkstra(windy, (3, 0))) == steps
    assert value_iteration(windy, gamma=1)[3, 0] == -steps
