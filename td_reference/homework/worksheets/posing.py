"""From a worksheet to the problem that it poses for one method. Nothing that matters is guessed."""

from typing import Any

from ...algorithms.checks import check_ending
from ...algorithms.notation import TERMINAL, Row
from ..solver import METHODS, Entry, Problem
from ..solver.problem import BATCH, CONTROL, MONTE_CARLO
from ..solver.writing import number
from .episodes import Recorded
from .limits import check_size, successors
from .lines import WorksheetError, at
from .sheet import MOST_ENTRIES, Sheet
from .words import is_number, quoted, spelling

SAMPLE_VALUES = {"gamma": "1", "alpha": "0.1", "n": "2", "coins": "1, 2, 1"}


def settings_used(method: str) -> list[str]:
    """The settings that a method cannot do without."""
    extra = {"n-step-td": ["n"], "double-q-learning": ["coins"]}.get(method, [])
    return ["gamma"] if method in BATCH else ["alpha", "gamma", *extra]


def pose(sheet: Sheet, method: str) -> Problem:
    for key in settings_used(method):
        if key not in sheet.settings:
            raise WorksheetError(
                f'{METHODS[method]} needs {key}. Add a line such as "{key} = {SAMPLE_VALUES[key]}"'
            )
    for recorded in {id(one): one for one in sheet.recorded}.values():
        with at(recorded.line.number):
            check_recorded(sheet, recorded, method)
    problem = bare_problem(sheet, method)
    if method in CONTROL:
        problem = with_actions(sheet, problem)
    if method == "double-q-learning" and len(problem.coins) != sheet.steps:
        raise WorksheetError(
            f"there are {len(problem.coins)} coins for {sheet.steps} steps. Give one for each step",
            sheet.set_on["coins"],
        )
    with at(None):
        check_size(problem)
    if method == "batch-td":
        with at(sheet.set_on["gamma"]):
            check_ending(successors(problem), problem.gamma)
    return problem


def bare_problem(sheet: Sheet, method: str) -> Problem:
    """The problem as one of prediction."""
    given = ("alpha", "epsilon", "n", "coins")
    return Problem(
        method,
        [one.steps for one in sheet.recorded],
        sheet.settings["gamma"],
        initial={S: v for (name, S, _), v in live_values(sheet).items() if name == "V"},
        default=sheet.settings.get("initial", 0),
        **{key: sheet.settings[key] for key in given if key in sheet.settings},
    )


def live_values(sheet: Sheet) -> dict[Entry, Any]:
    return {e: v for e, v in sheet.values.items() if e.state not in sheet.names.terminals}


def check_recorded(sheet: Sheet, recorded: Recorded, method: str) -> None:
    _, A, _, end = recorded.steps[-1]
    name, sample = METHODS[method], recorded.line.key == "sample"
    if method in CONTROL and A is None:
        fix = "add a to the order" if sample else "write it as A, left, 1, B, right, 0"
        raise ValueError(f"{name} needs the action of each step: {fix}")
    if method not in CONTROL and not sheet.names.declared:
        for _, A, _, _ in recorded.steps:
            if A is not None and not is_number(A) and spelling(A) in sheet.names.states:
                raise ValueError(
                    f"the state {quoted(A)} stands where a reward or an action should. Put a "
                    "reward after every state or, if it is an action too, add an actions line"
                )
    if end == TERMINAL:
        return
    unless = f'If the episode ends there, add "terminal = {end}"'
    if sample and method in (*MONTE_CARLO, "n-step-td"):
        raise ValueError(f"{name} needs episodes, not single samples. Join them in an episode line")
    if method in MONTE_CARLO:
        raise ValueError(f"the episode stops in {end}, so {name} has no return to use. {unless}")
    if method == "sarsa" and recorded.next_action is None:
        fix = "Add a' to the order and to the sample" if sample else "Add it to the line"
        raise ValueError(f"SARSA needs the action taken next in {end}. {fix}. {unless}")


def with_actions(sheet: Sheet, problem: Problem) -> Problem:
    names, values = sheet.names, live_values(sheet)

    def table(*sources: str) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        for source in sources:
            for (name, S, A), value in values.items():
                if name == source:
                    rows.setdefault(S, {})[A] = value
        return rows

    double = problem.method == "double-q-learning"
    problem = problem._replace(
        initial=table("Q", "Q1") if double else table("Q"),
        initial2=table("Q", "Q2") if double else None,
        next_actions={i: r.next_action for i, r in enumerate(sheet.recorded) if r.next_action},
    )
    if len(problem.states) * len(names.actions) > MOST_ENTRIES:
        raise WorksheetError(f"the table has over {MOST_ENTRIES:,} entries. Use fewer states")
    if names.declared or problem.method != "sarsa":
        with at(None):
            actions = {S: names.actions_of(S) for S in problem.states}
        open_somewhere = {A for row in actions.values() for A in row}
        ties = [A for A in sheet.settings.get("ties", ()) if A in open_somewhere]
        problem = problem._replace(actions=actions, ties=ties if "ties" in sheet.settings else None)
    if problem.method == "expected-sarsa":
        problem = problem._replace(target=target_policy(sheet, problem, table("pi")))
    return problem


def target_policy(sheet: Sheet, problem: Problem, rows: dict[Any, Row]) -> dict[str, Row] | None:
    """π(·|S′) for every next state. The row of None is for the states that have none."""
    if not rows and problem.epsilon is None:
        raise WorksheetError(
            'Expected SARSA needs a policy. Add a line such as "epsilon = 0.1", or probabilities '
            'such as "pi(B) = 1/4, 3/4"'
        )
    for S, row in rows.items():
        if sum(row.values()) != 1:
            raise WorksheetError(
                f"the probabilities add up to {number(sum(row.values()))}. Make them add up to 1, "
                "with fractions such as 1/3 if need be",
                sheet.set_on[Entry("pi", S, next(iter(row)))],
            )
    needed = dict.fromkeys(S for _, _, _, S in problem.steps if S != TERMINAL and rows)
    for S in needed:
        if S not in rows and (None not in rows or S in sheet.names.declared):
            raise WorksheetError(f'the target policy in {S} is not given. Add "pi({S}) = …"')
    return {S: rows.get(S) or rows[None] for S in needed} or None
