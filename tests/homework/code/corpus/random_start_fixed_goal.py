import numpy as np


def sarsa_control(env, alpha, gamma, epsilon):
    Q = np.random.rand(70, 4)
    Q[37, :] = 0  # the goal of the windy gridworld
    finished, steps = [], 0

    def policy(s):
        return np.random.randint(4) if np.random.random() < epsilon else int(Q[s].argmax())

    while steps < 8000:
        S = env.reset()
        A = policy(S)
        done = False
        while not done:
            S1, R, done = env.step(A)
            A1 = policy(S1)
            Q[S, A] += alpha * (R + gamma * Q[S1, A1] - Q[S, A])
            S, A = S1, A1
            steps += 1
        finished.append(steps)
    return finished, Q
