"""Solving Bellman equations: exactly, or by sweeps that go on until the values settle."""

from collections.abc import Iterator

from .notation import TERMINAL, Number, State, Values

MAX_SWEEPS = 100_000
TOLERANCE = 1e-13


def solve_bellman(r: Values, P: dict[State, Values], gamma: Number) -> Values:
    """Solve V(s) = r(s) + γ Σ P(s, s′) V(s′) by Gaussian elimination.

    A state with no row in `P` is worth 0. With γ = 1, every state must be able to reach one.
    """
    # Each equation is kept as V(s) = constant[s] + Σ weights[s][s′] V(s′), over later states only.
    position = {s: i for i, s in enumerate(P)}
    constant = dict(r)
    weights: dict[State, Values] = {}
    for s in P:
        row = {s_next: gamma * p for s_next, p in P[s].items() if s_next in P}
        while earlier := row.keys() & weights.keys():
            first = min(earlier, key=position.__getitem__)
            weight = row.pop(first)
            constant[s] += weight * constant[first]
            for later, w in weights[first].items():
                row[later] = row.get(later, 0) + weight * w
        if s in row:
            leaving = 1 - row.pop(s)
            constant[s] /= leaving
            row = {later: w / leaving for later, w in row.items()}
        weights[s] = row
    for s in reversed(P):
        for later, w in weights[s].items():
            constant[s] += w * constant[later]
    return constant | {s: 0 for row in P.values() for s in row if s not in P} | {TERMINAL: 0}


def sweeps(V: Values) -> Iterator[int]:
    """Count the sweeps over `V`, and give up on values that do not settle.

    Without loops, one sweep for each state makes the values exact. Values that still change after
    that only approach a limit, so ever longer fractions give way to floats.
    """
    for sweep in range(MAX_SWEEPS):
        if sweep == len(V):
            V.update({S: float(V[S]) for S in V})
        yield sweep
    raise ValueError(
        f"the values still change after {MAX_SWEEPS:,} sweeps: some paths never end, or end very "
        "rarely. Lower gamma, or solve exactly with certainty_equivalence or exact_policy_evaluation"
    )


def settled(change: Values, V: Values, unit: Number = 1) -> bool:
    """Is the last sweep's largest change next to nothing, beside the largest value or `unit`?"""
    largest_change = max(abs(float(x)) for x in change.values())
    return largest_change <= TOLERANCE * max(unit, *(abs(float(x)) for x in V.values()))
