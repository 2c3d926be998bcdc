"""The band in which the mean of so many correct runs lies, at least 99 times in 100."""

from bisect import bisect_left
from math import fsum, sqrt
from typing import NamedTuple

from .layouts import Points, StudentCurve
from .scenarios import GRIDS, stored_scenarios

# Standard errors to each side. One point in 37,000 of a normal curve is outside; a file has dozens.
STANDARD_ERRORS = 4.2
# The rest are in standard deviations of one run. A run can go far worse than usual, but not far
# better, and SARSA's on the cliff most of all. Averaging n runs divides such an outlier by n.
BAD_RUN = 2.5
BAD_SARSA_RUN = 11.0  # for α above 0.2
# How far the mean moves if ties go in a fixed order, or if the next action is chosen before the
# update. No number of runs averages that away. At α = 1 ties are everywhere.
CONVENTIONS = {"sarsa": 0.2, "expected_sarsa": 0.7, "q_learning": 0.35}
WINDY_CONVENTIONS = 0.8
TIES_AT_ALPHA_1 = {"sarsa": 1.0, "q_learning": 1.3}
# In the curve's own units: rounding, and counting episodes from 0 or from 1.
ROUNDING = {"return": 0.5, "steps": 0.5, "episodes": 1.0}

MOST_POINTS = 100


class Point(NamedTuple):
    """One of a student's points, beside what a scenario gives."""

    x: float
    y: float
    mean: float
    low: float
    high: float

    @property
    def outside(self) -> bool:
        return not self.low <= self.y <= self.high


def checkable(curve: StudentCurve) -> Points:
    """The points at which there is a reference, thinned if there are very many."""
    grid = GRIDS[curve.kind]
    if curve.kind == "return":
        return [(x, y) for x, y in curve.points if x in grid]
    points = [(x, y) for x, y in curve.points if grid[0] <= x <= grid[-1]]
    return points[:: -1 - len(points) // MOST_POINTS][::-1]


def compare(curve: StudentCurve, scenario: str, subject: str) -> list[Point]:
    """The curve against `subject` in a scenario. Empty if the scenario has no such curve."""
    stored = stored_scenarios()[scenario]
    if curve.kind not in stored:
        return []
    grid, reference = GRIDS[curve.kind], stored[curve.kind][subject]
    chance = STANDARD_ERRORS * sqrt(1 / curve.runs + 1 / stored["runs"])
    points = []
    for x, y in curve.points:
        mean, sd = (interpolate(grid, reference[key], x) for key in ("mean", "sd"))
        conventions = CONVENTIONS.get(subject, WINDY_CONVENTIONS)
        conventions += TIES_AT_ALPHA_1.get(subject, 0) if x == 1 else 0
        width = (chance + conventions) * sd + ROUNDING[curve.kind]
        bad_run = (BAD_SARSA_RUN if subject == "sarsa" and x > 0.2 else BAD_RUN) * sd / curve.runs
        below, above = (0, bad_run) if curve.kind == "steps" else (bad_run, 0)
        points.append(Point(x, y, mean, mean - width - below, mean + width + above))
    return points


def interpolate(xs: list[float], ys: list[float], x: float) -> float:
    i = max(bisect_left(xs, x), 1)
    return ys[i - 1] + (ys[i] - ys[i - 1]) * (x - xs[i - 1]) / (xs[i] - xs[i - 1])


def distance(points: list[Point]) -> float:
    """How far the points are from the scenario's means, on average."""
    return fsum(abs(point.y - point.mean) for point in points) / len(points)
