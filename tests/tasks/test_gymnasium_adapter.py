import random
import subprocess
import sys

import gymnasium as gym
import pytest

import td_reference as td
from td_reference import TERMINAL, from_gymnasium

IDS = ["CliffWalking-v1", "FrozenLake-v1", "Taxi-v4", "Blackjack-v1"]
CONTROLLERS = [
    td.sarsa,
    td.q_learning,
    td.expected_sarsa,
    td.double_q_learning,
    td.double_expected_sarsa,
]
GOOD = {"alpha": 0.5, "gamma": 0.9, "episodes": 2, "initial": 7}


def make(name, **options):
    return from_gymnasium(gym.make(name, **options), seed=0)


@pytest.mark.parametrize("name", IDS)
def test_every_learner_runs(name):
    env, rng = make(name, max_episode_steps=50), random.Random(0)

    def uniform(S):
        return dict.fromkeys(env.actions(S), 1 / len(env.actions(S)))

    def pi(S):
        return rng.choice(env.actions(S))

    for V in [
        td.td_zero(env, pi, **GOOD),
        td.n_step_td(env, pi, n=3, **GOOD),
        td.off_policy_td_zero(env, uniform, uniform, **GOOD, rng=rng),
    ]:
        assert set(V.values()) > {0, 7}
    for method in CONTROLLERS:
        result = method(env, td.EpsilonGreedy(0.5, rng=rng), **GOOD)
        tables = result if isinstance(result, tuple) else [result]
        assert {value for Q in tables for q in Q.values() for value in q.values()} > {0, 7}


@pytest.mark.parametrize("name", IDS)
def test_monte_carlo_runs_where_episodes_end(name):
    env, rng = make(name, max_episode_steps=-1), random.Random(0)
    V = td.monte_carlo(env, lambda S: rng.choice(env.actions(S)), **GOOD | {"episodes": 1})
    assert set(V.values()) > {0, 7}


def test_our_cliff_is_theirs_transition_by_transition():
    ours, theirs = td.CliffWalking(), make("CliffWalking-v1")
    for row, column in ours.states:
        for number, move in enumerate(["up", "right", "down", "left"]):
            [(p, R, S_next)] = theirs.outcomes(12 * row + column, number)
            cell = TERMINAL if S_next == TERMINAL else divmod(S_next, 12)
            assert ours.outcomes((row, column), move) == [(p, R, cell)]


def test_planners_use_the_model():
    cliff = make("CliffWalking-v1")
    assert td.value_iteration(cliff, gamma=1)[36] == -13
    assert len(td.dijkstra(cliff, 36)) == 13
    # The best chance of crossing the slippery 4 × 4 lake is 14/17.
    assert td.value_iteration(make("FrozenLake-v1"), gamma=1)[0] == pytest.approx(14 / 17)
    taxi = make("Taxi-v4")
    carrying_at_destination = taxi.env.unwrapped.encode(0, 0, 4, 0)
    assert td.expectimax(taxi, carrying_at_destination, gamma=1, depth=2) == 20


def test_blackjack_has_no_model():
    with pytest.raises(TypeError, match="planning needs a model"):
        td.value_iteration(make("Blackjack-v1"), gamma=1)


def test_sticking_in_blackjack_is_terminal_although_the_observation_stays():
    env = make("Blackjack-v1")
    assert env.reset() in env.states
    assert env.step(0)[1] == TERMINAL


def test_a_time_limit_bootstraps():
    env = make("CliffWalking-v1", max_episode_steps=1)
    V = td.td_zero(env, lambda S: 0, alpha=1, gamma=1, episodes=1, initial=7)
    assert V[36] == 6


def test_a_real_end_wins_over_a_time_limit():
    env = make("Blackjack-v1", max_episode_steps=1)
    env.reset()
    assert (env.step(0)[1], env.truncated) == (TERMINAL, False)


def test_only_the_first_reset_is_seeded():
    first, second = ([env.reset() for _ in range(5)] for env in (make("Taxi-v4"), make("Taxi-v4")))
    assert first == second
    assert len(set(first)) > 1


def test_a_space_may_start_anywhere():
    shifted = gym.wrappers.TransformObservation(
        gym.make("FrozenLake-v1"), lambda s: s + 5, gym.spaces.Discrete(16, start=5)
    )
    env = from_gymnasium(shifted)
    assert (env.states, env.reset()) == (list(range(5, 21)), 5)


def test_an_unwrapped_environment_is_told_about_the_adapter():
    with pytest.raises(TypeError, match=r"from_gymnasium\(env\)"):
        td.q_learning(gym.make("Taxi-v4"), td.EpsilonGreedy(0.1), **GOOD)


def test_a_continuous_space_is_told_to_use_bins():
    with pytest.raises(ValueError, match="DiscretizeObservation"):
        make("CartPole-v1")
    binned = gym.wrappers.DiscretizeObservation(gym.make("MountainCar-v0"), bins=4)
    assert len(from_gymnasium(binned).states) == 16


def test_importing_the_package_loads_only_algorithms_and_tasks():
    code = "import sys; old = {*sys.modules}; import td_reference; print(*sys.modules.keys() - old)"
    loaded = [
        name.split(".")
        for name in subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ]
    ours = {name[1] for name in loaded if name[0] == "td_reference" and name[1:]}
    assert ours == {"algorithms", "tasks"}
    assert {name[0] for name in loaded} - sys.stdlib_module_names == {"td_reference"}
