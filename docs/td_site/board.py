"""States drawn as a board of cells. The playground runs this too, so it needs no library."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from td_reference import Gridworld
from td_reference.algorithms.notation import State


class Cell(NamedTuple):
    label: str = ""  # small, in the corner
    entries: Sequence[str] = ()
    kind: str = ""  # a CSS class
    heat: float = 0  # how strongly it is tinted, from 0 to 1


def board(cells: Sequence[Cell], columns: int, description: str) -> str:
    return (
        f'<div class="board" role="group" aria-label="{escape(description)}" '
        f'style="--columns: {columns}">{"".join(map(cell_html, cells))}</div>'
    )


def cell_html(cell: Cell) -> str:
    entries = "".join(f'<span class="entry">{escape(entry)}</span>' for entry in cell.entries)
    return (
        f'<div class="cell {cell.kind}" style="--heat: {cell.heat:.0%}">'
        f"<small>{escape(cell.label)}</small>{entries}</div>"
    )


def grid_board(grid: Gridworld, cells: Mapping[State, Cell], description: str) -> str:
    """The given cells in their places, among the grid's goals and cliff and above its wind."""
    fixed = {goal: Cell(entries=["G"], kind="goal") for goal in grid.goals}
    fixed |= {cell: Cell(kind="cliff") for cell in grid.cliff}
    known = {**cells, **fixed}
    drawn = [known.get((r, c), Cell()) for r in range(grid.rows) for c in range(grid.columns)]
    if any(grid.wind):
        drawn += [Cell(entries=[f"↑{wind}" if wind else ""], kind="wind") for wind in grid.wind]
    return board(drawn, grid.columns, description)
