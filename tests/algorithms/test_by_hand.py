"""Small cases worked by hand, with γ < 1, fragments and revisits: what the slides leave out."""

import inspect
import random
from fractions import Fraction as F

import pytest

import td_reference as td
from td_reference import TERMINAL, EpsilonGreedy, Replay

HALVES = {"alpha": F(1, 2), "gamma": F(1, 2), "episodes": 1}
REVISIT = [("A", None, 4, "A"), ("A", None, 8, "B"), ("B", None, 16, TERMINAL)]
Q = {"S": {"x": 2, "y": 0}, "T": {"x": 4, "y": 8}}


class Coin(random.Random):
    def __init__(self, flip):
        super().__init__(0)
        self.flip = flip

    def random(self):
        return self.flip

    def getrandbits(self, k):  # keeps `choice` off `random`
        return super().getrandbits(k)


def one_update(method, epsilon=F(1, 5), ties=None, initial=Q, **options):
    env = Replay([[("S", "x", 1, "T")]], actions=["x", "y"], next_actions={0: "x"})
    policy = env.policy(EpsilonGreedy(epsilon, ties=ties))
    return method(
        env, policy, alpha=F(1, 10), gamma=F(1, 2), episodes=1, initial=initial, **options
    )


@pytest.mark.parametrize(
    ("method", "answer"), [(td.q_learning, "2.3"), (td.sarsa, "2.1"), (td.expected_sarsa, "2.28")]
)
def test_a_fragment_bootstraps(method, answer):
    assert one_update(method) == Q | {"S": {"x": F(answer), "y": 0}, TERMINAL: {"x": 0, "y": 0}}


@pytest.mark.parametrize(
    ("method", "flip", "answers"),
    [
        (td.double_q_learning, 0.49, ["2.2", "1"]),  # Q1 picks y, which Q2 values at 6
        (td.double_q_learning, 0.5, ["2", "1.2"]),  # Q2 picks x, which Q1 values at 4
        (td.double_expected_sarsa, 0.49, ["2.22", "1"]),  # 0.1 · 10 + 0.9 · 6
        (td.double_expected_sarsa, 0.5, ["2", "1.22"]),  # 0.9 · 4 + 0.1 · 8
    ],
)
def test_the_coin_picks_the_table_and_the_other_one_gives_the_value(method, flip, answers):
    Q2 = {"S": {"x": 1}, "T": {"x": 10, "y": 6}}
    tables = one_update(method, initial=(Q, Q2), rng=Coin(flip))
    assert [table["S"]["x"] for table in tables] == [F(answer) for answer in answers]


def test_double_expected_sarsa_can_have_a_target_policy():
    Q1, _ = one_update(td.double_expected_sarsa, target=EpsilonGreedy(1), rng=Coin(0))
    assert Q1["S"]["x"] == F("2.2")


@pytest.mark.parametrize(("ties", "answer"), [(["x"], "0.3"), (["y"], "0.5")])
def test_double_q_breaks_arg_max_ties_in_the_policys_order(ties, answer):
    Q1, _ = one_update(td.double_q_learning, ties=ties, initial=(0, Q), rng=Coin(0))
    assert Q1["S"]["x"] == F(answer)


def test_double_q_breaks_arg_max_ties_at_random_otherwise():
    coin = Coin(0)
    answers = {
        one_update(td.double_q_learning, initial=(0, Q), rng=coin)[0]["S"]["x"] for _ in range(30)
    }
    assert answers == {F("0.3"), F("0.5")}


@pytest.mark.parametrize("method", [td.double_q_learning, td.double_expected_sarsa])
def test_a_double_method_acts_on_the_sum_of_its_tables(method):
    env = Replay([[("S", "z", 0, TERMINAL)]], actions=["x", "y", "z"])
    pair = {"S": {"x": 5, "z": 3}}, {"S": {"y": 5, "z": 3}}
    Q1, _ = method(env, EpsilonGreedy(0), **HALVES, initial=pair, rng=Coin(0))
    assert Q1["S"] == {"x": 5, "y": 0, "z": F(3, 2)}


