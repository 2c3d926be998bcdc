"""Tasks whose noisy rewards make the largest estimate look better than it is."""

import random
from collections.abc import Sequence

from ..algorithms.checks import check_count
from ..algorithms.notation import TERMINAL, Action, Number, Outcome, State
from .task import Task


class Bandit(Task):
    """One state, B. Arm i pays a normal reward with mean `means[i]`, and ends the episode.

    The model, `outcomes`, gives each reward's mean.
    """

    def __init__(
        self,
        means: Sequence[Number] = (-0.1,) * 10,
        *,
        sd: float = 1,
        rng: random.Random | None = None,
    ) -> None:
        check_count("the number of arms", len(means), least=1)
        super().__init__(["B"], "B", rng)
        self.means, self.sd = list(means), sd

    def actions(self, S: State) -> Sequence[Action]:
        return range(len(self.means))

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        return [(1, self.means[A], TERMINAL)]

    def step(self, A: Action) -> tuple[Number, State]:
        noisy = self.S == "B"
        R, S_next = super().step(A)
        return (self.rng or random).gauss(float(R), self.sd) if noisy else R, S_next


class MaximizationBias(Bandit):
    """Example 6.7. In A, "right" ends the episode and "left" leads to the bandit B; both pay 0."""

    def __init__(
        self,
        arms: int = 10,
        *,
        mean: Number = -0.1,
        sd: float = 1,
        rng: random.Random | None = None,
    ) -> None:
        check_count("arms", arms, least=1)
        super().__init__([mean] * arms, sd=sd, rng=rng)
        self.states, self.start = ["A", "B"], "A"

    def actions(self, S: State) -> Sequence[Action]:
        return ["left", "right"] if S == "A" else super().actions(S)

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        if S == "A":
            return [(1, 0, "B" if A == "left" else TERMINAL)]
        return super().outcomes(S, A)
