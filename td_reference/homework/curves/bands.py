"""The band in which the mean of so many correct runs lies, at least 99 times in 100."""

from bisect import bisect_left
from math import fsum, sqrt
from typing import NamedTuple

from .layouts import Points, StudentCurve
from .scenarios import GRIDS, stored_scenarios

# Standard errors to each side. One point in 37,000 of a normal curve is outside; a file has dozens.
STANDARD_ERRORS = 4.2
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
        conventions, bad_run = allowances(subject, x)
        width = (chance + conventions) * sd + ROUNDING[curve.kind]
        worse = width + bad_run * sd / curve.runs
        below, above = (width, worse) if curve.kind == "steps" else (worse, width)
        points.append(Point(x, y, mean, mean - below, mean + above))
    return points


def allowances(subject: str, x: float) -> tuple[float, float]:
    """Room for conventions and for one very bad run, in standard deviations of a single run.

    Breaking ties in a fixed order, or choosing the next action before the update, moves the mean,
    and no number of runs averages that away. At α = 1 on the cliff, ties are everywhere.
    A run can go far worse than usual but not far better, and n runs divide such an outlier by n.
    """
    if subject == "sarsa":
        return 1.2 if x == 1 else 0.2, 11 if x > 0.2 else 2.5
    if subject == "q_learning":
        return 1.65 if x == 1 else 0.35, 2.5
    if subject == "expected_sarsa":
        return 0.7, 2.5
    return 0.8, 0.25  # the windy worlds


def interpolate(xs: list[float], ys: list[float], x: float) -> float:
    i = max(bisect_left(xs, x), 1)
    return ys[i - 1] + (ys[i] - ys[i - 1]) * (x - xs[i - 1]) / (xs[i] - xs[i - 1])


def distance(points: list[Point]) -> float:
    """How far the points are from the scenario's means, on average."""
    return fsum(abs(point.y - point.mean) for point in points) / len(points)
