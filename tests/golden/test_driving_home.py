"""Example 6.1: one drive home, with α = 1 and γ = 1."""

from itertools import accumulate

from td_reference import (
    DrivingHome,
    generate_episode,
    monte_carlo,
    no_action,
    returns,
    td_errors,
    td_zero,
)

env = DrivingHome()
drive = generate_episode(env, no_action)


def time_to_go(V):
    return [V[S] for S in env.states]


def predicted_totals(V):
    elapsed = accumulate((R for _, _, R, _ in drive), initial=0)
    return [so_far + to_go for so_far, to_go in zip(elapsed, [*time_to_go(V), 0], strict=True)]


def learned_by(method):
    return method(env, no_action, alpha=1, gamma=1, episodes=1, initial=env.PREDICTIONS)


def test_the_legs_take_5_15_10_10_3_minutes():
    assert [(S, R) for S, _, R, _ in drive] == [
        ("leaving office", 5),
        ("reach car", 15),
        ("exit highway", 10),
        ("behind truck", 10),
        ("home street", 3),
    ]


def test_predicted_time_to_go_is_30_35_15_10_3():
    assert time_to_go(env.PREDICTIONS) == [30, 35, 15, 10, 3]


def test_predicted_totals_are_30_40_35_40_43_43():
    assert predicted_totals(env.PREDICTIONS) == [30, 40, 35, 40, 43, 43]


def test_monte_carlo_learns_43_38_23_13_3():
    assert time_to_go(learned_by(monte_carlo)) == [43, 38, 23, 13, 3]


def test_monte_carlo_moves_every_total_to_43():
    assert predicted_totals(learned_by(monte_carlo)) == [43] * 6


def test_td_learns_40_30_20_13_3():
    assert time_to_go(learned_by(td_zero)) == [40, 30, 20, 13, 3]


def test_td_moves_each_total_to_the_next_prediction():
    assert predicted_totals(learned_by(td_zero)) == [40, 35, 40, 43, 43, 43]


def test_td_errors_are_10_minus_5_5_3_0():
    assert td_errors(drive, env.PREDICTIONS, gamma=1) == [10, -5, 5, 3, 0]


def test_monte_carlo_errors_are_13_3_8_3_0():
    pairs = zip(returns(drive, gamma=1), time_to_go(env.PREDICTIONS), strict=True)
    assert [G - v for G, v in pairs] == [13, 3, 8, 3, 0]
