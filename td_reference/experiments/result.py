"""What a figure comes to: its data, and enough about it to print it or draw it."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import isnan
from pathlib import Path
from typing import Any, Literal

from ..tasks.display import aligned
from .averaging import Means

# "exact" is a known answer to compare with. "arrows" point from the panel's first curve.
Style = Literal["line", "dashed", "points", "exact", "arrows"]


@dataclass
class Curve:
    """One mean and one standard error for each x. `name` heads its column in the CSV."""

    name: str
    label: str
    mean: list[float]
    se: list[float]
    style: Style = "line"

    def cell(self, i: int, digits: int) -> str:
        mean = f"{self.mean[i]:z,.{digits}f}"
        if self.style in ("exact", "arrows") or isnan(self.se[i]):
            return mean
        return f"{mean} ± {self.se[i]:,.{digits}f}"


@dataclass
class Panel:
    """Curves that share a y axis. `limits` crops that axis."""

    y_label: str
    curves: list[Curve]
    limits: Sequence[float] | None = None
    scale: Literal["linear", "symlog", "log"] = "linear"


@dataclass
class RouteMap:
    """Routes over a grid, whose rows are strings of S (start), G (goal), C (cliff) and dots."""

    grid: list[str]
    wind: list[int]
    routes: dict[str, list[Any]]  # label: the (row, column) of each cell visited

    def __str__(self) -> str:
        return "\n\n".join(f"{label}\n{self.numbered(r)}" for label, r in self.routes.items())

    def numbered(self, route: list[Any]) -> str:
        cells = [list(row) for row in self.grid]
        for step, (row, column) in enumerate(route[1:-1], 1):
            cells[row][column] = str(step)
        return aligned([[cell.rjust(2) for cell in row] for row in cells])


@dataclass
class Result:
    """A figure's data. `result["sarsa"]` is one curve, and `print(result)` shows the table.

    Attributes:
        title: What the figure shows.
        runs: How many runs each mean is taken over.
        x_name: The heading of the CSV's first column.
        x_label: The label of the x axis.
        x: The points at which every curve is measured.
        panels: The curves.
        table: A short table of text, the heading first.
        notes: Sentences on the settings and the scale.
        routes: Routes over a grid, for the gridworlds.
        log_x: Whether the x axis is logarithmic.
        command: For a stored result, the command that made it.
    """

    title: str
    runs: int
    x_name: str
    x_label: str
    x: list[Any]
    panels: list[Panel]
    table: list[list[str]]
    notes: list[str] = field(default_factory=list)
    routes: RouteMap | None = None
    log_x: bool = False
    command: str = ""

    @property
    def curves(self) -> dict[str, Curve]:
        """Every curve, by name."""
        return {curve.name: curve for panel in self.panels for curve in panel.curves}

    def __getitem__(self, name: str) -> Curve:
        return self.curves[name]

    def __str__(self) -> str:
        scale = f"Mean ± standard error of {self.runs:,} runs." if self.runs > 1 else ""
        notes = "\n".join(filter(None, [scale, *self.notes]))
        parts = [self.title, aligned(self.table), str(self.routes or ""), notes]
        return "\n\n".join(filter(None, parts))

    def write_csv(self, path: str | Path) -> None:
        """Write x, each curve's means, each curve's standard errors, and the number of runs."""
        columns: dict[str, Sequence[Any]] = {self.x_name: self.x}
        columns |= {name: curve.mean for name, curve in self.curves.items()}
        for name, curve in self.curves.items():
            columns[f"{name}_se"] = ["" if isnan(se) else se for se in curve.se]
        columns["runs"] = [self.runs] * len(self.x)
        with open(path, "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])


def exactly(values: Iterable[Any]) -> Means:
    """Values that are known, and so have no error."""
    mean = [float(value) for value in values]
    return Means(mean, [0.0] * len(mean))


def table_at(
    shown: Iterable[Any], heading: str, x: Sequence[Any], curves: Sequence[Curve], digits: int
) -> list[list[str]]:
    """A table with a row for each x in `shown`, and a column for each curve."""
    rows = [[str(at), *(curve.cell(x.index(at), digits) for curve in curves)] for at in shown]
    return [[heading, *(curve.label for curve in curves)], *rows]


def below_the_book(amount: int, book: int, unit: str = "runs") -> list[str]:
    """A note, if the scale is smaller than the book's."""
    if amount >= book:
        return []
    return [f"The book uses {book:,} {unit} and this uses {amount:,}; --{unit} {book} matches it."]
