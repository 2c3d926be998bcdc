"""One episode, and the numbers that can be read off it."""

from collections.abc import Mapping

from .checks import check_complete, check_episode, check_unit_interval
from .notation import TERMINAL, Environment, Episode, Number, Pi, State, Step
from .tables import value_table


def generate_episode(env: Environment, pi: Pi) -> list[Step]:
    """Follow `pi` for one episode, and list its steps as (S, A, R, S_next)."""
    episode = []
    S = env.reset()                                   # Initialize S
    while S != TERMINAL and not env.truncated:        # Loop for each step, until S is terminal:
        A = pi(S)                                     # A ← the action given by π for S
        R, S_next = env.step(A)                       # Take action A, observe R, S′
        episode.append((S, A, R, S_next))             # Write down S, A, R, S′
        S = S_next                                    # S ← S′
    return episode


def returns(episode: Episode, *, gamma: Number) -> list[Number]:
    """The return Gₜ that follows each step of a complete episode."""
    check_unit_interval("gamma", gamma)
    check_episode(episode)
    check_complete(episode)
    G: list[Number] = [0] * (len(episode) + 1)        # The return from the terminal state is 0
    for t in reversed(range(len(episode))):           # Loop for t = T − 1, T − 2, …, 0:
        _, _, R, _ = episode[t]                       # R ← Rₜ₊₁
        G[t] = R + gamma * G[t + 1]                   # Gₜ ← R + γGₜ₊₁
    return G[:-1]


def td_errors(episode: Episode, V: Mapping[State, Number], *, gamma: Number) -> list[Number]:
    """The TD error δₜ of each step, with `V` held fixed."""
    check_unit_interval("gamma", gamma)
    check_episode(episode)
    V = with_terminal(V, episode)
    deltas = []
    for S, _, R, S_next in episode:                   # Loop for each step S, R, S′:
        deltas.append(R + gamma * V[S_next] - V[S])   # δ ← R + γV(S′) − V(S)
    return deltas


def with_terminal(V: Mapping[State, Number], episode: Episode) -> Mapping[State, Number]:
    """`V` with its terminal entry, once it is known to cover the episode."""
    V = value_table([S for S in V if S != TERMINAL], V)
    for S in (episode[0][0], *(S_next for _, _, _, S_next in episode)):
        if S not in V:
            raise ValueError(f"the episode visits {S!r}, and V has no value for it")
    return V
