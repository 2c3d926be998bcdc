"""Finding the curves of Homework 6 or 7 in a table, however it is laid out."""

import re
from collections import Counter
from itertools import accumulate, pairwise
from math import fsum
from typing import NamedTuple

from ...experiments.cliffs import ALPHAS
from .table import Table

EXPECTED = (
    "Homework 7 needs the columns alpha,sarsa,expected_sarsa,q_learning (or some of the methods), "
    "and Homework 6 the columns episode,steps"
)

# What a heading or a label says, once it is `simplified`. The first subject that matches counts.
METHODS = {"expected_sarsa": r"\bexp|\be ?sarsa|\bes\b", "sarsa": "sarsa", "q_learning": r"\bq"}
WORLDS = {
    "stochastic_wind": "stoch",
    "ninth_action": "ninth|nine|stay",
    "kings_moves": "king|eight",
}
RUN_COLUMN = r"^(run|seed|trial|rep)( id| index| number)?$"
ONE_RUN = r"\b(run|seed|trial|rep) \d+"
NOT_A_CURVE = (
    r"\b(se|sem|sd|std|stdev|stderr|err|error|ci|var|min|max|low|lower|high|upper|count|runs"
    r"|epsilon|gamma|ε|γ)\b|^n$|smooth|rolling|moving|asympt|double"
)
UNNAMED = r"^(column \d+|unnamed.*|index|id)$"
TIME = r"^(episodes?|ep|(time ?)?steps?|time|t)( number| index)?$"

Column = list[float | None]
Points = list[tuple[float, float]]


class StudentCurve(NamedTuple):
    label: str
    kind: str  # a key of GRIDS
    subject: str | None  # the method or the windy world; None if the label does not say
    points: Points
    runs: int  # how many rows or columns were averaged for each point


def find_curves(table: Table) -> list[StudentCurve]:
    columns = {
        heading: column
        for heading, column in table.numbers.items()
        if not says(heading, f"{NOT_A_CURVE}|{RUN_COLUMN}")
    }
    alpha = next((h for h, column in columns.items() if holds_alphas(column)), None)
    timed = any(says(h, TIME) and len(set(column)) > 1 for h, column in columns.items())
    if alpha and not timed:
        return homework_7(table, columns.pop(alpha), columns)
    if not timed and any(len(c) == len(ALPHAS) and is_negative(c) for c in columns.values()):
        return homework_7(table, list(ALPHAS), columns)
    if alpha and len(set(columns.pop(alpha))) > 1:
        raise ValueError(f"the file has both episodes and several values of α. {EXPECTED}")
    return homework_6(table, columns)


def homework_7(table: Table, alphas: Column, columns: dict[str, Column]) -> list[StudentCurve]:
    returns = {heading: column for heading, column in columns.items() if is_negative(column)}
    if not returns:
        raise ValueError(f"no column holds returns, which are negative on the cliff. {EXPECTED}")
    x = [None if alpha is None else round(alpha, 4) for alpha in alphas]
    return [
        StudentCurve(label, "return", subject_in(label, METHODS), points, runs)
        for label, (points, runs) in series(table, x, returns).items()
    ]


def homework_6(table: Table, columns: dict[str, Column]) -> list[StudentCurve]:
    counters = [heading for heading, column in columns.items() if counts_evenly(column)]
    named = [heading for heading in columns if says(heading, TIME)]
    # The x is a column that counts, and one with a name comes before a pandas index.
    candidates = [h for h in counters if not says(h, UNNAMED)]
    candidates += sorted(named, key=lambda h: not says(h, "^ep")) if len(named) > 1 else []
    candidates += counters[::-1]
    rows = max(map(len, columns.values()), default=0)
    x: Column = columns.pop(candidates[0]) if candidates else list(range(1, rows + 1))
    ys = {heading: column for heading, column in columns.items() if heading not in counters}
    curves = []
    for label, (points, runs) in series(table, x, ys).items():
        if subject_in(label, METHODS) not in (None, "sarsa") or says(label, "cliff"):
            raise ValueError(f"{label!r} is against time, but is not windy SARSA. {EXPECTED}")
        kind, points = progress(label, points)
        curves.append(
            StudentCurve(label, kind, subject_in(label, WORLDS) or "four_moves", points, runs)
        )
    return curves


