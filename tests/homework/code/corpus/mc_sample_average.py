from collections import defaultdict


def play(env, policy):
    steps, state, done = [], env.reset(), False
    while not done:
        action = policy[state]
        new_state, reward, done, _ = env.step(action)
        steps.append((state, reward))
        state = new_state
    return steps


def mc_prediction(env, policy, num_episodes, gamma=1.0):
    returns = defaultdict(list)
    for _ in range(num_episodes):
        steps = play(env, policy)
        states = [s for s, _ in steps]
        G = 0
        for t in range(len(steps) - 1, -1, -1):
            G = gamma * G + steps[t][1]
            if states[t] not in states[:t]:
                returns[states[t]].append(G)
    return {s: sum(gs) / len(gs) for s, gs in returns.items()}
