"""A worksheet as people type it gives the clean one's result, or an error with line and fix."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from td_reference.homework.worksheets import check, solve
from td_reference.homework.worksheets.lines import WorksheetError

CLEAN = """method = q-learning
alpha = 0.5
gamma = 0.5
actions = left, right
Q(A, left) = 2
Q(B) = 4, 8
episode: A, left, -1, B, right, 10
answer: Q(A, left) = 2.5
"""
TD = "method = td0\nalpha = 0.5\ngamma = 1\n"


def table(text, **options):
    [solution] = solve(text, **options).solutions.values()
    return solution.table


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("alpha = 0.5", "α = .5"),
        ("alpha = 0.5", "Alpha=0,5"),
        ("alpha = 0.5", "learning rate: 50%"),
        ("alpha = 0.5", "  alpha\t=\xa05e-1 ;"),
        ("gamma = 0.5", "γ = 1/2  # the discount"),
        ("-1", "−1"),
        ("10", "+10"),
        ("10", "10,"),
        ("10", "10, Terminal"),
        ("q-learning", "Q-Learning"),
        ("q-learning", "q learning"),
        ("Q(A, left)", "Q[A, left]"),
        ("Q(A, left)", "q[A][Left]"),
        ("Q(B) = 4, 8", "Q(B) = [4 8]"),
        ("Q(B) = 4, 8", "Q(B) = 4,8"),
        ("Q(B) = 4, 8", "Q(B) = 4,0; 8,0"),
        ("left, right", "{'left', 'right'}"),
        (", ", "; "),
        ("A, left, -1, B, right, 10", "A\tleft\t-1\t\tB\tright\t10,0"),
        ("A, left, -1, B, right, 10", "A left -1 B RIGHT 10"),
        ("A, left, -1, B, right, 10", "A, left, -1; B, right, 10"),
        ("A, left, -1, B, right, 10", "A -> left -> -1 -> B -> right -> 10"),
        ("episode:", "Episode 1 ="),
        ("answer: Q(A, left) = 2.5", "ANSWER: q(a, LEFT) ≈ 2,50 *"),
        ("method", "Homework 3: TD learning\nQuestion 2\nmethod"),
        ("method", "\ufeff# A title\n\n,,,\nMETHOD"),
        ("\n", "\r\n"),
        ("\n", "\r"),
    ],
)
def test_other_spellings_give_the_same_result(clean, typed):
    text = CLEAN.replace(clean, typed)
    assert text != CLEAN
    assert table(text) == {"A": {"left": 2.5, "right": 0}, "B": {"left": 4, "right": 9}}
    assert check(text).summary == "1 of 1 right"


def test_the_order_of_the_lines_is_free():
    assert table("\n".join(reversed(CLEAN.splitlines()))) == table(CLEAN)


def test_arrows_between_all_items_separate_them_and_other_arrows_are_actions():
    assert table(TD + "V(B) = 4\nepisode: A → 2 → B") == {"A": 3, "B": 4}
    control = "method = sarsa\nalpha = 0.5\ngamma = 1\nepisode: A → 2 B → 4"
    assert table(control) == {"A": {"→": 1}, "B": {"→": 2}}


def test_a_return_may_be_written_with_the_books_symbol():
    assert check(TD + "episode: A, 1, B, 2\nanswer: G(A) = 3").summary == "1 of 1 right"


def test_a_cell_is_one_state_however_it_is_spaced():
    text = TD + "V(2, 2) = 4\nepisode: (2,1), 0, ( 2, 2 ), 0, [2,2]"
    assert table(text) == {"(2,1)": 2, "(2,2)": 4}


@pytest.mark.parametrize("line", ["terminal = at home", "terminal = shop, at home"])
def test_a_terminal_state_may_have_a_space(line):
    assert table(f"{TD}initial = 8\n{line}\nepisode: A, 2, at home") == {"A": 5}


def test_settings_that_the_method_does_not_use_are_fine():
    unused = "epsilon = 0.1\nn = 3\nties = left\ncoins = 1, 1\n"
    assert table(TD + unused + "episode: A, 2") == {"A": 1}
    assert table(TD + "actions = left, right\nepisode: A; 0,5; B; 4") == {"A": 0.25, "B": 2}


def test_prediction_on_a_control_worksheet_passes_over_its_actions():
    text = "method = sarsa\nalpha = 0.5\ngamma = 1\nepisode: 1, 0, 2, 2, 1, 4"
    assert table(text, method="td0") == {"1": 1, "2": 2}


def test_a_batch_bootstraps_from_the_given_value_of_a_state_that_it_never_leaves():
    text = "method = batch-td\ngamma = 1/2\nV(B) = 6\nV(C) = 1/3\nepisode: A, 1, B"
    assert table(text) == {"A": 4, "B": 6, "C": Fraction(1, 3)}


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("gamma = 0.5\n", "", 'needs gamma. Add a line such as "gamma = 1"'),
        ("alpha = 0.5\n", "", "needs alpha"),
        ("method = q-learning\n", "", "method is not given"),
        ("actions = left, right\nQ(A, left) = 2\nQ(B) = 4, 8\n", "", "actions of A are not given"),
        ("actions =", "actions(A) =", r'line 6: .* "actions\(B\) = '),
        ("gamma", "gama", "line 3: .* Did you mean gamma"),
        ("gamma = 0.5", "gamma = 0.5\ninital = 1", "line 4: .* Did you mean initial"),
        ("gamma = 0.5", "gamma = 0.5\ninitial 1", "line 4: .* name = value"),
        ("gamma = 0.5", "gamma = 0.5\nγ = 1", "line 4: gamma is already set on line 3"),
        ("gamma = 0.5", "gamma = 0.5, n = 1", "line 3: .* more than one setting"),
        ("gamma = 0.5", "gamma = 1.5", "line 3: .* from 0 to 1"),
        ("gamma = 0.5", "gamma = nan", "line 3: .* not a number"),
        ("gamma = 0.5", "gamma = 1/0", "line 3: .* divides by zero"),
        ("gamma = 0.5", "gamma = __import__('os')", "line 3: .* not a number"),
        ("alpha = 0.5", "alpha = 0", "line 2: .* above 0"),
        ("method", "start 3\nmethod", "line 1: .* title or a remark with #"),
        ("q-learning", "q-lerning", "line 1: .* Did you mean q-learning"),
        ("q-learning", "expected-sarsa", "needs a policy"),
        ("q-learning", "expected-sarsa\npi(B) = 0.33, 0.66", "line 2: .* add up to 0.99"),
        ("q-learning", "expected-sarsa\npi(A) = 1, 0", "target policy in B is not given"),
        ("q-learning", "double-q-learning", "needs coins"),
        ("q-learning", "double-q-learning\ncoins = 1", "line 2: .* 1 coins for 2 steps"),
        ("q-learning", "double-q-learning\ncoins = H, T", "line 2: .* Write 1 or 2"),
        ("Q(B) = 4, 8", "Q(b) = 4, 8", 'line 7: "B" and "b" differ only in letter case'),
        ("Q(B) = 4, 8", "Q(B) = 4, 8, 1", "line 6: a row needs 2 numbers"),
        ("Q(B) = 4, 8", "Q(A) = 4, 8", r"line 6: Q\(A, left\) is already set on line 5"),
        ("Q(B) = 4, 8", "Q(terminal) = 4, 8", "line 6: .* worth 0"),
        ("left) = 2\n", "left) = 1,000\n", "line 5: .* 1000 or 1.000"),
        ("B, right", "B, rihgt", "line 7: .* not an action of B"),
        ("B, right, 10", "B, 10, A", "line 7: item 6, .* where a reward should"),
        ("right, 10", "right, 0,5", "line 7: .* one number or two"),
        ("right, 10", "right, 10, x6", 'line 7: .* "episode x6:"'),
        ("-1, B", "-1,, B", "line 7: item 4 is empty"),
        ("-1, B", "-1, (B", "line 7: the brackets"),
        ("-1, B", "-1, B\x1b[0m]", "line 7: .* cannot be a name"),
        ("episode:", "terminal = B\nepisode:", "line 6: B is terminal"),
        ("episode:", "episode twice:", "line 7: .* x6"),
        ("episode: A, left, -1, B, right, 10", "sample: A, left, B, 1", "line 7: .* order = "),
        ("answer: Q(A,", "answer: Q(Z,", "line 8: the problem has no state"),
        ("answer: Q(A, left)", "answer: V(A)", "line 8: Q-learning learns no V"),
        ("answer: Q(A, left)", "answer: target 3", "line 8: there is no update 3"),
        ("answer: Q(A, left)", "answer: Q(A, left) before 1", "line 8: .* not something to answer"),
        ("q-learning", "sarsa, q-learning", r"line 8: .* answer \(sarsa\)|\"answer \(sarsa\)"),
        ("= 2.5", "= ?", "nothing to check"),
    ],
)
def test_an_error_gives_the_line_and_a_fix(clean, typed, message):
    with pytest.raises(WorksheetError, match=message):
        check(CLEAN.replace(clean, typed, 1))


@pytest.mark.parametrize(
    ("method", "lines", "message"),
    [
        ("mc", "episode: A, 0, B", 'no return to use. .* "terminal = B"'),
        ("td0", "episode: A, B, 1\nepisode: B, 1", "reward after every state"),
        ("td0", "episode: A,0,5", "decimals with a point"),
        ("td0", "actions = 0, 1\nepisode: 1, 0, 2, 1, 3, 0", "with or without actions"),
        ("sarsa", "episode: A, go, 0, B", "needs the action taken next in B"),
        ("sarsa", "episode: A, go, 0\nanswer: greedy(A) = go", "actions of A are not given"),
        ("n-step-td", "n = 2\norder = s, r, s'\nsample: A, 0, B", "not single samples"),
        ("n-step-td", "n = 2\nepisode: A, 0\nanswer: return 1 = 0", "can mean two things"),
        ("mc", "episode: A, 0, A, 1\nanswer: return(A) = 1", "Ask by step"),
        ("td0", "episode: A, 0, B\nanswer: return 1 = 0", "is a fragment"),
        ("batch-td", "episode: A, 1, A", "line 3: no path from 'A' ever ends"),
        ("batch-mc", "episode: A, 1\nanswer: V(A) after 1 = 1", "only final values"),
        (
            "double-q-learning",
            "actions = x, y\nQ2(B) = 1, 2\ncoins = 1\nepisode: A, x, 0, B",
            'arg max in B is a tie.* "ties = x, y"',
        ),
    ],
)
def test_nothing_that_changes_the_result_is_guessed(method, lines, message):
    with pytest.raises(WorksheetError, match=message):
        solve(f"method = {method}\nalpha = 0.5\ngamma = 1\n{lines}")


LINES = [
    *("method = td0", "method = mc, batch-td", "method = expected-sarsa", "method = n-step-td"),
    *("method = double-q-learning", "coins = 1, 2", "n = 2", "epsilon = 0", "pi = 1/4, 3/4"),
    *("terminal = B", "ties = right", "initial = -1", "actions(B) = right", "gamma = 0"),
    *("order = s, a, s', r", "sample: B, right, C, 1", "episode x2: A, left, 1, A", "V(C) = 1"),
    *("answer: greedy(A) after 1 = left", "answer: return 1 = 9", "answer: V(A) = 1"),
    *("answer (sarsa): error 2 = 0", "answer: Q1(B) = 1, 2", "answer: Q(terminal, left) = 0"),
]
SCRAPS = st.sampled_from([*",;()[]=:|#\t -/.019x?\n", "terminal", "e9", "after"]) | st.text(
    max_size=4
)


@st.composite
def mangled(draw):
    added = draw(st.lists(st.sampled_from(LINES), max_size=4))
    by_key = {line.rpartition("=")[0] or line: line for line in [*CLEAN.splitlines(), *added]}
    text = "\n".join(by_key.values())
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 3)) :]
    return text


@settings(derandomize=True, max_examples=150, deadline=None)
@given(mangled() | st.text())
def test_any_text_gives_a_result_or_a_clear_error(text):
    try:
        worked = solve(text)
        assert worked.text() and worked.markdown() and json.dumps(worked.data())
        assert json.dumps(check(text, reveal=True).findings)
    except WorksheetError as error:
        assert error.line or any(fix in str(error) for fix in ("Add ", "Give ", "Say "))
        assert str(error).isprintable()
