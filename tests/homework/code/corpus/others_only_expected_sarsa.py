import random


def weights(row, epsilon):
    best = row.index(max(row))
    return [1 - epsilon if a == best else epsilon / (len(row) - 1) for a in range(len(row))]


def exp_sarsa(env, n_episodes, alpha, gamma, epsilon):
    Q = [[0.0] * env.action_space.n for _ in range(env.observation_space.n)]
    for _ in range(n_episodes):
        s, _ = env.reset()
        a = random.choices(range(len(Q[s])), weights(Q[s], epsilon))[0]
        while True:
            s2, r, terminated, truncated, _ = env.step(a)
            w = weights(Q[s2], epsilon)
            a2 = random.choices(range(len(w)), w)[0]
            Q[s][a] += alpha * (r + gamma * sum(p * q for p, q in zip(w, Q[s2])) - Q[s][a])
            if terminated or truncated:
                break
            s, a = s2, a2
    return Q
