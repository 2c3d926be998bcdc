"""Why Expected SARSA is steadier than SARSA: the same target on average, without the noise."""

from functools import cache, partial
from math import fsum
from random import Random
from typing import Unpack

from ..algorithms.notation import Row
from ..algorithms.planning import action_values, value_iteration
from ..algorithms.policies import EpsilonGreedy
from ..tasks.gridworlds import CliffWalking
from ..tasks.replay import Replay
from .averaging import Measurements, Options, average
from .grids import LABELS, METHODS
from .result import Curve, Panel, Result, table_at

EPSILONS = [k / 20 for k in range(11)]
DRAWS = 100
S, A, R, S_NEXT = (2, 4), "right", -1, (2, 5)


@cache
def next_values() -> Row:
    grid = CliffWalking()
    q = action_values(grid, value_iteration(grid, gamma=1), gamma=1)[S_NEXT]
    return {a: float(value) for a, value in q.items()}


def draw_targets(method: str, rng: Random) -> Measurements:
    """With α = 1, the value after one update is that update's target."""
    learn, Q = METHODS[method], {S_NEXT: next_values()}
    step = Replay([[(S, A, R, S_NEXT)]], actions={S: [A], S_NEXT: list(Q[S_NEXT])})
    means, variances = [], []
    for epsilon in EPSILONS:
        policy = EpsilonGreedy(epsilon, rng=rng)
        targets = [
            learn(step, policy, alpha=1.0, gamma=1.0, episodes=1, initial=Q)[S][A]
            for _ in range(DRAWS)
        ]
        means.append(fsum(targets) / DRAWS)
        variances.append(fsum((target - means[-1]) ** 2 for target in targets) / (DRAWS - 1))
    return {"mean": means, "variance": variances}


def target_spread(runs: int = 100, **options: Unpack[Options]) -> Result:
    """The targets of SARSA and Expected SARSA have the same mean, and only SARSA's varies."""
    trials = {name: partial(draw_targets, name) for name in ("sarsa", "expected_sarsa")}
    means = average(trials, runs, **options)
    mean, variance = (
        [Curve(f"{name}_{measure}", LABELS[name], *means[name][measure]) for name in trials]
        for measure in ("mean", "variance")
    )
    table = table_at((0.0, 0.05, 0.1, 0.2, 0.5), "ε", EPSILONS, mean + variance, 1)
    table[0][1:] = ["SARSA mean", "Expected mean", "SARSA variance", "Expected variance"]
    return Result(
        "The target of one update on the edge of the cliff",
        runs, "epsilon", "Exploration ε", EPSILONS,
        [Panel("Mean of the target", mean), Panel("Variance of the target", variance)], table,
        [f"The step is from {S} to {S_NEXT}, Q is optimal, and a run draws {DRAWS} targets."],
    )  # fmt: skip
