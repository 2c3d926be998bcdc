"""From a file of curves to a report."""

from math import isclose
from pathlib import Path

from ...algorithms.checks import check_count
from ...experiments.plotting import check_can_plot
from ..report import Report
from . import reporting
from .bands import checkable
from .layouts import EXPECTED, NOT_A_CURVE, UNNAMED, StudentCurve, find_curves, says
from .table import Table, read_table
from .verdict import NAMES, judge

RANGES = {
    "return": "α = 0.1, 0.15, …, 1",
    "steps": "episodes 10 to 1,000",
    "episodes": "time steps 2,000 to 8,000",
}


def check_curve(path: Path, *, runs: int | None = None, plot: Path | None = None) -> Report:
    """Say whether the curves in a CSV file agree with the reference.

    Args:
        path: The file.
        runs: How many runs each value in it averages. Needed unless the file says.
        plot: Where to draw the curves over the reference, as SVG or PNG.

    Raises:
        ValueError: If the file holds nothing that can be checked.
    """
    if plot:
        check_can_plot(plot)
    table = read_table(Path(path))
    found = find_curves(table)
    curves = [curve._replace(points=checkable(curve)) for curve in found]
    notes = [
        f"Not checked: {curve.label!r} has no point at {RANGES[curve.kind]}."
        for curve in curves
        if not curve.points
    ]
    curves = without_repeats([curve for curve in curves if curve.points])
    if not curves:
        raise ValueError(" ".join(["found no curve to check.", *notes[:1], EXPECTED]))
    each = runs_in_a_value(table, curves, runs)
    scenario, verdicts = judge([curve._replace(runs=curve.runs * each) for curve in curves])
    notes += [
        f"Not checked: the empty cells under {heading!r} ({column.count(None)} of {len(column)})."
        for heading, column in table.numbers.items()
        if None in column and not says(heading, f"{NOT_A_CURVE}|{UNNAMED}")
    ]
    notes.append(f"Points are checked at {RANGES[curves[0].kind]}.")
    if any(curve.subject is None for curve in curves):
        notes.append("A curve with no method's name is taken for the method that it is closest to.")
    if plot:
        reporting.plot(verdicts, plot)
    return reporting.report(scenario, verdicts, notes)


def without_repeats(curves: list[StudentCurve]) -> list[StudentCurve]:
    """Lengths, returns and running totals of the same episodes are one curve."""
    kept: dict[str, StudentCurve] = {}
    for curve in curves:
        first = kept.setdefault(curve.subject or curve.label, curve)
        pairs = zip(first.points, curve.points, strict=False)
        if not all(isclose(a[1], b[1], rel_tol=0.001) for a, b in pairs):
            raise ValueError(
                f"{first.label!r} and {curve.label!r} differ, and both read as the curve for "
                f"{NAMES[str(curve.subject)]}: remove one, or rename it"
            )
    return list(kept.values())


def runs_in_a_value(table: Table, curves: list[StudentCurve], given: int | None) -> int:
    """How many runs stand behind each number in the file."""
    rows = max(curve.runs for curve in curves)
    if given is not None:
        check_count("runs", given, least=1)
    if rows > 1:
        if given not in (None, rows):
            raise ValueError(f"the file holds {rows} separate runs, not {given}: leave out --runs")
        return 1
    counts = [c for h, column in table.numbers.items() if says(h, r"\bruns$") for c in column if c]
    if given is None and not (counts and min(counts) >= 1):
        raise ValueError(
            "the band depends on how many runs the curves average: add --runs N (1 for a single run)"
        )
    return given or int(min(counts))
