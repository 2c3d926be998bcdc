"""Example 6.6 and Homework 7: cliff walking."""

from functools import partial
from math import fsum
from random import Random
from typing import Unpack

from ..algorithms.checks import check_count
from ..algorithms.notation import ActionValues, Environment, Initial
from ..algorithms.policies import EpsilonGreedy
from ..tasks.gridworlds import CliffWalking
from .averaging import Measurements, Options, average
from .grids import LABELS, METHODS, ROUTE_NOTE, learned_route, route_map
from .recording import Recorder
from .result import Curve, Panel, Result, below_the_book, table_at

ALPHAS = [k / 20 for k in range(2, 21)]
SETTINGS = "ε = 0.1, γ = 1, Q starts at 0, and ties are broken at random."
RETURN_LABEL = "Return per episode"


def learn(
    method: str, env: Environment, alpha: float, episodes: int, rng: Random, initial: Initial = 0.0
) -> ActionValues:
    policy = EpsilonGreedy(0.1, rng=rng)
    return METHODS[method](env, policy, alpha=alpha, gamma=1.0, episodes=episodes, initial=initial)


def episode_returns(method: str, rng: Random) -> Measurements:
    env = Recorder(CliffWalking())
    learn(method, env, 0.5, 500, rng)
    returns = list(map(float, env.returns))
    return {"returns": returns, "late": [fsum(returns[400:]) / 100]}


def cliff(runs: int = 500, **options: Unpack[Options]) -> Result:
    """Example 6.6: Q-learning learns the shortest route, and SARSA earns more on a safer one."""
    means = average({name: partial(episode_returns, name) for name in METHODS}, runs, **options)
    curves = [Curve(name, LABELS[name], *means[name]["returns"]) for name in METHODS]
    table = [["Method", "return over episodes 401–500"]]
    table += [[LABELS[m], Curve(m, m, *means[m]["late"]).cell(0, 2)] for m in METHODS]
    grid, seed = CliffWalking(), options.get("seed", 0)
    routes = {
        LABELS[name]: learned_route(grid, partial(learn, name, grid, 0.5, 500), seed, name)
        for name in METHODS
    }
    return Result(
        "Cliff walking: the return of each episode while learning",
        runs, "episode", "Episode", list(range(1, 501)), [Panel(RETURN_LABEL, curves, (-100, 0))],
        table, [f"α = 0.5, {SETTINGS}", ROUTE_NOTE], route_map(grid, routes),
    )  # fmt: skip


def mean_return(method: str, alpha: float, episodes: int, rng: Random) -> Measurements:
    env = Recorder(CliffWalking())
    learn(method, env, alpha, episodes, rng)
    return {"return": [fsum(env.returns) / episodes]}


def against_alpha(runs: int, episodes: int, notes: list[str], options: Options) -> Result:
    trials = {
        f"{method} {alpha}": partial(mean_return, method, alpha, episodes)
        for method in METHODS
        for alpha in ALPHAS
    }
    means = average(trials, runs, **options)
    curves = []
    for method in METHODS:
        points = [means[f"{method} {alpha}"]["return"] for alpha in ALPHAS]
        mean, se = [p.mean[0] for p in points], [p.se[0] for p in points]
        curves.append(Curve(method, LABELS[method], mean, se))
    return Result(
        f"Cliff walking: the mean return of the first {episodes:,} episodes",
        runs, "alpha", "Step size α", ALPHAS, [Panel(RETURN_LABEL, curves, (-160, 0))],
        table_at((0.1, 0.3, 0.5, 0.7, 0.9, 0.95, 1.0), "α", ALPHAS, curves, 2), [SETTINGS, *notes],
    )  # fmt: skip


def cliff_interim(runs: int = 100, **options: Unpack[Options]) -> Result:
    """Homework 7 and Figure 6.3: the mean return of the first 100 episodes, against α."""
    return against_alpha(runs, 100, below_the_book(runs, 50_000), options)


def cliff_asymptotic(
    runs: int = 3, *, episodes: int = 10_000, **options: Unpack[Options]
) -> Result:
    """Figure 6.3: the mean return in the long run, against α."""
    check_count("episodes", episodes, least=1)
    notes = below_the_book(episodes, 100_000, "episodes") + below_the_book(runs, 10)
    result = against_alpha(runs, episodes, notes, options)
    result.panels[0].limits, result.panels[0].scale = None, "symlog"  # SARSA ends near −1,000
    return result
