from collections import defaultdict


def batch_td(batch, *, gamma):
    V = defaultdict(float)
    while True:
        increments = defaultdict(float)
        for episode in batch:
            for S, _, R, S_next in episode:
                increments[S] += 0.01 * (R + gamma * V[S_next] - V[S])
        for S in increments:
            V[S] += increments[S]
        if max(map(abs, increments.values())) < 1e-6:
            return dict(V)


def batch_monte_carlo(batch, *, gamma, first_visit=False):
    seen = defaultdict(list)
    for episode in batch:
        for t, step in enumerate(episode):
            if not first_visit or step[0] not in [earlier[0] for earlier in episode[:t]]:
                seen[step[0]].append(sum(gamma**k * later[2] for k, later in enumerate(episode[t:])))
    return {S: sum(G) / len(G) for S, G in seen.items()}
