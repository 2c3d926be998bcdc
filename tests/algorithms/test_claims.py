"""The chapter's claims, on random small MDPs."""

import random
from collections import Counter
from copy import deepcopy
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from random_mdps import RandomMDP, alphas, gammas, quick, seeds

import td_reference as td
from td_reference import TERMINAL, EpsilonGreedy, Replay


def predict(method, seed, **settings):
    env = RandomMDP(seed)
    return method(env, env.any_action, episodes=3, initial=env.V, **settings)


def control(method, seed, **settings):
    env = RandomMDP(seed)
    return method(
        env, EpsilonGreedy(Fraction(1, 3), rng=env.rng), episodes=3, initial=env.Q, **settings
    )


@quick
@given(seeds, gammas)
def test_the_monte_carlo_error_is_the_discounted_sum_of_td_errors(seed, gamma):
    env = RandomMDP(seed)
    [episode] = env.batch(1)
    G, deltas = td.returns(episode, gamma=gamma), td.td_errors(episode, env.V, gamma=gamma)
    for t, (S, _, _, _) in enumerate(episode):
        assert G[t] - env.V[S] == sum(gamma**k * delta for k, delta in enumerate(deltas[t:]))


@quick
@given(seeds, gammas)
def test_batch_td_is_certainty_equivalence(seed, gamma):
    batch = RandomMDP(seed).batch(5)
    exact = td.certainty_equivalence(batch, gamma=gamma)
    assert td.batch_td(batch, gamma=float(gamma)) == pytest.approx(exact, abs=1e-9)


@quick
@given(seeds, gammas)
def test_certainty_equivalence_leaves_no_td_error_in_sum(seed, gamma):
    batch = RandomMDP(seed).batch(5)
    V = td.certainty_equivalence(batch, gamma=gamma)
    totals = Counter()
    for episode in batch:
        for S, _, R, S_next in episode:
            totals[S] += R + gamma * V[S_next] - V[S]
    assert set(totals.values()) == {0}


@quick
@given(seeds, alphas, gammas)
def test_one_step_td_is_td_zero(seed, alpha, gamma):
    expected = predict(td.td_zero, seed, alpha=alpha, gamma=gamma)
    assert predict(td.n_step_td, seed, n=1, alpha=alpha, gamma=gamma) == expected


@quick
@given(seeds, alphas, gammas)
def test_n_step_td_with_a_large_n_is_monte_carlo(seed, alpha, gamma):
    expected = predict(td.monte_carlo, seed, alpha=alpha, gamma=gamma)
    assert predict(td.n_step_td, seed, n=10**9, alpha=alpha, gamma=gamma) == expected


@quick
@given(seeds, alphas, gammas)
def test_expected_sarsa_with_a_greedy_target_is_q_learning(seed, alpha, gamma):
    expected = control(td.q_learning, seed, alpha=alpha, gamma=gamma)
    assert (
        control(td.expected_sarsa, seed, alpha=alpha, gamma=gamma, target=EpsilonGreedy(0))
        == expected
    )


@quick
@given(seeds, alphas, gammas, st.sampled_from([None, "a"]))
def test_expected_sarsa_averages_with_the_policys_own_probabilities(seed, alpha, gamma, ties):
    class AnyPolicy(EpsilonGreedy):
        """A subclass may change `probabilities`, so it is always asked for them."""

    settings = {"alpha": alpha, "gamma": gamma}
    asked = control(td.expected_sarsa, seed, target=AnyPolicy(alpha, ties=ties), **settings)
    assert (
        control(td.expected_sarsa, seed, target=EpsilonGreedy(alpha, ties=ties), **settings)
        == asked
    )


