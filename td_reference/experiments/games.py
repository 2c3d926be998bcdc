"""Afterstates against action values, in tic-tac-toe."""

from collections.abc import Callable
from functools import partial
from math import fsum
from random import Random
from typing import Unpack

from ..algorithms.afterstates import afterstate_td
from ..algorithms.control import q_learning
from ..algorithms.policies import EpsilonGreedy
from ..tasks.tic_tac_toe import TicTacToe
from .averaging import Measurements, Options, average
from .recording import Recorder
from .result import Curve, Panel, Result, table_at

BLOCK = 500
GAMES = list(range(BLOCK, 20_001, BLOCK))


def scores(learn: Callable[..., object], rng: Random) -> Measurements:
    env, policy = Recorder(TicTacToe(rng=rng)), EpsilonGreedy(0.1, rng=rng)
    learn(env, policy, alpha=0.2, gamma=1.0, episodes=GAMES[-1], initial=0.0)
    return {"score": [fsum(env.returns[end - BLOCK : end]) / BLOCK for end in GAMES]}


def afterstates(runs: int = 20, **options: Unpack[Options]) -> Result:
    """Tic-tac-toe is learned sooner when moves that lead to the same board share one value."""
    trials = {
        "afterstates": partial(scores, afterstate_td),
        "action_values": partial(scores, q_learning),
    }
    means = average(trials, runs, **options)
    curves = [Curve(name, name.replace("_", " "), *means[name]["score"]) for name in trials]
    return Result(
        "Tic-tac-toe against a random player: wins minus losses, per game",
        runs, "games", "Games played", GAMES, [Panel("Wins minus losses, per game", curves)],
        table_at((500, 2000, 5000, 10_000, 20_000), "Games", GAMES, curves, 3),
        [f"α = 0.2, ε = 0.1, γ = 1. Each point is the mean of the last {BLOCK} games."],
    )  # fmt: skip
