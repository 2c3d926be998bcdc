"""Tic-tac-toe. A board is nine characters, row by row: X, O or a dot."""

import random
from fractions import Fraction
from functools import cache

from ..algorithms.notation import TERMINAL, Action, Outcome, State
from .task import Task

EMPTY = "." * 9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class TicTacToe(Task):
    """The agent is X and moves first; O replies at random. A win pays 1, a loss −1, a draw 0.

    An action is the number of a free square, 0 to 8.
    """

    def __init__(self, *, rng: random.Random | None = None) -> None:
        super().__init__(boards_with_x_to_move(), EMPTY, rng)

    def actions(self, S: State) -> tuple[int, ...]:
        return free_squares(S)

    def afterstate(self, S: State, A: Action) -> str:
        """The board after X's move, before O's reply."""
        return marked(S, A, "X")

    def outcomes(self, S: State, A: Action) -> tuple[Outcome, ...]:
        return replies(self.afterstate(S, A))


def marked(board: str, square: int, mark: str) -> str:
    return board[:square] + mark + board[square + 1 :]


def has_line(board: str, mark: str) -> bool:
    return any(board[a] == board[b] == board[c] == mark for a, b, c in LINES)


@cache
def free_squares(board: str) -> tuple[int, ...]:
    return tuple(square for square in range(9) if board[square] == ".")


@cache
def replies(board: str) -> tuple[Outcome, ...]:
    """What can follow the move by X that made this board."""
    if has_line(board, "X"):
        return ((1, 1, TERMINAL),)
    if "." not in board:
        return ((1, 0, TERMINAL),)
    boards = [marked(board, square, "O") for square in free_squares(board)]
    p = Fraction(1, len(boards))
    return tuple((p, -1, TERMINAL) if has_line(b, "O") else (p, 0, b) for b in boards)


@cache
def boards_with_x_to_move() -> tuple[str, ...]:
    boards, seen = [EMPTY], {EMPTY, TERMINAL}
    for board in boards:
        for square in free_squares(board):
            for _, _, reply in replies(marked(board, square, "X")):
                if reply not in seen:
                    seen.add(reply)
                    boards.append(reply)
    return tuple(boards)
