"""Control with one value for each position that a move can leave behind."""

from .checks import check_parameters
from .notation import TERMINAL, Game, Initial, Number, Policy, Row, State, Values
from .tables import initial_afterstate_v


def afterstate_td(
    env: Game, policy: Policy, *, alpha: Number, gamma: Number, episodes: int, initial: Initial = 0
) -> Values:
    """TD learning on afterstates: Q-learning in which moves to the same position share one value.

    The value of an afterstate includes the reward of the move that made it.
    """
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    V = initial_afterstate_v(env, initial, policy)      # Initialize V for every afterstate
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            A = policy.choose(S, move_values(env, V, S))    # Choose A by the values of its afterstates
            Y = env.afterstate(S, A)                    # Y ← after(S, A)
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # M ← maxₐ V(after(S′, a)), or 0 if S′ is terminal
            M = 0 if S_next == TERMINAL else max(move_values(env, V, S_next).values())
            V[Y] += alpha * (R + gamma * M - V[Y])      # V(Y) ← V(Y) + α[R + γM − V(Y)]
            S = S_next                                  # S ← S′
    return V


def move_values(env: Game, V: Values, S: State) -> Row:
    """The row Q[S] that the afterstate values `V` stand for."""
    return {A: V[env.afterstate(S, A)] for A in env.actions(S)}