@quick
@given(seeds, alphas, gammas)
def test_double_expected_sarsa_with_a_greedy_target_is_double_q_learning(seed, alpha, gamma):
    class FairCoin(random.Random):
        def choice(self, greedy):
            [only] = greedy
            return only

    def learn(method):
        mdp = RandomMDP(seed)
        env = Replay(mdp.batch(3), states=mdp.states, actions=mdp.Q)
        policy = env.policy(EpsilonGreedy(0, ties=[]))
        return method(
            env,
            policy,
            alpha=alpha,
            gamma=gamma,
            episodes=3,
            initial=(mdp.Q, 1),
            rng=FairCoin(seed),
        )

    assert learn(td.double_expected_sarsa) == learn(td.double_q_learning)


@quick
@given(seeds, alphas, gammas)
def test_afterstates_that_share_nothing_are_q_learning(seed, alpha, gamma):
    env = RandomMDP(seed)
    env.afterstate = lambda S, A: (S, A)
    policy = EpsilonGreedy(Fraction(1, 3), rng=env.rng)
    initial = {(S, A): env.Q[S][A] for S in env.states for A in env.Q[S]}
    V = td.afterstate_td(env, policy, alpha=alpha, gamma=gamma, episodes=3, initial=initial)
    Q = control(td.q_learning, seed, alpha=alpha, gamma=gamma)
    assert V == {(S, A): Q[S][A] for S, A in initial} | {TERMINAL: 0}


@quick
@given(seeds, gammas)
def test_iterative_and_exact_policy_evaluation_agree_and_satisfy_bellman(seed, gamma):
    env = RandomMDP(seed)
    V = td.exact_policy_evaluation(env, env.uniform, gamma=gamma)
    Q = td.action_values(env, V, gamma=gamma)
    assert V == {S: sum(Q[S].values(), Fraction(0)) / len(Q[S]) for S in Q}
    assert td.policy_evaluation(env, env.uniform, gamma=float(gamma)) == pytest.approx(V, abs=1e-9)


@quick
@given(seeds, gammas)
def test_value_iteration_gives_the_value_of_its_own_greedy_policy(seed, gamma):
    env = RandomMDP(seed)
    V = td.value_iteration(env, gamma=float(gamma))
    Q = td.action_values(env, V, gamma=gamma)
    greedy = td.exact_policy_evaluation(env, lambda S: {td.greedy_actions(Q[S])[0]: 1}, gamma=gamma)
    assert V == pytest.approx(greedy, abs=1e-9)


@quick
@given(seeds, gammas)
def test_a_search_to_depth_d_is_d_greedy_backups(seed, gamma):
    env, V = RandomMDP(seed), {}
    for depth in (1, 2):
        V = {S: max(q.values()) for S, q in td.action_values(env, V, gamma=gamma).items()}
        assert td.expectimax(env, 0, gamma=gamma, depth=depth) == V[0]


@pytest.mark.parametrize("ties", [None, ["c", "b"], ["d"]])
@pytest.mark.parametrize("epsilon", [0, 0.3, 1])
def test_choose_agrees_with_probabilities(epsilon, ties):
    policy, q = (
        EpsilonGreedy(epsilon, ties=ties, rng=random.Random(0)),
        {"a": -1, "b": -1, "c": -1, "d": -2},
    )
    draws = 4000
    counts = Counter(policy.choose("S", q) for _ in range(draws))
    for A, p in policy.probabilities("S", q).items():
        assert abs(counts[A] / draws - p) <= 4 * (p * (1 - p) / draws) ** 0.5


@pytest.mark.parametrize(
    "method", [td.sarsa, td.q_learning, td.expected_sarsa, td.double_q_learning]
)
def test_the_initial_table_is_copied_and_the_result_is_exact(method):
    env = RandomMDP(0)
    before = deepcopy(env.Q)
    result = method(
        env, EpsilonGreedy(1, rng=env.rng), alpha=Fraction(1, 3), gamma=1, episodes=5, initial=env.Q
    )
    Q = result[0] if isinstance(result, tuple) else result
    assert env.Q == before
    assert not any(isinstance(value, float) for q in Q.values() for value in q.values())
