"""Mistakes in the probabilities of Expected SARSA."""

from collections.abc import Callable
from typing import Any

from ...algorithms.notation import Action
from ...algorithms.policies import greedy_actions
from ..solver import Move, Problem, Slip
from ..solver.terms import Term, apply
from .bootstrapping import Cells, next_value
from .mistake import Mistake, misreadings, setting, slips

EXPECTED = ["expected-sarsa"]


def weights(wrong: Callable[[Move, Cells, Any, Action], Any]) -> Slip:
    """Weigh each next action `a` by `wrong(move, row, ε, a)`."""

    def expectation(m: Move, row: Cells) -> Term:
        problem = m.run.problem
        if problem.epsilon is None or m.S_next in (problem.target or ()):
            return m.future
        epsilon = Term(problem.epsilon)
        return apply("sum", *(Term(wrong(m, row, epsilon, a).value) * row[a] for a in row))

    return next_value(expectation)


def greedy(row: Any) -> list[Action]:
    return greedy_actions(row)


def favouring(favourite: Callable[[Move], Action]) -> Slip:
    slip = weights(lambda m, row, e, a: e / len(row) + (1 - e) * (a == favourite(m)))
    return lambda m: slip(m) if m.ends or favourite(m) in m.row(m.S_next) else m


def others_only(m: Move, row: Cells, epsilon: Any, a: Action) -> Any:
    if len(row) == 1:
        return Term(1)
    return 1 - epsilon if a == greedy(row)[0] else epsilon / (len(row) - 1)


def swapped(problem: Problem) -> Problem:
    return problem if problem.epsilon is None else problem._replace(epsilon=1 - problem.epsilon)


MISTAKES = [
    Mistake(
        "epsilon-not-divided",
        "giving every action the whole of ε",
        "ε is shared out among the actions, so that the probabilities add up to 1",
        EXPECTED,
        slips(weights(lambda m, row, e, a: e + (1 - e) * (a == greedy(row)[0]))),
    ),
    Mistake(
        "epsilon-swapped",
        "swapping ε and 1 − ε",
        "ε is the chance of exploring, and 1 − ε goes to the greedy action",
        EXPECTED,
        misreadings(swapped),
    ),
    Mistake(
        "plain-average",
        "a plain average of the next values",
        "each action counts as much as the policy is likely to take it",
        EXPECTED,
        setting(epsilon=1, target=None),
    ),
    Mistake(
        "greedy-weight-on-action-taken",
        "giving 1 − ε to the action taken",
        "1 − ε goes to the best action in S′, whichever is taken",
        EXPECTED,
        slips(favouring(lambda m: m.A), favouring(lambda m: m.A_next)),
    ),
    Mistake(
        "greedy-weight-for-every-tie",
        "giving each tied action the whole of 1 − ε",
        "actions that tie for best share 1 − ε",
        EXPECTED,
        slips(weights(lambda m, row, e, a: e / len(row) + (1 - e) * (a in greedy(row)))),
    ),
    Mistake(
        "exploration-excludes-greedy",
        "exploring among the other actions only",
        "the book's ε-greedy explores among all the actions, the greedy one included",
        EXPECTED,
        slips(weights(others_only)),
        convention=True,
    ),
]
