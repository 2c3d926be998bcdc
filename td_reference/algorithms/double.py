"""Double learning: one table picks the next action and the other says what it is worth."""

import random

from .checks import check_parameters
from .notation import TERMINAL, ActionValues, Environment, Initial, Number, Policy
from .policies import greedy_actions, ties_of, weighted_sum
from .tables import initial_q_pair


def double_q_learning(
    env: Environment, policy: Policy, *, alpha: Number, gamma: Number, episodes: int,
    initial: Initial | tuple[Initial, Initial] = 0, rng: random.Random | None = None,
) -> tuple[ActionValues, ActionValues]:
    """Double Q-learning: Q-learning without the maximization bias.

    `rng` flips the coin, and breaks ties in the arg max unless the policy has an order for them.
    """
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    Q1, Q2 = initial_q_pair(env, initial, policy)       # Initialize Q₁ and Q₂, 0 at the terminal
    coin = rng or random
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            # Choose A from S using Q₁ + Q₂
            A = policy.choose(S, {a: Q1[S][a] + Q2[S][a] for a in Q1[S]})
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # Flip a coin: Q, Q_other ← Q₁, Q₂ or Q₂, Q₁
            Q, Q_other = (Q1, Q2) if coin.random() < 0.5 else (Q2, Q1)
            # A* ← argmaxₐ Q(S′, a)
            A_star = coin.choice(greedy_actions(Q[S_next], ties_of(policy)))
            # Q(S, A) ← Q(S, A) + α[R + γQ_other(S′, A*) − Q(S, A)]
            Q[S][A] += alpha * (R + gamma * Q_other[S_next][A_star] - Q[S][A])
            S = S_next                                  # S ← S′
    return Q1, Q2


def double_expected_sarsa(
    env: Environment, policy: Policy, *, alpha: Number, gamma: Number, episodes: int,
    initial: Initial | tuple[Initial, Initial] = 0, target: Policy | None = None,
    rng: random.Random | None = None,
) -> tuple[ActionValues, ActionValues]:
    """Double Expected SARSA: one table sets the probabilities and the other gives the values."""
    check_parameters(alpha, gamma, episodes)            # Parameters: step size α ∈ (0, 1], discount γ
    pi = target or policy                               # π ← the target policy, or the one that acts
    Q1, Q2 = initial_q_pair(env, initial, policy, pi)   # Initialize Q₁ and Q₂, 0 at the terminal
    coin = rng or random
    for _ in range(episodes):                           # Loop for each episode:
        S = env.reset()                                 # Initialize S
        while S != TERMINAL and not env.truncated:      # Loop for each step, until S is terminal:
            # Choose A from S using Q₁ + Q₂
            A = policy.choose(S, {a: Q1[S][a] + Q2[S][a] for a in Q1[S]})
            R, S_next = env.step(A)                     # Take action A, observe R, S′
            # Flip a coin: Q, Q_other ← Q₁, Q₂ or Q₂, Q₁
            Q, Q_other = (Q1, Q2) if coin.random() < 0.5 else (Q2, Q1)
            # E ← Σₐ π(a|S′) Q_other(S′, a), where π follows Q
            E = weighted_sum(pi.probabilities(S_next, Q[S_next]), Q_other[S_next])
            # Q(S, A) ← Q(S, A) + α[R + γE − Q(S, A)]
            Q[S][A] += alpha * (R + gamma * E - Q[S][A])
            S = S_next                                  # S ← S′
    return Q1, Q2
