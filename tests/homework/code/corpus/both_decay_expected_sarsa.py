import numpy as np


def expected_sarsa(env, episodes, alpha=0.5, gamma=0.99, epsilon=1.0, eps_decay=0.98, alpha_decay=0.95):
    nS, nA = env.observation_space.n, env.action_space.n
    Q = np.zeros((nS, nA))
    for ep in range(episodes):
        s, _ = env.reset()
        finished = False
        while not finished:
            a = np.random.randint(nA) if np.random.rand() < epsilon else Q[s].argmax()
            s2, r, terminal, timeout, _ = env.step(a)
            v = epsilon * Q[s2].mean() + (1 - epsilon) * Q[s2].max()
            Q[s, a] += alpha * (r + gamma * v * (not terminal) - Q[s, a])
            epsilon = max(0.01, epsilon * eps_decay)
            s, finished = s2, terminal or timeout
        alpha *= alpha_decay
    return Q, Q.argmax(axis=1)
