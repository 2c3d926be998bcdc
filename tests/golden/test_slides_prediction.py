"""The Stand-Wave-Clap prediction slides: three episodes, α = 0.5, γ = 1, V = 0."""

from fractions import Fraction

import pytest

from td_reference import (
    Replay,
    StandWaveClap,
    batch_monte_carlo,
    batch_td,
    certainty_equivalence,
    monte_carlo,
    td_zero,
)

world = StandWaveClap()
batch = world.prediction_episodes()
gamma = Fraction(1)

TD_ZERO = {
    1: """0    0    .5    -.25
          0    0    0     5
          0    0    0     0""",
    2: """0    0    .5    -.25
          0    0    1     7.5
          0    0    0     0""",
    3: """0    0    .625  3.625
          0    .5   .75   8.75
          0    0    0     0""",
}
FIRST_VISIT_MONTE_CARLO = {
    1: """0    5    5     4.5
          5    5    0     5
          0    0    0     0""",
    2: """0    5    5     4.5
          6    6    3.5   7.5
          0    0    0     0""",
    3: """0    5    8     7.25
          8.5  8.5  7.25  8.75
          0    0    0     0""",
}


def grid_after(episodes, method, **options):
    env = Replay(batch, states=world.states)
    V = method(env, env.pi, alpha=Fraction(1, 2), gamma=gamma, episodes=episodes, **options)
    return [V[row, column] for row in range(3) for column in range(4)]


def numbers(grid):
    return [Fraction(word) for word in grid.split()]


def test_the_episodes_return_10_7_and_11():
    assert [sum(R for _, _, R, _ in episode) for episode in batch] == [10, 7, 11]


@pytest.mark.parametrize("episode", [1, 2, 3])
def test_td_zero_table_after_episode(episode):
    assert grid_after(episode, td_zero) == numbers(TD_ZERO[episode])


@pytest.mark.parametrize("episode", [1, 2, 3])
def test_first_visit_monte_carlo_table_after_episode(episode):
    table = grid_after(episode, monte_carlo, first_visit=True)
    assert table == numbers(FIRST_VISIT_MONTE_CARLO[episode])


@pytest.mark.parametrize(
    ("cell", "value"), [((1, 0), "28/3"), ((1, 1), "28/3"), ((1, 2), "9")], ids=str
)
def test_batch_monte_carlo_value(cell, value):
    assert batch_monte_carlo(batch, gamma=gamma)[cell] == Fraction(value)


@pytest.mark.parametrize(
    ("cell", "value"),
    [((1, 0), "28/3"), ((1, 1), "28/3"), ((0, 3), "9.5"), ((0, 2), "10.5"), ((1, 2), "8.75")],
    ids=str,
)
def test_batch_td_value(cell, value):
    assert certainty_equivalence(batch, gamma=gamma)[cell] == Fraction(value)
    # The bump in (0, 3) is a loop, so the sweeps approach their limit and never land on it.
    assert abs(batch_td(batch, gamma=gamma)[cell] - Fraction(value)) < 1e-11
