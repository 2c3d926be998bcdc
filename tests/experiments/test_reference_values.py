"""The stored figures against independent simulations, the book, and closed forms.

The two CSV files come from a separate implementation: 50,000 runs a point for the interim curves
and 10 for the asymptotic ones. test_catalogue.py ties the stored figures to today's code.
"""

import csv
from math import hypot, sqrt
from pathlib import Path

import pytest

from td_reference.experiments import stored


def assert_near(curve, i, mean, se=0.0, errors=4):
    assert abs(curve.mean[i] - mean) <= errors * hypot(curve.se[i], se)


def independent(name):
    with Path(__file__).with_name(f"{name}.csv").open() as file:
        return [(m, *map(float, numbers)) for m, *numbers in list(csv.reader(file))[1:]]


def test_cliff_interim_means_and_standard_errors():
    result, points = stored("cliff-interim"), independent("cliff-interim")
    assert result.runs >= 1000 and len(points) == 57
    for method, alpha, mean, sd in points:
        i = result.x.index(alpha)
        assert_near(result[method], i, mean, sd / sqrt(50_000))
        assert result[method].se[i] == pytest.approx(sd / sqrt(result.runs), rel=0.25)


def test_cliff_asymptotic_at_the_books_full_scale():
    result, points = stored("cliff-asymptotic"), independent("cliff-asymptotic")
    assert result.runs == 10 and "100,000 episodes" in result.title and len(points) == 57
    for method, alpha, mean, sd in points:
        # Both errors rest on ten runs: Student's t with 18 degrees of freedom needs 5 where 4 would do.
        assert_near(result[method], result.x.index(alpha), mean, sd / sqrt(10), errors=5)


def test_sarsa_does_worse_in_the_long_run_only_from_alpha_09():
    early, late = stored("cliff-interim"), stored("cliff-asymptotic")
    worse = {
        (method, alpha)
        for method in early.curves
        for alpha, a, b in zip(early.x, early[method].mean, late[method].mean, strict=True)
        if b < a
    }
    assert worse == {("sarsa", 0.9), ("sarsa", 0.95), ("sarsa", 1.0)}


@pytest.mark.parametrize(
    ("row", "mean", "sd"), [(1, -27.03, 6.78), (2, -20.78, 1.99), (3, -50.17, 7.24)]
)
def test_cliff_return_over_the_last_hundred_episodes(row, mean, sd):
    result = stored("cliff")
    late = sum(list(result.curves.values())[row - 1].mean[400:]) / 100
    assert abs(late - mean) <= 4 * sd * sqrt(1 / result.runs + 1 / 5000)
    assert result.table[row][1].startswith(f"{late:.2f} ± ")


def test_q_learning_takes_the_edge_and_sarsa_keeps_away():
    sarsa, _, q_learning = stored("cliff").routes.routes.values()
    assert q_learning == [[3, 0], *([2, column] for column in range(12)), [3, 11]]
    assert all(row < 2 for row, column in sarsa if 2 <= column <= 9)


def test_windy_shortest_routes_and_progress():
    result = stored("windy")
    assert [row[-1] for row in result.table[1:4]] == ["15", "7", "7"]
    assert "Dijkstra, 15 steps" in result.routes.routes
    # 170 episodes take 8,222 steps (sd 230), and by then one takes 20 to 25 steps.
    assert 170 - 222 / 20 - 4 * result["four_moves"].se[-1] - 1 < result["four_moves"].mean[-1]
    assert result["four_moves"].mean[-1] < 170 - 222 / 25 + 4 * result["four_moves"].se[-1]


@pytest.mark.parametrize(
    ("figure", "curve", "episodes", "mean", "sd"),
    [
        ("random-walk-rms", "td_0.05", 100, 0.0354, 0.0167),
        ("random-walk-rms", "td_0.1", 100, 0.0544, 0.0218),
        ("random-walk-rms", "td_0.15", 100, 0.0705, 0.0280),
        ("random-walk-rms", "mc_0.01", 100, 0.0972, 0.0237),
        ("random-walk-rms", "mc_0.02", 100, 0.0822, 0.0396),
        ("random-walk-rms", "mc_0.03", 100, 0.0935, 0.0486),
        ("random-walk-rms", "mc_0.04", 100, 0.1073, 0.0528),
        ("step-size", "fixed_0.1", 100, 0.0544, 0.0218),
        ("batch", "td", 25, 0.0750, 0.0449),
        ("batch", "td", 100, 0.0366, 0.0222),
        ("batch", "mc", 25, 0.1137, 0.0564),
        ("batch", "mc", 100, 0.0562, 0.0291),
    ],
)
def test_random_walk_errors(figure, curve, episodes, mean, sd):
    result = stored(figure)
    assert_near(result[curve], result.x.index(episodes), mean, sd / sqrt(2000))


def test_a_decreasing_step_size_ends_below_the_fixed_ones():
    result = stored("step-size")
    for fixed in ("fixed_0.1", "fixed_0.02"):
        gap = result[fixed].mean[-1] - result["decreasing"].mean[-1]
        assert gap > 4 * hypot(result[fixed].se[-1], result["decreasing"].se[-1])


