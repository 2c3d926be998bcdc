"""Watching the reference changes nothing, and what is written out is what was computed."""

import operator
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import td_reference as td
from td_reference.homework.mistakes import CATALOGUE
from td_reference.homework.solver import METHODS, Problem, work
from td_reference.homework.solver.long_fraction import LongFraction, reduced
from td_reference.homework.solver.problem import CONTROL

quick = settings(derandomize=True, max_examples=12, deadline=None)
values = st.integers(-5, 5).map(Fraction)
shares = st.sampled_from([Fraction(1, 3), Fraction(1, 2), Fraction(9, 10), Fraction(1)])
visits = st.lists(
    st.tuples(st.sampled_from("ABC"), st.sampled_from("xy"), values), min_size=1, max_size=3
)
PLAIN = {"td0": td.td_zero, "mc": td.monte_carlo, "sarsa": td.sarsa, "q-learning": td.q_learning}
PLAIN |= {"expected-sarsa": td.expected_sarsa}


@st.composite
def problems(draw, method):
    episodes = [
        [(*visit, after[0]) for visit, after in zip(path, [*path[1:], [td.TERMINAL]], strict=True)]
        for path in draw(st.lists(visits, min_size=1, max_size=2))
    ]
    entry = st.fixed_dictionaries({"x": values, "y": values}) if method in CONTROL else values
    initial = draw(st.fixed_dictionaries(dict.fromkeys("ABC", entry)))
    coins = [draw(st.sampled_from([1, 2])) for episode in episodes for _ in episode]
    return Problem(
        method,
        episodes,
        draw(shares),
        draw(shares),
        draw(shares),
        2,
        "xy",
        initial=initial,
        coins=coins,
    )


def evaluated(text):
    """A written sum, read as Python reads it."""
    text = text.translate(str.maketrans("−×[]", "-*()"))
    text = re.sub(r"[0-9.]+", lambda match: f"F('{match[0]}')", text)
    text = text.replace("²", "**2").replace("³", "**3")
    return eval(text, {"F": Fraction, "avg": lambda *xs: sum(xs) / len(xs)})


@pytest.mark.parametrize("method", PLAIN)
@quick
@given(data=st.data())
def test_the_table_is_that_of_a_plain_run(method, data):
    problem = data.draw(problems(method))
    env = td.Replay(problem.episodes, states="ABC", actions="xy")
    policy = env.policy(td.EpsilonGreedy(problem.epsilon)) if method in CONTROL else env.pi
    options = {"alpha": problem.alpha, "gamma": problem.gamma, "initial": problem.initial}
    plain = PLAIN[method](env, policy, episodes=len(problem.episodes), **options)
    del plain[td.TERMINAL]
    assert work(problem).table == plain


@quick
@given(problems("batch-mc"))
def test_batch_values_are_those_of_the_batch_functions(problem):
    for method, V in {
        "batch-td": td.certainty_equivalence(problem.episodes, gamma=problem.gamma),
        "batch-mc": td.batch_monte_carlo(problem.episodes, gamma=problem.gamma),
    }.items():
        table = work(problem._replace(method=method)).table
        assert table | {td.TERMINAL: 0} == problem.initial | V


@pytest.mark.parametrize("method", METHODS)
@settings(quick, max_examples=5)
@given(data=st.data())
def test_every_written_sum_comes_to_its_new_value(method, data):
    problem = data.draw(problems(method))
    mistaken = [one for mistake in CATALOGUE.values() for one in mistake.solutions(problem)]
    for solution in [work(problem), *mistaken]:
        for update in solution.updates:
            assert evaluated(update.sum) == pytest.approx(update.new, abs=1e-4), update.sum


def test_floats_stay_floats():
    problem = Problem("q-learning", [[(0, 0, 1.0, 1)]], 0.5, 0.1, actions=[0, 1], default=2.0)
    [update] = work(problem).updates
    assert (type(update.new), update.sum) == (float, "2 + 0.1 × [1 + 0.5 × max(2, 2) − 2]")


def test_a_long_return_is_cut_short():
    episode = [("A", None, 1, "A")] * 1999 + [("A", None, 1, td.TERMINAL)]
    update = work(Problem("first-visit-mc", [episode], gamma=1)).updates[0]
    assert (update.sum, update.new) == ("0 + 1 × [" + "1 + " * 12 + "… − 0]", 2000)


@settings(quick, max_examples=100)
@given(st.fractions(-9, 9), st.fractions(-9, 9), st.integers(1, 30), st.booleans())
def test_long_fractions_compute_as_fractions_do(a, b, factor, close):
    b = a + b / 10**40 if close else b
    long_a = LongFraction(a.numerator * factor, a.denominator * factor)
    for long_b in (b, LongFraction(b.numerator * 6, b.denominator * 6)):
        for name in ("add", "sub", "mul", "lt", "le", "eq", "gt"):
            operation = getattr(operator, name)
            assert reduced(operation(long_a, long_b)) == operation(a, b)
            assert reduced(operation(long_b, long_a)) == operation(b, a)
    assert (int(long_a), reduced(abs(long_a)), reduced(long_a / 7)) == (int(a), abs(a), a / 7)
