"""With a falling step size, each learner approaches what planning computes."""

import pytest
from random_mdps import RandomMDP

import td_reference as td

GAMMA = 0.7
# The last step size is 0.002. With targets whose spread is about 2, an entry then wanders by
# about 2·√(0.002 / 2) ≈ 0.06, so this is four standard deviations.
CLOSE = 0.25

pytestmark = pytest.mark.parametrize("seed", range(3))


def settle(method, env, *policies, table, slower=1, **options):
    for alpha, episodes in [(0.1, 400), (0.02, 1000), (0.002, 3000)]:
        alpha, episodes = alpha / slower, episodes * slower
        table = method(
            env, *policies, alpha=alpha, gamma=GAMMA, episodes=episodes, initial=table, **options
        )
    return table


def flat(Q):
    return {(S, A): Q[S][A] for S in Q for A in Q[S]}


def q_of_uniform_policy(env):
    return td.action_values(
        env, td.exact_policy_evaluation(env, env.uniform, gamma=GAMMA), gamma=GAMMA
    )


def q_optimal(env):
    return td.action_values(env, td.value_iteration(env, gamma=GAMMA), gamma=GAMMA)


@pytest.mark.parametrize(
    ("method", "options"),
    [(td.td_zero, {}), (td.monte_carlo, {"first_visit": True}), (td.n_step_td, {"n": 3})],
)
def test_prediction_approaches_v_pi(seed, method, options):
    env = RandomMDP(seed)
    V = settle(method, env, env.any_action, table=5, **options)
    assert V == pytest.approx(td.exact_policy_evaluation(env, env.uniform, gamma=GAMMA), abs=CLOSE)


def test_off_policy_td_approaches_the_target_policys_values(seed):
    env = RandomMDP(seed)

    def always_a(S):
        return {"a": 1}

    # The ratio π/b, up to 3, multiplies the step size.
    V = settle(td.off_policy_td_zero, env, always_a, env.uniform, table=5, slower=3, rng=env.rng)
    assert V == pytest.approx(td.exact_policy_evaluation(env, always_a, gamma=GAMMA), abs=CLOSE)


@pytest.mark.parametrize(
    ("method", "truth"),
    [
        (td.sarsa, q_of_uniform_policy),
        (td.expected_sarsa, q_of_uniform_policy),
        (td.q_learning, q_optimal),
    ],
)
def test_control_approaches_its_fixed_point(seed, method, truth):
    env = RandomMDP(seed)
    Q = settle(method, env, td.EpsilonGreedy(1, rng=env.rng), table=0)
    assert flat(Q) == pytest.approx(flat(truth(env)), abs=CLOSE)


@pytest.mark.parametrize(
    ("method", "truth"),
    [(td.double_expected_sarsa, q_of_uniform_policy), (td.double_q_learning, q_optimal)],
)
def test_both_tables_of_a_double_method_approach_its_fixed_point(seed, method, truth):
    env = RandomMDP(seed)
    for Q in settle(method, env, td.EpsilonGreedy(1, rng=env.rng), table=0, rng=env.rng):
        assert flat(Q) == pytest.approx(flat(truth(env)), abs=CLOSE)
