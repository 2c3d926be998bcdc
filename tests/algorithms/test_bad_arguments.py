"""Arguments that would give a wrong table are errors that say what is wrong."""

from functools import partial
from math import inf, nan
from types import SimpleNamespace

import pytest

import td_reference as td
from td_reference import TERMINAL, EpsilonGreedy, Replay

GOOD = {"alpha": 0.5, "gamma": 1, "episodes": 1}
EPISODE = [("A", "go", 1, "B"), ("B", "go", 0, TERMINAL)]


def go(S):
    return {"go": 1}


def small_env():
    env = Replay([EPISODE], actions=["go", "stay"])
    env.afterstate = lambda S, A: S
    return env


PREDICTORS = {
    "td_zero": partial(td.td_zero, pi=td.no_action),
    "monte_carlo": partial(td.monte_carlo, pi=td.no_action),
    "n_step_td": partial(td.n_step_td, pi=td.no_action, n=2),
    "off_policy_td_zero": partial(td.off_policy_td_zero, pi=go, b=go),
}
CONTROLLERS = [
    td.sarsa,
    td.q_learning,
    td.expected_sarsa,
    td.double_q_learning,
    td.double_expected_sarsa,
]
LEARNERS = PREDICTORS | {
    method.__name__: partial(method, policy=EpsilonGreedy(0, ties=["go"]))
    for method in [*CONTROLLERS, td.afterstate_td]
}
BATCH_METHODS = [td.batch_td, td.batch_monte_carlo, td.certainty_equivalence]
PLANNERS = [
    td.value_iteration,
    partial(td.policy_evaluation, pi=lambda S: {None: 1}),
    partial(td.exact_policy_evaluation, pi=lambda S: {None: 1}),
    partial(td.expectimax, S="A", depth=1),
    partial(td.action_values, V={}),
]


@pytest.mark.parametrize("learner", LEARNERS)
def test_parameters_out_of_range(learner):
    bad = {
        "alpha": [0, -0.1, 1.1, nan, "0.5", None],
        "gamma": [-0.1, 1.1, nan, "1"],
        "episodes": [-1, 2.5, nan, inf],
        "initial": [nan, inf, "0", [1, 2, 3]],
    }
    for name, values in bad.items():
        for value in values:
            with pytest.raises(ValueError, match=f"{name}`? must be"):
                LEARNERS[learner](small_env(), **GOOD | {name: value})


@pytest.mark.parametrize("learner", LEARNERS)
def test_terminal_among_the_states(learner):
    env = small_env()
    env.states.append(TERMINAL)
    with pytest.raises(ValueError, match="non-terminal states only"):
        LEARNERS[learner](env, **GOOD)


@pytest.mark.parametrize("learner", LEARNERS)
def test_no_episodes_leave_the_default_table_of_zeros(learner):
    result = LEARNERS[learner](small_env(), **GOOD | {"episodes": 0})
    table = result[1] if isinstance(result, tuple) else result
    assert table["A"] in (0, {"go": 0, "stay": 0})
    assert list(table) == ["A", "B", TERMINAL]


@pytest.mark.parametrize("epsilon", [-0.1, 1.1, nan, "0.1"])
def test_epsilon_out_of_range(epsilon):
    with pytest.raises(ValueError, match="epsilon must be a number from 0 to 1"):
        EpsilonGreedy(epsilon)


@pytest.mark.parametrize("n", [0, -1, 1.5, nan])
def test_n_out_of_range(n):
    with pytest.raises(ValueError, match="n must be a whole number, 1 or more"):
        td.n_step_td(small_env(), td.no_action, n=n, **GOOD)


@pytest.mark.parametrize("learner", PREDICTORS)
@pytest.mark.parametrize(
    ("initial", "message"),
    [
        ({"a": 1}, "`initial` has 'a', which is not a state"),
        ({TERMINAL: 1}, "terminal state is worth 0"),
        ({"A": nan}, "not a finite number"),
        ({"A": {"go": 1}}, "not a finite number"),
    ],
)
def test_bad_initial_v(learner, initial, message):
    with pytest.raises(ValueError, match=message):
        PREDICTORS[learner](small_env(), **GOOD, initial=initial)


@pytest.mark.parametrize("method", CONTROLLERS)
@pytest.mark.parametrize(
    ("initial", "message"),
    [
        ({"a": {"go": 1}}, "'a', which is not a state"),
        ({"A": {"Go": 1}}, r"`initial\['A'\]` has 'Go', which is not an action"),
        ({("A", "go"): 1}, "no flat"),
        ({TERMINAL: {"go": 1}}, "terminal state is worth 0"),
    ],
)
def test_bad_initial_q(method, initial, message):
    with pytest.raises(ValueError, match=message):
        method(small_env(), EpsilonGreedy(0), **GOOD, initial=initial)


@pytest.mark.parametrize("method", [*CONTROLLERS, td.afterstate_td])
def test_unknown_action_in_ties(method):
    with pytest.raises(ValueError, match=r"`ties` has 'Go', but the actions are \['go', 'stay'\]"):
        method(small_env(), EpsilonGreedy(0, ties=["Go"]), **GOOD)


@pytest.mark.parametrize("method", [td.expected_sarsa, td.double_expected_sarsa])
@pytest.mark.parametrize("bad", ["policy", "target"])
def test_unknown_action_in_the_ties_of_either_policy(method, bad):
    policies = {
        "policy": EpsilonGreedy(0),
        "target": EpsilonGreedy(0),
        bad: EpsilonGreedy(0, ties=["Go"]),
    }
    with pytest.raises(ValueError, match="`ties` has 'Go'"):
        method(small_env(), **policies, **GOOD)


