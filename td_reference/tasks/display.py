"""Tables and policies as text: in the shape of the grid where there is one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..algorithms.notation import TERMINAL, ActionValues, Number, State
from ..algorithms.policies import greedy_actions
from .gridworlds import ARROWS, Gridworld


def format_values(env: object, table: Mapping[State, Any], *, digits: int = 2) -> str:
    """V as a grid, or Q as one grid for each action. Off a grid, one line for each state."""

    def rounded(value: Number) -> str:
        return f"{float(value):z.{digits}f}"

    rows = [row for row in table.values() if isinstance(row, Mapping)]
    if not rows:
        return layout(env, table, rounded)
    actions = list(dict.fromkeys(A for row in rows for A in row))
    if isinstance(env, Gridworld):
        columns = {A: {S: row[A] for S, row in table.items() if A in row} for A in actions}
        return "\n\n".join(f"{A}\n{layout(env, columns[A], rounded)}" for A in actions)
    lines = [
        [str(S), *(rounded(row[A]) if A in row else "" for A in actions)]
        for S, row in table.items()
        if S != TERMINAL
    ]
    return aligned([["", *map(str, actions)], *lines])


def format_policy(env: object, Q: ActionValues, *, ties: Sequence[Any] | None = None) -> str:
    """The greedy actions of each state: all that tie, unless `ties` puts them in order."""
    if isinstance(env, Gridworld):
        return layout(env, Q, lambda q: "".join(ARROWS[A] for A in greedy_actions(q, ties)))
    return layout(env, Q, lambda q: ", ".join(map(str, greedy_actions(q, ties))))


def layout(env: object, table: Mapping[State, Any], text: Callable[[Any], str]) -> str:
    entries = {S: text(entry) for S, entry in table.items() if S != TERMINAL}
    if not isinstance(env, Gridworld):
        return aligned([[str(S), entry] for S, entry in entries.items()])
    for cells, mark in ((env.goals, "G"), (env.walls, "#"), (env.cliff, "C")):
        entries |= dict.fromkeys(cells, mark)
    return aligned(
        [[entries.get((r, c), ".") for c in range(env.columns)] for r in range(env.rows)]
    )


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Rows of cells as lines, each column aligned on the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in rows)
