"""What the gridworld figures share: the three methods, and maps of the routes they learn."""

from collections.abc import Callable, Mapping
from itertools import count
from random import Random

from ..algorithms.control import expected_sarsa, q_learning, sarsa
from ..algorithms.notation import ActionValues
from ..algorithms.planning import dijkstra
from ..tasks.gridworlds import Cell, Gridworld
from .averaging import rng_for
from .recording import greedy_route
from .result import RouteMap

Learner = Callable[..., ActionValues]

METHODS: dict[str, Learner] = {
    "sarsa": sarsa,
    "expected_sarsa": expected_sarsa,
    "q_learning": q_learning,
}
LABELS = {"sarsa": "SARSA", "expected_sarsa": "Expected SARSA", "q_learning": "Q-learning"}
ROUTE_NOTE = "A learned route is the greedy one of the first run in which it reaches the goal."


def shortest_route(grid: Gridworld) -> list[Cell]:
    return [*(S for S, _, _, _ in dijkstra(grid, grid.start)), *grid.goals]


def learned_route(
    grid: Gridworld, learn: Callable[[Random], ActionValues], seed: int, label: str
) -> list[Cell]:
    """The greedy route of the first run that has one. At α = 0.5 some greedy policies loop."""
    routes = (greedy_route(grid, learn(rng_for(seed, label, run))) for run in count())
    return next(route for route in routes if route[-1] in grid.goals)


def route_map(grid: Gridworld, routes: Mapping[str, list[Cell]]) -> RouteMap:
    marks = {grid.start: "S"} | dict.fromkeys(grid.goals, "G") | dict.fromkeys(grid.cliff, "C")
    rows = ["".join(marks.get((r, c), ".") for c in range(grid.columns)) for r in range(grid.rows)]
    labelled = {f"{label}, {len(route) - 1} steps": route for label, route in routes.items()}
    return RouteMap(rows, grid.wind, labelled)
