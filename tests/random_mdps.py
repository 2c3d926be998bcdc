"""Small random MDPs for property tests: γ < 1, self-loops, negative rewards, non-zero starts."""

import random
from fractions import Fraction

from hypothesis import settings
from hypothesis import strategies as st

from td_reference import TERMINAL, Task, generate_episode

quick = settings(derandomize=True, max_examples=30, deadline=None, database=None)
seeds = st.integers(0, 10**6)
gammas = st.sampled_from([Fraction(0), Fraction(1, 2), Fraction(9, 10), Fraction(1)])
alphas = st.sampled_from([Fraction(1, 10), Fraction(1, 2), Fraction(1)])


class RandomMDP(Task):
    """Every action may stay put, move on or end. The same seed gives the same world and draws."""

    def __init__(self, seed):
        rng = random.Random(seed)
        super().__init__(range(rng.randint(1, 4)), 0, rng)
        self.table = {
            S: {A: self._random_outcomes(S) for A in "abc"[: rng.randint(1, 3)]}
            for S in self.states
        }
        self.V = {S: Fraction(rng.randint(-9, 9), 2) for S in self.states}
        self.Q = {
            S: {A: Fraction(rng.randint(-3, 3)) for A in row} for S, row in self.table.items()
        }

    def _random_outcomes(self, S):
        places = [S, (S + 1) % len(self.states), self.rng.choice(self.states), TERMINAL]
        weights = [self.rng.randint(1, 3) for _ in places]
        return [
            (Fraction(weight, sum(weights)), self.rng.randint(-2, 2), S_next)
            for weight, S_next in zip(weights, places, strict=True)
        ]

    def actions(self, S):
        return list(self.table[S])

    def outcomes(self, S, A):
        return self.table[S][A]

    def any_action(self, S):
        return self.rng.choice(self.actions(S))

    def uniform(self, S):
        return dict.fromkeys(self.table[S], Fraction(1, len(self.table[S])))

    def batch(self, episodes):
        return [generate_episode(self, self.any_action) for _ in range(episodes)]
