"""Checking the text of a file in this very process."""

import ast
import re
from collections.abc import Callable
from functools import partial

from ..report import Report
from .examine import Examination
from .findings import ADAPTER, Finding, report
from .program import Program, is_definition
from .sandbox import TIME_LIMIT
from .shapes import Learner, find_learners, is_environment, method_named


def check_source(
    text: str,
    *,
    notebook: bool = False,
    method: str | None = None,
    function: str | None = None,
    seconds: float = TIME_LIMIT,
    seed: int = 0,
) -> Report:
    """Run and check the learners in `text`. Raises ValueError if there is none to check."""
    checks = plan(Program(text, notebook=notebook), method, function, seconds, seed)
    return report([check() for check in checks.values()])


def plan(
    program: Program, method: str | None, function: str | None, seconds: float, seed: int = 0
) -> dict[str, Callable[[], Finding]]:
    """Each function's check, not yet run."""
    checks: dict[str, Callable[[], Finding]] = {}
    for source, reason in program.broken.items():
        for name in filter(method_named, re.findall(r"^def (\w+)", source, re.MULTILINE)):
            checks[name] = partial(Finding, name, "not checked", reason)
    learners = find_learners(program, method, function)
    for learner in learners:
        notes = skipped(program, learners) if learner is learners[-1] else []
        checks[learner.name] = partial(examine, learner, seconds, seed, notes)
    if not checks:
        raise ValueError(nothing_to_check(program))
    return checks


def examine(learner: Learner, seconds: float, seed: int, notes: list[str]) -> Finding:
    finding = Examination(learner, seconds, seed).result()
    return finding._replace(notes=[*finding.notes, *notes])


def skipped(program: Program, learners: list[Learner]) -> list[str]:
    """Notes on the parts of the file that are not run."""
    notes = [f"Skipped, as it is not Python: {why}." for why in program.broken.values()]
    run = {statement.node for learner in learners for statement in learner.setup}
    for node in (statement.node for statement in program.statements):
        acts = isinstance(node, (ast.For, ast.While, ast.Raise, ast.Expr, ast.Assign))
        if acts and node not in run and not isinstance(getattr(node, "value", 0), ast.Constant):
            place = program.place(node.lineno)
            return [*notes, f"Top-level code that no function needs, as on {place}, is not run."]
    return notes


def nothing_to_check(program: Program) -> str:
    classes = [s.node for s in program.statements if isinstance(s.node, ast.ClassDef)]
    for node in classes:
        methods = " ".join(getattr(member, "name", "") for member in node.body)
        if re.search("update|learn|train|step|fit", methods) and not is_environment(node):
            return f"{node.name} is a class, and the checker calls functions.\n{ADAPTER}"
    for statement in program.statements:
        if "step" in statement.attributes and not is_definition(statement):
            place = program.place(statement.node.lineno)
            return (
                f"it trains at the top level ({place}), and the checker calls functions.\n{ADAPTER}"
            )
    return (
        "there is no function to check. The checker looks for names such as td_zero, sarsa and "
        "q_learning; `td-reference starter` prints a file to begin with"
    )
