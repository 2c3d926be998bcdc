"""Example 6.2, and the gambler's ruin that it is a case of."""

from fractions import Fraction

import pytest

from td_reference import RandomWalk


def test_the_states_are_a_to_e_and_the_walk_starts_in_c():
    assert RandomWalk().states == ["A", "B", "C", "D", "E"]
    assert RandomWalk().reset() == "C"


@pytest.mark.parametrize(
    ("state", "value"), [("A", "1/6"), ("B", "2/6"), ("C", "3/6"), ("D", "4/6"), ("E", "5/6")]
)
def test_true_value(state, value):
    assert RandomWalk().true_values()[state] == Fraction(value)


@pytest.mark.parametrize("n", [1, 2, 19, 99])
def test_with_a_fair_coin_state_i_is_worth_i_over_n_plus_1(n):
    walk = RandomWalk(n)
    V = walk.true_values()
    assert [V[S] for S in walk.states] == [Fraction(i, n + 1) for i in range(1, n + 1)]


@pytest.mark.parametrize("n", [1, 5, 99])
@pytest.mark.parametrize("p", ["1/3", "18/38", "3/4"])
def test_with_a_biased_coin_the_values_are_the_gamblers_ruin(p, n):
    walk = RandomWalk(n, Fraction(p))
    V, rho = walk.true_values(), 1 / Fraction(p) - 1
    assert [V[S] for S in walk.states] == [
        (1 - rho**i) / (1 - rho ** (n + 1)) for i in range(1, n + 1)
    ]


def test_the_19_state_walk_of_figure_7_2_runs_from_minus_0_9_to_0_9():
    walk = RandomWalk(19, left_reward=-1)
    V = walk.true_values()
    assert [V[S] for S in walk.states] == [Fraction(i, 10) for i in range(-9, 10)]
