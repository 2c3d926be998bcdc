from collections import defaultdict, deque

import numpy as np


def probs_for(row, i_episode):
    p = np.ones(len(row)) / i_episode / len(row)
    p[np.argmax(row)] += 1 - 1 / i_episode
    return p


def expected_sarsa(env, num_episodes, alpha, gamma=1.0):
    Q = defaultdict(lambda: np.zeros(env.nA))
    recent = deque(maxlen=100)
    for i_episode in range(1, num_episodes + 1):
        if i_episode % (num_episodes // 100) == 0:
            print(i_episode, np.mean(recent))
        state, score = env.reset(), 0
        while True:
            action = np.random.choice(np.arange(env.nA), p=probs_for(Q[state], i_episode))
            next_state, reward, done, info = env.step(action)
            score += reward
            Q[state][action] += alpha * (reward + gamma * Q[next_state] @ probs_for(Q[next_state], i_episode) - Q[state][action])
            state = next_state
            if done:
                recent.append(score)
                break
    return Q
