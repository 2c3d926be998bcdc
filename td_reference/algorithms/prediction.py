"""Prediction: learn the value V of each state under a given policy."""

import random
from itertools import count
from sys import maxsize

from .checks import check_count, check_coverage, check_parameters, probabilities_of
from .episodes import generate_episode, returns
from .notation import TERMINAL, Environment, Initial, Number, Pi, PiProbabilities, Values
from .tables import initial_v


def td_zero(
    env: Environment, pi: Pi, *, alpha: Number, gamma: Number, episodes: int, initial: Initial = 0
) -> Values:
    """TD(0): after each step, move V(S) toward R + γV(S′)."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    V = initial_v(env, initial)                         # Initialize V, with V(terminal) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            A = pi(S)                                   # A ← the action given by π for S
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # V(S) ← V(S) + α[R + γV(S′) − V(S)]
            V[S] += alpha * (R + gamma * V[S_next] - V[S])
            S = S_next                                  # S ← S′
    return V


def monte_carlo(
    env: Environment, pi: Pi, *, alpha: Number, gamma: Number, episodes: int, initial: Initial = 0,
    first_visit: bool = False,
) -> Values:
    """Constant-α Monte Carlo: after each episode, move V(S) toward the return that followed S."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    V = initial_v(env, initial)                         # Initialize V, with V(terminal) = 0
    for _ in range(episodes):                           # Loop for each episode:
        episode = generate_episode(env, pi)             # Follow π to the end of the episode
        G = returns(episode, gamma=gamma)               # Gₜ ← the return after step t, for every t
        visited = set()                                 # No state is visited yet
        for t, (S, _, _, _) in enumerate(episode):      # Loop for each step t, with S = Sₜ:
            if not (first_visit and S in visited):      # Unless first-visit, and S is visited:
                V[S] += alpha * (G[t] - V[S])           # V(S) ← V(S) + α[Gₜ − V(S)]
            visited.add(S)                              # Mark S as visited
    return V


def n_step_td(
    env: Environment, pi: Pi, *, n: int, alpha: Number, gamma: Number, episodes: int,
    initial: Initial = 0,
) -> Values:
    """n-step TD: move V(S) toward the next n rewards plus the value of the state they lead to."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    check_count("n", n, least=1)                        # Parameter: a number of steps n ≥ 1
    V = initial_v(env, initial)                         # Initialize V, with V(terminal) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = {0: env.reset()}                            # Initialize S₀
        R: dict[int, Number] = {}                       # No rewards yet
        T = maxsize                                     # T ← ∞
        for t in count():                               # Loop for t = 0, 1, 2, …:
            if t < T:                                   # If the episode is not over:
                R[t + 1], S[t + 1] = env.step(pi(S[t]))     # Act by π, observe Rₜ₊₁, Sₜ₊₁
                if S[t + 1] == TERMINAL or env.truncated:   # If the episode ends here:
                    T = t + 1                           # T ← t + 1
            tau = t - min(n, T) + 1                     # τ ← t − min(n, T) + 1, the time to update
            if tau >= 0:                                # If τ ≥ 0:
                h = min(tau + n, T)                     # h ← min(τ + n, T), the horizon
                G = V[S[h]]                             # G ← V(Sₕ)
                for i in range(h, tau, -1):             # Loop for i = h, h − 1, …, τ + 1:
                    G = R[i] + gamma * G                # G ← Rᵢ + γG
                V[S[tau]] += alpha * (G - V[S[tau]])    # V(S_τ) ← V(S_τ) + α[G − V(S_τ)]
            if tau == T - 1:                            # If τ = T − 1:
                break                                   # Go on to the next episode
    return V


def off_policy_td_zero(
    env: Environment, pi: PiProbabilities, b: PiProbabilities, *, alpha: Number, gamma: Number,
    episodes: int, initial: Initial = 0, rng: random.Random | None = None,
) -> Values:
    """Off-policy TD(0): act by `b`, and learn the values of `pi` by importance sampling.

    `pi(S)` and `b(S)` both return `{action: probability}`.
    """
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    V = initial_v(env, initial)                         # Initialize V, with V(terminal) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            pi_S = probabilities_of(pi, S, env.actions(S))  # Look up π(·|S)
            b_S = probabilities_of(b, S, env.actions(S))    # Look up b(·|S)
            check_coverage(S, pi_S, b_S)                # b must try every action that π takes
            # Draw A from b(·|S)
            [A] = (rng or random).choices(list(b_S), [float(p) for p in b_S.values()])
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # V(S) ← V(S) + α · π(A|S) / b(A|S) · [R + γV(S′) − V(S)]
            V[S] += alpha * pi_S.get(A, 0) / b_S[A] * (R + gamma * V[S_next] - V[S])
            S = S_next                                  # S ← S′
    return V
