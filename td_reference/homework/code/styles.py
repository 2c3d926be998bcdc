"""Working out how a function wants to be called, and which cases it can be given."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from ...algorithms.notation import Action, State
from .cases import Case, cut_short, made_up, renamed, slides, with_ties
from .driver import Run, Style
from .gym import Dialect, results_for
from .shapes import Learner, role_of
from .tables import entries

CELLS = tuple((row, column) for row in (1, 2, 0) for column in (1, 2))


def styles_for(learner: Learner) -> Iterator[Style]:
    """The likeliest first."""
    if learner.has_our_signature:
        yield from (Style(), Style(initial_tables=False))
        return
    results = results_for(learner.step_results)
    tables = ("array", "rows", "dicts", "flat") if "table" in learner.roles else ("array",)
    policies = (False, True) if "policy" in learner.roles else (False,)
    for cells, info in product((False, True), (len(results) == 5, len(results) != 5)):
        dialect = Dialect(results, info, CELLS, (3, 3)) if cells else Dialect(results, info)
        yield from (Style(dialect, table, policy) for table, policy in product(tables, policies))


def adapted(run: Run) -> Style:
    """The run's style, changed to fit what its code turns out to take for granted."""
    style, dialect = run.style, run.style.dialect
    if dialect is None:
        return style
    rows = rows_of_first_table(run)
    constants = run.namespace | run.view.borrowed
    zeros = [S for S, row in rows.items() if not any(row.values())]
    zeros = zeros if len(zeros) < len(rows) - 4 else []  # among other values, these mark the ends
    goals = [
        value
        for name, value in constants.items()
        if re.fullmatch(r"(goal|terminal|end)(_?(state|pos\w*|cell))?", name.lower())
        and type(value) is type(dialect.terminal)
    ]
    fits = not rows or dialect.terminal in rows
    terminal = [*goals, *zeros[::-1], dialect.terminal if fits else [*rows][-1]][0]
    usable = [S for S in [*dialect.states, *rows] if S in (rows or dialect.states)]
    states = [S for S in dict.fromkeys(usable) if S != terminal and S not in zeros][:12]
    actions = actions_meant(run, rows, constants) or dialect.actions
    if len(states) >= 3:
        dialect = dialect._replace(states=tuple(states), terminal=terminal, actions=actions)
    # Few episodes upset `episode % (episodes // 100)`, and averages over blocks of a hundred.
    afterwards = run.env.episode >= len(run.case.episodes) // 2
    if isinstance(
        run.error, (ArithmeticError, ValueError, IndexError) if afterwards else ZeroDivisionError
    ):
        style = style._replace(episodes=1_000)
    return style._replace(dialect=dialect)


def rows_of_first_table(run: Run) -> dict[State, dict[Action, float]]:
    """The table as it stood at the first step, if it was built in advance."""
    assert run.style.dialect
    width = 2 if isinstance(run.style.dialect.terminal, tuple) else 1
    for path, value in reversed(run.env.snapshots[0].items()):
        if role_of(path.rpartition(".")[2], "") == "table":
            rows: dict[State, dict[Action, float]] = {}
            for key, number in entries(value):
                if len(key) == width + run.learner.control:
                    S = key[:2] if width == 2 else key[0]
                    rows.setdefault(S, {})[key[-1] if run.learner.control else None] = number
            if len(rows) > 3:
                return rows
    return {}


def actions_meant(run: Run, rows: dict[State, Any], constants: dict[str, Any]) -> tuple[Any, ...]:
    if rows and run.learner.control:
        return tuple(next(iter(rows.values())))
    for name, value in constants.items() if run.env.unknown_action is not None else ():
        if re.search("action|move", name.lower()):
            listed = range(value) if type(value) is int else value
            if isinstance(listed, (list, tuple, dict, range)) and run.env.unknown_action in [
                *listed
            ]:
                return tuple(listed)
    return ()


def cases_for(learner: Learner, style: Style, seed: int) -> list[Case]:
    dialect = style.dialect
    if dialect is None:
        actions = {S: ["up", "down", "left", "right"] for S in "ABCDE"} | {"D": ["up", "down"]}
        cases = [slides(learner.control), *made_up(actions, learner.control, seed)]
    else:
        actions = {S: list(dialect.actions) for S in dialect.states[:5]}
        cases = made_up(actions, learner.control, seed)
        if not learner.control and len(dialect.states) == 12:
            cases.insert(0, renamed(slides(False), dialect.states, dialect.actions))
    can_truncate = dialect is None or "truncated" in dialect.results
    if can_truncate and (learner.control or learner.method in ("td_zero", "n_step_td")):
        cases[-1] = cut_short(cases[-1])
    if learner.method == "expected_sarsa":
        cases.append(with_ties(actions))
    if dialect is None and "target" in learner.parameters:
        cases.append(cases[1]._replace(title="episodes with a `target` policy", off_policy=True))
    if not style.initial_tables:
        cases = [case._replace(initial=[2.25, 2.25]) for case in cases]
    if "first_visit" in learner.roles:
        cases += [c._replace(title=f"{c.title}, first visits", first_visit=True) for c in cases[:2]]
    return cases
