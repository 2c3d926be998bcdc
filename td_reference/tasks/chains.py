"""Prediction tasks. There is nothing to choose in them: the only action is None."""

import random
from fractions import Fraction
from typing import ClassVar

from ..algorithms.checks import check_count, check_unit_interval
from ..algorithms.notation import TERMINAL, Action, Number, Outcome, State, Step, Values
from ..algorithms.planning import exact_policy_evaluation
from .task import Task

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class RandomWalk(Task):
    """Example 6.2: `n` states in a row, and a coin that steps right with probability `p`.

    The walk starts in the middle. Leaving on the right pays 1, and on the left `left_reward`.
    States are the letters A, B, …, or the numbers 1 to `n` when the letters would run out.
    """

    def __init__(
        self,
        n: int = 5,
        p: Number = Fraction(1, 2),
        *,
        left_reward: Number = 0,
        rng: random.Random | None = None,
    ) -> None:
        check_count("n", n, least=1)
        check_unit_interval("p", p)
        states = LETTERS[:n] if n <= len(LETTERS) else range(1, n + 1)
        super().__init__(states, states[n // 2], rng)
        self.p, self.left_reward = p, left_reward
        self.step_limit += 10 * n * n  # a fair walk takes about n² / 4 steps
        self._position = {S: i for i, S in enumerate(self.states)}

    def actions(self, S: State) -> list[Action]:
        return [None]

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        i = self._position[S]
        left, right = 1 - self.p, self.p
        return [
            (left, 0, self.states[i - 1]) if i > 0 else (left, self.left_reward, TERMINAL),
            (right, 0, self.states[i + 1]) if i < len(self.states) - 1 else (right, 1, TERMINAL),
        ]

    def true_values(self) -> Values:
        """The exact values for γ = 1."""
        return exact_policy_evaluation(self, lambda S: {None: 1}, gamma=1)


class DrivingHome(Task):
    """Example 6.1: one drive home. Each reward is the minutes that a leg took."""

    MINUTES: ClassVar[Values] = {
        "leaving office": 5,
        "reach car": 15,
        "exit highway": 10,
        "behind truck": 10,
        "home street": 3,
    }
    PREDICTIONS: ClassVar[Values] = dict(zip(MINUTES, [30, 35, 15, 10, 3], strict=True))

    def __init__(self) -> None:
        super().__init__(self.MINUTES, "leaving office")

    def actions(self, S: State) -> list[Action]:
        return [None]

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        route = [*self.states, TERMINAL]
        return [(1, self.MINUTES[S], route[route.index(S) + 1])]


def you_are_the_predictor() -> list[list[Step]]:
    """The eight episodes of Example 6.4."""
    batch: list[list[Step]] = [[("A", None, 0, "B"), ("B", None, 0, TERMINAL)]]
    for R in (1, 1, 1, 1, 1, 1, 0):
        batch.append([("B", None, R, TERMINAL)])
    return batch
