import itertools
import sys
from collections import defaultdict

import gym
import matplotlib
import numpy as np

matplotlib.style.use("ggplot")


def make_chooser(Q, epsilon, nA):
    def probabilities(observation):
        p = np.ones(nA, dtype=float) * epsilon / nA
        p[np.argmax(Q[observation])] += 1.0 - epsilon
        return p
    return probabilities


def sarsa(env, num_episodes, discount_factor=1.0, alpha=0.5, epsilon=0.1):
    Q = defaultdict(lambda: np.zeros(env.action_space.n))
    stats = {"lengths": np.zeros(num_episodes), "rewards": np.zeros(num_episodes)}
    chooser = make_chooser(Q, epsilon, env.action_space.n)
    for i in range(num_episodes):
        print("\rEpisode {}/{}".format(i + 1, num_episodes), end="")
        sys.stdout.flush()
        s = env.reset()
        a = np.random.choice(env.action_space.n, p=chooser(s))
        for t in itertools.count():
            s2, r, done, _ = env.step(a)
            a2 = np.random.choice(env.action_space.n, p=chooser(s2))
            stats["rewards"][i] += r
            stats["lengths"][i] = t
            td_target = r + discount_factor * Q[s2][a2]
            Q[s][a] += alpha * (td_target - Q[s][a])
            if done:
                break
            s = s2
            a = a2
    return Q, stats


env = gym.make("CliffWalking-v0")
Q, stats = sarsa(env, 200000)