@pytest.mark.parametrize(
    ("n", "lowest", "alpha"), [(1, 0.347, 0.82), (4, 0.268, 0.37), (16, 0.313, 0.135)]
)
def test_n_step_minima_match_the_books_figure(n, lowest, alpha):
    result = stored("n-step")
    curve = result[f"n_{n}"]
    best = curve.mean.index(min(curve.mean))
    assert_near(curve, best, lowest, se=curve.se[best])  # the book also has 100 runs
    assert result.x[best] == pytest.approx(alpha, abs=0.1)


@pytest.mark.parametrize(("game", "rho"), [("roulette", 20 / 18), ("unfair", 3 / 2)])
def test_casino_follows_the_gamblers_ruin(game, rho):
    result = stored("casino")
    ruin = [(1 - rho**coins) / (1 - rho**10) for coins in range(1, 10)]
    assert result[f"{game}_exact"].mean == pytest.approx(ruin, rel=1e-6)
    for i, chance in enumerate(ruin):
        assert_near(result[f"{game}_td"], i, chance, errors=5)  # Student's t, from 20 runs


@pytest.mark.parametrize(
    ("curve", "shares"),
    [("q_learning", (0.934, 0.462, 0.121)), ("double_q", (0.236, 0.094, 0.068))],
)
def test_maximization_bias(curve, shares):
    result = stored("maximization-bias")
    for episode, p in zip((25, 100, 300), shares, strict=True):
        assert_near(result[curve], episode - 1, p, sqrt(p * (1 - p) / 40_000))


def test_the_best_looking_arm_is_worth_half_of_what_it_shows():
    result = stored("bandit-bias")
    best = 1.5388 * sqrt(0.5)  # the mean of the largest of ten normals, each with variance ¼ + ¼
    assert_near(result["sample"], 0, best)
    assert_near(result["true"], 0, best / 2)
    assert_near(result["fresh"], 0, best / 2)


def test_targets_share_a_mean_and_only_sarsas_varies():
    result = stored("target-spread")
    for i, epsilon in enumerate(result.x):
        # The targets after right, up, left and down from (2, 5): 7, 9, 9 and 100 + 13 steps to go.
        chances = [1 - 3 * epsilon / 4, *[epsilon / 4] * 3]
        outcomes = list(zip(chances, [-8, -10, -10, -114], strict=True))
        mean = sum(p * target for p, target in outcomes)
        assert result["expected_sarsa_mean"].mean[i] == pytest.approx(mean)
        assert result["expected_sarsa_variance"].mean[i] == pytest.approx(0, abs=1e-20)
        assert_near(result["sarsa_mean"], i, mean)
        assert_near(result["sarsa_variance"], i, sum(p * (t - mean) ** 2 for p, t in outcomes))


def test_afterstates_learn_sooner():
    result = stored("afterstates")
    shared, separate = result["afterstates"], result["action_values"]
    for i in range(3):
        assert shared.mean[i] - separate.mean[i] > 4 * hypot(shared.se[i], separate.se[i])


def test_what_the_bonus_answer_claims():
    result = stored("cliff-bonus")

    def at(episodes, curve):
        return result[curve].mean[result.x.index(episodes)]

    assert -300 < at(100, "sarsa_1.0_lowest_q") < -150
    for episodes in (20_000, 50_000, 100_000):  # Q has stopped sinking
        assert -13_000 < at(episodes, "sarsa_1.0_lowest_q") < -5000
    assert at(100, "sarsa_1.0_falls") < 0.5 and 7 < at(100_000, "sarsa_1.0_falls") < 10
    assert at(100_000, "sarsa_1.0_greedy_falls") > 0.75 * at(100_000, "sarsa_1.0_falls")
    quoted = [at(100, "sarsa_1.0_steps"), at(100_000, "sarsa_1.0_steps")]
    assert quoted == pytest.approx([31, 217], abs=0.5)
    quoted = [at(100_000, "sarsa_1.0_falls"), at(100_000, "sarsa_1.0_greedy_falls")]
    assert quoted == pytest.approx([8.6, 7.1], abs=0.05)
    quoted = [at(100, "sarsa_1.0_lowest_q"), at(100_000, "sarsa_1.0_lowest_q")]
    assert quoted == pytest.approx([-200, -7500], abs=50)
    assert at(100_000, "sarsa_0.9_falls") == pytest.approx(0.25, abs=0.05)
    assert at(100_000, "sarsa_0.9_greedy_falls") < 0.1 * at(100_000, "sarsa_0.9_falls")
    assert at(100_000, "sarsa_0.9_steps") == pytest.approx(61, abs=0.5)
    assert at(100_000, "expected_sarsa_1.0_greedy_falls") == 0
    assert at(100_000, "expected_sarsa_1.0_return") == pytest.approx(-20.7, abs=0.2)


def test_driving_home_moves_to_the_outcome_or_to_the_next_prediction():
    result = stored("driving-home")
    assert result["predicted"].mean == [30, 40, 35, 40, 43, 43]
    assert result["monte_carlo"].mean == [43] * 6
    assert result["td"].mean == [40, 35, 40, 43, 43, 43]


def test_the_first_random_walk_changes_one_end_only():
    result = stored("random-walk-values")
    assert result["after_0"].mean == [0.5] * 5
    assert result["after_1"].mean in ([0.45, 0.5, 0.5, 0.5, 0.5], [0.5, 0.5, 0.5, 0.5, 0.55])
    assert result["true"].mean == pytest.approx([1 / 6, 2 / 6, 3 / 6, 4 / 6, 5 / 6])
