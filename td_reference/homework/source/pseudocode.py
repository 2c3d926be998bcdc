"""The algorithms by name, and each one's pseudocode as its comments give it."""

import ast
import inspect
import re
import tokenize
from collections.abc import Callable
from difflib import get_close_matches
from textwrap import dedent
from typing import Any, NamedTuple

from ...algorithms import (
    afterstates,
    batch,
    control,
    double,
    episodes,
    planning,
    policies,
    prediction,
)

ALGORITHMS: dict[str, Callable[..., Any]] = {
    algorithm.__name__: algorithm
    for algorithm in (
        prediction.td_zero, prediction.monte_carlo, prediction.n_step_td,
        prediction.off_policy_td_zero,
        episodes.generate_episode, episodes.returns, episodes.td_errors,
        batch.batch_td, batch.batch_monte_carlo, batch.certainty_equivalence,
        policies.EpsilonGreedy, control.sarsa, control.q_learning, control.expected_sarsa,
        double.double_q_learning, double.double_expected_sarsa, afterstates.afterstate_td,
        planning.expectimax, planning.policy_evaluation, planning.exact_policy_evaluation,
        planning.value_iteration, planning.action_values, planning.dijkstra,
    )
}  # fmt: skip

SHORT_NAMES = {
    "td_zero": ["td", "td0"],
    "monte_carlo": ["mc", "every-visit-mc", "first-visit-mc"],
    "n_step_td": ["n-step"],
    "off_policy_td_zero": ["off-policy-td", "off-policy-td0"],
    "batch_td": ["batch-td0"],
    "batch_monte_carlo": ["batch-mc", "batch-first-visit-mc"],
    "EpsilonGreedy": ["ε-greedy", "e-greedy", "eps-greedy"],
    "double_q_learning": ["double-q"],
    "afterstate_td": ["afterstates"],
}


def algorithm_name(typed: str) -> str:
    """The key in `ALGORITHMS` of a name as people type it: Q-learning, TD(0), td_zero."""
    names = {
        letters(spelling): name
        for name in ALGORITHMS
        for spelling in (name, *SHORT_NAMES.get(name, ()))
    }
    if letters(typed) in names:
        return names[letters(typed)]
    for near in get_close_matches(letters(typed), names, n=1, cutoff=0.75):
        raise ValueError(f"there is no algorithm {typed!r}. Did you mean {names[near]}?")
    raise ValueError(f"there is no algorithm {typed!r}. There are: {', '.join(ALGORITHMS)}")


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


class Line(NamedTuple):
    """One line of code in an algorithm's body."""

    number: int  # in its file
    depth: int  # 0 for the outermost level of the body
    code: str  # without its indentation or its comment
    pseudocode: str  # "" where the line has none


def read_lines(function: Callable[..., Any]) -> list[Line]:
    """The body of a function or method, after its docstring, paired with its pseudocode."""
    source, offset = inspect.getsourcelines(function)
    source = dedent("".join(source)).splitlines()
    comments = comments_of(source)
    definition: Any = ast.parse("\n".join(source)).body[0]
    first = definition.body[1 if ast.get_docstring(definition) else 0].lineno
    lines = []
    for row in range(first, len(source) + 1):
        code = source[row - 1].removesuffix(comments.get(row, "")).rstrip()
        above = source[row - 2].strip()
        comment = above if above.startswith("#") else comments.get(row, "")
        if code:
            depth = (len(code) - len(code.lstrip())) // 4 - 1
            lines.append(Line(offset + row - 1, depth, code.lstrip(), comment.lstrip("# ")))
    return lines


def comments_of(source: list[str]) -> dict[int, str]:
    tokens = tokenize.generate_tokens((line + "\n" for line in source).__next__)
    return {token.start[0]: token.string for token in tokens if token.type == tokenize.COMMENT}


def signature(function: Callable[..., Any]) -> str:
    """The `def` line, without annotations."""
    definition: Any = ast.parse(dedent(inspect.getsource(function))).body[0]
    return plain_header(definition)


def plain_header(definition: ast.FunctionDef) -> str:
    for argument in ast.walk(definition.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"def {definition.name}({ast.unparse(definition.args)}):"
