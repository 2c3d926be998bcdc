import numpy as np


class Agent:
    def __init__(self, states, actions, alpha, gamma, epsilon):
        self.Q = np.zeros((states, actions))
        self.alpha, self.gamma, self.epsilon = alpha, gamma, epsilon

    def act(self, state):
        if np.random.random() < self.epsilon:
            return np.random.randint(self.Q.shape[1])
        return self.Q[state].argmax()

    def update(self, state, action, next_state, reward):
        delta = reward + self.gamma * self.Q[next_state].max() - self.Q[state, action]
        self.Q[state, action] += self.alpha * delta


def q_learning(env, episodes, alpha, gamma, epsilon):
    agent = Agent(env.observation_space.n, env.action_space.n, alpha, gamma, epsilon)
    for _ in range(episodes):
        state, _ = env.reset()
        terminated = truncated = False
        while not (terminated or truncated):
            action = agent.act(state)
            next_state, reward, terminated, truncated, _ = env.step(action)
            agent.update(state, action, next_state, reward)
            state = next_state
    return agent.Q
