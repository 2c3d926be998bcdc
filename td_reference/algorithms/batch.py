"""Batch learning: go over the same episodes until the values stop changing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from .checks import check_batch, check_ending, check_unit_interval
from .episodes import returns
from .equations import settled, solve_bellman, sweeps
from .notation import TERMINAL, Episode, Number, State, Values


def batch_td(batch: Sequence[Episode], *, gamma: Number) -> Values:
    """Batch TD(0): add up the TD errors of the whole batch, and only then change V.

    Each state's step size is 1 / (its number of visits), so no batch is large enough to blow it
    up. Where the data has a loop the sweeps only approach their limit, and the result is in
    floats. `certainty_equivalence` gives the limit exactly.
    """
    steps = steps_by_state(batch, gamma)                # Count the steps R, S′ seen from each S
    largest_reward = max(abs(float(R)) for S in steps for R, _ in steps[S])
    V = zeros(batch)                                    # Initialize V to 0
    for _ in sweeps(V):                                 # Loop:
        change = {}                                     # Hold V fixed for this sweep
        for S in steps:                                 # Loop for each state S:
            total: Number = 0                           # Δ ← 0
            for (R, S_next), m in steps[S].items():     # Loop for each R, S′ seen m times from S:
                # Δ ← Δ + m[R + γV(S′) − V(S)]
                total += m * (R + gamma * V[S_next] - V[S])
            change[S] = total / steps[S].total()        # change(S) ← Δ / number of visits to S
        for S in steps:                                 # Loop for each state S:
            V[S] += change[S]                           # V(S) ← V(S) + change(S)
        if settled(change, V, largest_reward):          # If V has stopped changing:
            break                                       # Stop
    return V


def batch_monte_carlo(batch: Sequence[Episode], *, gamma: Number, first_visit: bool = False) -> Values:
    """Batch Monte Carlo: each state is worth the average of the returns that followed it."""
    check_batch(batch)
    seen: dict[State, list[Number]] = {}                # Returns(S) ← an empty list, for every S
    for episode in batch:                               # Loop for each episode of the batch:
        G = returns(episode, gamma=gamma)               # Gₜ ← the return after step t, for every t
        visited = set()                                 # No state is visited yet
        for t, (S, _, _, _) in enumerate(episode):      # Loop for each step t, with S = Sₜ:
            if not (first_visit and S in visited):      # Unless first-visit, and S is visited:
                seen.setdefault(S, []).append(G[t])     # Append Gₜ to Returns(S)
            visited.add(S)                              # Mark S as visited
    V = zeros(batch)                                    # Initialize V to 0
    for S in seen:                                      # Loop for each state S:
        V[S] = average(seen[S])                         # V(S) ← the average of Returns(S)
    return V


def certainty_equivalence(batch: Sequence[Episode], *, gamma: Number) -> Values:
    """Batch TD's limit, exactly: the true values of the model that fits the batch best."""
    steps = steps_by_state(batch, gamma)                # Count the steps R, S′ seen from each S
    r: Values = {}
    P: dict[State, Values] = {}
    for S in steps:                                     # Loop for each state S:
        visits = steps[S].total()                       # N ← number of visits to S
        r[S], P[S] = 0, {}                              # r(S) ← 0, P(S, ·) ← 0
        for (R, S_next), m in steps[S].items():         # Loop for each R, S′ seen m times from S:
            share = Fraction(m, visits)                 # w ← m / N
            r[S] += share * R                           # r(S) ← r(S) + wR
            P[S][S_next] = P[S].get(S_next, 0) + share  # P(S, S′) ← P(S, S′) + w
    return solve_bellman(r, P, gamma)                   # Solve V(S) = r(S) + γ Σ P(S, S′) V(S′)


def steps_by_state(batch: Sequence[Episode], gamma: Number) -> dict[State, Counter[Any]]:
    check_unit_interval("gamma", gamma)
    check_batch(batch)
    steps: dict[State, Counter[Any]] = defaultdict(Counter)
    for episode in batch:
        for S, _, R, S_next in episode:
            steps[S][R, S_next] += 1
    check_ending({S: [S_next for _, S_next in steps[S]] for S in steps}, gamma)
    return steps


def zeros(batch: Sequence[Episode]) -> Values:
    visited = [s for episode in batch for S, _, _, S_next in episode for s in (S, S_next)]
    return dict.fromkeys([*(s for s in visited if s != TERMINAL), TERMINAL], 0)


def average(numbers: list[Number]) -> Number:
    total: Number = 0
    for number in numbers:
        total += number
    return total / len(numbers)
