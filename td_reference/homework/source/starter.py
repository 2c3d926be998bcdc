"""A file of functions to fill in: each one's signature, and its pseudocode as comments."""

import inspect
from collections.abc import Sequence
from textwrap import indent

from .pseudocode import ALGORITHMS, algorithm_name, read_lines, signature

EXERCISES = [
    "td_zero", "monte_carlo", "n_step_td", "batch_td", "batch_monte_carlo",
    "certainty_equivalence", "sarsa", "q_learning", "expected_sarsa", "double_q_learning",
]  # fmt: skip

GUIDE = '''\
"""Write the code under each comment, then run: td-reference check THIS_FILE.py

env.reset() returns the first state, and env.step(A) returns R, S_next.
An episode is over when S_next is TERMINAL, or when env.truncated says that it was cut off.
{}
"""
'''
# What an argument offers, for the functions that take it.
ARGUMENTS = {
    "pi": "pi(S) returns an action. V is a dict: V[S].",
    "policy": "policy.choose(S, Q[S]) returns an action, and policy.probabilities(S, Q[S]) returns\n"
    "{action: probability}. Q is a dict of dicts: Q[S][A].",
    "batch": "A batch is a list of episodes, each a list of (S, A, R, S_next).",
    "rng": "rng is a random.Random, or None for the random module.",
}


def starter(names: Sequence[str] = EXERCISES) -> str:
    """The text of a starter file for these functions."""
    names = list(dict.fromkeys(map(algorithm_name, names)))
    for name in names:
        if name not in EXERCISES:
            raise ValueError(f"{name} has no starter. These have: {', '.join(EXERCISES)}")
    taken = {p for name in names for p in inspect.signature(ALGORITHMS[name]).parameters}
    guide = GUIDE.format("\n".join(hint for name, hint in ARGUMENTS.items() if name in taken))
    blanks = "\n\n\n".join(map(blank, names))
    imports = "import random\n\n" if "rng" in taken else ""
    imports += "from td_reference import TERMINAL"
    if given := [f for f in ("initial_q", "initial_q_pair", "initial_v") if f"{f}(" in blanks]:
        imports += f"\nfrom td_reference.algorithms.tables import {', '.join(given)}"
    return f"{guide}\n{imports}\n\n\n{blanks}\n"


def blank(name: str) -> str:
    """The function with its pseudocode, and no code but the lines that set up its table."""
    function = ALGORITHMS[name]
    body = [f'"""{str(function.__doc__).splitlines()[0]}"""']
    for line in read_lines(function):
        if line.pseudocode:
            body.append("    " * line.depth + f"# {line.pseudocode}")
        if " = initial_" in line.code or line.code.startswith("pi = "):
            body.append(line.code)
        elif line.code.startswith("return") and not line.pseudocode:
            body.append(f"# {line.code.replace('return', 'Return')}")
    body.append("raise NotImplementedError")
    return signature(function) + "\n" + indent("\n".join(body), "    ")
