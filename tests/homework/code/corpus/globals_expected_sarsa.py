import random

import gymnasium
import matplotlib.pyplot as plt
import numpy as np

ALPHA = 0.5
GAMMA = 1
EPSILON = 0.1
EPISODES = 50000

env = gymnasium.make("CliffWalking-v1")
n_actions = env.action_space.n
q_table = np.zeros([env.observation_space.n, n_actions])


def pick(state):
    if random.uniform(0, 1) < EPSILON:
        return random.randrange(n_actions)
    row = q_table[state]
    return random.choice([a for a in range(n_actions) if row[a] == row.max()])


def run_expected_sarsa():
    totals = []
    for _ in range(EPISODES):
        state = env.reset()[0]
        total = 0
        while True:
            action = pick(state)
            new_state, reward, terminated, truncated, info = env.step(action)
            row = q_table[new_state]
            probs = np.full(n_actions, EPSILON / n_actions)
            probs[np.argmax(row)] += 1 - EPSILON
            expected = np.dot(probs, row)
            q_table[state][action] = (1 - ALPHA) * q_table[state][action] + ALPHA * (reward + GAMMA * expected)
            total += reward
            state = new_state
            if terminated or truncated:
                break
        totals.append(total)
    return totals


totals = run_expected_sarsa()
fig, ax = plt.subplots()
ax.plot(totals)
plt.show()