def test_a_state_without_actions():
    env = Replay([[("A", "go", 1, "B")]], actions={"A": ["go"]})
    with pytest.raises(ValueError, match="'B' has no actions"):
        td.q_learning(env, EpsilonGreedy(0), **GOOD)


def test_afterstates_on_a_task_without_them():
    with pytest.raises(TypeError, match="has no `afterstate"):
        td.afterstate_td(td.CliffWalking(), EpsilonGreedy(0), **GOOD)


def test_monte_carlo_on_a_fragment():
    with pytest.raises(ValueError, match="cut off in 'B', so Monte Carlo has no return"):
        td.monte_carlo(Replay([EPISODE[:1]]), td.no_action, **GOOD)
    with pytest.raises(ValueError, match="cut off in 'B', so Monte Carlo has no return"):
        td.batch_monte_carlo([EPISODE[:1]], gamma=1)


@pytest.mark.parametrize("method", BATCH_METHODS)
@pytest.mark.parametrize(
    ("batch", "message"),
    [
        ([], "one or more episodes"),
        (iter([EPISODE]), "a list of one or more episodes"),
        ([EPISODE, []], "episode 2 must be a list"),
        (EPISODE, r"step 1 of episode 1 must be \(S, A, R, S_next\)"),
        ([[("A", 1, "B")]], "step 1 of episode 1 must be"),
        ([[("A", "go", "B", 1)]], "step 1 of episode 1 must be"),
        ([EPISODE[::-1]], "step 2 of episode 1 starts in 'A', but step 1 ended in 'terminal'"),
        ([[*EPISODE, (TERMINAL, "go", 0, "A")]], "step 3 of episode 1 starts in the terminal"),
    ],
)
def test_bad_batch(method, batch, message):
    with pytest.raises(ValueError, match=message):
        method(batch, gamma=1)


def test_bad_gamma_outside_the_learners():
    calls = [partial(method, [EPISODE]) for method in BATCH_METHODS]
    calls += [partial(planner, td.RandomWalk()) for planner in PLANNERS]
    calls += [partial(td.returns, EPISODE), partial(td.td_errors, EPISODE, {"A": 0, "B": 0})]
    for call in calls:
        with pytest.raises(ValueError, match="gamma must be"):
            call(gamma=2)


@pytest.mark.parametrize("function", [td.returns, partial(td.td_errors, V={})])
def test_bad_episode(function):
    with pytest.raises(ValueError, match="the episode must be a list"):
        function([], gamma=1)


@pytest.mark.parametrize("missing", ["A", "B"])
def test_td_errors_with_a_value_missing(missing):
    with pytest.raises(ValueError, match=f"visits '{missing}', and V has no value"):
        td.td_errors(EPISODE, {S: 0 for S in "AB" if S != missing}, gamma=1)


@pytest.mark.parametrize("method", [td.batch_td, td.certainty_equivalence])
def test_a_batch_that_only_loops(method):
    with pytest.raises(ValueError, match="no path from 'C' ever ends"):
        method([EPISODE, [("C", "go", 1, "C")]], gamma=1)


@pytest.mark.parametrize("method", [td.policy_evaluation, td.exact_policy_evaluation])
@pytest.mark.parametrize(
    ("pi", "message"),
    [
        (lambda S: {"up": 1, "down": 0}, r"no path from \(0, 0\) ever ends"),
        (lambda S: "up", "must return {action: probability}"),
        (lambda S: {"up": 0.5}, "add up to 0.5, not 1"),
        (lambda S: {"north": 1}, "takes 'north'"),
        (lambda S: {"up": -1, "down": 2}, "the probability of 'up'"),
    ],
)
def test_bad_policy_to_evaluate(method, pi, message):
    with pytest.raises((TypeError, ValueError), match=message):
        method(td.CliffWalking(), pi, gamma=1)


def test_an_end_of_probability_0_is_no_end():
    model = SimpleNamespace(
        states=["A"],
        actions=lambda S: ["go"],
        outcomes=lambda S, A: [(1, -1, "A"), (0, 0, TERMINAL)],
    )
    with pytest.raises(ValueError, match="no path from 'A'"):
        td.exact_policy_evaluation(model, go, gamma=1)
    with pytest.raises(ValueError, match="no route from 'A'"):
        td.dijkstra(model, "A")
    with pytest.raises(ValueError, match="still change after 100,000 sweeps"):
        td.value_iteration(model, gamma=1)


def test_behaviour_that_does_not_cover_the_target():
    with pytest.raises(ValueError, match="pi takes 'stay' in 'A' and b never does"):
        td.off_policy_td_zero(small_env(), lambda S: {"stay": 1}, go, **GOOD)


@pytest.mark.parametrize("planner", PLANNERS)
def test_planning_without_a_model(planner):
    with pytest.raises(TypeError, match="planning needs a model"):
        planner(small_env(), gamma=1)


def test_searching_from_an_unknown_state_or_to_a_negative_depth():
    with pytest.raises(ValueError, match="'Z' is not a state"):
        td.expectimax(td.RandomWalk(), "Z", gamma=1, depth=1)
    with pytest.raises(ValueError, match="'Z' is not a state"):
        td.dijkstra(td.CliffWalking(), "Z")
    with pytest.raises(ValueError, match="depth must be a whole number, 0 or more"):
        td.expectimax(td.RandomWalk(), "A", gamma=1, depth=-1)


@pytest.mark.parametrize("env", [td.WindyGridworld(stochastic_wind=True), td.StandWaveClap()])
def test_dijkstra_with_chance_or_positive_rewards(env):
    with pytest.raises(ValueError, match="Dijkstra needs one certain outcome"):
        td.dijkstra(env, env.start)
