"""Figures of prediction on random walks."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import dist, fsum, sqrt
from random import Random
from typing import Any, Unpack

from ..algorithms.notation import Values
from ..algorithms.prediction import monte_carlo, n_step_td, td_zero
from ..tasks.chains import RandomWalk
from ..tasks.task import no_action
from .averaging import Measurements, Options, average
from .result import Curve, Panel, Result, below_the_book, exactly, table_at

RMS_LABEL = "RMS error over the states"


@cache
def true_values(n: int = 5, p: Fraction = Fraction(1, 2), left_reward: int = 0) -> list[float]:
    walk = RandomWalk(n, p, left_reward=left_reward)
    V = walk.true_values()
    return [float(V[S]) for S in walk.states]


def estimates(V: Values) -> list[Any]:
    """The values of a walk's states from left to right. The terminal state comes last in V."""
    return list(V.values())[:-1]


def rms_error(V: Values, truth: Sequence[float]) -> float:
    return dist(estimates(V), truth) / sqrt(len(truth))


def values_so_far(checkpoints: Sequence[int], rng: Random) -> Measurements:
    walk, done, curves = RandomWalk(rng=rng), 0, {}
    V: Values = dict.fromkeys(walk.states, 0.5)
    for episodes in checkpoints:
        V = td_zero(walk, no_action, alpha=0.1, gamma=1.0, episodes=episodes - done, initial=V)
        curves[str(episodes)], done = estimates(V), episodes
    return curves


def random_walk_values(runs: int = 1, **options: Unpack[Options]) -> Result:
    """Example 6.2: the values that TD(0) has learned after 0, 1, 10 and 100 episodes."""
    means = average({"td": partial(values_so_far, (0, 1, 10, 100))}, runs, **options)["td"]
    curves = [Curve(f"after_{k}", f"after {k}", *means[k]) for k in means]
    curves.append(Curve("true", "true values", *exactly(true_values()), "exact"))
    x = RandomWalk().states
    return Result(
        "Random walk: the values after 0, 1, 10 and 100 episodes of TD(0)",
        runs, "state", "State", x, [Panel("Estimated value", curves)],
        table_at(x, "State", x, curves, 3), ["α = 0.1, γ = 1, and V starts at 0.5."],
    )  # fmt: skip


def error_curve(learn: Callable[..., Values], alphas: Iterable[float], rng: Random) -> Measurements:
    """The error at the start and after each episode. Each episode has its own step size."""
    walk, truth = RandomWalk(rng=rng), true_values()
    V = learn(walk, no_action, alpha=1, gamma=1.0, episodes=0, initial=0.5)
    errors = [rms_error(V, truth)]
    for alpha in alphas:
        V = learn(walk, no_action, alpha=alpha, gamma=1.0, episodes=1, initial=V)
        errors.append(rms_error(V, truth))
    return {"rms": errors}


def random_walk_rms(runs: int = 100, **options: Unpack[Options]) -> Result:
    """Example 6.2: the error of TD(0) and of Monte Carlo, episode by episode."""
    td = {f"td_{a}": partial(error_curve, td_zero, [a] * 100) for a in (0.05, 0.1, 0.15)}
    mc = {f"mc_{a}": partial(error_curve, monte_carlo, [a] * 100) for a in (0.01, 0.02, 0.03, 0.04)}
    means = average({**td, **mc}, runs, **options)
    curves = [Curve(name, f"TD, α = {name[3:]}", *means[name]["rms"]) for name in td]
    curves += [Curve(name, f"MC, α = {name[3:]}", *means[name]["rms"], "dashed") for name in mc]
    table = [["Method", "after 10", "after 25", "after 100"]]
    table += [[curve.label, *(curve.cell(k, 4) for k in (10, 25, 100))] for curve in curves]
    return Result(
        "Random walk: RMS error of TD(0) and every-visit Monte Carlo",
        runs, "episodes", "Episodes", list(range(101)), [Panel(RMS_LABEL, curves, (0, 0.25))],
        table, ["γ = 1, and V starts at 0.5.", *below_the_book(runs, 100)],
    )  # fmt: skip


