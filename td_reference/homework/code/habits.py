"""How control code chooses its actions, seen in one run at ε ≈ 0 and one at ε = 1."""

import ast
import re
from typing import NamedTuple

from ...algorithms.notation import Action
from ..mistakes import CATALOGUE, Mistake, behaviour
from .history import History
from .verdict import note_on

TINY_EPSILON = 1e-9  # not 0, which code may take for "no value given"


class Choice(NamedTuple):
    A: Action
    greedy: list[Action]  # as the table stands at this step
    greedy_before: list[Action]  # as it stood before the last update
    excusable: bool  # greedy by some table that the code might fairly be acting on


def best(
    history: History, i: int, S: object, tables: tuple[str, ...] = ("Q", "Q1", "Q2")
) -> list[Action]:
    row: dict[Action, float] = {}
    for (table, state, A), value in history.values[i].items():
        if state == S and table in tables:
            row[A] = row.get(A, 0) + value
    return [A for A in row if row[A] >= max(row.values()) - 1e-3]


def choices(history: History) -> list[Choice]:
    """The first action of an episode is left out: some code starts with a random one."""
    found = []
    for i, move in enumerate(history.moves):
        if move.t > 0:
            now, before, at_the_start = (best(history, j, move.S) for j in (i, i - 1, i - move.t))
            by_one_table = best(history, i, move.S, ("Q1",)) + best(history, i, move.S, ("Q2",))
            excusable = move.A in now + before + at_the_start + by_one_table
            found.append(Choice(move.A, now, before, excusable))
    return found


def epsilon_may_change(history: History) -> bool:
    learner = history.run.learner
    raised = (ast.unparse(node) for node in learner.calls if isinstance(node, ast.Compare))
    return (
        any(re.search(r"eps.*\+|(\+|max|clip).*eps", text, re.IGNORECASE) for text in raised)
        or learner.reassigns(r".*(eps|explor|ε)(?!isode).*")
        or learner.mentions(
            r"decay|schedul|anneal|(get|current|compute|calc\w*)_?eps|(min|final|end)_?(eps|expl)|eps(ilon)?_?(min|final|end)"
        )
    )


def exploration(greedy_run: History, random_run: History) -> tuple[Mistake | None, list[str]]:
    """A mistake and its evidence, or none and the conventions that the code follows."""
    calm, wild = choices(greedy_run), choices(random_run)
    strays = sum(not choice.excusable for choice in calm)
    explored = sum(choice.A not in choice.greedy + choice.greedy_before for choice in wild)
    fixed = not epsilon_may_change(greedy_run)
    evidence = [
        f"With ε = 0, {strays} of {len(calm)} actions were not the greedy one.",
        f"With ε = 1, {explored} of {len(wild)} were not.",
    ]
    if strays > len(calm) / 8 and (fixed or explored < strays / 2):
        return behaviour.ALWAYS_EXPLORES, evidence
    if explored == 0:
        if fixed:
            return behaviour.NEVER_EXPLORES, evidence
        return None, ["It never explored in these runs. See that ε is what you mean it to be."]
    return None, [] if greedy_run.run.learner.has_our_signature else conventions(
        calm, wild, greedy_run
    )


def conventions(calm: list[Choice], wild: list[Choice], history: History) -> list[str]:
    names = []
    tied = [
        choice
        for choice in calm
        if len(choice.greedy) > 1 and choice.greedy == choice.greedy_before
    ]
    if len(tied) >= 6 and all(choice.A == choice.greedy[0] for choice in tied):
        names.append("ties-to-first")
    clear = [c for c in wild if len(c.greedy) == 1 and c.greedy == c.greedy_before]
    if len(clear) >= 40 and not any(choice.A in choice.greedy for choice in clear):
        names.append("exploration-excludes-greedy")
    telling = [c for c in calm if not set(c.greedy) & set(c.greedy_before)]
    stale = len(telling) >= 3 and all(choice.A in choice.greedy_before for choice in telling)
    if stale and history.run.learner.method in ("q_learning", "expected_sarsa"):
        names.append("action-before-update")
    return [note_on(CATALOGUE[name]) for name in names]
