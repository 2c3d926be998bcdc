import random

import numpy as np
from tqdm.notebook import tqdm

learning_rate = 0.7
gamma = 0.95
max_epsilon, min_epsilon, decay_rate = 1.0, 0.05, 0.0005


def act(Qtable, state, epsilon):
    if random.random() > epsilon:
        return np.argmax(Qtable[state][:])
    return env.action_space.sample()


def train_q_learning(n_training_episodes, min_epsilon, max_epsilon, decay_rate, env, max_steps, Qtable):
    for episode in tqdm(range(n_training_episodes)):
        epsilon = min_epsilon + (max_epsilon - min_epsilon) * np.exp(-decay_rate * episode)
        state, info = env.reset()
        for step in range(max_steps):
            action = act(Qtable, state, epsilon)
            new_state, reward, terminated, truncated, info = env.step(action)
            Qtable[state][action] = Qtable[state][action] + learning_rate * (
                reward + gamma * np.max(Qtable[new_state]) - Qtable[state][action]
            )
            if terminated or truncated:
                break
            state = new_state
    return Qtable


import gymnasium as gym
env = gym.make("FrozenLake-v1", is_slippery=False, render_mode="rgb_array")
table = np.zeros((env.observation_space.n, env.action_space.n))
table = train_q_learning(10000, min_epsilon, max_epsilon, decay_rate, env, 99, table)
