"""Example 6.4: eight episodes, and two answers for V(A)."""

from fractions import Fraction

from td_reference import batch_monte_carlo, batch_td, certainty_equivalence, you_are_the_predictor

batch = you_are_the_predictor()
gamma = Fraction(1)


def test_the_episodes_are_a0b0_then_b1_six_times_then_b0():
    written = [[(S, R) for S, _, R, _ in episode] for episode in batch]
    assert written == [[("A", 0), ("B", 0)], *[[("B", 1)]] * 6, [("B", 0)]]


def test_both_methods_say_b_is_worth_0_75():
    assert batch_td(batch, gamma=gamma)["B"] == Fraction(3, 4)
    assert batch_monte_carlo(batch, gamma=gamma)["B"] == Fraction(3, 4)


def test_batch_td_says_a_is_worth_0_75():
    assert batch_td(batch, gamma=gamma)["A"] == Fraction(3, 4)


def test_certainty_equivalence_says_a_is_worth_0_75():
    assert certainty_equivalence(batch, gamma=gamma)["A"] == Fraction(3, 4)


def test_batch_monte_carlo_says_a_is_worth_0():
    assert batch_monte_carlo(batch, gamma=gamma)["A"] == 0
