"""The problems that the chapters work through, and where each state stands in their pictures."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from td_reference import (
    TERMINAL,
    DrivingHome,
    StandWaveClap,
    generate_episode,
    no_action,
    you_are_the_predictor,
)
from td_reference.algorithms.notation import State, Step
from td_reference.homework.solver import Problem

ONE, HALF, TENTH = Fraction(1), Fraction(1, 2), Fraction(1, 10)
drive, grid = DrivingHome(), StandWaveClap()


class Example(NamedTuple):
    problem: Problem  # its method is filled in by the page
    states: list[State]  # row by row
    columns: int


def walk(states: str, last_reward: int) -> list[Step]:
    inner: list[Step] = [(S, None, 0, S_next) for S, S_next in pairwise(states)]
    return [*inner, (states[-1], None, last_reward, TERMINAL)]


def via_b(action: str, reward: int) -> list[Step]:
    return [("A", "left", 0, "B"), ("B", action, reward, TERMINAL)]


EXAMPLES = {
    "driving-home": Example(
        Problem("", [generate_episode(drive, no_action)], ONE, initial=drive.PREDICTIONS),
        drive.states, 5,
    ),
    "random-walk": Example(
        Problem("", [walk("CBA", 0), walk("CBABCDE", 1)], ONE, TENTH, n=2, default=HALF),
        list("ABCDE"), 5,
    ),
    "predictor": Example(Problem("", you_are_the_predictor(), ONE), ["A", "B"], 2),
    "slides-prediction": Example(Problem("", grid.prediction_episodes(), ONE, HALF), grid.states, 4),
    "slides-control": Example(
        Problem(
            "", [grid.control_episode()], ONE, TENTH, epsilon=Fraction(3, 4), actions=grid.moves,
            ties=["right", "down"], initial=grid.control_table(),
        ),
        grid.states, 4,
    ),
    "double-q": Example(
        Problem(
            "", [via_b("x", 2), via_b("y", -1)], ONE, HALF,
            actions={"A": ["left", "right"], "B": ["x", "y"]}, coins=[2, 1, 1, 2],
        ),
        ["A", "B"], 2,
    ),
}  # fmt: skip


def problem(name: str, method: str) -> Problem:
    return EXAMPLES[name].problem._replace(method=method)
