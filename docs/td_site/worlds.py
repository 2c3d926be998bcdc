"""A picture of each task, drawn from the task itself."""

from collections.abc import Callable

from markupsafe import Markup

from td_reference import (
    TERMINAL,
    CliffWalking,
    Gridworld,
    RandomWalk,
    StandWaveClap,
    WindyGridworld,
    dijkstra,
)
from td_reference.tasks.gridworlds import ARROWS

from .board import Cell, board, grid_board


def world(name: str) -> Markup:
    pictures: dict[str, Callable[[], str]] = {
        "random-walk": random_walk,
        "stand-wave-clap": stand_wave_clap,
        "windy": lambda: shortest_route(WindyGridworld()),
        "cliff": lambda: shortest_route(CliffWalking()),
    }
    return Markup(pictures[name]())


def random_walk() -> str:
    walk = RandomWalk()
    V = walk.true_values()
    inner = [Cell(S, [str(V[S])], heat=float(V[S])) for S in walk.states]
    cells = [Cell("end", ["pays 0"], "goal"), *inner, Cell("end", ["pays 1"], "goal")]
    return board(cells, len(cells), "The random walk, with the true value of each state")


def stand_wave_clap() -> str:
    grid = StandWaveClap()
    cells = {}
    for S in grid.states:
        [(_, R, S_next)] = grid.outcomes(S, "right")
        entries = ["start"] if S == grid.start else []
        if R and S_next != S:
            entries = [f"→ {R:+}".replace("-", "−") + (", end" if S_next == TERMINAL else "")]
        cells[S] = Cell(str(S), entries)
    return grid_board(grid, cells, "The Stand-Wave-Clap grid, with the rewards for moving right")


def shortest_route(grid: Gridworld) -> str:
    cells = {
        S: Cell("S" if S == grid.start else "", [ARROWS[A]], "route")
        for S, A, _, _ in dijkstra(grid, grid.start)
    }
    return grid_board(grid, cells, "The grid, with a shortest route from the start S to the goal G")
