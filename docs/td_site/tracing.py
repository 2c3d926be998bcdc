"""Watch a reference function run, line by line, from outside."""

import ast
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from td_reference.homework.solver.terms import plain
from td_reference.homework.solver.writing import number
from td_reference.homework.source.pseudocode import Line, read_lines
from td_reference.tasks.gridworlds import ARROWS

# The variables worth showing, as the pseudocode writes them.
SYMBOLS = {
    "S": "S", "A": "A", "R": "R", "S_next": "S′", "A_next": "A′", "A_star": "A*", "G": "G",
    "E": "E", "T": "T", "tau": "τ", "total": "Δ", "change": "change",
}  # fmt: skip

Variables = dict[str, Any]


def watch(
    function: Callable[..., Any],
    run: Callable[[], object],
    after: Callable[[Line, Variables], None],
) -> None:
    """Call `run`, and call `after` each time a line of `function` has been carried out."""
    lines = {line.number: line for line in read_lines(function)}
    previous: Line | None = None

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal previous
        if frame.f_code is not function.__code__:
            return None
        line = lines.get(frame.f_lineno)
        if event == "line" and line and line != previous:
            # A loop's first line runs once more as the loop ends, and sets nothing then.
            if previous and not (previous.code.endswith(":") and line.depth <= previous.depth):
                after(previous, dict(frame.f_locals))
            previous = line
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        run()
    finally:
        sys.settrace(earlier)


def assignments(line: Line, variables: Variables) -> str:
    """What the line has just set, such as "R = 0, S′ = (1, 1)"."""
    statement = ast.parse(line.code + " pass" * line.code.endswith(":"))
    said = []
    for node in ast.walk(statement):
        if isinstance(node, (ast.Name, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            name, _, index = ast.unparse(node).removesuffix("]").partition("[")
            value = eval(ast.unparse(node), dict(variables)) if name in SYMBOLS else None
            if value not in (None, sys.maxsize) and not isinstance(value, dict):
                where = f"({shown(eval(index, dict(variables)))})" if index else ""
                said.append(f"{SYMBOLS[name]}{where} = {shown(value)}")
    return ",  ".join(said)


def shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    if isinstance(value, (str, tuple)):
        return ARROWS.get(str(value), str(value))
    return number(plain(value))
