import re

import pytest

from td_reference.homework.solver import METHODS
from td_reference.homework.worksheets import check, practice


def filled(problem, answers):
    values = iter(answers)
    return re.sub(r"\?$", lambda _: next(values), problem, flags=re.M)


@pytest.mark.parametrize("method", METHODS)
def test_the_key_is_right_pleasant_and_tells_the_mistakes_apart(method):
    problem, key = practice(method, 1), practice(method, 1, key=True)
    right = re.findall(r"^answer.* = (.*)", key, re.M)
    assert all(re.fullmatch(r"-?\d{1,2}(\.\d{1,3})?", answer) for answer in right)
    assert check(filled(problem, right)).summary == f"{len(right)} of {len(right)} right"
    mistaken = dict(re.findall(r"^# ([a-z-]+): (.*)", key, re.M))
    assert "gamma-left-out" in mistaken
    assert len({", ".join(right), *mistaken.values()}) == len(mistaken) + 1
    report = check(filled(problem, mistaken["gamma-left-out"].split(", ")))
    assert "gamma-left-out" in report.text


def test_a_seed_fixes_the_problem():
    assert practice("SARSA", 5) == practice("sarsa", 5)
    assert len({practice("td0", seed).partition("\n")[2] for seed in range(10)}) == 10


@pytest.mark.slow
@pytest.mark.parametrize("method", METHODS)
def test_each_mistake_of_a_key_is_named_by_the_checker(method):
    for seed in range(3):
        problem, key = practice(method, seed), practice(method, seed, key=True)
        for name, answers in re.findall(r"^# ([a-z-]+): (.*)", key, re.M):
            assert f"#{name}" in check(filled(problem, answers.split(", "))).text, (seed, name)
