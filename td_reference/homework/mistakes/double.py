"""Mistakes with the two tables of Double Q-learning."""

from collections.abc import Iterator
from typing import Any

from ...algorithms.notation import Action
from ...algorithms.policies import greedy_actions
from ..solver import Move, Problem
from ..solver.problem import CONTROL
from ..solver.terms import apply, term
from .bootstrapping import Cells, next_value
from .mistake import Mistake, misreadings, setting, slips

DOUBLE = ["double-q-learning"]


def best(m: Move, row: Any) -> Action:
    return greedy_actions(row, m.run.problem.ties)[0]


def picked_in_s(m: Move, row: Cells) -> Any:
    return m.row(m.S_next, other=True).get(best(m, m.row(m.S)), m.future)


def in_table(m: Move, name: str) -> Move:
    """The same move, made to the entry of the table `name`."""
    cell = m.run.tables[name][m.S][m.A]
    return m._replace(cell=cell).with_old(term(cell))


def both_in_turn(m: Move) -> Iterator[Move]:
    own_target = next_value(lambda m, row: m.row(m.S_next, other=True)[best(m, row)])
    for name in m.run.tables:
        moved: Any = own_target(in_table(m, name))
        yield moved


def always(problem: Problem, coin: int) -> Problem:
    return problem._replace(coins=[coin] * len(problem.steps))


MISTAKES = [
    Mistake(
        "double-other-max",
        "taking the other table's max",
        "the table being updated picks the next action, and the other only says what it is worth",
        DOUBLE,
        slips(next_value(lambda m, row: apply("max", *m.row(m.S_next, other=True).values()))),
    ),
    Mistake(
        "double-own-max",
        "taking the max of the table being updated",
        "that table picks the next action, but the other says what it is worth",
        DOUBLE,
        slips(next_value(lambda m, row: apply("max", *row.values()))),
    ),
    Mistake(
        "double-argmax-in-same-state",
        "picking the arg max in S",
        "the best action is picked in the next state, S′",
        DOUBLE,
        slips(next_value(picked_in_s)),
    ),
    Mistake(
        "double-updates-both",
        "updating both tables",
        "each step updates only the table that the coin picks",
        DOUBLE,
        slips(
            both_in_turn,
            lambda m: list(both_in_turn(m)),  # both worked out before either is written
            lambda m: [in_table(m, name) for name in m.run.tables],  # both toward one target
        ),
    ),
    Mistake(
        "double-always-one-table",
        "always updating the same table",
        "a coin picks the table afresh at each step",
        DOUBLE,
        misreadings(lambda p: always(p, 1), lambda p: always(p, 2)),
    ),
    Mistake(
        "ties-to-first",
        "breaking ties in favour of the first action",
        "ties are broken at random unless the problem gives an order",
        CONTROL,
        setting(ties=(), picks={}),
        convention=True,
    ),
]
