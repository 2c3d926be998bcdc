from collections import defaultdict

import numpy as np


def td_prediction(policy, env, num_episodes, discount_factor=1.0, alpha=0.1):
    V = defaultdict(float)
    for k in range(num_episodes):
        state, _ = env.reset()
        while True:
            probs = policy(state)
            action = np.random.choice(np.arange(len(probs)), p=probs)
            next_state, reward, terminated, truncated, _ = env.step(action)
            V[state] += alpha / (1 + 0.1 * k) * (reward + discount_factor * V[next_state] - V[state])
            if terminated or truncated:
                break
            state = next_state
    return V
