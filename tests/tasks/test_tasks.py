import pickle
import random
import statistics
from collections import Counter
from fractions import Fraction

import pytest

import td_reference as td
from td_reference import TERMINAL

TASKS = [
    td.DrivingHome(),
    td.RandomWalk(30, 0.3),
    td.WindyGridworld(kings_moves=True, stay=True, stochastic_wind=True),
    td.CliffWalking(),
    td.StandWaveClap(),
    td.MaximizationBias(),
    td.Bandit(),
    td.TicTacToe(),
]


@pytest.mark.parametrize("env", TASKS, ids=lambda env: type(env).__name__)
def test_outcomes_are_distributions_over_the_states(env):
    places = {*env.states, TERMINAL}
    for S in env.states:
        for A in env.actions(S):
            assert sum(p for p, _, _ in env.outcomes(S, A)) == pytest.approx(1)
            assert {S_next for _, _, S_next in env.outcomes(S, A)} <= places
    assert pickle.loads(pickle.dumps(env)).states == env.states


def test_steps_are_drawn_with_the_models_probabilities():
    env = td.RandomWalk(p=0.3, rng=random.Random(0))
    counts = Counter(env.walk([None])[0][3] for _ in range(5000))
    assert counts.keys() == {"B", "D"}
    assert counts["D"] / 5000 == pytest.approx(0.3, abs=4 * (0.3 * 0.7 / 5000) ** 0.5)


def test_stochastic_wind_varies_only_where_there_is_wind():
    env, third = td.WindyGridworld(stochastic_wind=True), Fraction(1, 3)
    assert env.outcomes((5, 3), "right") == [(third, -1, (row, 4)) for row in (5, 4, 3)]
    assert env.outcomes((5, 2), "right") == [(1, -1, (5, 3))]


def test_maximization_bias_is_noisy_only_in_b():
    env = td.MaximizationBias(rng=random.Random(0))
    episodes = [env.walk(["left", 9]) for _ in range(5000)]
    assert {episode[0] for episode in episodes} == {("A", "left", 0, "B")}
    rewards = [episode[1][2] for episode in episodes]
    assert statistics.mean(rewards) == pytest.approx(-0.1, abs=4 / 5000**0.5)
    assert statistics.stdev(rewards) == pytest.approx(1, abs=4 / 10000**0.5)
    assert env.walk(["right"]) == [("A", "right", 0, TERMINAL)]


def test_random_tic_tac_toe_gives_x_its_known_edge():
    # Under random play X wins 737/1260 of games and O wins 121/420.
    game = td.TicTacToe()

    def any_square(S):
        return dict.fromkeys(game.actions(S), 1 / len(game.actions(S)))

    V = td.policy_evaluation(game, any_square, gamma=1.0)
    assert V["........."] == pytest.approx(737 / 1260 - 121 / 420)


def test_search_finds_a_fork():
    game = td.TicTacToe()
    assert td.expectimax(game, "XO..X...O", gamma=1, depth=1) < 1
    assert td.expectimax(game, "XO..X...O", gamma=1, depth=2) == 1


def test_walking_into_a_wall_for_ever_is_an_error():
    with pytest.raises(
        ValueError, match=r"after 1,037,000 steps, and is now taking 'left' in \(3, 0\)"
    ):
        td.td_zero(td.CliffWalking(), lambda S: "left", alpha=0.5, gamma=1, episodes=1)


def test_the_step_limit_counts_each_episode_afresh():
    env = td.DrivingHome()
    env.step_limit = 5
    assert td.td_zero(env, td.no_action, alpha=1, gamma=1, episodes=5)["leaving office"] == 43


def test_a_step_needs_an_episode_and_a_real_action():
    with pytest.raises(ValueError, match=r"call reset\(\)"):
        td.CliffWalking().step("up")
    with pytest.raises(ValueError, match="'north' is not an action in"):
        td.CliffWalking().walk(["north"])


def test_a_gridworld_of_ones_own():
    env = td.Gridworld(2, 3, start=(0, 0), goals=[(0, 2)], walls=[(0, 1)], rewards={(0, 2): 10})
    assert td.value_iteration(env, gamma=1)[0, 0] == 7
    assert env.walk(["right"]) == [((0, 0), "right", -1, (0, 0))]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"goals": (0, 2)}, "lists of cells"),
        ({"goals": [(2, 0)]}, r"\(2, 0\) is not a \(row, column\) cell of a 2 × 3 grid"),
        ({"walls": [(0, 0)]}, "the start"),
        ({"walls": [(0, 2)]}, "only one of"),
        ({"moves": ["north"]}, "'north' is not a move"),
        ({"wind": [1]}, "1 values for 3 columns"),
        ({"step_reward": float("nan")}, "finite number"),
    ],
)
def test_a_bad_gridworld(change, message):
    with pytest.raises(ValueError, match=message):
        td.Gridworld(2, 3, **{"start": (0, 0), "goals": [(0, 2)]} | change)


@pytest.mark.parametrize(
    ("outcomes", "message"),
    [([(0.5, 0, TERMINAL)], "add up to 0.5, not 1"), ([(1, 0, "end")], "'end', which is not in")],
)
def test_a_task_with_bad_outcomes(outcomes, message):
    env = td.DrivingHome()
    env.outcomes = lambda S, A: outcomes
    with pytest.raises(ValueError, match=message):
        env.walk([None])
