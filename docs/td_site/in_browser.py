"""Answers the playground's forms. This runs in Pyodide, with the standard library only."""

import json
from random import Random
from statistics import fmean
from typing import Any

import td_reference as td
from td_reference.experiments.recording import Recorder, greedy_route
from td_reference.homework import worksheets
from td_reference.homework.code.checker import check_source
from td_reference.homework.solver.writing import number
from td_reference.tasks.gridworlds import ARROWS

from .board import Cell, grid_board

GRIDS = {"cliff": td.CliffWalking, "windy": td.WindyGridworld}


def answer(action: str, form: str) -> str:
    """JSON with the `text` to show and, for `learn`, a `board`."""
    fields = json.loads(form)
    try:
        if action == "learn":
            return json.dumps(learn(fields))
        if action == "solve":
            text = worksheets.solve(fields["text"]).text()
        elif action == "check_worksheet":
            text = worksheets.check(fields["text"], reveal=fields["reveal"]).text
            text = text.replace("add --reveal", "tick Reveal answers")
        else:
            text = check_source(fields["text"]).text
    except ValueError as error:
        text = str(error)
    return json.dumps({"text": text})


def learn(fields: dict[str, Any]) -> dict[str, str]:
    grid = GRIDS[fields["grid"]]()
    env = Recorder(grid)
    policy = td.EpsilonGreedy(float(fields["epsilon"]), rng=Random(int(fields["seed"])))
    Q = getattr(td, fields["learner"])(
        env, policy, alpha=float(fields["alpha"]), gamma=float(fields["gamma"]),
        episodes=int(fields["episodes"]),
    )  # fmt: skip
    route = greedy_route(grid, Q)
    if route[-1] in grid.goals:
        text = f"The greedy route takes {len(route) - 1} steps."
    else:
        text = "The greedy route goes round in a loop."
    if recent := env.returns[-100:]:
        text += f"\nThe last {len(recent)} episodes returned {fmean(recent):.1f} on average."
    return {"text": text, "board": values_board(grid, Q, route)}


def values_board(grid: td.Gridworld, Q: Any, route: list[Any]) -> str:
    best = {S: td.greedy_actions(Q[S])[0] for S in grid.states}
    V = {S: Q[S][best[S]] for S in grid.states}
    lowest = min(V.values()) or -1
    cells = {
        S: Cell(
            "", [ARROWS[best[S]], number(round(V[S]))], "route" * (S in route), 1 - V[S] / lowest
        )
        for S in grid.states
    }
    return grid_board(grid, cells, "Each cell's greedy action and its value")
