def q_learning(env, policy, *, alpha, gamma, episodes, initial=0):
    Q = {}
    for S in env.states:
        Q[S] = {A: initial[S][A] if isinstance(initial, dict) else initial for A in env.actions(S)}
    for _ in range(episodes):
        S = env.reset()
        while True:
            A = policy.choose(S, Q[S])
            R, S_next = env.step(A)
            best = 0 if S_next == "terminal" else max(Q[S_next].values())
            Q[S][A] += alpha * (R + gamma * best - Q[S][A])
            if S_next == "terminal" or env.truncated:
                break
            S = S_next
    return Q
