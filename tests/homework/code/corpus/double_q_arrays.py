import numpy as np


def double_q_learning(env, num_episodes, alpha=0.1, gamma=1.0, epsilon=0.1):
    Q1 = np.zeros((env.observation_space.n, env.action_space.n))
    Q2 = np.zeros_like(Q1)
    for _ in range(num_episodes):
        s, _ = env.reset()
        done = False
        while not done:
            a = env.action_space.sample() if np.random.rand() < epsilon else np.argmax(Q1[s] + Q2[s])
            s2, r, terminated, truncated, _ = env.step(a)
            if np.random.rand() < 0.5:
                Q1[s, a] += alpha * (r + gamma * Q2[s2, np.argmax(Q1[s2])] - Q1[s, a])
            else:
                Q2[s, a] += alpha * (r + gamma * Q1[s2, np.argmax(Q2[s2])] - Q2[s, a])
            s, done = s2, terminated or truncated
    return (Q1 + Q2) / 2
