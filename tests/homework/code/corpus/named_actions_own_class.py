import random
from collections import defaultdict


class Grid:
    def __init__(self, rows, columns):
        self.rows, self.columns = rows, columns
        self.actions = ["U", "D", "L", "R"]

    def reset(self):
        self.cell = (self.rows - 1, 0)
        return self.cell

    def step(self, action):
        r, c = self.cell
        r += (action == "D") - (action == "U")
        c += (action == "R") - (action == "L")
        self.cell = max(0, min(r, self.rows - 1)), max(0, min(c, self.columns - 1))
        return -1, self.cell, self.cell == (0, self.columns - 1)


def q_learning(env, episodes=500, alpha=0.5, eps=0.1, gamma=1):
    Q = defaultdict(float)
    for _ in range(episodes):
        s, done = env.reset(), False
        while not done:
            a = random.choice(env.actions) if random.random() < eps else max(env.actions, key=lambda b: Q[s, b])
            reward, s2, done = env.step(a)
            Q[s, a] += alpha * (reward + gamma * max(Q[s2, b] for b in env.actions) - Q[s, a])
            s = s2
    return Q


grid = Grid(4, 12)
print(q_learning(grid))
