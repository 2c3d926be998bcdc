import numpy as np


def argmax_any(x):
    return np.random.choice(np.where(x == x.max())[0])


def doubleQ(env, episodes, lr, gamma, eps):
    Q = np.zeros((2, env.observation_space.n, env.action_space.n))
    for _ in range(episodes):
        s = env.reset()
        done = False
        while not done:
            a = np.random.randint(Q.shape[2]) if np.random.rand() < eps else argmax_any(Q[:, s].sum(0))
            s2, r, done, _ = env.step(a)
            i = np.random.randint(2)
            Q[i, s, a] += lr * (r + gamma * Q[1 - i, s2, argmax_any(Q[i, s2])] - Q[i, s, a])
            s = s2
    return Q
