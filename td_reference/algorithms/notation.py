"""The names that every algorithm uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol

TERMINAL = "terminal"

Number = float | Fraction
State = Any  # anything that can be a dict key
Action = Any

Values = dict[State, Number]  # V[S]
Row = dict[Action, Number]  # Q[S], or the probability of each action in S
ActionValues = dict[State, Row]  # Q[S][A]
Initial = Number | Mapping[State, Any]  # one number for every entry, or a table

Step = tuple[State, Action, Number, State]  # S, A, R, S′
Episode = Sequence[Step]
Outcome = tuple[Number, Number, State]  # probability, R, S′

Pi = Callable[[State], Action]  # pi(S) is an action
PiProbabilities = Callable[[State], Mapping[Action, Number]]  # pi(S)[A] is π(A|S)


class Environment(Protocol):
    """Something to act in. `truncated` turns true when an episode is cut off before its end."""

    truncated: bool

    @property
    def states(self) -> Iterable[State]: ...
    def actions(self, S: State, /) -> Sequence[Action]: ...
    def reset(self) -> State: ...
    def step(self, A: Action, /) -> tuple[Number, State]: ...


class Game(Environment, Protocol):
    """An environment in which the immediate effect of a move is known."""

    def afterstate(self, S: State, A: Action, /) -> State: ...


class Model(Protocol):
    """Something to plan with: it lists what each action can lead to."""

    @property
    def states(self) -> Iterable[State]: ...
    def actions(self, S: State, /) -> Sequence[Action]: ...
    def outcomes(self, S: State, A: Action, /) -> Sequence[Outcome]: ...


class Policy(Protocol):
    """A way to act on action values. `q` is the row Q[S]."""

    def choose(self, S: State, q: Row, /) -> Action: ...
    def probabilities(self, S: State, q: Row, /) -> Row: ...