def progress(label: str, points: Points) -> tuple[str, Points]:
    """Episodes finished against steps, or steps so far against episodes: the values tell which."""
    xs, ys = [x for x, _ in points], [abs(y) for _, y in points]  # a return is minus the steps
    rising = ys == sorted(ys)
    if rising and ys[-1] < xs[-1]:
        if len(xs) >= xs[-1] and all(y == int(y) for y in ys):
            # One run at every step shows when each episode ended, which is the sharper check.
            ends = [x for x, (a, b) in zip(xs[1:], pairwise(ys), strict=True) if b > a]
            return "steps", list(enumerate(ends, 1))
        return "episodes", list(zip(xs, ys, strict=True))
    if xs[0] == 0 and ys[0] > 0:
        xs = [x + 1 for x in xs]  # the episodes are counted from 0
    if rising:
        return "steps", list(zip(xs, ys, strict=True))
    if xs != list(range(1, len(xs) + 1)) or min(ys) < 2:
        raise ValueError(
            f"{label!r} is neither a running total nor the length of every episode from the first. "
            f"{EXPECTED}"
        )
    return "steps", list(zip(xs, accumulate(ys), strict=True))


def series(table: Table, x: Column, ys: dict[str, Column]) -> dict[str, tuple[Points, int]]:
    """Each label's points, averaged over runs. A label is a heading plus the words in its row."""
    words = [column for heading, column in table.words.items() if not says(heading, RUN_COLUMN)]
    groups: dict[tuple[str, ...], dict[float, list[float]]] = {}
    for heading, column in ys.items():
        for at, y, *row in zip(x, column, *words, strict=True):
            if at is not None and y is not None:
                groups.setdefault((*row, heading), {}).setdefault(at, []).append(y)
    values: dict[str, dict[float, list[float]]] = {}
    for parts, group in groups.items():
        label = " ".join(parts)
        if says(label, ONE_RUN):
            label = re.sub(ONE_RUN, "", simplified(label)).strip() or "mean"
        for at in group if not says(label, NOT_A_CURVE) else ():
            values.setdefault(label, {}).setdefault(at, []).extend(group[at])
    per_run = any(says(h, f"{RUN_COLUMN}|{ONE_RUN}") for h in [*table.numbers, *table.words])
    return {label: averaged(label, values[label], per_run) for label in values}


def averaged(label: str, values: dict[float, list[float]], per_run: bool) -> tuple[Points, int]:
    """The means at each x that every run reaches."""
    runs = max(map(len, values.values()))
    if runs > 1 and not per_run:
        at = next(at for at in values if len(values[at]) == runs)
        raise ValueError(
            f"{label!r} has {runs} values at {at:g}. If they are runs, add a column called run"
        )
    return [(at, fsum(ys) / runs) for at, ys in sorted(values.items()) if len(ys) == runs], runs


def simplified(label: str) -> str:
    """`ExpectedSarsa_run3` becomes `expected sarsa run 3`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", label)
    return re.sub(r"[\W_]+", " ", spaced).strip().lower()


def says(label: str, pattern: str) -> bool:
    return bool(re.search(pattern, simplified(label)))


def subject_in(label: str, subjects: dict[str, str]) -> str | None:
    return next((subject for subject, pattern in subjects.items() if says(label, pattern)), None)


def holds_alphas(column: Column) -> bool:
    values = {value for value in column if value is not None}
    is_index = values in (set(), {0}, {0, 1})
    return not is_index and all(0 <= value < 1.001 for value in values)


def is_negative(column: Column) -> bool:
    values = [value for value in column if value is not None]
    return bool(values) and max(values) < 0


def counts_evenly(column: Column) -> bool:
    """Does it go up in equal steps, perhaps once for each run or curve?"""
    times = Counter(value for value in column if value is not None)
    gaps = {round(b - a, 6) for a, b in pairwise(sorted(times))}
    return len(gaps) == 1 and len(set(times.values())) == 1
