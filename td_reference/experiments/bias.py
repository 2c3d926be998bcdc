"""Maximization bias: the largest of several noisy estimates is too large."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Unpack

from ..algorithms.batch import batch_monte_carlo
from ..algorithms.control import q_learning
from ..algorithms.double import double_q_learning
from ..algorithms.notation import TERMINAL, Values
from ..algorithms.policies import EpsilonGreedy
from ..tasks.maximization_bias import Bandit, MaximizationBias
from .averaging import Measurements, Options, average
from .recording import Recorder
from .result import Curve, Panel, Result, below_the_book, exactly, table_at

ARMS, PULLS = 10, 4


def left_turns(double: bool, rng: Random) -> Measurements:
    env = Recorder(MaximizationBias(rng=rng))
    learn: Callable[..., object] = partial(double_q_learning, rng=rng) if double else q_learning
    learn(env, EpsilonGreedy(0.1, rng=rng), alpha=0.1, gamma=1.0, episodes=300, initial=0.0)
    return {"left": [steps - 1 for steps in env.lengths]}  # left takes two steps, and right one


def maximization_bias(runs: int = 10_000, **options: Unpack[Options]) -> Result:
    """Figure 6.5: Q-learning prefers a worse, noisy action, and Double Q-learning does not."""
    trials = {"q_learning": partial(left_turns, False), "double_q": partial(left_turns, True)}
    means = average(trials, runs, **options)
    x = list(range(1, 301))
    curves = [
        Curve("q_learning", "Q-learning", *means["q_learning"]["left"]),
        Curve("double_q", "Double Q-learning", *means["double_q"]["left"]),
        Curve("optimal", "optimal ε-greedy", *exactly(0.1 / 2 for _ in x), "exact"),
    ]
    return Result(
        "Maximization bias: how often the agent goes left from A",
        runs, "episode", "Episode", x, [Panel("Share of runs that go left", curves, (0, 1))],
        table_at((1, 25, 100, 300), "Episode", x, curves, 3),
        [
            "B has 10 actions that pay N(−0.1, 1). α = 0.1, ε = 0.1, γ = 1.",
            *below_the_book(runs, 10_000),
        ],
    )  # fmt: skip


def sample_means(bandit: Bandit) -> Values:
    """Each arm's average reward: batch Monte Carlo, with the arm as the state."""
    rewards = [(arm, bandit.walk([arm])[0][2]) for arm in range(ARMS) for _ in range(PULLS)]
    return batch_monte_carlo([[(arm, None, R, TERMINAL)] for arm, R in rewards], gamma=1.0)


def ranked_arms(rng: Random) -> Measurements:
    truth = [rng.gauss(0, 0.5) for _ in range(ARMS)]
    bandit = Bandit(truth, rng=rng)
    first, fresh = sample_means(bandit), sample_means(bandit)
    ranking = sorted(range(ARMS), key=first.__getitem__, reverse=True)
    return {
        "sample": [float(first[arm]) for arm in ranking],
        "fresh": [float(fresh[arm]) for arm in ranking],
        "true": [truth[arm] for arm in ranking],
    }


def bandit_bias(runs: int = 2000, **options: Unpack[Options]) -> Result:
    """The arm that looks best is worth less than it looks, and a fresh sample shows it."""
    means = average({"bandit": ranked_arms}, runs, **options)["bandit"]
    curves = [
        Curve("sample", "sample that ranked it", *means["sample"]),
        Curve("fresh", "fresh sample", *means["fresh"], "points"),
        Curve("true", "true mean", *means["true"], "dashed"),
    ]
    x = list(range(1, ARMS + 1))
    return Result(
        "Maximization bias on a bandit: arms ranked by their sample means",
        runs, "rank", "Rank of the arm (1 looks best)", x, [Panel("Mean reward", curves)],
        table_at((1, 2, 5, 9, 10), "Rank", x, curves, 3),
        [
            f"Each run draws {ARMS} true means with standard deviation 0.5 around 0.",
            f"A sample is {PULLS} pulls of each arm, each with noise of standard deviation 1.",
        ],
    )  # fmt: skip
