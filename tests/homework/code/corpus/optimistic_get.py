import random


def q_learning(env, episodes, alpha, gamma, epsilon):
    Q = {}
    for _ in range(episodes):
        s, _ = env.reset()
        while True:
            a = random.randrange(4) if random.random() < epsilon else max(range(4), key=lambda b: Q.get((s, b), 5.0))
            n, r, end, cut, _ = env.step(a)
            best = 0 if end else max(Q.get((n, b), 5.0) for b in range(4))
            Q[s, a] = Q.get((s, a), 5.0) + alpha * (r + gamma * best - Q.get((s, a), 5.0))
            s = n
            if end or cut:
                break
    return Q
