import numpy as np


def td0(env, n_episodes, alpha=0.1, gamma=1.0):
    V = np.full(7, 0.5)
    V[0] = V[6] = 0
    history = []
    for _ in range(n_episodes):
        s = env.reset()
        while s not in (0, 6):
            s_next, r, done, _ = env.step(np.random.choice([-1, 1]))
            V[s] = V[s] + alpha * (r + gamma * V[s_next] - V[s])
            s = s_next
        history.append(V.copy())
    return V, history
