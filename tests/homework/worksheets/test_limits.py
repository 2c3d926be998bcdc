import json
from fractions import Fraction

import pytest

from td_reference.homework.worksheets import check, solve

TD = "method = td0\nalpha = 0.1\ngamma = 0.9\n"


def verdicts(text):
    return [finding["verdict"] for finding in check(text).findings]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TD + "episode: A, 1e999999999", "out of range"),
        (TD + "episode: A, 1e-999999999", "out of range"),
        (TD + "episode: A, 1e16", "too large"),
        (TD + "episode: A, " + "9" * 5000, "too long"),
        (TD + "episode x1000000000: A, 1", "at most 20,000"),
        (TD + "episode x15000: A, 1\nepisode x15000: A, 2", "line 5: .* at most 20,000"),
        (TD + "episode: " + "A, 1, " * 20_001, "at most 20,000"),
        (TD + "#" * 2_000_001, "2,000,000 characters"),
        (TD.replace("td0", "n-step-td") + "n = 1e9\nepisode: " + "A, 1, " * 500, "steps × n"),
        (TD.replace("0.1", "0." + "1" * 150) + "episode x1000: A, 1", "too long to work with"),
        (TD + "".join(f"episode: A, 1/{k}\n" for k in range(9000, 10_000)), "too long to work"),
        (TD.replace("td0", "batch-td") + "".join(f"episode: s{k}, 1\n" for k in range(101)), "100"),
    ],
    ids=lambda value: value[-30:],
)
def test_absurd_sizes_are_refused(text, message):
    with pytest.raises(ValueError, match=message):
        solve(text)


def test_a_verdict_can_hang_on_the_thousandth_digit():
    """V(A) = (1 − 0.1¹⁰⁰⁰) / 8 lies just below the halfway point, where a float lies on it."""
    text = "method = td0\nalpha = 0.9\ngamma = 1\nepisode x1200: A, 0.125\n"
    answers = "".join(f"answer: V(A) after 1000 = {x}\n" for x in ("0.12", "0.13", "1/8", "0.1250"))
    assert verdicts(text + answers) == ["right", "wrong", "wrong", "right"]


def test_so_can_a_greedy_action():
    text = """method = q-learning
        alpha = 0.9
        gamma = 1
        actions = x, y
        episode x400: A, x, 1
        episode x401: A, y, 1
        answer: greedy(A) after 800 = x, y
        answer: greedy(A) = y
        answer: greedy(A) = x"""
    assert verdicts(text) == ["right", "right", "wrong"]


def test_values_too_long_for_python_to_print_are_shown_rounded():
    worked = solve("method = td0\nalpha = 0.0000001\ngamma = 1\nepisode x700: A, 1")
    assert worked.solutions["td0"].table["A"] == 1 - (1 - Fraction(1, 10**7)) ** 700
    assert "≈ 6.99976e−05" in worked.text()
    assert json.loads(json.dumps(worked.data()))["solutions"][0]["table"][0]["exact"] is None


@pytest.mark.slow
def test_ten_thousand_steps_are_exact():
    """Each update is V ← 0.99 V + 0.1."""
    text = TD + "episode x10000: A, 1, A\nanswer: V(A) = 10.00\nanswer: V(A) = 10"
    assert solve(text).solutions["td0"].table["A"] == 10 - 10 * Fraction(99, 100) ** 10_000
    report = check(text)
    assert [finding["verdict"] for finding in report.findings] == ["right", "wrong"]
    assert "too long to search" in report.text
