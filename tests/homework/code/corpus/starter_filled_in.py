import random

from td_reference import TERMINAL
from td_reference.algorithms.tables import initial_q, initial_q_pair, initial_v


def td_zero(env, pi, *, alpha, gamma, episodes, initial=0):
    V = initial_v(env, initial)
    for _ in range(episodes):
        s = env.reset()
        while s != TERMINAL and not env.truncated:
            r, s2 = env.step(pi(s))
            V[s] = (1 - alpha) * V[s] + alpha * (r + gamma * V[s2])
            s = s2
    return V


def monte_carlo(env, pi, *, alpha, gamma, episodes, initial=0, first_visit=False):
    V = initial_v(env, initial)
    for _ in range(episodes):
        states, rewards = [], []
        s = env.reset()
        while s != TERMINAL:
            states.append(s)
            r, s = env.step(pi(s))
            rewards.append(r)
        for t, s in enumerate(states):
            if first_visit and s in states[:t]:
                continue
            G = sum(gamma**k * r for k, r in enumerate(rewards[t:]))
            V[s] += alpha * (G - V[s])
    return V


def sarsa(env, policy, *, alpha, gamma, episodes, initial=0):
    Q = initial_q(env, initial, policy)
    for _ in range(episodes):
        s = env.reset()
        a = policy.choose(s, Q[s])
        while s != TERMINAL and not env.truncated:
            r, s2 = env.step(a)
            a2 = policy.choose(s2, Q[s2])
            Q[s][a] += alpha * (r + gamma * Q[s2][a2] - Q[s][a])
            s, a = s2, a2
    return Q


def expected_sarsa(env, policy, *, alpha, gamma, episodes, initial=0, target=None):
    raise NotImplementedError
