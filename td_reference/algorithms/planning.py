"""Planning: what can be computed when a model is known. TD methods need no model."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from .checks import check_count, check_ending, check_model, probabilities_of
from .equations import settled, solve_bellman, sweeps
from .notation import (
    TERMINAL,
    Action,
    ActionValues,
    Model,
    Number,
    Outcome,
    PiProbabilities,
    State,
    Step,
    Values,
)
from .tables import value_table


def expectimax(model: Model, S: State, *, gamma: Number, depth: int) -> Number:
    """Exhaustive game-tree search: the best expected return from `S` within `depth` steps.

    The time it takes grows exponentially with `depth`.
    """
    check_model(model, gamma, S)
    check_count("depth", depth, least=0)

    def search(S: State, depth: int) -> Number:         # To search from S, d steps deep:
        if S == TERMINAL or depth == 0:                 # If S is terminal or d = 0:
            return 0                                    # Return 0
        q: dict[Action, Number] = {}
        for A in model.actions(S):                      # Loop for each action A:
            q[A] = 0                                    # q(A) ← 0
            for p, R, S_next in model.outcomes(S, A):   # Loop for each outcome R, S′, with chance p:
                # q(A) ← q(A) + p[R + γ search(S′, d − 1)]
                q[A] += p * (R + gamma * search(S_next, depth - 1))
        return max(q.values())                          # Return maxₐ q(a)

    return search(S, depth)


def policy_evaluation(model: Model, pi: PiProbabilities, *, gamma: Number) -> Values:
    """Iterative policy evaluation: sweep toward v_π. `pi(S)` returns `{action: probability}`."""
    r, P = reward_process(model, pi, gamma)             # r, P ← mean rewards and transitions under π
    V = value_table(model.states, 0)                    # Initialize V to 0
    for _ in sweeps(V):                                 # Loop:
        change = {}
        for S in model.states:                          # Loop for each state S:
            v = r[S]                                    # v ← r(S)
            for S_next, p in P[S].items():              # Loop for each next state S′:
                v += gamma * p * V[S_next]              # v ← v + γP(S, S′) V(S′)
            change[S], V[S] = v - V[S], v               # V(S) ← v
        if settled(change, V):                          # If V has stopped changing:
            break                                       # Stop
    return V


def exact_policy_evaluation(model: Model, pi: PiProbabilities, *, gamma: Number) -> Values:
    """v_π from its linear equations. `pi(S)` returns `{action: probability}`."""
    r, P = reward_process(model, pi, gamma)             # r, P ← mean rewards and transitions under π
    return solve_bellman(r, P, gamma)                   # Solve V(S) = r(S) + γ Σ P(S, S′) V(S′)


def value_iteration(model: Model, *, gamma: Number) -> Values:
    """Value iteration: sweep toward the optimal values v_*."""
    check_model(model, gamma)
    p = dynamics(model)                                 # p ← the outcomes of every S and A
    V = value_table(model.states, 0)                    # Initialize V to 0
    for _ in sweeps(V):                                 # Loop:
        change = {}
        for S in model.states:                          # Loop for each state S:
            # v ← maxₐ Σ p(S′, R|S, a) [R + γV(S′)]
            v = max(backup(outcomes, V, gamma) for outcomes in p[S].values())
            change[S], V[S] = v - V[S], v               # V(S) ← v
        if settled(change, V):                          # If V has stopped changing:
            break                                       # Stop
    return V


def dijkstra(model: Model, start: State) -> list[Step]:
    """The cheapest episode from `start`, where a step costs −R and has one certain outcome."""
    check_model(model, 1, start)
    arrival: dict[State, Step | None] = {}              # No state is reached yet
    order = count()
    # The frontier holds the start, at cost 0
    frontier: list[tuple[Number, int, State, Step | None]] = [(0, next(order), start, None)]
    while frontier and TERMINAL not in arrival:         # Loop until the terminal state is reached:
        cost, _, S, step = heappop(frontier)            # Take the cheapest S off the frontier
        if S not in arrival:                            # If S is not reached yet:
            arrival[S] = step                           # Note the step that reached it
            for A in model.actions(S) if S != TERMINAL else ():  # Loop for each action A:
                R, S_next = certain_outcome(model, S, A)    # Look up R, S′
                # Put S′ on the frontier, at the cost of S minus R
                heappush(frontier, (cost - R, next(order), S_next, (S, A, R, S_next)))
    return route_to_end(arrival, start)                 # Follow the noted steps back to the start


def action_values(model: Model, V: Values, *, gamma: Number) -> ActionValues:
    """The action values that go with `V`: q_π from v_π, or q_* from v_*."""
    check_model(model, gamma)
    p = dynamics(model)
    V = value_table(model.states, V)
    Q = {S: {A: backup(p[S][A], V, gamma) for A in p[S]} for S in p}
    Q[TERMINAL] = {A: 0 for S in Q for A in Q[S]}
    return Q


def dynamics(model: Model) -> dict[State, dict[Action, Sequence[Outcome]]]:
    """The model as a table: p[S][A] lists each (probability, R, S′)."""
    return {S: {A: model.outcomes(S, A) for A in model.actions(S)} for S in model.states}


def backup(outcomes: Sequence[Outcome], V: Values, gamma: Number) -> Number:
    """The expected value of R + γV(S′) over the outcomes of one action."""
    total: Number = 0
    for p, R, S_next in outcomes:
        total += p * (R + gamma * V[S_next])
    return total


def reward_process(
    model: Model, pi: PiProbabilities, gamma: Number
) -> tuple[Values, dict[State, Values]]:
    """Under π: the mean reward r[S], and the chance P[S][S′] of each next state."""
    check_model(model, gamma)
    r: Values = dict.fromkeys(model.states, 0)
    P: dict[State, Values] = {S: {} for S in model.states}
    for S in model.states:
        for A, p_action in probabilities_of(pi, S, model.actions(S)).items():
            for p, R, S_next in model.outcomes(S, A):
                if p > 0:
                    r[S] += p_action * p * R
                    P[S][S_next] = P[S].get(S_next, 0) + p_action * p
    check_ending(P, gamma)
    return r, P


def certain_outcome(model: Model, S: State, A: Action) -> tuple[Number, State]:
    (R, S_next), *others = {(R, S_next) for p, R, S_next in model.outcomes(S, A) if p > 0}
    if others or R > 0:
        raise ValueError(
            f"Dijkstra needs one certain outcome and no positive reward, which {A!r} in {S!r} "
            "does not have. Use value_iteration"
        )
    return R, S_next


def route_to_end(arrival: dict[State, Step | None], start: State) -> list[Step]:
    if TERMINAL not in arrival:
        raise ValueError(f"no route from {start!r} reaches the terminal state")
    route, S = [], TERMINAL
    while step := arrival[S]:
        route.append(step)
        S = step[0]
    return route[::-1]
