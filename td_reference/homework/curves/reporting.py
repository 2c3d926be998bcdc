"""Verdicts on curves, as words and as a picture."""

from pathlib import Path
from typing import Any

from ...experiments import plotting
from ...tasks.display import aligned
from ..mistakes import CATALOGUE
from ..report import Report, Status
from .causes import link
from .scenarios import EXCLUDES_GREEDY
from .verdict import NAMES, Verdict

# For each kind of curve: the homework, and the labels of x and y.
KINDS = {
    "return": (7, "α", "mean return"),
    "steps": (6, "episode", "time steps so far"),
    "episodes": (6, "time step", "episodes finished"),
}
SETTINGS = {
    6: "SARSA, α = 0.5, ε = 0.1, γ = 1, Q = 0, and no limit on an episode's steps",
    7: "ε = 0.1, γ = 1, Q = 0 at the start of every run, and the mean of 100 whole episodes",
}
MOST_SHOWN = 5
FEW_RUNS = 10


def report(scenario: str, verdicts: list[Verdict], notes: list[str]) -> Report:
    homework = KINDS[verdicts[0].curve.kind][0]
    wrong = [verdict for verdict in verdicts if verdict.wrong]
    runs = min(verdict.curve.runs for verdict in verdicts)
    names = ", ".join(NAMES[verdict.subject] for verdict in wrong or verdicts)
    outcome = "differs from the reference" if wrong else "agrees with the reference"
    summary = f"Homework {homework}, {runs:,} run{'s' * (runs > 1)}: {outcome} ({names})"
    notes = list(notes)
    if scenario == EXCLUDES_GREEDY:
        convention = CATALOGUE["exploration-excludes-greedy"]
        notes.append(
            f"Convention, not a mistake: the curves fit {convention.cause}, which explores a little "
            f"more; {convention.advice}. They are compared with that. See {convention.link}"
        )
    if runs < FEW_RUNS and not wrong:
        notes.append(f"With so few runs the band is wide. {FEW_RUNS} or more make a sharper check.")
    parts = [summary, *map(describe, verdicts), "\n".join(notes)]
    findings = [finding(verdict, scenario) for verdict in verdicts]
    return Report(
        Status.WRONG if wrong else Status.RIGHT, summary, "\n\n".join(filter(None, parts)), findings
    )


def describe(verdict: Verdict) -> str:
    homework, x_label, y_label = KINDS[verdict.curve.kind]
    outside = verdict.outside
    lines = [
        f"{NAMES[verdict.subject]} ({verdict.curve.label!r}, read as {y_label}): "
        f"{len(outside)} of {len(verdict.points)} points outside the band"
    ]
    if outside:
        furthest = sorted(outside, key=lambda p: -abs(p.y - p.mean) / (p.high - p.low))[:MOST_SHOWN]
        rows = [
            [f"{p.x:g}", f"{p.y:,.1f}", f"{p.mean:,.1f}", f"{p.low:,.1f} to {p.high:,.1f}"]
            for p in sorted(furthest)
        ]
        lines += aligned([[x_label, "yours", "reference", "band"], *rows]).splitlines()
    if len(outside) > MOST_SHOWN:
        lines.append(f"and {len(outside) - MOST_SHOWN} more")
    for i, mistake in enumerate(verdict.causes):
        lead = "Also possible" if i else "Likely cause"
        lines += [f"{lead}: {mistake.cause}; {mistake.advice}.", f"See {link(mistake)}"]
    if outside and not verdict.causes:
        lines.append(
            "No known mistake gives this curve. Check the number of runs, the update, and:"
        )
        lines.append(f"{SETTINGS[homework]}.")
    return "\n  ".join(lines)


def finding(verdict: Verdict, scenario: str) -> dict[str, Any]:
    return {
        "curve": verdict.subject,
        "label": verdict.curve.label,
        "right": not verdict.wrong,
        "runs": verdict.curve.runs,
        "compared_with": scenario,
        "points": len(verdict.points),
        "outside": [point._asdict() for point in verdict.outside],
        "mistakes": list(dict.fromkeys(mistake.name for mistake in verdict.causes)),
    }


def plot(verdicts: list[Verdict], path: Path) -> None:
    """Each of the student's curves over the reference and its band."""
    comparisons = []
    for verdict in verdicts:
        _, x_label, y_label = KINDS[verdict.curve.kind]
        x, y, mean, low, high = map(list, zip(*verdict.points, strict=True))
        title = NAMES[verdict.subject]
        comparisons.append(plotting.Comparison(title, x_label, y_label, x, y, mean, low, high))
    plotting.write(plotting.draw_comparisons(comparisons), path)
