import numpy as np
import numpy.typing as npt


def q_learning(env: "gym.Env", n_episodes: int, step_size: float = 0.1, gamma: float = 0.9,
               epsilon: float = 0.1, seed: int | None = None) -> npt.NDArray[np.float32]:
    rng = np.random.default_rng(seed)
    q = np.full((env.observation_space.n, env.action_space.n), 10.0, dtype=np.float32)
    for _ in range(n_episodes):
        obs, _ = env.reset()
        while True:
            ties = np.flatnonzero(np.isclose(q[obs], q[obs].max()))
            act = rng.integers(env.action_space.n) if rng.random() < epsilon else rng.choice(ties)
            nxt, rew, term, trunc, _ = env.step(act)
            q[obs, act] += np.float32(step_size) * (rew + gamma * (1 - term) * q[nxt].max() - q[obs, act])
            if term or trunc:
                break
            obs = nxt
    return q
