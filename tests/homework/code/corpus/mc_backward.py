import numpy as np


def every_visit_mc(env, pi, episodes, alpha, gamma):
    V = np.zeros(env.observation_space.n)
    for _ in range(episodes):
        trajectory = []
        s, _ = env.reset()
        terminated = False
        while not terminated:
            s2, r, terminated, _, _ = env.step(pi(s))
            trajectory.append((s, r))
            s = s2
        G = 0.0
        for s, r in reversed(trajectory):
            G = r + gamma * G
            V[s] += alpha * (G - V[s])
    return V
