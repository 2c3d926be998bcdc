import numpy as np


def evaluate(env, Q):
    s, _ = env.reset()
    for t in range(100):
        s, _, terminated, truncated, _ = env.step(int(np.argmax(Q[s])))
        if terminated or truncated:
            return t


def run_q_learning(env, episodes=100, alpha=0.1, gamma=0.99, target_score=13):
    lengths = []
    for run in range(50):
        Q = np.zeros((env.observation_space.n, env.action_space.n))
        for episode in range(episodes):
            if episode % 25 == 0:
                lengths.append(evaluate(env, Q))
            s, _ = env.reset()
            for t in range(200):
                a = env.action_space.sample() if np.random.rand() < 0.1 else np.argmax(Q[s])
                n, r, terminated, truncated, _ = env.step(a)
                Q[s, a] += alpha * (r + gamma * Q[n].max() - Q[s, a])
                s = n
                if terminated or truncated:
                    break
    return lengths
