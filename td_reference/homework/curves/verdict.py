"""Judging curves: which points are outside the band, and which mistake would put them there."""

from itertools import permutations
from typing import NamedTuple

from ...experiments.grids import LABELS, METHODS
from ...experiments.wind import VARIANTS
from ..mistakes import Mistake
from . import causes
from .bands import Point, compare, distance
from .layouts import StudentCurve
from .scenarios import EXCLUDES_GREEDY, REFERENCE, SCENARIOS

NAMES = LABELS | {name: label for name, (label, _) in VARIANTS.items()}


class Verdict(NamedTuple):
    curve: StudentCurve
    subject: str
    points: list[Point]
    causes: list[Mistake]  # the likeliest first

    @property
    def outside(self) -> list[Point]:
        return [point for point in self.points if point.outside]

    @property
    def wrong(self) -> bool:
        return bool(self.outside or self.causes)


def judge(curves: list[StudentCurve]) -> tuple[str, list[Verdict]]:
    """The correct scenario that the curves follow, and each curve's verdict under it."""
    pairs = list(zip(curves, subjects_of(curves), strict=True))
    scenario = convention_of(pairs)
    verdicts = [Verdict(c, subject, compare(c, scenario, subject), []) for c, subject in pairs]
    for a, b in permutations(verdicts, 2):
        if resembles(a, b.subject, scenario) and resembles(b, a.subject, scenario):
            a.causes.append(swapped_with(b.subject))
    for verdict in verdicts:
        if verdict.outside and not verdict.causes:
            verdict.causes.extend(diagnose(verdict, scenario))
    return scenario, verdicts


def convention_of(pairs: list[tuple[StudentCurve, str]]) -> str:
    """The other way to explore, if only it fits every curve, or if it is nearer and fits most."""
    ours, other = ([compare(c, name, s) for c, s in pairs] for name in (REFERENCE, EXCLUDES_GREEDY))
    if not any(point.outside for points in ours for point in points):
        return REFERENCE
    fits = [not any(point.outside for point in points) for points in other]
    nearer = sum(map(distance, other)) < sum(map(distance, ours))
    return EXCLUDES_GREEDY if all(fits) or (nearer and sum(fits) > len(fits) / 2) else REFERENCE


def resembles(verdict: Verdict, other: str, scenario: str) -> bool:
    """Is most of a whole cliff curve nearer to another method's? This shows even in a single run."""
    if verdict.curve.kind != "return" or len(verdict.points) < 15:
        return False
    pairs = zip(compare(verdict.curve, scenario, other), verdict.points, strict=True)
    nearer = sum(abs(a.y - a.mean) < abs(b.y - b.mean) for a, b in pairs)
    return nearer > len(verdict.points) / 2


def swapped_with(other: str) -> Mistake:
    return causes.SWAPPED_LABELS._replace(cause=f"the curve of {NAMES[other]} under this label")


def subjects_of(curves: list[StudentCurve]) -> list[str]:
    """A curve of Homework 7 with no method's name is taken for the method that it is closest to."""
    unnamed = [curve for curve in curves if curve.subject is None]
    free = [method for method in METHODS if all(curve.subject != method for curve in curves)]
    if len(unnamed) > len(free):
        labels = ", ".join(repr(curve.label) for curve in unnamed[:5])
        raise ValueError(f"cannot tell the methods of {labels}: use the names {', '.join(METHODS)}")

    def total_distance(methods: tuple[str, ...]) -> float:
        pairs = zip(unnamed, methods, strict=True)
        return sum(distance(compare(curve, REFERENCE, method)) for curve, method in pairs)

    guesses = iter(min(permutations(free, len(unnamed)), key=total_distance))
    return [curve.subject or next(guesses) for curve in curves]


def diagnose(verdict: Verdict, scenario: str) -> list[Mistake]:
    """The known mistakes that give such a curve, with the closest first."""
    curve, subject = verdict.curve, verdict.subject
    candidates = [
        (how.mistake, compare(curve, name, subject))
        for name, how in SCENARIOS.items()
        if how.mistake
    ]
    for other in METHODS if curve.kind == "return" else VARIANTS:
        if other != subject:
            candidates.append((swapped_with(other), compare(curve, scenario, other)))
    if curve.kind == "return":
        means = curve._replace(points=[(x, y / 100) for x, y in curve.points])
        candidates.append((causes.SUM_FOR_MEAN, compare(means, scenario, subject)))
    fitting = [
        (distance(points), mistake)
        for mistake, points in candidates
        if points and explains(points, verdict.points)
    ]
    fitting.sort(key=lambda fit: fit[0])
    return [mistake for how_far, mistake in fitting if how_far <= 1.5 * fitting[0][0]]


def explains(mistaken: list[Point], correct: list[Point]) -> bool:
    """Is the curve much nearer to the mistake's than to ours, and about inside the mistake's band?"""
    near = 0
    for point, right in zip(mistaken, correct, strict=True):
        leeway = abs(point.mean - right.mean) / 5  # so that ε = 0.22 is recognized from ε = 0.2
        near += point.low - leeway <= point.y <= point.high + leeway
    return near >= 0.8 * len(mistaken) and distance(mistaken) < 0.7 * distance(correct)
