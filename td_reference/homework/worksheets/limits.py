"""Refuse, before any work is done, a problem that would take minutes."""

from collections.abc import Iterable
from math import inf, lcm, log10
from typing import Any

from ...algorithms.notation import Row
from ..solver import Problem
from ..solver.problem import BATCH, CONTROL, MONTE_CARLO

MOST_TERMS, MOST_BATCH_STATES = 200_000, 100
# In digits: a value, one return, the unknowns of batch TD, and the numbers that are typed.
LONGEST_VALUE, LONGEST_RETURN, LONGEST_UNKNOWN, LONGEST_GIVEN = 100_000, 20_000, 400, 900


def check_size(problem: Problem) -> None:
    if terms_in(problem) > MOST_TERMS:
        raise ValueError(f"steps × n, or steps × actions, is over {MOST_TERMS:,}. Use fewer")
    if problem.method == "batch-td" and len(successors(problem)) > MOST_BATCH_STATES:
        raise ValueError(f"batch TD solves for at most {MOST_BATCH_STATES} states. Use fewer")
    if grows_too_long(problem):
        raise ValueError(
            "the exact fractions would grow too long to work with. Use fewer steps, or fewer "
            "digits in alpha, gamma, epsilon and the rewards"
        )


def successors(problem: Problem) -> dict[str, Row]:
    following: dict[str, Row] = {}
    for S, _, _, S_next in problem.steps:
        following.setdefault(S, {})[S_next] = 1
    return following


def terms_in(problem: Problem) -> int:
    """About how many numbers go into all the targets."""
    if problem.method == "n-step-td":
        return sum(len(episode) * min(problem.n, len(episode)) for episode in problem.episodes)
    if problem.method in CONTROL:
        return len(problem.steps) * max(map(len, problem.actions_by_state().values()))
    return len(problem.steps)


def grows_too_long(problem: Problem) -> bool:
    """An update multiplies a denominator by those of α, the probabilities and each γ."""
    given = [*(R for _, _, R, _ in problem.steps), *problem.starting_values().values()]
    gamma = digits([problem.gamma])
    if digits(given) > LONGEST_GIVEN:
        return True
    if problem.method == "batch-td":
        return len(successors(problem)) * gamma > LONGEST_UNKNOWN
    alpha, pi = 0 if problem.method in BATCH else digits([problem.alpha]), policy_digits(problem)
    n = problem.n if problem.method == "n-step-td" else 1
    length: dict[str, float] = {}
    for episode in problem.episodes:
        T = len(episode)
        for t, (S, _, _, _) in enumerate(episode):
            horizon = T if problem.method in MONTE_CARLO else min(t + n, T)
            discounts = (horizon - t) * gamma
            target = length.get(episode[horizon - 1][3], 0) + discounts + pi
            length[S] = max(length.get(S, 0), target) + alpha
            if discounts > LONGEST_RETURN or length[S] > LONGEST_VALUE:
                return True
    return False


def policy_digits(problem: Problem) -> float:
    if problem.method != "expected-sarsa":
        return 0
    if problem.target:
        return digits(p for row in problem.target.values() for p in row.values())
    sizes = set(map(len, problem.actions_by_state().values()))
    return digits([problem.epsilon or 0]) + log10(lcm(*sizes))


def digits(numbers: Iterable[Any]) -> float:
    """The length of their common denominator."""
    common = 1
    for denominator in {x.denominator for x in numbers}:
        common = lcm(common, denominator)
        if log10(common) > LONGEST_GIVEN:
            return inf
    return log10(common)
