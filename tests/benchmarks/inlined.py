"""The limit of CPython: each task, policy and update fused into one loop over lists."""

from random import choice, random

START, GOAL = 36, 47


def cliff_step(state, down, right):
    row, column = min(max(state // 12 + down, 0), 3), min(max(state % 12 + right, 0), 11)
    landing = 12 * row + column
    return (-100.0, START) if START < landing < GOAL else (-1.0, landing)


STEPS = [[cliff_step(s, *move) for move in ((-1, 0), (1, 0), (0, -1), (0, 1))] for s in range(48)]


def inlined_cliff(method, episodes):
    Q = [[0.0] * 4 for _ in range(48)]
    sarsa, expected = method == "sarsa", method == "expected_sarsa"
    for _ in range(episodes):
        state, q, row, action, reward = START, Q[START], None, 0, 0.0
        while True:
            best = max(q)
            if random() < 0.1:
                chosen = int(random() * 4)
            elif q.count(best) == 1:
                chosen = q.index(best)
            else:
                chosen = choice([a for a in range(4) if q[a] == best])
            if row is not None:
                ahead = q[chosen] if sarsa else 0.9 * best + 0.025 * sum(q) if expected else best
                row[action] += 0.5 * (reward + ahead - row[action])
            if state == GOAL:
                break
            row, action = q, chosen
            reward, state = STEPS[state][action]
            q = Q[state]
    return Q


def inlined_walk(episodes):
    V = [0.0] * 6 + [1.0]  # the right end stands for its reward
    for _ in range(episodes):
        state = 3
        while 0 < state < 6:
            after = state + 1 if random() < 0.5 else state - 1
            V[state] += 0.1 * (V[after] - V[state])
            state = after
    return V
