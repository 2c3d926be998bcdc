"""Example 6.5 and Homework 6: SARSA in the windy gridworld."""

from bisect import bisect
from functools import partial
from itertools import accumulate
from random import Random
from typing import Unpack

from ..algorithms.control import sarsa
from ..algorithms.notation import ActionValues
from ..algorithms.planning import value_iteration
from ..algorithms.policies import EpsilonGreedy
from ..tasks.gridworlds import WindyGridworld
from .averaging import Measurements, Options, average
from .grids import ROUTE_NOTE, learned_route, route_map, shortest_route
from .recording import Recorder, greedy_route
from .result import Curve, Panel, Result

STEPS = list(range(0, 8001, 50))
VARIANTS = {
    "four_moves": ("four moves", partial(WindyGridworld)),
    "kings_moves": ("King's moves", partial(WindyGridworld, kings_moves=True)),
    "ninth_action": ("King's + stay", partial(WindyGridworld, kings_moves=True, stay=True)),
    "stochastic_wind": (
        "King's, stochastic wind",
        partial(WindyGridworld, kings_moves=True, stochastic_wind=True),
    ),
}


def learn_in_wind(env: Recorder, rng: Random) -> ActionValues:
    """Learn, 50 episodes at a time, until the last of `STEPS` has passed."""
    policy = EpsilonGreedy(0.1, rng=rng)
    Q = sarsa(env, policy, alpha=0.5, gamma=1.0, episodes=50, initial=0.0)
    while sum(env.lengths) < STEPS[-1]:
        Q = sarsa(env, policy, alpha=0.5, gamma=1.0, episodes=50, initial=Q)
    return Q


def episodes_finished(variant: str, rng: Random) -> Measurements:
    grid = VARIANTS[variant][1](rng=rng)
    env = Recorder(grid)
    route = greedy_route(grid, learn_in_wind(env, rng))
    ends = list(accumulate(env.lengths))
    return {
        "episodes": [bisect(ends, step) for step in STEPS],
        "arrives": [route[-1] in grid.goals],
    }


def windy(runs: int = 200, **options: Unpack[Options]) -> Result:
    """Homework 6: episodes finished against time steps, in the windy gridworld and its variants."""
    means = average({name: partial(episodes_finished, name) for name in VARIANTS}, runs, **options)
    curves = [Curve(name, VARIANTS[name][0], *means[name]["episodes"]) for name in VARIANTS]
    table = [["World", "episodes by step 4,000", "by step 8,000", "fewest steps"]]
    for curve in curves:
        world = VARIANTS[curve.name][1]()
        fewest = -float(value_iteration(world, gamma=1.0)[world.start])
        cells = [curve.cell(STEPS.index(step), 1) for step in (4000, 8000)]
        table.append([curve.label, *cells, f"{fewest:.3g}"])
    grid, seed = WindyGridworld(), options.get("seed", 0)
    learned = learned_route(
        grid, lambda rng: learn_in_wind(Recorder(grid), rng), seed, "four_moves"
    )
    arrives = means["four_moves"]["arrives"].mean[0]
    return Result(
        "Windy gridworld: episodes that SARSA has finished, against time steps",
        runs, "steps", "Time steps", STEPS, [Panel("Episodes finished", curves)], table,
        [
            "α = 0.5, ε = 0.1, γ = 1. Under stochastic wind, the fewest steps are an expectation.",
            ROUTE_NOTE,
            f"With four moves it does so in {arrives:.0%} of the runs; in the others it loops.",
        ],
        route_map(grid, {"SARSA": learned, "Dijkstra": shortest_route(grid)}),
    )  # fmt: skip
