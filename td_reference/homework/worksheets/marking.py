"""Decide whether each answer is right and, if it is not, what would give it."""

from fractions import Fraction
from typing import Any, NamedTuple

from ..mistakes import CATALOGUE, Mistake, Way
from ..solver import Problem, Solution
from ..solver.problem import MONTE_CARLO
from .carrying import Carrier
from .limits import successors, terms_in
from .probing import Findings, Found, Questions, parts, probe, right_answers
from .questions import Question
from .words import Typed

MOST_DIAGNOSED = 1000  # in the measure of `effort`
IN_RETURNS = ("gamma-left-out", "reward-from-wrong-step", "past-rewards", "discount-off-by-one")

Fits = dict[str, Found]  # by the name of a mistake: the sum that it leads to


class Mark(NamedTuple):
    question: Question
    method: str
    right: Found
    verdict: str  # right, convention, carried-forward, wrong or unanswered
    fits: Fits
    carried_from: list[int]  # lines
    searched: bool  # for mistakes; not in a long worksheet


def rounds_to(value: Any, typed: Typed) -> bool:
    """A value exactly halfway may be rounded either way."""
    if typed.decimals is None:
        return False
    return bool(abs(value - typed.value) <= Fraction(10) ** -typed.decimals / 2)


def agrees(question: Question, found: Found | None) -> bool:
    given = question.given
    if found is None or given is None:
        return False
    if not isinstance(given, Typed):
        return set(given) <= set(found.value)
    close_enough = (given.decimals or 0) >= 2 and given.digits >= 2
    return bool(found.value == given.value or (close_enough and rounds_to(found.value, given)))


def effort(problem: Problem) -> int:
    """About what one run costs, in simple updates."""
    equations = len(successors(problem)) ** 3 // 10 if problem.method == "batch-td" else 0
    return terms_in(problem) + len(problem.starting_values()) // 10 + equations


def mark(solution: Solution, questions: Questions, stated: set[str]) -> dict[int, Mark]:
    """`stated` names the conventions that the problem rules out."""
    problem, right = solution.problem, right_answers(solution, questions)
    searched = effort(problem) <= MOST_DIAGNOSED
    marks = {}
    for i, q in questions.items():
        verdict = "unanswered" if q.given is None else "right" if agrees(q, right[i]) else "wrong"
        marks[i] = Mark(q, problem.method, right[i], verdict, {}, [], searched)
    for posed, asked in parts(problem, questions):
        if posed is problem and wrong(marks, asked):
            accept_conventions(problem, asked, marks, stated)
        if searched and wrong(marks, asked):
            earlier = questions if problem.method in MONTE_CARLO else asked  # a return is a target
            diagnose(Carrier(posed, asked, earlier, right), marks)
    return marks


def wrong(marks: dict[int, Mark], asked: Questions) -> Questions:
    return {i: question for i, question in asked.items() if marks[i].verdict == "wrong"}


def applicable(problem: Problem) -> list[tuple[Mistake, Way]]:
    return [(m, way) for m in CATALOGUE.values() if problem.method in m.methods for way in m.ways]


def accept_conventions(
    problem: Problem, asked: Questions, marks: dict[int, Mark], stated: set[str]
) -> None:
    """Work may follow another convention, so long as none of its answers follows ours instead."""
    ours = [i for i in asked if marks[i].verdict == "right"]
    for mistake, way in applicable(problem):
        if mistake.convention and mistake.name not in stated:
            found = probe(problem, asked, way)
            if all(agrees(asked[i], found.get(i)) for i in ours):
                for i in fitting(wrong(marks, asked), found):
                    marks[i] = marks[i]._replace(
                        verdict="convention", fits={mistake.name: found[i]}
                    )


def fitting(questions: Questions, found: Findings) -> list[int]:
    return [i for i, question in questions.items() if agrees(question, found.get(i))]


def diagnose(carrier: Carrier, marks: dict[int, Mark]) -> None:
    for i in fitting(wrong(marks, carrier.asked), carrier.found):
        lines = sorted(carrier.blame[i])
        marks[i] = marks[i]._replace(verdict="carried-forward", carried_from=lines)
    if not (unexplained := wrong(marks, carrier.asked)):
        return
    returns = all(question.kind == "return" for question in unexplained.values())
    for mistake, way in applicable(carrier.problem):
        if returns and mistake.name not in IN_RETURNS:
            continue
        # Many mistakes can change a greedy action, so a wrong one is evidence for none of them.
        for_ties = mistake.name == "ties-to-first"
        asked = {i: q for i, q in unexplained.items() if for_ties or q.kind != "greedy"}
        for found in (probe(carrier.problem, asked, way), carrier.once(way)):
            for i in fitting(asked, found):
                marks[i].fits.setdefault(mistake.name, found[i])
