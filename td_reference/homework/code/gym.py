"""The recording environment dressed as Gym's, in the dialect that the student's code speaks."""

import random
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, State
from .guard import Inert, Module
from .recorder import CaseEnvironment


class Dialect(NamedTuple):
    results: tuple[str, ...]  # what step() returns
    reset_gives_info: bool
    states: tuple[State, ...] = tuple(range(1, 13))  # the ones that cases may use
    terminal: State = 47  # as on the cliff, so that a table of that fixed size fits
    actions: tuple[Action, ...] = (0, 1, 2, 3)


def results_for(names: list[str]) -> tuple[str, ...]:
    """What step() must return to be unpacked into these names."""
    if len(names) not in (3, 4):
        return ("state", "reward", "terminated", "truncated", "info")
    first = ("reward", "state") if names[0].lower().startswith("r") else ("state", "reward")
    return (*first, "terminated", "info")[: len(names)]


class Discrete:
    shape, start = (), 0

    def __init__(self, n: int, *args: Any, **kwargs: Any) -> None:
        self.n = n

    def sample(self, mask: object = None) -> int:
        return random.randrange(self.n)

    def seed(self, seed: object = None) -> None:
        pass


class GymView:
    """What Gym offers, and the constants of the student's own environment if they wrote one."""

    def __init__(self, recorder: CaseEnvironment, dialect: Dialect) -> None:
        self._recorder, self._dialect = recorder, dialect
        self.borrowed: dict[str, Any] = {}
        self.env = self.unwrapped = self
        self.observation_space = Discrete(48)
        self.action_space = Discrete(len(dialect.actions))
        self.nS = self.n_states = self.num_states = 48
        self.nA = self.n_actions = self.num_actions = len(dialect.actions)
        self.render = self.close = self.seed = self.spec = Inert()

    def reset(self, *args: Any, **kwargs: Any) -> Any:
        S = self._recorder.reset()
        return (S, {}) if self._dialect.reset_gives_info else S

    def step(self, A: Action = None) -> tuple[Any, ...]:
        R, S_next = self._recorder.step(A)
        ended = S_next == TERMINAL
        results = {
            "state": self._dialect.terminal if ended else S_next,
            "reward": R,
            "terminated": ended,
            "truncated": self._recorder.truncated,
            "info": {},
        }
        return tuple(results[name] for name in self._dialect.results)

    def __getattr__(self, name: str) -> Any:
        if name in vars(self).get("borrowed", ()):
            return self.borrowed[name]
        raise AttributeError(f"the checker's environment has no `{name}`", name=name, obj=self)

    def __call__(self, *args: Any, **kwargs: Any) -> "GymView":
        """The view also stands in for gym.make."""
        return self

    __enter__ = __call__

    def __exit__(self, *error: object) -> None:
        pass


class Wrappers(Inert):
    """Each wrapper leaves the environment as it is."""

    def __getattr__(self, name: str) -> Any:
        return lambda env, *args, **kwargs: env


class Env:
    def reset(self, *args: Any, **kwargs: Any) -> None:
        pass


def gym_module(view: GymView) -> Module:
    """Stands in for `gym` and `gymnasium`: whatever is made, it is the recording environment."""
    module = Module(make=view, Env=Env, Discrete=Discrete)
    vars(module).update(spaces=module, wrappers=Wrappers())
    return module


class FixedPolicy:
    """The policy to predict for, as a function or a table. The case ignores its answers."""

    def __init__(self, answer: Any) -> None:
        self.answer = answer

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.answer

    __getitem__ = __call__

    def __iter__(self) -> Any:
        raise TypeError("the checker's policy cannot be listed")
