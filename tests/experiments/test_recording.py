from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import td_reference as td
from td_reference.experiments import Recorder, greedy_route
from td_reference.experiments.batches import Experience
from td_reference.experiments.bonus import symptoms
from td_reference.experiments.cliffs import learn


def test_the_recorder_notes_whole_episodes_and_fragments():
    fragment, whole = [("A", None, 2, "B")], [("A", None, 1, "B"), ("B", None, 3, td.TERMINAL)]
    env = Recorder(td.Replay([fragment, whole]))
    V = td.td_zero(env, td.no_action, alpha=1, gamma=1, episodes=3)
    assert (env.returns, env.lengths) == ([2, 4, 2], [1, 2, 1])
    assert V["A"] == 2 + 3


def always(grid, action):
    return {S: {A: int(A == action) for A in grid.moves} for S in grid.states}


def test_a_greedy_route_ends_at_the_goal_or_where_it_loops():
    corridor = td.Gridworld(1, 3, start=(0, 0), goals=[(0, 2)])
    assert greedy_route(corridor, always(corridor, "right")) == [(0, 0), (0, 1), (0, 2)]
    assert greedy_route(corridor, always(corridor, "left")) == [(0, 0), (0, 0)]
    cliff = td.CliffWalking()
    assert greedy_route(cliff, always(cliff, "right")) == [(3, 0), (3, 1), (3, 0)]


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(0, 1000), st.integers(1, 8))
def test_figure_6_2_plots_what_the_batch_algorithms_give(seed, size):
    walk, experience = td.RandomWalk(rng=Random(seed)), Experience()
    batch = [td.generate_episode(walk, td.no_action) for _ in range(size)]
    for episode in batch:
        experience.add(episode)
    assert experience.td_values() == pytest.approx(td.batch_td(batch, gamma=1.0), abs=1e-9)
    monte_carlo = experience.monte_carlo_values() | {td.TERMINAL: 0}
    assert monte_carlo == pytest.approx(td.batch_monte_carlo(batch, gamma=1.0))


def test_the_bonus_counts_what_the_environment_pays():
    env = Recorder(td.CliffWalking())
    learn("sarsa", env, 1.0, 100, Random(0))
    counted = symptoms("sarsa", 1.0, [50, 100], Random(0))
    assert counted["return"][1] == sum(env.returns[50:]) / 50
    assert counted["steps"][1] == sum(env.lengths[50:]) / 50
