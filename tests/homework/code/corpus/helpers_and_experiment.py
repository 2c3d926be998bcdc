import gymnasium as gym
import numpy as np
from tqdm import trange


def choose(Q, s, epsilon):
    return np.random.randint(4) if np.random.rand() < epsilon else np.argmax(Q[s])


def sarsa_update(Q, s, a, r, s2, a2, alpha, gamma):
    Q[s, a] += alpha * (r + gamma * Q[s2, a2] - Q[s, a])


def sarsa_episode(env, Q, alpha, gamma, epsilon):
    s, _ = env.reset()
    a, total = choose(Q, s, epsilon), 0
    while True:
        s2, r, terminated, truncated, _ = env.step(a)
        a2 = choose(Q, s2, epsilon)
        sarsa_update(Q, s, a, r, s2, a2, alpha, gamma)
        s, a, total = s2, a2, total + r
        if terminated or truncated:
            return total


def train_sarsa(alpha, gamma=1.0, epsilon=0.1, episodes=100):
    env = gym.wrappers.TimeLimit(gym.make("CliffWalking-v1"), 1000)
    Q = np.zeros((48, 4))
    totals = [sarsa_episode(env, Q, alpha, gamma, epsilon) for _ in trange(episodes)]
    env.close()
    return np.reshape(totals, (-1, 50)).mean()


def sarsa_interim_curve(alphas, runs=1000):
    return [np.mean([train_sarsa(alpha) for _ in range(runs)]) for alpha in alphas]


for value in sarsa_interim_curve(np.arange(0.1, 1.05, 0.05)):
    print(value)
