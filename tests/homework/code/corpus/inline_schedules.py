import math

import numpy as np


def q_learning(env, episodes, alpha, gamma, epsilon):
    Q = np.ones((env.observation_space.n, env.action_space.n))
    t = 0
    for _ in range(episodes):
        s, _ = env.reset()
        while True:
            t += 1
            a = env.action_space.sample() if np.random.rand() < max(epsilon, 1 - t / 1000) else Q[s].argmax()
            n, r, end, cut, _ = env.step(a)
            if end:
                Q[n] = 0
            Q[s, a] += alpha / math.sqrt(t) * (r + gamma * Q[n].max() - Q[s, a])
            s = n
            if end or cut:
                break
    return Q
