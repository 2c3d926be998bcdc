import random


def SARSA(env, episodes=500, lr=0.1, discount=0.99, eps=0.1):
    values = {}
    moves = list(range(env.action_space.n))

    def choose(s):
        if random.random() < eps:
            return random.choice(moves)
        return max(moves, key=lambda a: values.get((s, a), 0.0))

    for _ in range(episodes):
        s, _ = env.reset(seed=None)
        a = choose(s)
        over = False
        while not over:
            s_, r, ended, cut, _ = env.step(a)
            a_ = choose(s_)
            old = values.get((s, a), 0.0)
            future = 0.0 if ended else values.get((s_, a_), 0.0)
            values[s, a] = old + lr * (r + discount * future - old)
            s, a, over = s_, a_, ended or cut
    return values
