"""Fresh problems with easy numbers, on which each common mistake gives its own answers."""

import random
from fractions import Fraction
from itertools import count
from typing import Any

from ...algorithms.notation import TERMINAL, Episode
from ..mistakes import CATALOGUE, Mistake
from ..solver import METHODS, Problem, Solution, work
from ..solver.problem import BATCH, CONTROL, MONTE_CARLO
from .examples import episode_lines, typed
from .lines import read_methods
from .posing import settings_used

ACTIONS = ("left", "right")
ONE_TABLE = ("sarsa", "expected-sarsa", "q-learning")  # ε lets one be mistaken for another
# Each of these shows only on a problem made for it: one with a fragment, a tie, and so on.
RARE = {
    "time-limit-as-terminal", "terminal-not-zero", "max-from-zero", "max-over-illegal-actions",
    "greedy-weight-for-every-tie", "ties-to-first",
}  # fmt: skip

Answers = dict[str, Any]  # by question


def practice(method: str, seed: int, *, key: bool = False) -> str:
    """A worksheet with its answers left open or, with `key`, filled in.

    The same method and seed give the same problem. The key also lists what each mistake gives.
    """
    name, *others = read_methods(method)
    if others:
        raise ValueError("a practice problem is for one method. Name only one")
    problem, right, mistaken = invent(name, random.Random(f"{name} {seed}"))
    lines = [
        f"# Practice: {METHODS[name]}, seed {seed}",
        *problem_lines(problem),
        "",
        *(f"answer: {asked} = {typed(value) if key else '?'}" for asked, value in right.items()),
    ]
    if key:
        lines += ["", "# The same answers, in order, when one mistake is made throughout:"]
        lines += [f"# {name}: {typed(*found.values())}" for name, found in mistaken.items()]
    return "\n".join(lines) + "\n"


def common_mistakes(method: str) -> list[Mistake]:
    skipped = RARE | ({"old-table"} if method in MONTE_CARLO else set())
    return [
        m for m in CATALOGUE.values() if method in m.methods and m.ways and m.name not in skipped
    ]


def invent(method: str, rng: random.Random) -> tuple[Problem, Answers, dict[str, Answers]]:
    """Draw problems until one is pleasant and tells the mistakes apart."""
    while True:
        problem = draw(method, rng)
        solution = work(problem)
        right = answers(solution, solution)
        if solution.guessed or any(1000 % value.denominator for value in right.values()):
            continue
        mistaken: dict[str, Answers] = {}
        for mistake in common_mistakes(method):
            wrong = mistake.ways[0].work(problem)
            found = answers(wrong, solution) if wrong else right
            if any(alike(found, other) for other in (right, *mistaken.values())):
                break
            mistaken[mistake.name] = found
        else:
            return problem, right, mistaken


def alike(some: Answers, others: Answers) -> bool:
    """Could they be the same, once rounded to two decimals?"""
    return all(abs(some[asked] - others[asked]) * 100 <= 1 for asked in some)


def answers(solution: Solution, right: Solution) -> Answers:
    """What `solution` has for each entry that the `right` one updates: then, or at the end."""
    if right.problem.method in (*BATCH, "first-visit-mc"):
        return {str(update.entry): solution.values[update.entry] for update in right.updates}
    found = {}
    for k, update in zip(count(1), right.updates):
        so_far = [
            u.new for u in solution.updates if u.entry == update.entry and u.step <= update.step
        ]
        found[f"{update.entry} after update {k}"] = (
            so_far[-1] if so_far else right.problem.starting_values()[update.entry]
        )
    return found


def draw(method: str, rng: random.Random) -> Problem:
    def episode(route: str) -> Episode:
        rewards = rng.sample([-4, -2, -1, 1, 2, 3, 4, 6, 8], len(route))
        actions = [rng.choice(ACTIONS) if method in CONTROL else None for _ in route]
        return list(zip(route, actions, rewards, [*route[1:], TERMINAL], strict=True))

    def table() -> dict[str, Any]:
        if method in CONTROL:
            return {S: dict(zip(ACTIONS, rng.sample(range(-2, 11), 2), strict=True)) for S in "ABC"}
        return (
            {} if method in BATCH else dict(zip("ABC", rng.sample(range(-2, 11), 3), strict=True))
        )

    routes = [rng.choice(["ABAC", "ABCA", "ABCB", "BABC", "BACA"])]
    if method == "batch-td":  # without a loop, there are no equations to solve
        routes = ["ABC", rng.choice(["AC", "AB"]), rng.choice(["BC", "B"])]
    elif method in BATCH:
        routes += [rng.choice(["BC", "CB", "AB"]), rng.choice(["CA", "BA", "C"])]
    return Problem(
        method,
        [episode(route) for route in routes],
        gamma=Fraction(rng.choice([5, 5, 8, 9]), 10),
        alpha=Fraction(rng.choice([1, 2, 4]), 10),
        epsilon=Fraction(rng.choice([2, 4]), 10),
        n=2,
        actions=ACTIONS if method in CONTROL else None,
        initial=table(),
        initial2=table() if method == "double-q-learning" else None,
        coins=rng.sample([1, 1, 2, 2], 4),
    )


def problem_lines(problem: Problem) -> list[str]:
    lines = [f"method = {problem.method}"]
    for key in settings_used(problem.method) + ["epsilon"] * (problem.method in ONE_TABLE):
        value = getattr(problem, key)
        lines.append(f"{key} = {typed(*value) if key == 'coins' else typed(value)}")
    if problem.actions:
        lines.append(f"actions = {typed(*problem.actions)}")
    for name, table in zip(problem.tables, (problem.initial, problem.initial2), strict=False):
        for S, entry in (table or {}).items():
            lines.append(f"{name}({S}) = {typed(entry) if name == 'V' else typed(*entry.values())}")
    return lines + episode_lines(problem.episodes)
