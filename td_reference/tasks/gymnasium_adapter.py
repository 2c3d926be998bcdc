"""Gymnasium environments in the shape that the algorithms take. Gymnasium is never imported."""

from itertools import product
from typing import Any

from ..algorithms.notation import TERMINAL, Action, Number, Outcome, State


def from_gymnasium(env: Any, *, seed: int | None = None) -> "GymnasiumEnvironment":
    """Wrap a Gymnasium environment whose observations and actions are discrete.

    `seed` seeds the first reset. The planners work too if the environment lists its transitions
    in `env.unwrapped.P`, as CliffWalking, FrozenLake and Taxi do.
    """
    return GymnasiumEnvironment(env, seed)


class GymnasiumEnvironment:
    """States and actions are Python integers, or tuples of them."""

    def __init__(self, env: Any, seed: int | None) -> None:
        if not hasattr(env, "observation_space"):
            raise TypeError(f"from_gymnasium needs what gymnasium.make(...) returns, not {env!r}")
        self.env, self.seed = env, None if seed is None else int(seed)
        self.states = elements(env.observation_space)
        self.every_action = elements(env.action_space)
        self.truncated = False

    def actions(self, S: State) -> list[Action]:
        return self.every_action

    def reset(self) -> State:
        observation, _ = self.env.reset(seed=self.seed)
        self.seed, self.truncated = None, False
        return plain(observation)

    def step(self, A: Action) -> tuple[Number, State]:
        observation, R, terminated, truncated, _ = self.env.step(A)
        self.truncated = bool(truncated and not terminated)
        return plain_reward(R), TERMINAL if terminated else plain(observation)

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        if not hasattr(self.env.unwrapped, "P"):
            raise TypeError(f"planning needs a model, and {self.env} has no table env.unwrapped.P")
        return [
            (float(p), plain_reward(R), TERMINAL if terminated else plain(observation))
            for p, observation, R, terminated in self.env.unwrapped.P[S][A]
        ]


def elements(space: Any) -> list[Any]:
    """Everything in a Discrete space, or in a Tuple of them."""
    if isinstance(getattr(space, "spaces", None), tuple):
        return list(product(*map(elements, space.spaces)))
    if hasattr(space, "n") and space.shape == ():
        first = int(space.start)
        return list(range(first, first + int(space.n)))
    raise ValueError(
        f"a table needs a Discrete space or a Tuple of them, not {space}. Sort the values into bins "
        "first, for example with gymnasium.wrappers.DiscretizeObservation or DiscretizeAction"
    )


def plain(observation: Any) -> State:
    return tuple(map(plain, observation)) if isinstance(observation, tuple) else int(observation)


def plain_reward(R: Any) -> Number:
    """Whole rewards as integers, which keep Fractions exact."""
    return int(R) if R == int(R) else float(R)
