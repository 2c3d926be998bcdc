"""Gridworlds. A cell is (row, column), counted from 0 at the top left."""

import random
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from ..algorithms.checks import check_count, is_number
from ..algorithms.notation import TERMINAL, Action, Number, Outcome, State
from .task import Task

Cell = tuple[int, int]

MOVES = {
    "up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1),
    "up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1),
    "stay": (0, 0),
}  # fmt: skip
ARROWS = dict(zip(MOVES, "↑↓←→↖↗↙↘•", strict=True))
FOUR_MOVES = tuple(MOVES)[:4]
KINGS_MOVES = tuple(MOVES)[:8]


class Gridworld(Task):
    """A grid of your own.

    Args:
        rows: The height.
        columns: The width.
        start: The first cell of every episode.
        goals: Cells that end the episode.
        walls: Cells that cannot be entered. A move that would land on one goes nowhere.
        cliff: Cells that lead back to the start. The episode goes on.
        step_reward: What a step pays.
        rewards: What landing on a particular cell pays instead.
        moves: The actions: up, down, left, right, the diagonals such as up-left, and stay.
        wind: For each column, how many cells a step that leaves it is pushed up.
        stochastic_wind: Wind, where there is any, is one weaker, as given or one stronger,
            a third of the time each.
        rng: The source of randomness.
    """

    def __init__(
        self,
        rows: int,
        columns: int,
        *,
        start: Cell,
        goals: Collection[Cell],
        walls: Collection[Cell] = (),
        cliff: Collection[Cell] = (),
        step_reward: Number = -1,
        rewards: Mapping[Cell, Number] | None = None,
        moves: Sequence[str] = FOUR_MOVES,
        wind: Sequence[int] | None = None,
        stochastic_wind: bool = False,
        rng: random.Random | None = None,
    ) -> None:
        check_count("rows", rows, least=1)
        check_count("columns", columns, least=1)
        self.rows, self.columns = rows, columns
        self.goals, self.walls, self.cliff = set(goals), set(walls), set(cliff)
        self.step_reward, self.rewards = step_reward, dict(rewards or {})
        self.moves = list(moves)
        self.wind, self.stochastic_wind = list(wind or [0] * columns), stochastic_wind
        # Every step returns these very tuples, which a dict finds faster than equal ones.
        self._cells = {(r, c): (r, c) for r in range(rows) for c in range(columns)}
        self._check_layout(start)
        not_states = self.goals | self.walls | self.cliff
        states = [cell for cell in self._cells.values() if cell not in not_states]
        super().__init__(states, self._cells[start], rng)

    def actions(self, S: State) -> list[Action]:
        return self.moves

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        wind = self.wind[S[1]]
        if wind and self.stochastic_wind:
            return [(Fraction(1, 3), *self._land(S, A, wind + gust)) for gust in (-1, 0, 1)]
        return [(1, *self._land(S, A, wind))]

    def landing(self, S: Cell, A: Action, wind: int) -> Cell:
        """Where the move and the wind together lead, clipped to the grid once."""
        down, right = MOVES[A]
        row = min(max(S[0] + down - wind, 0), self.rows - 1)
        column = min(max(S[1] + right, 0), self.columns - 1)
        return S if (row, column) in self.walls else self._cells[row, column]

    def _land(self, S: Cell, A: Action, wind: int) -> tuple[Number, State]:
        cell = self.landing(S, A, wind)
        R = self.rewards.get(cell, self.step_reward)
        if cell in self.goals:
            return R, TERMINAL
        return R, self.start if cell in self.cliff else cell

    def _check_layout(self, start: Cell) -> None:
        for cell in (start, *self.goals, *self.walls, *self.cliff, *self.rewards):
            if not isinstance(cell, tuple) or cell not in self._cells:
                raise ValueError(
                    f"{cell!r} is not a (row, column) cell of a {self.rows} × {self.columns} grid. "
                    "Cells count from 0; goals, walls and cliff are lists of cells"
                )
        for cell in self.goals & self.walls | self.goals & self.cliff | self.walls & self.cliff:
            raise ValueError(f"{cell} can be only one of a goal, a wall and a cliff")
        for R in (self.step_reward, *self.rewards.values()):
            if not is_number(R):
                raise ValueError(f"a reward must be a finite number, not {R!r}")
        for move in self.moves:
            if move not in MOVES:
                raise ValueError(f"{move!r} is not a move. The moves are {', '.join(MOVES)}")
        if len(self.wind) != self.columns:
            raise ValueError(f"wind has {len(self.wind)} values for {self.columns} columns")


class WindyGridworld(Gridworld):
    """Example 6.5, with the options of Exercises 6.9 and 6.10. `stay` adds a move that stands still."""

    def __init__(
        self,
        *,
        kings_moves: bool = False,
        stay: bool = False,
        stochastic_wind: bool = False,
        rng: random.Random | None = None,
    ) -> None:
        moves = (KINGS_MOVES if kings_moves else FOUR_MOVES) + (("stay",) if stay else ())
        super().__init__(
            7, 10, start=(3, 0), goals=[(3, 7)], moves=moves, wind=[0, 0, 0, 1, 1, 1, 2, 2, 1, 0],
            stochastic_wind=stochastic_wind, rng=rng,
        )  # fmt: skip


class CliffWalking(Gridworld):
    """Example 6.6. A fall costs 100 and leads back to the start; it does not end the episode."""

    def __init__(self) -> None:
        cliff = [(3, column) for column in range(1, 11)]
        super().__init__(
            4, 12, start=(3, 0), goals=[(3, 11)], cliff=cliff, rewards=dict.fromkeys(cliff, -100)
        )
