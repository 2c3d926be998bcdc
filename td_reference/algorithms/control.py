"""Control: learn action values Q, and with them a better policy."""

from .checks import check_parameters
from .notation import TERMINAL, ActionValues, Environment, Initial, Number, Policy
from .policies import expected_value
from .tables import initial_q


def sarsa(
    env: Environment, policy: Policy, *, alpha: Number, gamma: Number, episodes: int,
    initial: Initial = 0,
) -> ActionValues:
    """SARSA: bootstrap from the action that is really taken next."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    Q = initial_q(env, initial, policy)                 # Initialize Q, with Q(terminal, ·) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        A = policy.choose(S, Q[S])                      # Choose A from S using Q
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            A_next = policy.choose(S_next, Q[S_next])   # Choose A′ from S′ using Q
            # Q(S, A) ← Q(S, A) + α[R + γQ(S′, A′) − Q(S, A)]
            Q[S][A] += alpha * (R + gamma * Q[S_next][A_next] - Q[S][A])
            S, A = S_next, A_next                       # S ← S′, A ← A′
    return Q


def q_learning(
    env: Environment, policy: Policy, *, alpha: Number, gamma: Number, episodes: int,
    initial: Initial = 0,
) -> ActionValues:
    """Q-learning: bootstrap from the best next action, whichever is taken."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    Q = initial_q(env, initial, policy)                 # Initialize Q, with Q(terminal, ·) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            A = policy.choose(S, Q[S])                  # Choose A from S using Q
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # Q(S, A) ← Q(S, A) + α[R + γ maxₐ Q(S′, a) − Q(S, A)]
            Q[S][A] += alpha * (R + gamma * max(Q[S_next].values()) - Q[S][A])
            S = S_next                                  # S ← S′
    return Q


def expected_sarsa(
    env: Environment, policy: Policy, *, alpha: Number, gamma: Number, episodes: int,
    initial: Initial = 0, target: Policy | None = None,
) -> ActionValues:
    """Expected SARSA: bootstrap from the average next action value under the `target` policy.

    Without a `target` it is on-policy: the average is under `policy` itself.
    """
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    pi = target or policy                               # π ← the target policy, or the one that acts
    Q = initial_q(env, initial, policy, pi)             # Initialize Q, with Q(terminal, ·) = 0
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            A = policy.choose(S, Q[S])                  # Choose A from S using Q
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            E = expected_value(pi, S_next, Q[S_next])   # E ← Σₐ π(a|S′) Q(S′, a)
            # Q(S, A) ← Q(S, A) + α[R + γE − Q(S, A)]
            Q[S][A] += alpha * (R + gamma * E - Q[S][A])
            S = S_next                                  # S ← S′
    return Q
