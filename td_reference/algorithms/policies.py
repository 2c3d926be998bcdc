"""Turning action values into actions."""

import random
from collections.abc import Collection, Sequence
from fractions import Fraction

from .checks import check_unit_interval
from .notation import Action, Number, Policy, Row, State

LOWEST: Number = float("-inf")


def greedy_actions(q: Row, ties: Sequence[Action] | None = None) -> list[Action]:
    """The actions worth the most in the row `q`: all of them, or the first in the order `ties`."""
    best = LOWEST
    for a in q:
        value = q[a]
        if value > best:
            best, greedy = value, [a]
        elif value == best:
            greedy.append(a)
    if ties is not None:
        for a in ties:
            if a in greedy:
                return [a]
        return greedy[:1]
    return greedy


class EpsilonGreedy:
    """With probability ε take any action, the greedy one included; otherwise take a greedy one.

    Ties are broken at random, or in the order of `ties`, with unlisted actions last.
    """

    def __init__(
        self, epsilon: Number, *, ties: Sequence[Action] | None = None, rng: random.Random | None = None
    ) -> None:
        check_unit_interval("epsilon", epsilon)
        self.epsilon = Fraction(epsilon) if isinstance(epsilon, int) else epsilon  # 0 / 4 is a float
        self.ties = None if ties is None else list(ties)
        self.rng = rng

    def choose(self, S: State, q: Row) -> Action:
        """Draw an action for the state `S`, whose action values are `q`."""
        rng = self.rng or random
        if rng.random() < self.epsilon:                      # With probability ε:
            return rng.choice(list(q))                       # Take any action at random
        greedy = greedy_actions(q, self.ties)                # Otherwise find argmaxₐ Q(S, a)
        return greedy[0] if len(greedy) == 1 else rng.choice(greedy)  # Take it, or one that ties

    def probabilities(self, S: State, q: Row) -> Row:
        """The chance that `choose` returns each action."""
        pi = dict.fromkeys(q, self.epsilon / len(q))         # π(a|S) ← ε / |𝒜(S)| for every a
        greedy = greedy_actions(q, self.ties)                # Find argmaxₐ Q(S, a)
        for a in greedy:                                     # Loop for each greedy action a:
            pi[a] += (1 - self.epsilon) / len(greedy)        # Add its share of 1 − ε to π(a|S)
        return pi


def expected_value(pi: Policy, S: State, q: Row) -> Number:
    """Σₐ π(a|S) q(a). Under ε-greedy, whatever the ties, it comes to ε · mean + (1 − ε) · max."""
    if type(pi) is not EpsilonGreedy:
        return weighted_sum(pi.probabilities(S, q), q)
    total: Number = 0
    for a in q:
        total += q[a]
    return pi.epsilon * total / len(q) + (1 - pi.epsilon) * max(q.values())


def weighted_sum(probabilities: Row, q: Row) -> Number:
    total: Number = 0
    for a in probabilities:
        total += probabilities[a] * q[a]
    return total


def ties_of(policy: Policy) -> Sequence[Action] | None:
    """The policy's order for breaking ties, if it has one."""
    return getattr(policy, "ties", None)


def check_ties(policy: Policy, actions: Collection[Action]) -> None:
    for a in ties_of(policy) or ():
        if a not in actions:
            raise ValueError(f"`ties` has {a!r}, but the actions are {list(actions)}")