@pytest.mark.parametrize(
    ("method", "options", "a", "b"),
    [
        (td.td_zero, {}, 5, 8),  # A: 0 → 2 → 5
        (td.monte_carlo, {}, 11, 8),  # returns 12, 16, 16; A: 0 → 6 → 11
        (td.monte_carlo, {"first_visit": True}, 6, 8),
        (td.n_step_td, {"n": 2}, 10, 8),  # targets 8, 16, 16; A: 0 → 4 → 10
    ],
)
def test_a_state_visited_twice(method, options, a, b):
    env = Replay([REVISIT])
    assert method(env, env.pi, **HALVES, **options) == {"A": a, "B": b, TERMINAL: 0}


@pytest.mark.parametrize(("options", "a"), [({}, 14), ({"first_visit": True}, 12)])
def test_batch_monte_carlo_on_a_state_visited_twice(options, a):
    assert td.batch_monte_carlo([REVISIT], gamma=F(1, 2), **options) == {
        "A": a,
        "B": 16,
        TERMINAL: 0,
    }


@pytest.mark.parametrize("n", [2, 3, 100])
def test_n_step_td_bootstraps_from_the_end_of_a_fragment(n):
    env = Replay([[("A", None, 4, "B"), ("B", None, 8, "C")]])
    V = td.n_step_td(env, env.pi, n=n, **HALVES, initial={"C": 16})
    assert V == {"A": 6, "B": 8, "C": 16, TERMINAL: 0}


def test_td_zero_bootstraps_from_the_end_of_a_fragment():
    env = Replay([[("A", None, 4, "B")]])
    assert td.td_zero(env, env.pi, **HALVES, initial=8) == {"A": 8, "B": 8, TERMINAL: 0}


@pytest.mark.parametrize("method", [td.batch_td, td.certainty_equivalence])
def test_a_batch_gives_0_to_a_state_it_never_leaves(method):
    assert method([[("A", None, 4, "B")]], gamma=1) == {"A": 4, "B": 0, TERMINAL: 0}


@pytest.mark.parametrize("method", [td.batch_td, td.certainty_equivalence])
def test_an_endless_loop_has_a_value_when_discounted(method):
    assert method([[("A", None, 1, "A")]], gamma=0.5)["A"] == pytest.approx(2, abs=1e-11)


@pytest.mark.parametrize("reward", [1e-20, 1, 1e20])
def test_batch_td_is_as_accurate_at_any_scale(reward):
    episode = [("A", None, reward, "A"), ("A", None, 0, TERMINAL)]
    assert td.batch_td([episode], gamma=1)["A"] / reward == pytest.approx(1, rel=1e-11)


def test_batch_td_does_not_blow_up_on_a_large_batch():
    assert td.batch_td(td.you_are_the_predictor() * 1000, gamma=1) == {
        "A": 0.75,
        "B": 0.75,
        TERMINAL: 0,
    }


def test_off_policy_td_weights_the_error_by_the_ratio():
    env = Replay([[("S", "x", 1, "T")]], actions=["x", "y"])
    pi, b = (lambda S: {"x": F(1, 2), "y": F(1, 2)}), (lambda S: {"x": F(1, 4), "y": F(3, 4)})
    V = td.off_policy_td_zero(env, pi, b, **HALVES, initial={"S": 2, "T": 8}, rng=Coin(0))
    assert V["S"] == 5  # 2 + ½ · 2 · (1 + 4 − 2)


def test_moves_to_the_same_board_share_one_value():
    game = td.TicTacToe()
    V = {"X...O...X": 1}
    V = td.afterstate_td(game, EpsilonGreedy(0), alpha=1, gamma=1, episodes=0, initial=V)
    assert td.move_values(game, V, "X...O....")[8] == td.move_values(game, V, "....O...X")[0] == 1


@pytest.mark.parametrize(
    ("ties", "expected"),
    [
        (None, {"a": F(5, 12), "b": F(1, 6), "c": F(5, 12)}),
        (["b", "c"], {"a": F(1, 6), "b": F(1, 6), "c": F(2, 3)}),
        (["b"], {"a": F(2, 3), "b": F(1, 6), "c": F(1, 6)}),
    ],
)
def test_ties_share_the_greedy_weight_unless_they_have_an_order(ties, expected):
    assert (
        EpsilonGreedy(F(1, 2), ties=ties).probabilities("S", {"a": -1, "b": -2, "c": -1})
        == expected
    )


def test_dijkstra_counts_cost_and_not_steps():
    swamp = td.Gridworld(2, 3, start=(0, 0), goals=[(0, 2)], rewards={(0, 1): -4, (1, 1): 0})
    route = td.dijkstra(swamp, (0, 0))
    assert [(S, R) for S, _, R, _ in route] == [
        ((0, 0), -1),
        ((1, 0), 0),
        ((1, 1), -1),
        ((1, 2), -1),
    ]


