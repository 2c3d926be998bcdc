"""Every mistake has its section in the docs, and gives the number that the section says."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from td_reference import TERMINAL
from td_reference.homework.mistakes import CATALOGUE
from td_reference.homework.solver import Entry, Problem
from td_reference.homework.worksheets import check

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/mistakes.md").read_text(encoding="utf-8")
SHEETS = dict(re.findall(r'title="(\S+)"\n(.*?)```', PAGE, re.S))
SECTIONS = dict(re.findall(r"^### [^\n]* \{#(\S+)\}\n(.*?)(?=^#|\Z)", PAGE, re.S | re.M))
CLAIM = re.compile(r"On `(\S+)`(.*), it gives `(.*) = (\S+)` in place of (\S+)\.")


@pytest.mark.parametrize("mistake", CATALOGUE.values(), ids=CATALOGUE)
def test_the_link_resolves(mistake):
    page, anchor = mistake.link.split("#")
    assert f"{{#{anchor}}}" in (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [name for name in CATALOGUE if CATALOGUE[name].ways])
def test_the_sections_wrong_number_is_named_and_its_right_one_passes(name):
    sheet, changes, question, wrong, right = CLAIM.search(SECTIONS[name]).groups()
    lines = [*SHEETS[sheet].splitlines(), *re.findall("`(.*?)`", changes)]
    text = "\n".join({line.partition("=")[0]: line for line in lines}.values())
    assert check(f"{text}\nanswer: {question} = {right}").findings[0]["verdict"] == "right"
    [finding] = check(f"{text}\nanswer: {question} = {wrong}").findings
    assert name in [mistake["name"] for mistake in finding["mistakes"]]
    passes = CATALOGUE[name].convention and "ties" not in text
    assert finding["verdict"] == ("convention" if passes else "wrong")


HALF = Fraction(1, 2)
EPISODE = [("A", None, 1, "B"), ("B", None, 2, "A"), ("A", None, 4, "C"), ("C", None, 6, TERMINAL)]
PREDICTION = Problem("td0", [EPISODE], HALF, HALF, n=2, initial={"A": 2, "B": 4, "C": 8})


@pytest.mark.parametrize(
    ("name", "method", "state", "values"),
    [
        ("reward-from-wrong-step", "td0", "C", [6, 4]),
        ("bootstraps-from-same-state", "td0", "C", [7, 9]),
        ("old-table", "td0", "A", [5, 5.25, 5.5, 5, 5.25]),
        ("past-rewards", "mc", "B", [3.25, 3]),
        ("discount-off-by-one", "n-step-td", "B", [3.5, 8, 4]),
        ("max-in-sarsa", "td0", "A", []),
    ],
)
def test_each_way_of_making_a_mistake(name, method, state, values):
    solutions = CATALOGUE[name].solutions(PREDICTION._replace(method=method))
    assert [solution.values[Entry("V", state)] for solution in solutions] == values


def test_a_named_end_keeps_its_own_starting_value():
    problem = PREDICTION._replace(ends={0: "B"}, episodes=[EPISODE[-1:]])
    [solution] = CATALOGUE["terminal-not-zero"].solutions(problem)
    assert solution.updates[0].sum == "8 + 0.5 × [6 + 0.5 × 4 − 8]"
