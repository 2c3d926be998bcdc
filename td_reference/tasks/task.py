"""The base of every built-in task: write the dynamics once, and both sample and plan with them."""

import random
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import isclose

from ..algorithms.notation import TERMINAL, Action, Number, Outcome, State, Step

# The possible (R, S′) of one action, and the points in [0, 1) at which one gives way to the next.
Lottery = tuple[list[tuple[Number, State]], list[float]]


class Task(ABC):
    """An environment made from a model. A subclass supplies `actions` and `outcomes`.

    An episode that outlasts `step_limit` raises an error.
    """

    def __init__(
        self, states: Iterable[State], start: State, rng: random.Random | None = None
    ) -> None:
        self.states = list(states)
        if start not in self.states:
            raise ValueError(f"the start {start!r} is not one of the non-terminal states")
        self.start = start
        self.rng = rng
        self.truncated = False
        self.step_limit = 1_000_000 + 1_000 * len(self.states)
        self.S: State = TERMINAL
        self.t = 0
        self._known = set(self.states)
        self._lotteries: dict[State, dict[Action, Lottery]] = {}

    @abstractmethod
    def actions(self, S: State) -> Sequence[Action]:
        """The actions open in `S`."""

    @abstractmethod
    def outcomes(self, S: State, A: Action) -> Sequence[Outcome]:
        """Every (probability, R, S_next) that taking `A` in `S` can lead to."""

    def reset(self) -> State:
        """Start an episode, and return its first state."""
        self.S, self.t = self.start, 0
        return self.S

    def step(self, A: Action) -> tuple[Number, State]:
        """Take the action `A`, and return (R, S_next)."""
        self.t += 1
        if self.t > self.step_limit:
            raise ValueError(
                f"the episode has not ended after {self.step_limit:,} steps, and is now taking "
                f"{A!r} in {self.S!r}. Does the policy walk into a wall, or round a loop? "
                "If such episodes are meant, raise env.step_limit"
            )
        try:
            results, bounds = self._lotteries[self.S][A]
        except KeyError:
            results, bounds = self._add_lottery(self.S, A)
        result = results[bisect(bounds, (self.rng or random).random())] if bounds else results[0]
        self.S = result[1]
        return result

    def walk(self, actions: Iterable[Action]) -> list[Step]:
        """The episode, or fragment, in which these actions are taken from the start."""
        self.reset()
        return [(self.S, A, *self.step(A)) for A in actions]

    def _add_lottery(self, S: State, A: Action) -> Lottery:
        if S == TERMINAL:
            raise ValueError("no episode is under way: call reset() before step()")
        if A not in self.actions(S):
            raise ValueError(f"{A!r} is not an action in {S!r}, which has {list(self.actions(S))}")
        outcomes = self.outcomes(S, A)
        *bounds, total = accumulate(float(p) for p, _, _ in outcomes)
        if not isclose(total, 1):
            raise ValueError(f"the probabilities of {A!r} in {S!r} add up to {total}, not 1")
        for _, _, S_next in outcomes:
            if S_next != TERMINAL and S_next not in self._known:
                raise ValueError(f"{A!r} in {S!r} leads to {S_next!r}, which is not in `states`")
        lottery = [(R, S_next) for _, R, S_next in outcomes], bounds
        self._lotteries.setdefault(S, {})[A] = lottery
        return lottery


def no_action(S: State) -> None:
    """The policy for a task with nothing to choose, such as the random walk."""
