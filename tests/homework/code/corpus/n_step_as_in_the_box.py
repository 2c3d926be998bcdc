import numpy as np


def n_step_td(env, policy, n, num_episodes, alpha, gamma):
    V = np.zeros(env.observation_space.n)
    for _ in range(num_episodes):
        states, rewards = [env.reset()], [0]
        T, t = float("inf"), 0
        while True:
            if t < T:
                s, r, done, _ = env.step(policy(states[t]))
                states.append(s)
                rewards.append(r)
                if done:
                    T = t + 1
            tau = t - n + 1
            if tau >= 0:
                end = min(tau + n, T)
                G = sum(gamma ** (i - tau - 1) * rewards[i] for i in range(tau + 1, end + 1))
                if tau + n < T:
                    G += gamma**n * V[states[tau + n]]
                V[states[tau]] += alpha * (G - V[states[tau]])
            if tau == T - 1:
                break
            t += 1
    return V