def step_size(runs: int = 100, **options: Unpack[Options]) -> Result:
    """A fixed step size levels off, and one that decreases goes on improving."""
    episodes = range(1, 2001)
    x = sorted({10, 100, 500} | {round(2000 ** (i / 50)) for i in range(51)})
    schedules = {
        "fixed_0.1": ("α = 0.1", [0.1 for _ in episodes]),
        "fixed_0.02": ("α = 0.02", [0.02 for _ in episodes]),
        "harmonic": ("α = 1 / k", [1 / k for k in episodes]),
        "decreasing": ("α = 5 / (k + 25)", [5 / (k + 25) for k in episodes]),
    }
    trials = {name: partial(error_curve, td_zero, a) for name, (_, a) in schedules.items()}
    means = average(trials, runs, **options)
    curves = [
        Curve(name, label, *means[name]["rms"].at(x)) for name, (label, _) in schedules.items()
    ]
    return Result(
        "Random walk: RMS error of TD(0) with fixed and decreasing step sizes",
        runs, "episodes", "Episodes, k", x, [Panel(RMS_LABEL, curves, scale="log")],
        table_at((10, 100, 500, 2000), "Episodes", x, curves, 4),
        ["k counts episodes. γ = 1, and V starts at 0.5."], log_x=True,
    )  # fmt: skip


def gamble(p: Fraction, rng: Random) -> Measurements:
    walk = RandomWalk(9, p, rng=rng)
    V = td_zero(walk, no_action, alpha=0.1, gamma=1.0, episodes=500, initial=0.5)
    V = td_zero(walk, no_action, alpha=0.01, gamma=1.0, episodes=2000, initial=V)
    return {"V": estimates(V)}


def casino(runs: int = 20, **options: Unpack[Options]) -> Result:
    """The gambler's ruin: a small edge on each bet is a large edge on the evening."""
    games = {"fair": "1/2", "roulette": "18/38", "unfair": "2/5"}
    trials = {name: partial(gamble, Fraction(p)) for name, p in games.items()}
    means = average(trials, runs, **options)
    curves = []
    for name, p in games.items():
        truth = exactly(true_values(9, Fraction(p)))
        curves.append(Curve(f"{name}_td", f"TD(0), p = {p}", *means[name]["V"], "points"))
        curves.append(Curve(f"{name}_exact", "exact", *truth, "exact"))
    x = list(range(1, 10))
    return Result(
        "The casino's edge: the chance of reaching 10 coins before losing them all",
        runs, "coins", "Coins in hand", x, [Panel("Chance of reaching 10 coins", curves)],
        table_at((1, 3, 5, 7, 9), "Coins", x, curves, 3),
        [
            "Each bet of one coin is won with probability p; 18/38 is red in American roulette.",
            "TD(0) plays 500 games at α = 0.1 and then 2,000 at α = 0.01, starting with 5 coins.",
        ],
    )  # fmt: skip


def early_errors(ns: Sequence[int], alphas: Sequence[float], rng: Random) -> Measurements:
    """For each n and α, the mean error after each of the same ten walks."""
    walk, truth = RandomWalk(19, left_reward=-1, rng=rng), true_values(19, left_reward=-1)
    same_walks = rng.getstate()

    def mean_error(n: int, alpha: float) -> float:
        rng.setstate(same_walks)
        V: Values = dict.fromkeys(walk.states, 0.0)
        errors = []
        for _ in range(10):
            V = n_step_td(walk, no_action, n=n, alpha=alpha, gamma=1.0, episodes=1, initial=V)
            errors.append(rms_error(V, truth))
        return fsum(errors) / 10

    return {str(n): [mean_error(n, alpha) for alpha in alphas] for n in ns}


def n_step(runs: int = 100, **options: Unpack[Options]) -> Result:
    """Figure 7.2: n-step TD on the 19-state walk does best between TD(0) and Monte Carlo."""
    x = [0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0]
    trial = partial(early_errors, [2**k for k in range(10)], x)
    means = average({"n-step": trial}, runs, **options)["n-step"]
    curves = [
        Curve(f"n_{n}", f"n = {n}", *means[n], "line" if int(n) <= 16 else "dashed") for n in means
    ]
    table = [["n", "best α", "RMS error"]]
    for n, curve in zip(means, curves, strict=True):
        best = curve.mean.index(min(curve.mean))
        table.append([n, str(x[best]), curve.cell(best, 3)])
    return Result(
        "19-state random walk: RMS error of n-step TD over the first 10 episodes",
        runs, "alpha", "Step size α", x, [Panel(RMS_LABEL, curves, (0.25, 0.55))], table,
        [
            "The ends pay −1 and +1, γ = 1, and V starts at 0. Every setting sees the same walks.",
            *below_the_book(runs, 100),
        ],
    )  # fmt: skip
