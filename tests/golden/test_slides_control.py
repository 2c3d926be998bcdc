"""The Stand-Wave-Clap control slides: one episode, three methods, α = 0.1, γ = 1, ε = 0.75."""

from fractions import Fraction

import pytest

from td_reference import (
    EpsilonGreedy,
    Replay,
    StandWaveClap,
    expected_sarsa,
    greedy_actions,
    q_learning,
    sarsa,
)

world = StandWaveClap()
episode = world.control_episode()
policy = EpsilonGreedy(Fraction(3, 4), ties=["right", "down"])

# A star marks an update that changes the greedy action.
KEY = [
    # S      A        R   SARSA    Expected   Q-learning
    ((1, 0), "right", 0,  "5",     "5",       "5"),
    ((1, 1), "down",  0,  "5.1*",  "5",       "5.1*"),
    ((2, 1), "right", 0,  "5.7*",  "5.95*",   "6.2"),
    ((2, 2), "up",    0,  "3.3",   "3",       "3.3"),
    ((1, 2), "down",  0,  "6.2",   "5.95",    "6.2"),
    ((2, 2), "right", 2,  "7.9",   "7.95",    "8.1"),
    ((2, 3), "down",  -1, "4.9",   "4.95",    "5.1"),
    ((2, 3), "down",  -1, "5.01",  "4.90375", "5.19"),
    ((2, 3), "up",    0,  "7.1",   "6.9",     "7.1"),
    ((1, 3), "right", 10, "8.2",   "8.2",     "8.2"),
]  # fmt: skip
UPDATES = [
    pytest.param(method, step, answer, id=f"{method.__name__} step {step} gives {answer}")
    for step, row in enumerate(KEY, 1)
    for method, answer in zip([sarsa, expected_sarsa, q_learning], row[3:], strict=True)
]


def table_after(steps, method):
    if steps == 0:
        return world.control_table()
    next_action = {0: episode[steps][1]} if steps < len(episode) else {}
    env = Replay(
        [episode[:steps]], states=world.states, actions=world.moves, next_actions=next_action
    )
    return method(
        env,
        env.policy(policy),
        alpha=Fraction(1, 10),
        gamma=1,
        episodes=1,
        initial=world.control_table(),
    )


def test_the_initial_table_as_up_down_right():
    Q = world.control_table()
    assert [[tuple(Q[row, column].values()) for column in range(4)] for row in range(3)] == [
        [(0, 2, 3), (1, 4, 3), (2, 5, 5), (3, 2, 4)],
        [(3, 5, 5), (5, 5, 5), (0, 6, 0), (4, 4, 8)],
        [(3, 0, 5), (6, 2, 6), (3, 3, 8), (7, 5, 3)],
    ]


def test_the_states_actions_and_rewards_of_the_episode():
    assert [step[:3] for step in episode] == [row[:3] for row in KEY]


def test_the_greedy_action_has_probability_one_half_and_the_others_one_quarter():
    row = world.control_table()[1, 1]
    assert policy.probabilities((1, 1), row) == {"up": 0.25, "down": 0.25, "right": 0.5}


@pytest.mark.parametrize(("method", "step", "answer"), UPDATES)
def test_update(method, step, answer):
    S, A = KEY[step - 1][:2]
    before, after = table_after(step - 1, method)[S], table_after(step, method)[S]
    assert after[A] == Fraction(answer.rstrip("*"))
    changed = greedy_actions(before, policy.ties) != greedy_actions(after, policy.ties)
    assert changed == answer.endswith("*")
