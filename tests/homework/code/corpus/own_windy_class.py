import matplotlib.pyplot as plt
import numpy as np


class Windy:
    wind = [0, 0, 0, 1, 1, 1, 2, 2, 1, 0]

    def __init__(self):
        self.height, self.width = 7, 10
        self.start, self.goal = (3, 0), (3, 7)
        self.moves = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]

    def reset(self):
        self.position = self.start
        return self.position

    def step(self, action):
        r, c = self.position
        dr, dc = self.moves[action]
        self.position = min(max(r + dr - self.wind[c], 0), 6), min(max(c + dc, 0), 9)
        return self.position, -1, self.position == self.goal


def greedy_or_not(Q, s, epsilon):
    if np.random.binomial(1, epsilon):
        return np.random.randint(Q.shape[2])
    return np.argmax(Q[s[0], s[1], :])


def sarsa(episodes=170, alpha=0.5, epsilon=0.1):
    world = Windy()
    Q = np.zeros((world.height, world.width, len(world.moves)))
    lengths = []
    for _ in range(episodes):
        s = world.reset()
        a = greedy_or_not(Q, s, epsilon)
        n = 0
        while s != world.goal:
            s2, r, _ = world.step(a)
            a2 = greedy_or_not(Q, s2, epsilon)
            Q[s][a] += alpha * (r + Q[s2][a2] - Q[s][a])
            s, a, n = s2, a2, n + 1
        lengths.append(n)
    plt.plot(np.cumsum(lengths), range(episodes))
    plt.savefig("windy.png")
    return Q


sarsa()
