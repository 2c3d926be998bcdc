"""The problems that a student's code is run on, each made to bring out certain mistakes.

A case fixes the states and rewards in advance, whatever actions the code takes. So every run is
short, and meets its self-loops and revisits no matter what is drawn.
"""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, State, Step
from ...tasks.stand_wave_clap import StandWaveClap


class Case(NamedTuple):
    title: str
    actions: dict[State, list[Action]]  # of each state
    episodes: list[list[Step]]  # an action of None is the code's own to choose
    initial: Sequence[Any]  # two tables or two numbers, for code that can be given them
    alpha: float = 0.3
    gamma: float = 0.8
    epsilon: float = 0.4
    n: int = 3
    time_limit: int | None = None
    first_visit: bool = False
    off_policy: bool = False  # ε is then the target policy's, and the actions are all random


def slides(control: bool) -> Case:
    world = StandWaveClap()
    actions = dict.fromkeys(world.states, world.moves)
    if control:
        tables, episodes = [world.control_table()] * 2, [world.control_episode()]
        return Case("the slides' episode", actions, episodes, tables, 0.1, 1.0, 0.75)
    zeros = [dict.fromkeys(world.states, 0.0)] * 2
    return Case("the slides' episodes", actions, world.prediction_episodes(), zeros, 0.5, 1.0)


def renamed(case: Case, states: Sequence[State], actions: Sequence[Action]) -> Case:
    """A prediction case that starts from 0, with other names for its states."""
    name = dict(zip(case.actions, states, strict=False)) | {TERMINAL: TERMINAL}
    return case._replace(
        actions={name[S]: list(actions) for S in case.actions},
        episodes=[[(name[S], None, R, name[S2]) for S, _, R, S2 in e] for e in case.episodes],
        initial=[0.0, 0.0],
    )


def made_up(actions: dict[State, list[Action]], control: bool, seed: int) -> list[Case]:
    """Mixed rewards from a start above 0, negative rewards from 0, and longer episodes."""
    rng = random.Random(seed)
    start, *inner = actions

    def number(low: int, high: int) -> float:
        return rng.randrange(low, high) + 0.5

    def episode(length: int, low: int, high: int, among: list[State] = inner) -> list[Step]:
        # The first state never comes again, so its change over the episode shows the step size.
        path = [start, *rng.choices(among, k=length - 1), TERMINAL]
        if length > 5:
            path[3] = path[2]
        return [(path[t], None, number(low, high), path[t + 1]) for t in range(length)]

    def table() -> dict[State, Any]:
        if control:
            return {S: {A: number(-4, 9) for A in actions[S]} for S in actions}
        return {S: number(1, 9) for S in actions}

    mixed = [episode(length, -4, 9) for length in (8, 6, 2, 9, 7, 10, 4, 8)]
    negative = [episode(length, -9, -1) for length in (10, 9, 10, 8, 10, 9, 10, 10)]
    # Few states and negative rewards, so that every entry soon differs from a terminal state's 0.
    long = [episode(length, -9, -1, inner[:2]) for length in (7, 4, *[7] * 10)]
    return [
        Case("episodes with revisits and self-loops", actions, mixed, [2.25, 2.25]),
        Case("episodes with negative rewards", actions, negative, [0.0, 0.0]),
        Case("episodes between a few states", actions, long, [table(), table()]),
    ]


def cut_short(case: Case) -> Case:
    return case._replace(title="episodes with a time limit", time_limit=5)


def with_ties(actions: dict[State, list[Action]]) -> Case:
    """Every action in the second state pays the same, so that its values tie away from 0."""
    first, second, *_ = actions
    episode: list[Step] = [(first, None, 1.5, second), (second, None, -4.0, TERMINAL)]
    return Case("episodes in which actions tie", actions, [episode] * 30, [0.0, 0.0])
