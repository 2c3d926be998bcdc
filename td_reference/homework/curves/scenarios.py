"""What the homework's curves look like when the work is right, and after each known mistake.

The results are stored in scenarios.json. To make that file again:

    python -m td_reference.homework.curves
"""

import json
from bisect import bisect
from concurrent.futures import Executor
from functools import cache, partial
from itertools import accumulate
from math import fsum, sqrt
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, Number, State
from ...algorithms.policies import EpsilonGreedy
from ...experiments.averaging import Measurements, Trial, average
from ...experiments.cliffs import ALPHAS
from ...experiments.grids import METHODS
from ...experiments.recording import Recorder
from ...experiments.wind import VARIANTS
from ...tasks.gridworlds import Cell, CliffWalking, Gridworld, WindyGridworld
from ..mistakes import Mistake
from . import causes

STORE = Path(__file__).with_name("scenarios.json")

# The three kinds of curve, and the x at which each is stored.
GRIDS: dict[str, list[Any]] = {
    "return": ALPHAS,  # Homework 7: mean return against α
    "steps": [*range(10, 50, 5), *range(50, 200, 10), *range(200, 1001, 50)],  # against episodes
    "episodes": list(range(2000, 8001, 250)),  # finished, against time steps
}


class Scenario(NamedTuple):
    """A way to do the homework. The defaults are the right way."""

    mistake: Mistake | None = None
    homework: tuple[int, ...] = (6, 7)
    runs: int = 100
    epsilon: float = 0.1
    explores_greedy: bool = True
    step_limit: int | None = None
    wind_from_destination: bool = False  # this and the next two are for Homework 6
    alpha: float = 0.5
    method: str = "sarsa"
    cliff_ends_episode: bool = False  # this and the next are for Homework 7
    episodes: int = 100


def near(mistake: Mistake, cause: str, **settings: Any) -> Scenario:
    return Scenario(mistake._replace(cause=cause), **settings)


REFERENCE, EXCLUDES_GREEDY = "reference", "excludes-greedy"
SCENARIOS = {
    REFERENCE: Scenario(runs=1000),
    EXCLUDES_GREEDY: Scenario(runs=500, explores_greedy=False),
    "cliff-ends": Scenario(causes.CLIFF_ENDS_EPISODE, (7,), cliff_ends_episode=True),
    "late-wind": Scenario(causes.WIND_FROM_DESTINATION, (6,), wind_from_destination=True),
    "q-learning": Scenario(causes.WRONG_METHOD, (6,), method="q_learning"),
    "expected-sarsa": Scenario(causes.WRONG_METHOD, (6,), method="expected_sarsa"),
    "alpha-0.1": near(causes.WRONG_ALPHA, "an α near 0.1", homework=(6,), alpha=0.1),
    "episodes-500": near(
        causes.WRONG_EPISODE_COUNT,
        "a mean over about 500 episodes",
        homework=(7,),
        episodes=500,
        runs=30,
    ),
    "episodes-3000": near(
        causes.WRONG_EPISODE_COUNT,
        "a mean over thousands of episodes",
        homework=(7,),
        episodes=3000,
        runs=5,
    ),
    **{
        f"epsilon-{e}": near(causes.WRONG_EPSILON, f"an ε near {e}", epsilon=e)
        for e in (0, 0.01, 0.05, 0.2, 0.3)
    },
    "limit-100": near(causes.STEP_LIMIT, "ending episodes after about 100 steps", step_limit=100),
    "limit-200": near(  # on the cliff, so long a limit hardly shows
        causes.STEP_LIMIT, "ending episodes after about 200 steps", homework=(6,), step_limit=200
    ),
}


class LateWind(WindyGridworld):
    def landing(self, S: Cell, A: Action, wind: int) -> Cell:
        gust = wind - self.wind[S[1]]
        _, column = super().landing(S, A, 0)
        return super().landing(S, A, self.wind[column] + gust)


class StepLimit:
    def __init__(self, grid: Gridworld, limit: int) -> None:
        self.grid, self.limit = grid, limit
        self.states, self.actions, self.truncated = grid.states, grid.actions, False

    def reset(self) -> State:
        self.truncated = False
        return self.grid.reset()

    def step(self, A: Action) -> tuple[Number, State]:
        R, S_next = self.grid.step(A)
        self.truncated = self.grid.t == self.limit and S_next != TERMINAL
        return R, S_next


def record(how: Scenario, grid: Gridworld, episodes: int, rng: Random) -> Recorder:
    # Spreading ε over the other n − 1 actions is the same as spreading εn / (n − 1) over all n.
    n = len(grid.moves)
    policy = EpsilonGreedy(how.epsilon * (1.0 if how.explores_greedy else n / (n - 1)), rng=rng)
    env = Recorder(StepLimit(grid, how.step_limit) if how.step_limit else grid)
    METHODS[how.method](env, policy, alpha=how.alpha, gamma=1.0, episodes=episodes, initial=0.0)
    return env


def homework_6(how: Scenario, variant: str, rng: Random) -> Measurements:
    world = LateWind if how.wind_from_destination else WindyGridworld
    grid = world(**VARIANTS[variant][1].keywords, rng=rng)
    ends = list(accumulate(record(how, grid, GRIDS["steps"][-1], rng).lengths))
    return {
        "steps": [ends[episode - 1] for episode in GRIDS["steps"]],
        "episodes": [bisect(ends, step) for step in GRIDS["episodes"]],
    }


def homework_7(how: Scenario, method: str, rng: Random) -> Measurements:
    grid = CliffWalking()
    if how.cliff_ends_episode:
        grid.goals |= grid.cliff
    runs = (record(how._replace(method=method, alpha=a), grid, how.episodes, rng) for a in ALPHAS)
    return {"return": [fsum(env.returns) / how.episodes for env in runs]}


def simulate(name: str, runs: int, executor: Executor | None = None) -> dict[str, Any]:
    """A scenario's curves: `curves[kind][subject]` holds the means and one run's deviations."""
    how = SCENARIOS[name]
    trials: dict[str, Trial] = {}
    if 6 in how.homework:
        trials |= {variant: partial(homework_6, how, variant) for variant in VARIANTS}
    if 7 in how.homework:
        trials |= {method: partial(homework_7, how, method) for method in METHODS}
    curves: dict[str, Any] = {}
    for subject, kinds in average(trials, runs, executor=executor).items():
        for kind, (mean, se) in kinds.items():
            curves.setdefault(kind, {})[subject] = {
                "mean": [round(m, 2) for m in mean],
                "sd": [round(error * sqrt(runs), 2) for error in se],
            }
    return curves


def fingerprint(name: str) -> float:
    """A number that changes when the code behind a scenario does."""
    curves = simulate(name, runs=1)
    return round(fsum(m for kind in curves.values() for c in kind.values() for m in c["mean"]), 2)


@cache
def stored_scenarios() -> Any:
    return json.loads(STORE.read_text(encoding="utf-8"))
