import gymnasium as gym
import numpy as np


def q_learning(env, num_episodes, alpha, gamma, epsilon):
    Q = np.zeros((env.observation_space.n, env.action_space.n))
    for episode in range(num_episodes):
        state, _ = env.reset()
        done = False
        while not done:
            if np.random.rand() < epsilon:
                action = env.action_space.sample()
            else:
                action = np.argmax(Q[state])
            next_state, reward, terminated, truncated, _ = env.step(action)
            best = 0 if terminated else np.max(Q[next_state])
            Q[state, action] += alpha * (reward + gamma * best - Q[state, action])
            state = next_state
            done = terminated or truncated
    return Q


if __name__ == "__main__":
    print(q_learning(gym.make("CliffWalking-v1"), 500, 0.5, 1.0, 0.1))
