"""Tables that notice when the reference function updates them."""

from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, Number, State, Step
from ...algorithms.policies import greedy_actions
from .long_fraction import LongFraction, reduced, shortened
from .moves import Move, Slip, moves_of
from .problem import CONTROL, MONTE_CARLO, Entry, Problem
from .terms import Cell, Term, term
from .writing import written


class Update(NamedTuple):
    """One change to one entry. A value too long to read (over 75 digits) is given as a float."""

    step: int  # counted from 0, on through the episodes
    entry: Entry
    old: Number
    target: Number
    error: Number
    new: Number
    greedy: list[Action]  # in this state afterwards; empty without `actions`
    star: bool  # the greedy action has changed
    working: Term | tuple[str, str]

    @property
    def rule(self) -> str:
        """Such as "V(A) + α[R + γ V(B) − V(A)]"."""
        return written(self.working, True) if isinstance(self.working, Term) else self.working[0]

    @property
    def sum(self) -> str:
        """Such as "2 + 0.1 × [1 + 0.5 × 8 − 2]"."""
        return written(self.working) if isinstance(self.working, Term) else self.working[1]


class Solution(NamedTuple):
    problem: Problem
    updates: list[Update]
    values: dict[Entry, Any]  # the final tables, entry by entry, exact if the problem is
    guessed: list[int]  # the steps at which Double Q's arg max was an open tie that mattered

    @property
    def table(self) -> Any:
        """V, Q or (Q1, Q2), as the reference function returns it but without TERMINAL."""
        tables = list(nested({e: reduced(v) for e, v in self.values.items()}).values())
        return tables[0] if len(tables) == 1 else tuple(tables)


def nested(values: dict[Entry, Any]) -> dict[str, dict[State, Any]]:
    tables: dict[str, dict[State, Any]] = {}
    for (name, S, A), value in values.items():
        table = tables.setdefault(name, {})
        if name == "V":
            table[S] = value
        else:
            table.setdefault(S, {})[A] = value
    return tables


class Recorder:
    """A problem with `Term`s for numbers, and the updates made to its tables so far.

    With `hold`, the reference goes on reading the old values until `release` is called.
    """

    def __init__(self, problem: Problem, slip: Slip | None = None, hold: bool = False) -> None:
        self.problem, self.slip, self.hold = problem, slip, hold
        self.alpha, self.gamma = Term(problem.alpha, "α"), Term(problem.gamma, "γ")
        self.episodes: list[list[Step]] = []
        self.places: list[tuple[int, int]] = []  # each step's episode, and its time in it
        for i, episode in enumerate(problem.episodes):
            steps: list[Any] = []
            for t, (S, A, R, S_next) in enumerate(episode):
                steps.append((S, A, Term(R, len(self.places)), S_next))
                self.places.append((i, t))
            self.episodes.append(steps)
        start = problem.starting_values()
        self.cells = {entry: Cell(value, entry, self.notice) for entry, value in start.items()}
        self.tables = nested(self.cells)
        self.updates: list[Update] = []
        self.guessed: list[int] = []
        self.held: list[Cell] = []
        self.notes: dict[Any, Any] = {}  # for a slip to remember things in

    def notice(self, cell: Cell, new: Term) -> None:
        error = new.parts[1].parts[1]
        target = error.parts[0]
        move = Move(self, target.parts[0].name, cell, new, error, target)
        self.label(move)
        for made in moves_of(self.slip, move):
            self.write(made)

    def label(self, move: Move) -> None:
        """Put back what a number cannot remember: that it is a max, say. No value changes."""
        method, future = self.problem.method, move.future
        if method in MONTE_CARLO:
            move.target.name = "G"
        elif method not in CONTROL:
            while future.operation:
                future = future.parts[1].parts[1]
            future.name = future.name or f"V({TERMINAL})"
        elif move.ends:
            future.name, future.operation = f"Q({TERMINAL}, ·)", ""
        elif method == "q-learning":
            future.parts = tuple(map(term, move.row(move.S_next).values()))
            future.name, future.operation = f"maxₐ Q({move.S_next}, a)", "max"
        elif method == "expected-sarsa":
            future.name = f"Σₐ π(a|{move.S_next}) Q({move.S_next}, a)"

    def write(self, move: Move) -> None:
        cell, new = move.cell, move.new
        before, old = self.greedy(cell.name.state), cell.latest
        cell.latest = new.value
        if self.hold:
            self.held.append(cell)
        else:
            cell.value = new.value
        after = self.greedy(cell.name.state)
        numbers = map(shortened, (old, move.target.value, move.error.value, new.value))
        self.updates.append(
            Update._make((move.step, cell.name, *numbers, after, after != before, kept(new)))
        )

    def release(self) -> None:
        while self.held:
            cell = self.held.pop()
            cell.value = cell.latest

    def greedy(self, S: State) -> list[Action]:
        """Double Q acts on the sum of its tables."""
        if self.problem.actions is None or "V" in self.tables:
            return []
        first, *others = self.tables.values()
        row = {A: cell.latest for A, cell in first[S].items()}
        for other in others:
            row = {A: row[A] + other[S][A].latest for A in row}
        return greedy_actions(row, self.problem.ties)

    def solution(self) -> Solution:
        values = {entry: cell.latest for entry, cell in self.cells.items()}
        return Solution(self.problem, self.updates, values, self.guessed)


def kept(working: Term) -> Term | tuple[str, str]:
    """Long fractions would fill the memory, so only their text is kept."""
    if type(working.value) is LongFraction:
        return written(working, True), written(working)
    return working