class StateWatcher:
    """A policy of one's own, with no `ties`. It notes which states it is asked about."""

    def __init__(self):
        self.chose_in, self.weighed = [], []

    def choose(self, S, q):
        self.chose_in.append(S)
        return "x"

    def probabilities(self, S, q):
        self.weighed.append(S)
        return {"x": 1}


@pytest.mark.parametrize(
    ("method", "chose_in", "weighed"),
    [
        (td.sarsa, ["S", "T"], []),
        (td.q_learning, ["S"], []),
        (td.expected_sarsa, ["S"], ["T"]),
        (td.double_q_learning, ["S"], []),
        (td.double_expected_sarsa, ["S"], ["T"]),
        (td.afterstate_td, ["S"], []),
    ],
)
def test_a_policy_is_told_the_state(method, chose_in, weighed):
    env, policy = Replay([[("S", "x", 1, "T")]]), StateWatcher()
    env.afterstate = lambda S, A: S
    method(env, policy, **HALVES)
    assert (policy.chose_in, policy.weighed) == (chose_in, weighed)


def test_off_policy_td_acts_with_the_behaviours_probabilities():
    env, policies = td.Bandit([0, 1], sd=0), {"B": {0: 0.999, 1: 0.001}}
    V = td.off_policy_td_zero(
        env, policies.get, policies.get, alpha=0.1, gamma=1, episodes=200, rng=random.Random(0)
    )
    assert V["B"] < 0.2  # a fair choice between the arms would give about 0.5


def test_n_step_td_updates_as_it_goes():
    env = Replay([[("A", None, 4, "A")] * 4])
    seen = []

    def pi(S):
        seen.append(inspect.currentframe().f_back.f_locals["V"]["A"])

    td.n_step_td(env, pi, n=2, alpha=1, gamma=1, episodes=1)
    assert seen == [0, 0, 8, 16]


def test_a_batch_with_no_rewards_is_worth_0():
    assert td.batch_td([[("A", None, 0, "A")]], gamma=0.5) == {"A": 0, TERMINAL: 0}


def test_a_loop_that_pays_nothing_is_worth_0():
    env = td.Gridworld(1, 2, start=(0, 0), goals=[(0, 1)], step_reward=0, rewards={(0, 1): -1})
    assert td.value_iteration(env, gamma=1)[0, 0] == 0


def test_a_float_epsilon_gives_floats_and_a_whole_one_keeps_fractions_exact():
    assert type(EpsilonGreedy(0.5).probabilities("S", {"a": 0})["a"]) is float
    assert type(EpsilonGreedy(0).probabilities("S", {"a": 0})["a"]) is F


def test_a_target_may_list_an_action_that_it_never_takes():
    env = Replay([[("S", "x", 4, TERMINAL)]], actions=["x", "y"])
    V = td.off_policy_td_zero(env, lambda S: {"x": 1, "y": 0}, lambda S: {"x": 1}, **HALVES)
    assert V["S"] == 2


def test_exact_methods_take_states_that_have_no_order():
    episode = [("A", None, 1, 2), (2, None, 1, None), (None, None, 1, "A")]
    episode += [("A", None, 1, 2), (2, None, 1, None), (None, None, 1, 2), (2, None, 1, TERMINAL)]
    assert td.certainty_equivalence([episode], gamma=1) == {"A": 7, 2: 6, None: 7.5, TERMINAL: 0}


def test_dijkstra_uses_each_states_own_actions_and_refuses_any_gain():
    assert [A for _, A, _, _ in td.dijkstra(td.MaximizationBias(), "A")] == ["right"]
    with pytest.raises(ValueError, match="no positive reward"):
        td.dijkstra(td.Bandit([0.5]), "B")


def test_sweeps_give_fractions_only_when_they_are_exact():
    chain = [(i, None, 1, i + 1) for i in range(3)] + [(3, None, 1, TERMINAL)]
    assert td.batch_td([chain], gamma=F(1, 3))[0] == F(40, 27)
    assert td.value_iteration(td.DrivingHome(), gamma=F(1, 3))["exit highway"] == F(41, 3)
    assert type(td.batch_td([REVISIT], gamma=F(1, 2))["A"]) is float
    assert type(td.value_iteration(td.RandomWalk(), gamma=1)["A"]) is float
