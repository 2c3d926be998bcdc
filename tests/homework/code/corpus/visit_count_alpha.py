from collections import Counter, defaultdict
from random import choice, random


def qLearning(environment, numEpisodes, gamma=0.9, epsilon=0.2):
    actions = range(environment.action_space.n)
    Q = defaultdict(lambda: {a: 0.0 for a in actions})
    visits = Counter()
    for _ in range(numEpisodes):
        state, _ = environment.reset()
        while True:
            action = choice(actions) if random() < epsilon else max(Q[state], key=Q[state].get)
            result = environment.step(action)
            visits[state, action] += 1
            error = result[1] + gamma * max(Q[result[0]].values()) - Q[state][action]
            Q[state][action] += error / visits[state, action] ** 0.8
            if result[2] or result[3]:
                break
            state = result[0]
    return dict(Q)
