import pytest

import td_reference as td
from td_reference import TERMINAL, Replay

BATCH = [[("A", "x", 1, "B"), ("B", "y", 2, TERMINAL)], [("B", "x", 3, "A")]]
GOOD = {"alpha": 1, "gamma": 1, "episodes": 2}


def test_it_plays_in_order_and_starts_over():
    env = Replay(BATCH)
    assert [td.generate_episode(env, env.pi) for _ in range(4)] == BATCH * 2


def test_a_policy_that_leaves_the_recording_is_an_error():
    with pytest.raises(
        ValueError, match="step 2 of episode 1 takes 'y' in 'B', but the policy chose 'x'"
    ):
        td.td_zero(Replay(BATCH), lambda S: "x", **GOOD)


def test_sarsa_needs_the_action_after_a_fragment():
    env = Replay(BATCH)
    with pytest.raises(ValueError, match=r"next_actions=\{1: action\}"):
        td.sarsa(env, env.policy(), **GOOD)


def test_expected_sarsa_needs_probabilities():
    env = Replay(BATCH)
    with pytest.raises(ValueError, match="needs probabilities"):
        td.expected_sarsa(env, env.policy(), **GOOD)


def test_the_recorded_actions_must_be_listed():
    with pytest.raises(ValueError, match="takes 'y' in 'B', which `actions` does not list"):
        Replay(BATCH, actions=["x"])
