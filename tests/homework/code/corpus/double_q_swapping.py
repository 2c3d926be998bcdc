import numpy as np


def double_q(env, episodes, alpha, gamma, epsilon):
    q_a = np.zeros((env.nS, env.nA))
    q_b = q_a.copy()
    for _ in range(episodes):
        s, done = env.reset(), False
        while not done:
            a = np.random.randint(env.nA) if np.random.rand() < epsilon else (q_a[s] + q_b[s]).argmax()
            n, r, done, _ = env.step(a)
            if np.random.rand() < 0.5:
                q_a, q_b = q_b, q_a
            q_a[s, a] += alpha * (r + gamma * q_b[n, q_a[n].argmax()] - q_a[s, a])
            s = n
    return q_a + q_b
