"""Homework 7's bonus: why SARSA's long-run return is below its early return when α is large."""

from functools import partial
from itertools import pairwise
from random import Random
from typing import Unpack

from ..algorithms.checks import check_count
from ..algorithms.notation import TERMINAL, Action, ActionValues, Row, State
from ..algorithms.policies import EpsilonGreedy
from ..tasks.gridworlds import CliffWalking
from .averaging import Measurements, Options, average
from .cliffs import RETURN_LABEL, SETTINGS
from .grids import LABELS, METHODS
from .result import Curve, Panel, Result, below_the_book

# What is measured: its label, and the decimals to print.
SYMPTOMS = {
    "return": (RETURN_LABEL, 0),
    "steps": ("Steps per episode", 0),
    "falls": ("Falls per episode", 2),
    "greedy_falls": ("Greedy falls", 2),
    "lowest_q": ("Lowest entry of Q", 0),
}
COMPARED = [("sarsa", 1.0), ("expected_sarsa", 1.0), ("sarsa", 0.9), ("sarsa", 0.5)]
OVER_THE_EDGE: dict[State, Action] = {(3, 0): "right"} | {(2, c): "down" for c in range(1, 11)}


class WatchedPolicy(EpsilonGreedy):
    """ε-greedy, counting its steps, its falls, and the falls that looked like the best action."""

    def __init__(self, rng: Random) -> None:
        super().__init__(0.1, rng=rng)
        self.steps = self.falls = self.greedy_falls = 0

    def choose(self, S: State, q: Row) -> Action:
        A = EpsilonGreedy.choose(self, S, q)
        if S != TERMINAL:
            self.steps += 1
        if OVER_THE_EDGE.get(S) == A:
            self.falls += 1
            self.greedy_falls += q[A] == max(q.values())
        return A


def symptoms(method: str, alpha: float, checkpoints: list[int], rng: Random) -> Measurements:
    """How the episodes between checkpoints go, and how low Q is at each checkpoint."""
    grid, rows = CliffWalking(), []
    Q: ActionValues = {}
    for first, last in pairwise([0, *checkpoints]):
        policy, n = WatchedPolicy(rng), last - first
        Q = METHODS[method](grid, policy, alpha=alpha, gamma=1.0, episodes=n, initial=Q)
        G = -policy.steps - 99 * policy.falls  # a fall costs 99 more than other steps
        lowest = min(float(value) for row in Q.values() for value in row.values())
        rows.append((G / n, policy.steps / n, policy.falls / n, policy.greedy_falls / n, lowest))
    return dict(zip(SYMPTOMS, zip(*rows, strict=True), strict=True))


def cliff_bonus(runs: int = 10, *, episodes: int = 10_000, **options: Unpack[Options]) -> Result:
    """Homework 7's bonus: why SARSA with a large α gets worse as it goes on."""
    check_count("episodes", episodes, least=100)
    round_numbers = [k * 10**power for power in range(1, 9) for k in (5, 10, 20)]
    x = [*(number for number in round_numbers if number < episodes), episodes]
    labels = {f"{m}_{alpha}": f"{LABELS[m]}, α = {alpha:g}" for m, alpha in COMPARED}
    trials = {f"{m}_{alpha}": partial(symptoms, m, alpha, x) for m, alpha in COMPARED}
    means = average(trials, runs, **options)
    panels = {
        symptom: Panel(
            y_label,
            [Curve(f"{name}_{symptom}", labels[name], *means[name][symptom]) for name in trials],
            scale="linear" if "falls" in symptom else "symlog",
        )
        for symptom, (y_label, _) in SYMPTOMS.items()
    }
    table = [["Method", "episodes", "return", "steps", "falls", "greedy falls", "lowest Q"]]
    for i, name in enumerate(trials):
        for k in sorted({1, len(x) - 1}):
            cells = [panels[s].curves[i].cell(k, digits) for s, (_, digits) in SYMPTOMS.items()]
            table.append([labels[name], f"{x[k - 1] + 1:,}–{x[k]:,}", *cells])
    return Result(
        "Cliff walking: what becomes of SARSA when α is large",
        runs, "episodes", "Episodes", x, list(panels.values()), table,
        [
            SETTINGS,
            "Return, steps and falls are means per episode since the previous point.",
            "A greedy fall is one that Q rated as the best action.",
            *below_the_book(episodes, 100_000, "episodes"),
        ],
        log_x=True,
    )  # fmt: skip
